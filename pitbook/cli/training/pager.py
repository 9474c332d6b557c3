"""Prints blocks of lines so that none leaves the screen before it can be read."""

import shutil
import sys
from collections.abc import Sequence

from pitbook.cli.training.keyboard import read_line
from pitbook.cli.views.felt.fitting import height_of
from pitbook.cli.views.output import say
from trainer.quiz.quiz import is_leaving

PROMPT = "> "
# Questions are laid out for a screen of at least this many rows.
USUAL_ROWS = 24
# What a wait takes: the line that asks for Enter, and the prompt.
ROWS_TO_WAIT = 2


class Pager:
    """The screen, which waits for Enter before new lines would push unread ones off its top.

    It waits only for a person at a terminal, so no piped answer is ever taken for that Enter.
    """

    def __init__(self) -> None:
        self.is_watched = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        # Off while a clock runs on that a wait would use up.
        self.may_wait = True
        # Whether the trainee asked to stop at a wait, after which there are no more.
        self.was_stopped = False
        # The rows printed or typed so far.
        self.position = 0
        self._read_up_to = 0

    @property
    def rows(self) -> int:
        if not self.is_watched:
            return USUAL_ROWS
        return max(USUAL_ROWS, shutil.get_terminal_size().lines)

    def write(self, lines: Sequence[str]) -> None:
        """Prints some lines at once."""
        if lines:
            say("\n".join(lines))
            self.position += height_of(lines)

    def show(self, lines: Sequence[str]) -> None:
        """Prints some lines, after a wait if they need one."""
        self.make_room(height_of(lines) + ROWS_TO_WAIT)
        self.write(lines)

    def make_room(self, rows: int) -> None:
        """Waits, if so many more rows would push out what has been printed since the last key."""
        unread = self.position - self._read_up_to
        can_wait = self.is_watched and self.may_wait and not self.was_stopped
        if not can_wait or not unread or unread + rows <= self.rows:
            return
        self.write(["Press Enter to go on."])
        try:
            line = read_line(PROMPT, None)
        except KeyboardInterrupt:
            line = None
        self.was_stopped = line is None or is_leaving(line)
        self.note_typed(line or "")
        if line and line.strip() and not self.was_stopped:
            self.write(["That was not taken as an answer."])
            self.note_read()

    def note_typed(self, line: str) -> None:
        """Counts a line that was typed at the prompt. All that is above it has been read."""
        self.position += height_of([PROMPT + line])
        self.note_read()

    def note_read(self) -> None:
        """Lets all that has been printed leave the screen with no wait."""
        self._read_up_to = self.position

    def keep_from(self, position: int) -> None:
        """Counts the rows from an earlier one as unread again."""
        self._read_up_to = position

    def is_in_view(self, position: int, more_rows: int) -> bool:
        """Whether a row would still be on the screen after so many more."""
        return self.position + more_rows - position <= self.rows
