"""The terms of money in a game file: limits, rounding and commission."""

import re
from dataclasses import replace
from fractions import Fraction

from rules.basics.currency import Currency
from rules.basics.errors import InputError
from rules.basics.money import Cents, parse_positive
from rules.basics.numbers import parse_percentage
from rules.basics.words import look_up, quoted, tidy
from rules.model.bets import Limits
from rules.model.rounding import Commission, Direction, Rounding
from rules.syntax.nodes import MappingNode, ScalarNode

_DIRECTIONS: dict[str, Direction] = {"down": "down", "up": "up", "nearest": "nearest"}


def build_limits(node: MappingNode, table: Limits, currency: Currency) -> Limits:
    """The limits that a section gives. One that it leaves out is the table's."""
    minimum = node.read("minimum", parse_amount_or_none, table.minimum)
    maximum = node.read("maximum", parse_amount_or_none, table.maximum)
    if minimum and maximum and minimum > maximum:
        raise node.error(
            f"The minimum of {currency.amount(minimum)} is above the maximum of "
            f"{currency.amount(maximum)}. Lower the one, or raise the other."
        )
    return Limits(minimum, maximum)


def parse_amount_or_none(text: str) -> Cents | None:
    """The amount of a limit or a cap, or None where the file says that there is none."""
    if tidy(text) in ("none", "no limit"):
        return None
    return parse_positive(text)


def build_rounding(payouts: MappingNode) -> Rounding:
    usual = Rounding()
    return Rounding(
        chip=payouts.read("smallest-chip", parse_positive, usual.chip),
        direction=payouts.read("round", parse_direction, usual.direction),
    )


def build_commission(bet: MappingNode) -> Commission | None:
    if "commission" not in bet:
        return None
    terms = bet.get("commission")
    if not isinstance(terms, MappingNode):
        return _at_rate(bet.scalar("commission"), bet)
    if "rate" not in terms:
        raise bet.key("commission").error('Give its "rate", as in "rate: 5%".')
    commission = _at_rate(terms.scalar("rate"), bet)
    if commission is None:
        return None
    return replace(
        commission,
        of_the_stake=terms.read("of", _is_of_the_stake, False),
        when_bet=terms.read("due", _is_due_when_bet, False),
        least=terms.read("at-least", parse_amount_or_none, None) or 0,
    )


def _at_rate(written: ScalarNode, bet: MappingNode) -> Commission | None:
    if written.says("none", "0", "0%"):
        return None
    rate = Fraction(written.read(parse_percentage)) / 100
    if not 0 < rate < 1:
        raise written.error('A commission is above 0% and below 100%, or "none".')
    return Commission(rate, bet.read("commission-rounding", parse_commission_rounding, None))


def _is_of_the_stake(text: str) -> bool:
    return look_up(text, {"the stake": True, "the win": False}, "what a commission is of")


def _is_due_when_bet(text: str) -> bool:
    return look_up(text, {"when bet": True, "on a win": False}, "a time to take a commission")


def parse_direction(text: str) -> Direction:
    return look_up(text, _DIRECTIONS, "a way to round")


def parse_commission_rounding(text: str) -> Rounding | None:
    words = tidy(text)
    if words == "none":
        return None
    if one_way := re.fullmatch(r"(up|down) to (.+)", words):
        return Rounding(parse_positive(one_way[2]), _DIRECTIONS[one_way[1]])
    if nearest := re.fullmatch(r"(?:to )?(?:the )?nearest (.+)", words):
        return Rounding(parse_positive(nearest[1]), "nearest")
    raise InputError(f'{quoted(text)} is not a way to round. Write "up to 0.25", or "none".')
