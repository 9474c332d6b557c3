"""The error for a round that is too large to count."""

from certification.counting.errors import TooLargeError
from certification.counting.positions import deal_count
from rules.basics.words import quoted
from rules.model.game import Game
from rules.model.steps import Deal, most_cards


def too_large(game: Game) -> TooLargeError:
    bet = "this bet"
    if has_repeated_cards(game):
        bet = "this bet with more than one copy of a card"
    return TooLargeError(
        f"A round of {quoted(game.name)} has {_number_of_deals(game):,} deals, and no shortcut "
        f"suits the shape of {bet}. That is too many to count exactly. Other bets can be named one "
        'by one, and "pitbook simulate" gives an estimate.'
    )


def has_repeated_cards(game: Game) -> bool:
    return max(game.shoe.copies.values()) > 1


def _number_of_deals(game: Game) -> int:
    """The ways in which a round can fall, if every card that can be drawn is.

    Of a round that has a turn, only the deals are counted.
    """
    if game.device:
        return int(game.shoe.size ** game.deals[0].cards)
    deals = []
    for step in game.steps:
        for place, cards in most_cards(step).items():
            if not game.turn or isinstance(step, Deal):
                deals.append(Deal(place, cards, face_up=True))
    return deal_count(game, deals)
