"""What a change does under the caps that bets and seats share."""

from certification.analysis.caps.seat_edges import SeatEdges
from certification.analysis.caps.worst_round import worst_round
from certification.changes.section import Section
from certification.checks.shared_caps import bounds_text
from certification.comparison import GameComparison
from certification.reports.presentation import NOT_COUNTED
from documents.blocks import Table
from rules.model.game import Game

_MEASURES = ["House edge, one seat alone", "House edge, a full table", "Worst round, at most"]


def cap_section(comparison: GameComparison) -> Section:
    before = _column(comparison.old, comparison.old_under_caps)
    after = _column(comparison.new, comparison.new_under_caps)
    rows = list(zip(_MEASURES, before, after, strict=True))
    note = (
        "Every bet is at its maximum, and each edge is a share of all that a seat stakes. The "
        "worst round is a full table's, without prizes, the meter or envy."
    )
    table = Table(["", "Before", "After"], rows, "lrr")
    return Section("Under the caps on a hand and on the table", table, [note], long_columns=(1, 2))


def _column(game: Game, edges: SeatEdges | None) -> list[str]:
    worst = worst_round(game)
    most_paid = game.currency.amount(worst.table) if worst else NOT_COUNTED
    if edges is None:
        why = "no maximum" if game.caps else "no such cap"
        return [why, why, most_paid]
    return [bounds_text(edges.alone), bounds_text(edges.at_a_full_table), most_paid]
