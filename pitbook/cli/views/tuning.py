"""The result of a search for paytables, in the terminal."""

from collections.abc import Sequence

from certification.checks.warnings.together import warnings_about
from certification.tuning.search import Suggestion, Tuning
from certification.tuning.tables import misses_target
from pitbook.cli.views.output import heading, paragraph, say, table
from rules.basics.numbers import exact_text, percent, rounded
from rules.model.pays import ForPay, pay_words


def print_tunings(tunings: Sequence[Tuning]) -> None:
    """Several tunings are those of one table's spots."""
    if len(tunings) == 1:
        print_tuning(tunings[0])
        return
    paragraph(f"Each line of the {tunings[0].table} paytable is tuned alone, per bet made.")
    heading("At present, with what one more unit would cost the house")
    rows = []
    for tuning in tunings:
        edge = percent(tuning.present.house_edge)
        for line, worth in tuning.worth.items():
            points = f"{rounded(100 * worth, 2):f}"
            rows.append([tuning.present.bet, pay_words(tuning.pays[line]), edge, points])
    say(table(rows, ["Bet", "Pays", "House edge", "Points of edge"], align="lrrr"))
    if tunings[0].suggestions:
        _print_pays_by_spot(tunings)


def _print_pays_by_spot(tunings: Sequence[Tuning]) -> None:
    heading("The smallest changes")
    rows = []
    for tuning in tunings:
        (line,) = tuning.worth
        for number, suggestion in enumerate(tuning.suggestions, start=1):
            pay, edge = pay_words(suggestion.pays[line]), percent(suggestion.figures.house_edge)
            remark = "" if suggestion.on_target else "misses the target"
            rows.append([tuning.present.bet, str(number), pay, edge, remark])
    say(table(rows, ["Bet", "No.", "Pays", "House edge", ""], align="lrrrl"))


def print_tuning(tuning: Tuning) -> None:
    paragraph(
        f"With the present {tuning.table} pays, the house edge of the {tuning.present.bet} bet is "
        f"{percent(tuning.present.house_edge)}."
    )
    for warning in warnings_about(tuning.together):
        say()
        paragraph(warning)
    _print_worth(tuning)
    if tuning.suggestions:
        _print_suggestions(tuning)


def _print_worth(tuning: Tuning) -> None:
    heading("What one more unit on a line costs the house")
    places = 4 if tuning.short_odds else 2
    rows = []
    for line, worth in tuning.worth.items():
        rows.append([line, pay_words(tuning.pays[line]), f"{rounded(100 * worth, places):f}"])
    say(table(rows, ["Line", "Pays", "Points of edge"], align="lrr"))
    if tuning.at_present_play:
        paragraph(
            "These, and the search, keep to the present best play. Each table that is listed is "
            "then solved again, and its edge is exact.",
            indent="  ",
        )


def _print_suggestions(tuning: Tuning) -> None:
    if misses_target(tuning):
        heading(f"None meets the target. The nearest, of {tuning.searched:,} tables")
    else:
        heading(f"The smallest changes, of {tuning.searched:,} tables")
    rows = []
    for number, suggestion in enumerate(tuning.suggestions, start=1):
        edge = percent(suggestion.figures.house_edge)
        pays = _in_short(tuning, suggestion)
        changes = _changes(tuning, suggestion)
        if mark := _mark(suggestion):
            changes = f"{mark}: {changes}"
        rows.append([str(number), pays, edge, changes])
    say(table(rows, ["No.", "Table", "House edge", "Changes"], align="rlrl", wrap=3))
    for number, suggestion in enumerate(tuning.suggestions, start=1):
        for warning in warnings_about(suggestion.together):
            say()
            paragraph(f"Table {number}: {warning}", indent="  ")


def _mark(suggestion: Suggestion) -> str | None:
    """A word for a table that a player could beat, or might, by playing for a side bet too."""
    if any(together.gains for together in suggestion.together):
        return "UNSAFE"
    if any(together.obstacle for together in suggestion.together):
        return "NOT CHECKED"
    return None


def _in_short(tuning: Tuning, suggestion: Suggestion) -> str:
    """A table as the trade quotes it: "1000-30-6-4-1", "6:5", or "500-100-90 for 1"."""
    pays = list(suggestion.pays.values())
    if all(isinstance(pay, ForPay) and pay.staked == 1 for pay in pays):
        return "-".join(exact_text(pay + 1).replace(",", "") for pay in pays) + " for 1"
    if any(isinstance(pay, ForPay) for pay in pays):
        return ", ".join(pay_words(pay) for pay in pays)
    odds = []
    for pay in pays:
        if tuning.short_odds and pay.denominator > 1:
            odds.append(f"{pay.numerator}:{pay.denominator}")
        else:
            odds.append(exact_text(pay).replace(",", ""))
    return "-".join(odds)


def _changes(tuning: Tuning, suggestion: Suggestion) -> str:
    """The lines that differ from the present table, and whether best play moves with them."""
    lines = [f"{line} {pay_words(pay)}" for line, pay in tuning.changes(suggestion).items()]
    changes = ", ".join(lines) if lines else "none"
    if not suggestion.play_moves:
        return changes
    if tuning.at_present_play:
        # Best play in such a game is too long to fit a row.
        return f"{changes}. Best play moves"
    return f"{changes}. Best play moves: {suggestion.best_play_title}"
