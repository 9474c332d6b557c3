"""An actual return beside the theoretical one, in the terminal."""

from certification.audit.statistics.notes import how_far_out, notes_on_returns
from certification.audit.statistics.returns import Returns
from pitbook.cli.views.output import heading, paragraph, say, table
from rules.basics.currency import Currency
from rules.basics.numbers import percent


def print_returns(returns: Returns, currency: Currency) -> None:
    which = "settled" if returns.is_roll_by_roll else "opening"
    heading(f"Return on {currency.amount(returns.staked)} of {which} bets")
    rows = [
        ["Actual", percent(returns.actual, 2)],
        ["Theoretical", percent(returns.theoretical, 2)],
    ]
    if returns.band:
        low, high = returns.band
        rows.append(["95% band", f"{percent(low, 2)} to {percent(high, 2)}"])
    say(table(rows, align="ll"))
    if returns.distance:
        paragraph(how_far_out(returns.distance), indent="  ")
    for note in notes_on_returns(returns):
        paragraph(note, indent="  ")
