"""A bet's stake, meter and envy, cut into the subjects on which two games can differ."""

from rules.basics.currency import Currency
from rules.basics.numbers import exact_text
from rules.model.bets import Bet
from rules.model.prizes.terms import envy_amount
from rules.wording.hand_titles import line_title
from rules.wording.prizes.terms import who_is_paid_envy


def prize_terms(bet: Bet, currency: Currency) -> dict[str, str]:
    """A subject with a colon is a part of the field that is named before it."""
    terms = {}
    if bet.stake:
        terms[f"{bet.name} stake"] = currency.amount(bet.stake)
    if meter := bet.meter:
        about = f"{bet.name} meter:"
        terms[f"{about} seed"] = currency.amount(meter.seed)
        terms[f"{about} contribution"] = f"{exact_text(100 * meter.contribution)}%"
        terms[f"{about} fixed prizes"] = meter.source_of_fixed_prizes
        terms[f"{about} several winners"] = "share" if meter.is_shared else "in turn"
    if envy := bet.envy:
        about = f"{bet.name} envy:"
        terms[f"{about} who is paid"] = who_is_paid_envy(bet, envy, currency)
        terms[f"{about} on the hand"] = envy.lookup.hand
        for line in envy.lookup.table.lines:
            terms[f"{about} {line_title(line.matcher)}"] = currency.amount(envy_amount(line))
    return terms
