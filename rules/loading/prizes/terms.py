"""A bet's `stake`, `meter` and `envy`."""

from dataclasses import replace
from fractions import Fraction

from rules.basics.currency import Currency
from rules.basics.errors import Fault, FileError, InputError, build_both
from rules.basics.money import parse_positive
from rules.basics.numbers import parse_percentage
from rules.basics.words import look_up, quoted
from rules.loading.bets.rules import RuleBuilder
from rules.loading.payouts import build_limits, parse_amount_or_none
from rules.model.bets import Bet, Limits, Lookup, Role
from rules.model.pays import pay_words
from rules.model.prizes.terms import Envy, Meter
from rules.syntax.nodes import MappingNode, parse_yes_no

# The keys that a meter must have, each with an example for the message.
_METER_KEYS = {
    "seed": '"seed: 10000"',
    "contribution": '"contribution: 20%"',
    "fixed-prizes": '"fixed-prizes: off the meter" or "fixed-prizes: from the house"',
}


def with_prize_terms(bet: Bet, node: MappingNode, rules: RuleBuilder, currency: Currency) -> Bet:
    """A bet with whichever of the three keys its section has."""
    if bet.role is not Role.OPENING:
        key = node.given(["stake", "meter", "envy"])[0]
        raise node.key(key).error(f'"{key}" belongs only to a bet that is made before the deal.')
    meter, envy = build_both(lambda: _meter(node, currency), lambda: _envy(node, rules))
    bet = replace(bet, meter=meter, envy=envy)
    if "stake" not in node:
        return bet
    stake = node.scalar("stake").read(parse_positive)
    limits = build_limits(node.mapping("limits"), Limits(stake, stake), currency)
    if breach := limits.breach(stake, currency):
        raise node.key("stake").error(f"A stake of {currency.amount(stake)} is {breach}.")
    return replace(bet, stake=stake, limits=limits)


def _meter(bet: MappingNode, currency: Currency) -> Meter | None:
    if "meter" not in bet:
        return None
    node = bet.mapping("meter")
    for key, example in _METER_KEYS.items():
        if key not in node:
            raise bet.key("meter").error(f'The meter needs "{key}", as in {example}.')
    seed = node.scalar("seed").read(parse_positive)
    return Meter(
        seed=seed,
        contribution=node.scalar("contribution").read(_parse_contribution),
        pays_fixed_prizes=node.scalar("fixed-prizes").read(_comes_off_the_meter),
        is_shared=node.read("several-winners", _is_shared, False),
        unit=currency.smallest,
        reading=seed,
    )


def _parse_contribution(text: str) -> Fraction:
    share = Fraction(parse_percentage(text)) / 100
    if not 0 <= share <= 1:
        raise InputError(f"{quoted(text)} is not a share of the stake, from 0% to 100%.")
    return share


def _comes_off_the_meter(text: str) -> bool:
    sources = {"off the meter": True, "from the house": False}
    return look_up(text, sources, "where fixed prizes come from")


def _is_shared(text: str) -> bool:
    return look_up(text, {"in turn": False, "share": True}, "a way to pay several winners")


def _envy(bet: MappingNode, rules: RuleBuilder) -> Envy | None:
    if "envy" not in bet:
        return None
    node = bet.mapping("envy")
    if "paytable" not in node:
        raise bet.key("envy").error('Name the "paytable" that lists what envy is paid on.')
    # It looks at the same hand as the bet does, unless it names another.
    entries = {name: bet.entries[name] for name in bet.given(["hand"])} | dict(node.entries)
    lookup = rules.lookup(MappingNode(node.location, entries), unlisted=None)
    _check_amounts(lookup)
    return Envy(
        lookup=lookup,
        from_stake=node.read("from-stake", parse_amount_or_none, None),
        holder_must_bet=node.read("holder-must-bet", parse_yes_no, False),
    )


def _check_amounts(lookup: Lookup) -> None:
    table = lookup.table
    faults = []
    for line in table.lines:
        if line.prize is None or line.prize.share:
            message = (
                f'Envy is a fixed amount, and this is read as "{pay_words(line.pay)}". Write it '
                'with the sign of its currency, as in "$25".'
            )
            faults.append(Fault(message, line.location))
    if table.otherwise is not None:
        message = 'Envy is paid only on the hands that are listed, so it has no "otherwise".'
        faults.append(Fault(message, table.location))
    if not table.lines:
        faults.append(Fault("List the hands that envy is paid on.", table.location))
    if faults:
        raise FileError(*faults)
