"""The steps on two hands that meet: the qualifier, and who wins."""

from collections.abc import Iterator, Sequence

from rules.comparing.full_form import FullForm
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.rankings.matchers import AtLeast
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import Ace
from rules.wording.hands import hand_in_words, qualifier_in_words
from rules.wording.holdings import low_run_in_words
from trainer.learning.step import Step, of_skills, rule_of, saying
from trainer.learning.subjects.hands import ranks_in_order
from trainer.questions.topics import Topic
from trainer.reference import card_values, melds, order_of_hands, who_wins


def showdown_steps(game: Game, topics: Sequence[Topic]) -> Iterator[Step]:
    showdown = game.showdown
    if not showdown:
        return
    hand = game.hands[showdown.second]
    reading = rule_of(
        card_values(game, hand),
        melds(game, hand, brief=True),
        order_of_hands(game, hand, brief=True),
    )
    if showdown.qualifier:
        rule = [saying(*_qualifying(game, showdown)), *reading]
        facts = FullForm(game).of(showdown.qualifier)
        yield Step("qualifier", "The qualifier", rule, facts, of_skills(topics, "qualify"))
    winning = who_wins(game)
    assert winning
    sentences = [*_comparing(game, showdown), *winning.sentences, *_between_runs(game, showdown)]
    if game.turn:
        sentences.append("The step on the bet says how each result is paid, with any exceptions.")
    rule = [saying(*sentences), *reading]
    winners = of_skills(topics, "winner")
    is_low = isinstance(hand.ranking, PointsRanking) and hand.ranking.low_wins
    yield Step("winner", "Who wins", rule, [showdown.ties, is_low], winners, examples=winners[1:])


def _qualifying(game: Game, showdown: Showdown) -> Iterator[str]:
    side = showdown.second
    yield f"Before hands are compared, check that the {side}'s hand is good enough to play."
    yield qualifier_in_words(showdown)
    ranking = game.hands[side].ranking
    if isinstance(ranking, PatternRanking) and isinstance(showdown.qualifier, AtLeast):
        level = showdown.qualifier.floor[0]
        if level == 0:
            yield 'A hand of the lowest kind goes by its top card ("nine high"), then its next.'
            yield ranks_in_order(ranking.ace)
        if better := ranking.classes[level + 1 :]:
            yield f"Any {better[0].name} or better qualifies, however low its cards."
    yield "The step on each bet says what happens to it when the hand does not qualify."


def _comparing(game: Game, showdown: Showdown) -> Iterator[str]:
    first, second = game.hands[showdown.first], game.hands[showdown.second]
    if game.turn:
        yield f"Compare each of the {showdown.first}'s hands with the {showdown.second}'s."
        yield "Any hand that has not bust beats one that has."
        yield (
            f"A {showdown.first}'s hand that busts is out at once, even if the {showdown.second} "
            "busts later."
        )
    else:
        yield f"Compare {hand_in_words(first)} with {hand_in_words(second)}."
    ranking = first.ranking
    if isinstance(ranking, PatternRanking):
        if ranking.best_of > 1:
            yield "A hand of a higher kind beats every hand of a lower kind."
        yield ranks_in_order(ranking.ace)


def _between_runs(game: Game, showdown: Showdown) -> Iterator[str]:
    ranking = game.hands[showdown.first].ranking
    if not isinstance(ranking, PatternRanking) or ranking.ace is not Ace.HIGH_OR_LOW:
        return
    if any(shape.run for shape in ranking.classes):
        yield f"{low_run_in_words(ranking)}."
