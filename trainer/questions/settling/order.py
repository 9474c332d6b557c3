"""The order in which a full table is settled, and the marking of a trainee's order.

Where each seat has its own hand, the dealer finishes one seat before the next. Where all bet on
the same cards, spin or roll, a house that takes losers first clears the whole layout and then pays.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.basics.money import Cents
from rules.basics.words import listing
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.game import Game
from rules.referee.settlement import Settlement
from trainer.questions.settling.entries import Entry, due
from trainer.questions.table import TableQuestion

PAID_BEFORE_A_LOSER = Mistake(
    MistakeKind.WRONG_ORDER,
    "paid a winner with a loser still up",
    "Every losing bet on the table is taken before any winner is paid.",
)


class Action(NamedTuple):
    """What is done with one bet of a full table."""

    seat: int
    entry: Entry
    net: Cents


def clears_losers_first(game: Game) -> bool:
    return game.procedure.losers_first and not game.seats_hold_cards


def right_actions(game: Game, seats: Mapping[int, Settlement]) -> list[Action]:
    """Every bet of some seats, which are given in the house's order, as the house settles them."""
    actions = []
    for seat, dealt in seats.items():
        actions += [Action(seat, entry, entry.net) for entry in due(dealt)]
    if clears_losers_first(game):
        actions.sort(key=lambda action: action.net >= 0)
    return actions


def wrong_order(game: Game, table: TableQuestion, actions: Sequence[Action]) -> Mistake | None:
    """The mistake in the order of some actions, if there is one."""
    if clears_losers_first(game):
        return _wrong_on_a_layout(game, list(table.seats), actions)
    # Insurance, side bets and a bust half of a split may be dealt with during play.
    hands = [action for action in actions if game.is_settled_by_hand(action.entry.bet)]
    staked = [action for action in hands or actions if action.entry.is_on_table]
    finished = list(dict.fromkeys(action.seat for action in reversed(staked)))[::-1]
    if table.is_in_order(finished) or _takes_folds_first(table.seats, finished):
        return None
    return table.wrong_order(finished)


def _takes_folds_first(seats: Mapping[int, Settlement], given: Sequence[int]) -> bool:
    """Folded hands may be collected as they fold, before the dealer's cards are turned."""
    playing = [seat for seat, dealt in seats.items() if not dealt.folded]
    return list(given[len(seats) - len(playing) :]) == playing


def _wrong_on_a_layout(
    game: Game, seats: Sequence[int], actions: Sequence[Action]
) -> Mistake | None:
    """Goes by what the trainee took and paid, so that a misjudged bet is not marked twice."""
    moved = [action for action in actions if action.net]
    is_paid = [action.net > 0 for action in moved]
    if is_paid != sorted(is_paid):
        return PAID_BEFORE_A_LOSER
    paid = [action for action in moved if action.net > 0]
    by_seat = [seats.index(action.seat) for action in paid]
    if by_seat == sorted(by_seat):
        return None
    # A wheel's or a dice table's layout is shared, so it may also be paid bet by bet.
    by_bet = [game.procedure.order.index(action.entry.bet.kind) for action in paid]
    if game.device and by_bet == sorted(by_bet):
        return None
    rule = f"This house pays seats {listing(map(str, seats), 'and then')}."
    return Mistake(MistakeKind.WRONG_ORDER, "paid the seats out of order", rule)
