"""Turns a gap in a game's pays into an error that names the hands which fall into it."""

from collections.abc import Iterator
from contextlib import contextmanager

from certification.analysis.pricing import UnpaidError, bets_opened_by
from certification.methods.method import Method
from rules.model.bets import Bet, Lookup, Rule
from rules.model.game import Game
from rules.model.hands import Hand
from rules.wording.unpaid import no_pay_error

UNNAMED_HANDS = "some hands"


@contextmanager
def naming_unpaid_hands(game: Game, opening: Bet, method: Method) -> Iterator[None]:
    """Wraps the pricing of what `method` has counted for an opening bet."""
    try:
        yield
    except UnpaidError as error:
        hand = _hand_to_name(game, error.rule)
        names = method.name_hands(bets_opened_by(game, opening), error.facts, hand)
        if names is None:
            names = UNNAMED_HANDS
        raise no_pay_error(game, error.bet, error.rule, names) from None


def _hand_to_name(game: Game, rule: Rule | None) -> Hand:
    """The hand that the rule's paytable looks up, or else the game's first."""
    if rule and isinstance(rule.pays, Lookup):
        return game.hands[rule.pays.hand]
    return next(iter(game.hands.values()))
