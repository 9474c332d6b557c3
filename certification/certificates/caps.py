"""The caps on a hand and on the table, and a full table's worst round, as JSON. FROZEN."""

from certification.analysis.caps.seat_edges import Bounds, SeatEdges
from certification.analysis.caps.worst_round import worst_of_any_letter
from certification.certificates.format_1 import Record
from certification.certify import Certification
from certification.under_caps import edges_under_caps
from rules.basics.money import Cents, as_decimal

KEYS = ("caps", "worst_round")


def caps_json(certification: Certification) -> Record:
    """The keys that a certification has of these, which may be none."""
    game = certification.game
    record: Record = {}
    if game.caps:
        record["caps"] = {
            "per_hand": _money(game.caps.per_hand),
            "per_table": _money(game.caps.per_table),
            "at_stakes": [edges_json(edges) for edges in edges_under_caps(certification)],
        }
    if worst := worst_of_any_letter(game):
        record["worst_round"] = {
            "seats": worst.seats,
            "seat_before_caps": _money(worst.seat_before_caps),
            "seat": _money(worst.seat),
            "table": _money(worst.table),
        }
    return record


def edges_json(edges: SeatEdges) -> Record:
    return {
        "stakes": {name: _money(stake) for name, stake in edges.stakes.items()},
        "played_together": edges.is_played_together,
        "bet_by_bet": str(edges.bet_by_bet),
        "alone": _bounds_json(edges.alone),
        "full_table": {"seats": edges.seats, **_bounds_json(edges.at_a_full_table)},
    }


def _bounds_json(bounds: Bounds) -> Record:
    exact = None if bounds.exact is None else str(bounds.exact)
    return {"house_edge": exact, "at_least": str(bounds.least), "at_most": str(bounds.most)}


def _money(cents: Cents | None) -> str | None:
    return None if cents is None else str(as_decimal(cents))
