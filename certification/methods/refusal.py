"""The error for a round that is too large to count."""

from certification.counting.errors import TooLargeError
from certification.counting.positions import deal_count
from rules.basics.words import quoted
from rules.model.game import Game
from rules.model.steps import Deal


def too_large(game: Game) -> TooLargeError:
    drawn = [Deal(draw.to, 1, True) for draw in game.draws]
    dice = game.deals[0].cards
    size = game.shoe.size**dice if game.device else deal_count(game, [*game.deals, *drawn])
    repeats = " with more than one copy of a card" * (max(game.shoe.copies.values()) > 1)
    return TooLargeError(
        f"A round of {quoted(game.name)} has {size:,} deals, and no shortcut suits the shape of "
        f"this bet{repeats}. That is too many to count exactly. Other bets can be named one by "
        'one, and "pitbook simulate" gives an estimate.'
    )
