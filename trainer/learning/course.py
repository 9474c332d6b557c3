"""One trainee's course in one game: its steps, where they stand, and a lesson for any step."""

import sqlite3
from collections.abc import Sequence

from rules.basics.errors import InputError
from rules.model.game import Game
from trainer.learning.lesson import Lesson
from trainer.learning.outline import steps_of
from trainer.learning.standing import Standing, Standings
from trainer.learning.step import Step
from trainer.planner import seed_or_random
from trainer.quiz.mastery import MasteryPlan
from trainer.quiz.quiz import Quiz
from trainer.quiz.stored_plans import CannotResumeError
from trainer.records.identity import Trainee


class Course:
    """A trainee's way through a game. All that it remembers is in the records.

    Steps are numbered from 1. Times are in milliseconds since 1970, and the caller gives them.
    """

    def __init__(
        self, game: Game, trainee: Trainee, records: sqlite3.Connection, steps: Sequence[Step] = ()
    ) -> None:
        """A whole class can share the game's `steps`, so that they are made only once."""
        self.game = game
        self.trainee = trainee
        self.steps = steps or steps_of(game)
        self._records = records
        self._standings = Standings(records, trainee, game)

    def standings(self) -> list[Standing]:
        """How the trainee stands with each step."""
        return self._standings.of(self.steps)

    def next_number(self) -> int | None:
        """The first step that is not mastered. None once the course is complete."""
        for number, standing in enumerate(self.standings(), 1):
            if standing is not Standing.MASTERED:
                return number
        return None

    def lesson(self, number: int, seed: int | None = None) -> Lesson:
        """A lesson on any step, mastered or not. Nothing is written until its questions begin."""
        if not 1 <= number <= len(self.steps):
            raise InputError(
                f"There is no step {number}. The course in {self.game.name} has steps 1 to "
                f"{len(self.steps)}."
            )
        step = self.steps[number - 1]
        return Lesson(self.game, self.trainee, self._records, step, number, seed_or_random(seed))

    def lesson_of(self, quiz: Quiz) -> Lesson:
        """The lesson that a resumed quiz belongs to. Raises CannotResumeError."""
        plan = quiz.plan
        if not isinstance(plan, MasteryPlan):
            raise CannotResumeError("it is no lesson.")
        keys = [step.key for step in self.steps]
        if plan.goal.step not in keys:
            raise CannotResumeError("its step is no longer in the course.")
        lesson = self.lesson(keys.index(plan.goal.step) + 1, plan.seed)
        lesson.quiz = quiz
        return lesson

    def restart(self, now: float) -> None:
        """Opens every step again. The answers that were given stay on record."""
        self._standings.restart(now)


def resume_lesson(records: sqlite3.Connection, quiz_id: str, now: float) -> Lesson:
    """Takes up a lesson at the question that its quiz had come to."""
    quiz = Quiz.resume(records, quiz_id, now)
    return Course(quiz.plan.game, quiz.plan.trainee, records).lesson_of(quiz)
