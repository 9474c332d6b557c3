"""A course as text: its outline, a page of a rule, and the working of an example."""

from collections.abc import Sequence
from dataclasses import replace

from pitbook.cli.views.felt.cards import small_cards
from pitbook.cli.views.felt.corrections import correction_pages
from pitbook.cli.views.felt.fitting import folded, in_rows
from pitbook.cli.views.harmless import harmless
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH, table, wrapped
from rules.equipment.cards import Card
from rules.model.game import Game
from trainer.learning.course import Course
from trainer.learning.examples import Example
from trainer.learning.standing import Standing
from trainer.reference import Reference

_STANDINGS = {Standing.TO_DO: "", Standing.MASTERED: "done", Standing.CHANGED: "rule changed"}


def draw_outline(course: Course) -> str:
    standings = course.standings()
    next_number = course.next_number()
    rows = []
    for number, (step, standing) in enumerate(zip(course.steps, standings, strict=True), 1):
        marks = [_STANDINGS[standing], "next" if number == next_number else ""]
        rows.append((str(number), step.title, ", ".join(filter(None, marks))))
    done = f"{standings.count(Standing.MASTERED)} of {len(standings)} steps"
    heading = wrapped(f"{course.game.name}: {course.trainee.name} has done {done}.")
    return f"{heading}\n{table(rows, align='rll', wrap=1)}"


def draw_heading(words: str, look: Look) -> str:
    rule = look.either("═", "=")
    # The last column stays empty, since some terminals wrap a line that fills it.
    return look.paint(f"{rule * 2} {harmless(words)} ".ljust(WIDTH - 1, rule), "cyan", bold=True)


def draw_page(page: Sequence[Reference], look: Look) -> str:
    parts = []
    for part in page:
        lines = [look.paint(wrapped(part.title), bold=True)] if part.title else []
        lines += [wrapped(text) for text in part.sentences]
        if part.rows:
            lines.append(table(part.rows, align="ll", wrap=1))
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def draw_named_cards(named: Sequence[tuple[Card, str]], look: Look) -> list[str]:
    faces = small_cards([card for card, _ in named], look)
    pieces = [f"{face} {name}" for face, (_, name) in zip(faces, named, strict=True)]
    return in_rows(pieces, WIDTH, gap="  ")


def draw_working(game: Game, example: Example, look: Look, rows: int) -> list[list[str]]:
    """What goes under an example's table, in blocks of so many rows at most."""
    blocks = []
    for correction in example.working:
        # Without its lead the answer is not painted as a miss.
        first, *others = correction.mistakes
        opening = f"{correction.lead} {first}".strip()
        worked = replace(correction, lead="", mistakes=[opening, *others])
        blocks += correction_pages(game, worked, look, rows)
    last = [line for note in example.notes for line in folded(note)]
    if not example.is_a_picture:
        last += folded(f"You would type: {example.typed}")
    return [*blocks, last]
