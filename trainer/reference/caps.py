"""The reference on the caps on a hand and on the table."""

from rules.model.game import Game
from rules.wording.caps import caps_in_words
from trainer.reference.reference import Reference


def maximum_payout(game: Game) -> Reference:
    return Reference("The maximum payout", tuple(caps_in_words(game)))
