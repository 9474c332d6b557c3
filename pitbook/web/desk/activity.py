"""What the instructor is told that a trainee is doing."""

from typing import NamedTuple

from trainer.quiz.quiz import Quiz
from trainer.records.sitting import Mode

_TITLES = {
    Mode.PRACTICE: "Drill",
    Mode.SPRINT: "Sprint",
    Mode.MISSES: "Misses",
    Mode.LESSON: "Lesson",
    Mode.EXAM: "Exam",
}


class Activity(NamedTuple):
    """What is under way at one desk."""

    # A word or two, for people.
    doing: str = "Choosing"
    # The game's name.
    game: str | None = None
    # The rest are None where no quiz is waiting or under way.
    mode: Mode | None = None
    quiz: str | None = None
    # The question that the quiz has come to. None in an exam that has not been begun.
    number: int | None = None
    total: int | None = None
    millis_left: int | None = None

    @property
    def is_in_exam(self) -> bool:
        return self.mode is Mode.EXAM


def mode_title(mode: Mode) -> str:
    return _TITLES[mode]


def activity_in(quiz: Quiz, now: float) -> Activity:
    plan = quiz.plan
    title = mode_title(plan.mode)
    if quiz.summary:
        return Activity(f"{title} is over", plan.game.name)
    status = quiz.status(now)
    if not status.has_begun:
        return Activity(f"{title} is waiting", plan.game.name, plan.mode, quiz.id, total=plan.total)
    return Activity(
        title, plan.game.name, plan.mode, quiz.id, status.number, plan.total, status.millis_left
    )
