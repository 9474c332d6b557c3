"""What is shown of a seat's edge under the caps on a hand and on the table."""

from collections.abc import Iterator

from certification.analysis.caps.seat_edges import Bounds, SeatEdges
from certification.checks.shared_caps import bounds_text
from certification.reports.verdicts import CheckBlock
from documents.blocks import Paragraph, Table
from rules.basics.numbers import percent
from rules.basics.words import listing
from rules.model.game import Game

_WHAT_THE_EDGES_ARE = (
    "Each edge is the mean loss as a share of all the seat's opening stakes. At the full table, "
    "every seat bets and plays as it would alone."
)
_WHAT_BOUNDS_ARE = (
    "Bounds are no estimate: the edge lies between them. They are given where it turns on how "
    "often bets or seats win together, and that was not counted."
)


def edge_blocks(game: Game, stakings: list[SeatEdges]) -> Iterator[CheckBlock]:
    if not stakings:
        yield Paragraph("Some bet has no maximum, and no stake was named at which to apply them.")
        return
    for edges in stakings:
        money = game.currency.amount
        stakes = [
            f"{money(stake)} on {game.bets[bet].label}" for bet, stake in edges.stakes.items()
        ]
        yield Paragraph(f"With {listing(stakes)}{_how_played(game, edges)}:")
        rows = [
            ["The bets' own figures, added up", percent(edges.bet_by_bet), "exact"],
            _row("One seat alone", edges.alone),
            _row(f"A table of {edges.seats}", edges.at_a_full_table),
        ]
        yield Table(["Basis", "House edge", "Known"], rows, "lrl")
    notes = [_WHAT_THE_EDGES_ARE]
    if any(edges.at_a_full_table.exact is None for edges in stakings):
        notes.append(_WHAT_BOUNDS_ARE)
    if game.has_prizes:
        notes.append("Envy is left out of them.")
    if game.lettering:
        notes.append("These are for the standing letters. The verdict covers every letter.")
    yield Paragraph(" ".join(notes))


def _how_played(game: Game, edges: SeatEdges) -> str:
    main = game.main_bet
    if main is None or (edges.is_played_together and main.name not in edges.stakes):
        return ""
    if edges.is_played_together and len(edges.stakes) > 1:
        return ", at best play for them together"
    return f", at best play for the {main.label} bet"


def _row(basis: str, bounds: Bounds) -> list[str]:
    return [basis, bounds_text(bounds), "bounds" if bounds.exact is None else "exact"]
