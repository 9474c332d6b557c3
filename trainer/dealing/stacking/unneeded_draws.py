"""Takes back the dealer's cards that no bet turned on, since a real dealer would not draw them."""

from collections.abc import Sequence
from contextlib import suppress

from rules.basics.errors import InputError
from rules.equipment.cards import UNSEEN
from rules.model.conditions import Compares, simple_parts
from rules.model.steps import PLAYER
from rules.referee.settle import settle
from rules.referee.settlement import HandResult, Settlement


def without_unneeded_draws(seats: Sequence[Settlement]) -> list[Settlement]:
    """The seats of one round, against as few of the dealer's cards as settle them all."""
    game = seats[0].game
    draw = game.repeating_draw
    if draw is None or game.turn is None:
        return list(seats)
    if any(_waits_for_the_dealer(seat, hand) for seat in seats for hand in seat.by_hand):
        return list(seats)
    before_the_turn = game.steps[: game.steps.index(game.turn)]
    deals = [deal for deal in game.deals if deal.to == draw.to]
    on_the_table = max((deal.stop for deal in deals if deal in before_the_turn), default=1)
    drawn = seats[0].round.cards[draw.to]
    for number in [deal.stop for deal in deals if on_the_table <= deal.stop < len(drawn)]:
        # The referee refuses a round in which the dealer stopped too soon.
        with suppress(InputError):
            return [_against(seat, draw.to, number) for seat in seats]
    return list(seats)


def _against(seat: Settlement, place: str, number: int) -> Settlement:
    cards = {**seat.round.cards, place: seat.round.cards[place][:number]}
    return settle(seat.game, seat.round._replace(cards=cards))


def _waits_for_the_dealer(seat: Settlement, hand: HandResult) -> bool:
    """Whether a hand was settled by comparing plain totals. It saves asking the referee."""
    assert hand.result.rule
    value = hand.hands[PLAYER]
    is_a_plain_total = value.strength == (value.points,)
    parts = simple_parts([hand.result.rule.when])
    return is_a_plain_total and any(isinstance(part, Compares) for part in parts)


def was_left_unfinished(dealt: Settlement) -> bool:
    """Whether the dealer stopped short of the drawing rules, as no bet turned on more cards."""
    draw = dealt.game.repeating_draw
    return draw is not None and UNSEEN in dealt.history.cards[draw.to]


def drew_for_others(dealt: Settlement) -> bool:
    """Whether the dealer has cards that no bet of this seat turned on."""
    return without_unneeded_draws([dealt])[0] is not dealt
