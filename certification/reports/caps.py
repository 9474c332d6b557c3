"""What is shown of the caps on a hand and on the table, and of a full table's worst round."""

from collections.abc import Iterator

from certification.analysis.caps.worst_round import WorstRound, worst_of_any_letter
from certification.certify import Certification
from certification.reports.verdicts import CheckBlock
from documents.blocks import Heading, Paragraph, Table
from rules.basics.words import counted
from rules.model.game import Game


def cap_blocks(certification: Certification) -> Iterator[CheckBlock]:
    game = certification.game
    if game.caps:
        from certification.reports.cap_edges import edge_blocks
        from certification.under_caps import edges_under_caps
        from rules.wording.caps import caps_in_brief

        yield Heading("Caps on a hand and on the table")
        yield Paragraph(" ".join(caps_in_brief(game)))
        yield from edge_blocks(game, edges_under_caps(certification))
    if worst := worst_of_any_letter(game):
        yield Heading("The worst round")
        yield from _worst_round_blocks(game, worst)


def _worst_round_blocks(game: Game, worst: WorstRound) -> Iterator[CheckBlock]:
    money = game.currency.amount
    rows = []
    if game.caps and worst.seat_before_caps:
        rows.append(["One seat, without these caps", money(worst.seat_before_caps)])
    rows.append(["One seat", money(worst.seat)])
    rows.append([f"A full table of {counted(worst.seats, 'seat')}", money(worst.table)])
    yield Table(["Winnings of", "At most"], rows, "lr")
    yield Paragraph(
        "These are ceilings. They take every bet to be at its maximum and to win its top pay, at "
        "every seat at once, which the cards may not allow."
    )
    if game.has_prizes:
        yield Paragraph("Fixed prizes, shares of the meter and envy are left out, and come on top.")
