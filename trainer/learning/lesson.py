"""One step as a trainee takes it. It reads no input and no clock.

A front end shows the rule and the example, and then loops over the quiz as over any drill:

    draw(lesson.pages, lesson.example)
    quiz = lesson.begin(now())
    while quiz.question:
        ...
        if lesson.needs_the_rule_again:
            draw(lesson.pages)
    is_mastered = lesson.conclude(now())
"""

import sqlite3
from dataclasses import dataclass
from functools import cached_property

from rules.model.game import Game
from trainer.learning.examples import Example, example_for
from trainer.learning.pages import pages_of
from trainer.learning.standing import Standing, Standings
from trainer.learning.step import Step
from trainer.quiz.mastery import plan_mastery
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import QuizEnding
from trainer.records.identity import Trainee
from trainer.records.sitting import Answer
from trainer.reference import Reference

_MISSES_BEFORE_THE_RULE = 2


@dataclass
class Lesson:
    """A step with its example and its questions. Get one from a `Course`."""

    game: Game
    trainee: Trainee
    records: sqlite3.Connection
    step: Step
    number: int
    seed: int
    # None until the questions begin. Its id is all that `resume_lesson` needs.
    quiz: Quiz | None = None

    @cached_property
    def pages(self) -> list[list[Reference]]:
        """The rule, a screenful at a time."""
        return pages_of(self.step.rule)

    @cached_property
    def example(self) -> Example | None:
        if self.step.is_a_review:
            return None
        return example_for(self.game, self.step, self.seed)

    def begin(self, now: float) -> Quiz:
        """Starts the questions, once the rule has been read. With no topics, they end at once."""
        if self.quiz is None:
            step = self.step
            plan = plan_mastery(
                self.game, self.trainee, step.topics, step.goal, step.level, self.seed
            )
            self.quiz = Quiz.start(plan, self.records, now)
        return self.quiz

    @property
    def needs_the_rule_again(self) -> bool:
        """Whether the last answer was a second miss since the rule was last shown."""
        answers = self._answers
        if not answers or answers[-1].marking.correct or self.step.is_a_review:
            return False
        misses = sum(not answer.marking.correct for answer in answers)
        return misses % _MISSES_BEFORE_THE_RULE == 0

    def conclude(self, now: float) -> bool:
        """Whether the questions have mastered the step. If so, that is put on record, once."""
        summary = self.quiz.summary if self.quiz else None
        if summary is None or summary.ending is not QuizEnding.FINISHED:
            return False
        standings = Standings(self.records, self.trainee, self.game)
        if standings.of([self.step]) != [Standing.MASTERED]:
            standings.master(self.step, now)
        return True

    @property
    def _answers(self) -> list[Answer]:
        return self.quiz.feedback_so_far if self.quiz else []
