"""What a change does under the caps that bets and seats share, in the terminal."""

from certification.analysis.caps.seat_edges import SeatEdges
from certification.analysis.caps.worst_round import worst_round
from certification.checks.shared_caps import bounds_text
from certification.comparison import GameComparison
from pitbook.cli.views.output import heading, paragraph, say, table
from rules.model.game import Game

_MEASURES = ["House edge, one seat alone", "House edge, a full table", "Worst round, at most"]


def print_cap_changes(comparison: GameComparison) -> None:
    before = _column(comparison.old, comparison.old_under_caps)
    after = _column(comparison.new, comparison.new_under_caps)
    heading("Under the caps on a hand and on the table")
    rows = list(zip(_MEASURES, before, after, strict=True))
    say(table(rows, ["", "Before", "After"], align="lrr", wrap=(1, 2)))
    paragraph(
        "Every bet is at its maximum, and each edge is a share of all that a seat stakes. The "
        "worst round is a full table's, without prizes, the meter or envy.",
        indent="  ",
    )


def _column(game: Game, edges: SeatEdges | None) -> list[str]:
    worst = worst_round(game)
    most_paid = game.currency.amount(worst.table) if worst else "not known"
    if edges is None:
        why = "no maximum" if game.caps else "no such cap"
        return [why, why, most_paid]
    return [bounds_text(edges.alone), bounds_text(edges.at_a_full_table), most_paid]
