"""A bet's outcomes as a table, the same for the terminal and for every report."""

from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Outcome
from certification.analysis.long_counts import is_long
from certification.reports.presentation import hands_text, signed, true_odds
from documents.blocks import Table
from rules.basics.numbers import percent
from rules.model.game import Game
from rules.model.pays import pay_words, prize_of

_PROBABILITY_PLACES = 6


class OutcomeRow(NamedTuple):
    """The cells of one row of a bet's outcomes."""

    title: str
    combinations: str = ""
    probability: str = ""
    true_odds: str = ""
    # Its pay, or its net where other bets follow from this one.
    result: str = ""
    contribution: str = ""


def outcome_table(game: Game, analysis: BetAnalysis) -> Table:
    """A row for each outcome and then the total, which is the edge with its sign turned."""
    if analysis.split_hands:
        return _table_of_hands(analysis)
    result = "Pays" if has_one_pay(game, analysis) else "Net"
    headers = OutcomeRow(
        "Outcome", "Combinations", "Probability", "True odds", result, "Contribution"
    )
    total = OutcomeRow(
        "total",
        f"{analysis.combinations:,}",
        percent(Fraction(1), _PROBABILITY_PLACES),
        contribution=percent(-analysis.house_edge),
    )
    rows = [list(row) for row in (headers, *outcome_rows(game, analysis), total)]
    if is_long(game, analysis.combinations):
        for cells in rows:
            del cells[OutcomeRow._fields.index("combinations")]
    return Table(rows[0], rows[1:], "l" + "r" * (len(rows[0]) - 1), ends_in_total=True)


def outcome_rows(game: Game, analysis: BetAnalysis) -> list[OutcomeRow]:
    """A row for each outcome of a bet whose hands are not split, and one for any envy."""
    stands_alone = has_one_pay(game, analysis)
    rows = []
    for outcome in analysis.outcomes:
        chance = analysis.probability(outcome)
        row = OutcomeRow(
            outcome.title,
            f"{outcome.combinations:,}",
            percent(chance, _PROBABILITY_PLACES),
            true_odds(chance),
            _result_text(outcome, as_a_pay=stands_alone),
            percent(chance * outcome.net),
        )
        rows.append(row)
    if analysis.envy:
        rows.append(OutcomeRow("envy, from other hands", contribution=percent(analysis.envy)))
    return rows


def _result_text(outcome: Outcome, *, as_a_pay: bool) -> str:
    """A lone prize is given as money, and a lone pay that nothing has cut as it was written."""
    if len(outcome.parts) == 1:
        pay = outcome.parts[0].pay
        if prize_of(pay) or (as_a_pay and pay == outcome.net):
            return pay_words(pay)
    return pay_words(outcome.net) if as_a_pay else signed(outcome.net)


def _table_of_hands(analysis: BetAnalysis) -> Table:
    rows = []
    all_hands = Fraction(0)
    for outcome in analysis.outcomes:
        hands = analysis.probability(outcome)
        all_hands += hands
        contribution = percent(hands * outcome.net)
        rows.append([outcome.title, hands_text(hands), signed(outcome.net), contribution])
    rows.append(["total", hands_text(all_hands), "", percent(-analysis.house_edge)])
    headers = ["Outcome", "Hands per round", "Net", "Contribution"]
    return Table(headers, rows, "lrrr", ends_in_total=True)


def has_one_pay(game: Game, analysis: BetAnalysis) -> bool:
    """Whether no other stake follows from this bet, so that its net is simply its pay."""
    if game.is_settled_by_hand(game.figured_bets[analysis.bet]):
        return False
    return len(game.counted_with(analysis.bet)) == 1
