"""Draws what a trainee may look up, in few lines."""

from pitbook.cli.views.felt.fitting import INDENT, in_rows, words_in
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH
from trainer.reference import Reference

_ROOM = WIDTH - len(INDENT)


def reference_lines(reference: Reference, look: Look) -> list[str]:
    """A reference as one paragraph under a bold title. No row is parted from its value."""
    pieces = [look.paint(f"{reference.title}.", bold=True)]
    pieces += words_in(" ".join(reference.sentences))
    for number, (name, value) in enumerate(reference.rows, start=1):
        end = "." if number == len(reference.rows) else ";"
        pieces += in_rows(words_in(f"{name}: {value}{end}"), _ROOM)
    first, *others = in_rows(pieces, _ROOM)
    return [first, *(INDENT + line for line in others)]
