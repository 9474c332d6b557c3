"""Mistakes in paying a prize, which is handed over in place of the stake."""

from collections.abc import Iterator
from fractions import Fraction

from rules.basics.money import Cents
from rules.basics.numbers import exact_percent
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.pays import MoneyPay
from rules.referee.settlement import BetResult, Settlement

# The shares that meters commonly pay, with which a dealer may confuse this table's.
_USUAL_SHARES = (Fraction(1), Fraction(1, 10))


def prize_mistakes(right: Settlement, result: BetResult, pay: MoneyPay) -> Iterator[Mistake]:
    """Each way to pay one prize wrongly, with the net that it gives its bet."""
    bet, stake = result.bet, result.stake_cents
    money = right.game.currency.amount
    prize = result.net_cents + stake
    rule = (
        f"A prize takes the place of the stake: hand over {money(prize)} and take the "
        f"{money(stake)}, for a net of {money(result.net_cents)}."
    )
    as_odds = prize * stake // 100
    did = f"let the {bet.label} stake stand beside its prize"
    if as_odds == prize:
        did += ", as if the prize were odds"
    yield Mistake(MistakeKind.PRIZE_WITH_STAKE, did, rule, {bet.name: prize})
    if as_odds != prize and not pay.prize.share:
        did = f"paid the {bet.label} prize as odds, on each {money(100)} of the stake"
        yield Mistake(MistakeKind.PRIZE_AS_ODDS, did, rule, {bet.name: as_odds})
    if pay.prize.share:
        yield from _wrong_shares(right, result, pay)
    if right.folded:
        did = f"swept the {bet.label} bet with the fold"
        rule = "It stays live after a fold, so read the folded hand before you take it."
        yield Mistake(MistakeKind.SWEPT_AFTER_FOLD, did, rule, {bet.name: -stake})


def _wrong_shares(right: Settlement, result: BetResult, pay: MoneyPay) -> Iterator[Mistake]:
    bet, meter = result.bet, result.bet.meter
    assert meter
    money = right.game.currency.amount
    rule = f"The prize is {pay.prize.text}, and the meter shows {money(meter.reading)}."

    def paying(prize: Cents, what: str) -> Mistake:
        nets = {bet.name: prize - result.stake_cents}
        return Mistake(MistakeKind.WRONG_SHARE, f"paid the {bet.label} {what}", rule, nets)

    shares = {prize.share for prize in bet.prizes if prize.share}.union(_USUAL_SHARES)
    for share in sorted(shares - {pay.prize.share}):
        yield paying(meter.part(share), f"{_share_in_words(share)} the meter")
    yield paying(meter.part(pay.prize.share), "as if no other seat had won from the meter")
    yield paying(int(meter.seed * pay.prize.share), "from the meter's seed, and not its reading")


def _share_in_words(share: Fraction) -> str:
    if share == 1:
        return "all of"
    return f"{exact_percent(share)} of"
