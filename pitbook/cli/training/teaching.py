"""The loop that takes a trainee through a course, a lesson at a time."""

from contextlib import suppress
from typing import Protocol

from pitbook.cli.training.clock import SteadyClock
from pitbook.cli.training.console import Console
from pitbook.cli.training.conversation import ask
from trainer.learning.course import Course
from trainer.learning.lesson import Lesson


class Teacher(Protocol):
    """A way of showing a course. A method that gives False says that the trainee has left."""

    def outline(self) -> None: ...
    def greeting(self) -> None: ...
    def rule(self, lesson: Lesson, *, again: bool) -> bool: ...
    def example(self, lesson: Lesson) -> bool: ...
    def goal(self, lesson: Lesson) -> None: ...
    def mastered(self, lesson: Lesson) -> None: ...
    def farewell(self) -> None: ...


def teach(
    course: Course, teacher: Teacher, console: Console, *, only: int | None, seed: int | None
) -> None:
    """Teaches one step, or each that is still to do, until the trainee leaves."""
    clock = SteadyClock()
    with suppress(KeyboardInterrupt):
        if only is not None:
            _take(course.lesson(only, seed), teacher, console, clock)
        else:
            teacher.greeting()
            while number := course.next_number():
                if not _take(course.lesson(number, seed), teacher, console, clock):
                    break
    teacher.farewell()


def _take(lesson: Lesson, teacher: Teacher, console: Console, clock: SteadyClock) -> bool:
    """Runs one lesson, and gives whether it was mastered."""
    if not teacher.rule(lesson, again=False) or not teacher.example(lesson):
        return False
    quiz = lesson.begin(clock.now())
    if quiz.question:
        teacher.goal(lesson)
    try:
        while quiz.question:
            ask(quiz, quiz.question, console, clock)
            if quiz.question and lesson.needs_the_rule_again:
                if not teacher.rule(lesson, again=True):
                    quiz.leave(clock.now())
                # The teacher has waited for Enter, so the console need not.
                console.typed("")
    except KeyboardInterrupt:
        quiz.leave(clock.now())
    is_mastered = lesson.conclude(clock.now())
    if is_mastered:
        teacher.mastered(lesson)
    return is_mastered
