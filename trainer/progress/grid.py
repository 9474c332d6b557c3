"""The class's results as a grid, with a column for each exam."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from trainer.records.attempts import Attempt


class Exam(NamedTuple):
    """One exam at one game. Two blueprints of one name are two exams if their terms differ."""

    game: str
    name: str
    questions: int
    pass_mark: str

    @classmethod
    def of(cls, attempt: Attempt) -> "Exam":
        return cls(attempt.game.name, attempt.blueprint, attempt.questions, attempt.pass_mark)


def exam_headings(attempts: Iterable[Attempt]) -> dict[Exam, str]:
    """The exams in the order that they were first sat, each with as much as tells it apart."""
    earliest_first = sorted(attempts, key=lambda attempt: attempt.started)
    exams = dict.fromkeys(map(Exam.of, earliest_first))
    has_several_games = len({exam.game for exam in exams}) > 1
    namesakes = Counter((exam.game, exam.name) for exam in exams)
    headings = {}
    for exam in exams:
        heading = exam.name
        if namesakes[exam.game, exam.name] > 1:
            heading += f" ({exam.pass_mark}% of {exam.questions})"
        if has_several_games:
            heading += f", {exam.game}"
        headings[exam] = heading
    return headings
