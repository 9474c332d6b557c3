"""A bet's stake, meter and envy, cut into the subjects on which two games can differ."""

from functools import partial

from rules.basics.currency import Currency
from rules.basics.numbers import exact_percent
from rules.comparing.subjects import Subject
from rules.model.bets import Bet
from rules.model.prizes.terms import envy_amount
from rules.wording.hand_titles import line_title
from rules.wording.prizes.terms import who_is_paid_envy


def prize_terms(bet: Bet, currency: Currency) -> dict[str, str]:
    terms: dict[str, str] = {}
    if bet.stake:
        terms[Subject(bet.name, "stake")] = currency.amount(bet.stake)
    if meter := bet.meter:
        about = partial(Subject, bet.name, "meter")
        terms[about("seed")] = currency.amount(meter.seed)
        terms[about("contribution")] = exact_percent(meter.contribution)
        terms[about("fixed prizes")] = meter.source_of_fixed_prizes
        terms[about("several winners")] = "share" if meter.is_shared else "in turn"
    if envy := bet.envy:
        about = partial(Subject, bet.name, "envy")
        terms[about("who is paid")] = who_is_paid_envy(bet, envy, currency)
        terms[about("on the hand")] = envy.lookup.hand
        for line in envy.lookup.table.lines:
            terms[about(line_title(line.matcher))] = currency.amount(envy_amount(line))
    return terms
