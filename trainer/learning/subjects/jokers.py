"""The step on what a joker counts as."""

from collections.abc import Sequence

from rules.comparing.full_form import FullForm
from rules.model.game import Game
from rules.wording.hands import ace_in_words, wild_rules
from trainer.learning.step import Step, saying
from trainer.learning.subjects.answering import how_to
from trainer.questions.topics import Topic
from trainer.questions.wild.jokers import ranking_with_a_joker


def joker_step(game: Game, topics: Sequence[Topic]) -> Step:
    ranking = ranking_with_a_joker(game)
    rule = saying(
        *wild_rules(ranking),
        "Where it could be either of two cards, it is the one that makes the better hand.",
        *ace_in_words(ranking),
        how_to(
            typed='Type the rank that it stands for, such as "9" or "ace".',
            tapped="Tap the rank that it stands for.",
        ),
    )
    return Step("joker", "Reading the joker", [rule], FullForm(game).of(ranking), topics)
