"""Lays a question out to fit the screen, alone or under what the trainee has looked up."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from pitbook.cli.views.felt.fitting import INDENT, folded, height_of
from pitbook.cli.views.felt.scene import scene_lines
from pitbook.cli.views.look import Look
from rules.basics.words import listing
from rules.model.game import Game
from trainer.questions.base import Question


class QuestionView:
    """One question on the screen. Of a table too full for that, it draws the seats in reach."""

    def __init__(self, game: Game, question: Question, look: Look, *, shows_all: bool) -> None:
        """`shows_all` is for output that nobody is watching, from which no seat is left out."""
        self._shows_all = shows_all
        self._prompt = question.prompt
        # The seats that the last drawing showed, and those that it only listed.
        self._open: set[int] = set()
        self._closed: Collection[int] = ()
        self._game = game
        self._look = look
        self._scene = question.scene
        # The lowest number at first, since the house's order is for the trainee to know.
        self._seat_in_reach = min(self._scene.seats, default=0)

    @property
    def has_more_to_show(self) -> bool:
        """Whether a seat was left out of the last drawing, and the dealer has moved on since."""
        is_cleared = not self._open <= self._scene.seats.keys()
        return bool(self._closed) and (is_cleared or self._seat_in_reach in self._closed)

    def turn_to(self, seat: int) -> None:
        """Keeps a seat in the drawings that follow."""
        self._seat_in_reach = seat

    def clear_seats(self, settled: Collection[int]) -> None:
        """Takes the seats that have been settled off the table, as a dealer does."""
        left = {number: seat for number, seat in self._scene.seats.items() if number not in settled}
        if left:
            self._scene = replace(self._scene, seats=left)

    def lines(self, rows: int) -> list[str]:
        """The fullest drawing that fits in so many rows, or else the shortest."""
        for small, closed in self._from_fullest_to_shortest():
            lines = self._drawn(small, closed)
            self._open = self._scene.seats.keys() - closed
            self._closed = closed
            if height_of(lines) <= rows:
                break
        return lines

    def _from_fullest_to_shortest(self) -> Iterator[tuple[bool, Sequence[int]]]:
        yield False, ()
        yield True, ()
        if self._shows_all:
            return
        farthest_first = sorted(self._scene.seats, key=self._distance, reverse=True)
        for count in range(1, len(farthest_first)):
            yield True, sorted(farthest_first[:count])

    def _distance(self, seat: int) -> int:
        return abs(seat - self._seat_in_reach)

    def _drawn(self, small: bool, closed: Sequence[int]) -> list[str]:
        """The table and the prompt. The prompt comes first where it leads into options."""
        seats = {number: seat for number, seat in self._scene.seats.items() if number not in closed}
        table = scene_lines(self._game, replace(self._scene, seats=seats), self._look, small=small)
        if closed:
            table += folded(_how_to_see(closed), INDENT)
        prompt = [self._look.paint(line, bold=True) for line in folded(self._prompt)]
        if self._scene.options:
            return prompt + table
        return table + prompt


def _how_to_see(closed: Sequence[int]) -> str:
    if len(closed) == 1:
        return f'Seat {closed[0]} is playing too. Type "seat {closed[0]}" to see it.'
    numbers = listing(map(str, closed))
    return f'Seats {numbers} are playing too. Type "seat {closed[0]}", say, to see one.'
