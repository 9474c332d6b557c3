"""The result of a search for paytables, in the terminal and as JSON."""

from typing import Any

from certification.tuning.search import Suggestion, Tuning
from pitbook.cli.views.output import heading, paragraph, say, table
from rules.basics.numbers import exact_text, percent, rounded
from rules.model.pays import pay_text


def print_tuning(tuning: Tuning) -> None:

    paragraph(
        f"With the present {tuning.table} pays, the house edge of the {tuning.present.bet} bet is "
        f"{percent(tuning.present.house_edge)}."
    )
    heading("What one more unit on a line costs the house")
    rows = [
        [line, pay_text(tuning.pays[line]), f"{rounded(100 * worth, 2):f}"]
        for line, worth in tuning.worth.items()
    ]
    say(table(rows, ["Line", "Pays", "Points of edge"], align="lrr"))
    if tuning.at_present_play:
        paragraph(
            "These, and the search, keep to the present best play. Each table that is listed is "
            "then solved again, and its edge is exact.",
            "  ",
        )
    if not tuning.suggestions:
        return
    met = tuning.suggestions[0].on_target
    heading(
        f"{'The smallest changes' if met else 'None meets the target. The nearest'}, "
        f"of {tuning.searched:,} tables"
    )
    rows = [
        [
            str(number),
            "-".join(map(exact_text, each.pays.values())).replace(",", ""),
            percent(each.figures.house_edge),
            _changes(tuning, each),
        ]
        for number, each in enumerate(tuning.suggestions, start=1)
    ]
    say(table(rows, ["No.", "Table", "House edge", "Changes"], align="rlrl", wrap=3))


def _changes(tuning: Tuning, suggestion: Suggestion) -> str:
    changes = [f"{name} {pay_text(pay)}" for name, pay in tuning.changes(suggestion).items()]
    play = suggestion.figures.best_play
    moves = ". Best play moves" + f": {play}" * (not tuning.at_present_play)
    return (", ".join(changes) or "none") + moves * (play != tuning.present.best_play)


def tuning_json(tuning: Tuning) -> dict[str, Any]:
    tables = [
        {
            "pays": {name: pay_text(pay) for name, pay in each.pays.items()},
            "changed": list(tuning.changes(each)),
            "house_edge": str(each.figures.house_edge),
            "hit_frequency": str(each.figures.hit_frequency),
            "best_play": each.figures.best_play,
            "on_target": each.on_target,
        }
        for each in tuning.suggestions
    ]
    return {
        "bet": tuning.present.bet,
        "paytable": tuning.table,
        "house_edge": str(tuning.present.house_edge),
        "worth": {name: str(worth) for name, worth in tuning.worth.items()},
        "worth_at_present_play": tuning.at_present_play,
        "searched": tuning.searched,
        "tables": tables,
    }
