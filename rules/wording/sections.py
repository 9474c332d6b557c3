"""A whole game's rules, section by section."""

from typing import NamedTuple

from rules.model.game import (
    Game,
)
from rules.wording.bets import bet_in_words
from rules.wording.hands import hands_in_words, specials_in_words
from rules.wording.round import paying_in_words, shoe_in_words, steps_in_words


class Section(NamedTuple):
    title: str
    sentences: list[str]
    # All of it comes from a parent.
    inherited: bool


def rules_in_words(game: Game) -> list[Section]:
    def inherited(*sections: str) -> bool:
        return all(map(game.origin.inherits, sections))

    bets = [
        Section(
            bet.label,
            list(bet_in_words(game, bet)),
            inherited("limits", "payouts") and game.origin.inherits("bets", name),
        )
        for name, bet in game.bets.items()
    ]
    sections = [
        Section(
            "The round",
            [shoe_in_words(game.shoe), *steps_in_words(game)],
            inherited("deck", "wheel", "dice", "round"),
        ),
        Section(
            "The numbers" if game.device else "The hands",
            [*hands_in_words(game), *specials_in_words(game)],
            inherited("hands", "rankings", "showdown", "options"),
        ),
        *bets,
        Section("Paying", list(paying_in_words(game)), inherited("procedure", "payouts")),
    ]
    return [section for section in sections if section.sentences]
