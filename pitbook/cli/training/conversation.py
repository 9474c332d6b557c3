"""Asks questions and reads answers, until they end, the time is up, or the trainee leaves."""

import time
from collections.abc import Iterable, Iterator
from enum import StrEnum

from pitbook.cli.training.console import Console, Status, read_line
from rules.basics.errors import InputError
from trainer.questions.base import IncompleteAnswerError, Question
from trainer.records.sitting import Answer, Sitting

HOW_TO_ANSWER = 'Give results as "35", "lose 20" or "push".'

_LEAVE = ("q", "quit", "exit")


class Ending(StrEnum):
    FINISHED = "finished"
    TIME_UP = "time up"
    LEFT = "left"


def now() -> int:
    return time.time_ns() // 1_000_000


class Conversation:
    def __init__(
        self,
        console: Console,
        sitting: Sitting,
        total: int | None,
        seconds: int | None,
        *,
        exam: bool,
    ) -> None:
        self.ending = Ending.FINISHED
        self._console = console
        self._sitting = sitting
        self._total = total
        self._seconds = seconds
        self._exam = exam
        self._start = time.monotonic()
        self._streak = 0

    def answers(self, questions: Iterable[Question]) -> Iterator[Answer]:
        """Each is in the records before it is given back."""
        try:
            for question in questions:
                self._console.question(question, self._status())
                answer = self._answer(question)
                self._sitting.record(answer)
                self._streak = self._streak + 1 if answer.marking.correct else 0
                yield answer
        except TimeoutError:
            self.ending = Ending.TIME_UP
        except (EOFError, KeyboardInterrupt):
            self.ending = Ending.LEFT

    def _left(self) -> float | None:
        return None if self._seconds is None else self._seconds - (time.monotonic() - self._start)

    def _status(self) -> Status:
        used = int(time.monotonic() - self._start)
        left = None if self._seconds is None else max(0, self._seconds - used)
        return Status(
            len(self._sitting.answers) + 1,
            self._total,
            used,
            left,
            None if self._exam else self._streak,
        )

    def _answer(self, question: Question) -> Answer:
        shown, peeked, pieces = time.monotonic(), False, list[str]()
        while True:
            line = self._line()
            if line == "?" and self._exam:
                self._console.retry("The paytable is not shown in an exam.")
                continue
            if line == "?":
                peeked = True
                self._console.paytables(question)
                continue
            given = "; ".join([*pieces, line])
            try:
                marking = question.mark(given)
            except InputError as error:
                if isinstance(error, IncompleteAnswerError) and self._console.takes_pieces:
                    pieces.append(line)
                self._console.retry(str(error))
            else:
                return Answer(
                    question, given, marking, int(1000 * (time.monotonic() - shown)), peeked
                )

    def _line(self) -> str:
        line, left = read_line(self._console.prompt, self._left()), self._left()
        if left is not None and left < 0:
            raise TimeoutError
        if line is None or line.lower() in _LEAVE:
            raise EOFError
        return line
