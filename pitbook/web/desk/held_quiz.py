"""The quiz that is on a trainee's phone, and which of its screens is due."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass

from pitbook.web.desk.screens import Screen
from pitbook.web.desk.screens.course import lesson_screen
from pitbook.web.desk.screens.quiz import exam_screen, feedback_screen, help_screen, question_screen
from pitbook.web.desk.screens.summary import drill_summary, exam_summary, lesson_summary
from rules.basics.errors import InputError
from trainer.learning.course import Course
from trainer.quiz.quiz import Quiz, is_leaving
from trainer.quiz.replies import ExamSummary, Feedback, OutOfTime, Peek, Retry
from trainer.records import desks
from trainer.records.attempts import Attempt
from trainer.records.database import transaction
from trainer.records.desks import Stage
from trainer.records.sitting import Answer, Mode


@dataclass
class HeldQuiz:
    """A quiz, from its start until its summary is put away. The `Quiz` has all the policy."""

    quiz: Quiz
    records: sqlite3.Connection
    # The id under which its game is served. None if it no longer is.
    game_id: str | None
    # Only a lesson's quiz has a course.
    course: Course | None
    save_result: Callable[[Attempt], None]
    stage: Stage = Stage.OPEN

    def __post_init__(self) -> None:
        self.lesson = self.course.lesson_of(self.quiz) if self.course else None
        # A lesson is mastered by its last answer, which must be on record at once.
        self.quiz.deals_ahead = self.lesson is not None
        self._is_wound_up = False

    @property
    def is_an_open_exam(self) -> bool:
        """Whether this is an exam that is waiting or under way."""
        return self.quiz.plan.mode is Mode.EXAM and not self.quiz.summary

    @property
    def bars_all_else(self) -> bool:
        """Whether this is an exam whose result the trainee has yet to be shown."""
        return self.quiz.plan.mode is Mode.EXAM and self.stage is Stage.OPEN

    def check_time(self, now: float) -> None:
        """Follows the clocks, and does whatever is owed to a quiz that is over."""
        summary = self.quiz.check_time(now)
        if summary is None or self._is_wound_up:
            return
        if self.lesson:
            self.lesson.conclude(now)
        if isinstance(summary, ExamSummary):
            self.save_result(summary.attempt)
        self._is_wound_up = True

    def screen(self, now: float) -> Screen:
        """Whatever should be on the phone now."""
        self.check_time(now)
        if miss := self._unread_miss(now):
            return feedback_screen(self.quiz, miss, now)
        if self._is_waiting(now):
            return exam_screen(self.quiz)
        return self.go_on(now)

    def go_on(self, now: float, message: str | None = None) -> Screen:
        """Shows the current question, or else the summary."""
        self.check_time(now)
        if self.quiz.summary:
            return self._summary(now)
        status = self.quiz.status(now)
        if status.follows_a_time_out:
            message = OutOfTime(status.number - 1).message
        # Only the stored showing tells a later desk that a correction has been read.
        self.quiz.mark_shown(now, commit=self._unread_miss(now) is not None)
        return question_screen(self.quiz, now, message)

    def next(self, after: int, now: float) -> Screen:
        """Goes on from the marking of question `after`, or of the last if that is 0."""
        self.check_time(now)
        miss = self._unread_miss(now)
        if miss is None or after not in (0, miss.number):
            return self.screen(now)
        lesson = self.lesson
        if lesson and lesson.needs_the_rule_again and not self.quiz.summary and self.game_id:
            assert self.course
            return lesson_screen(self.game_id, self.course, lesson, again=True)
        return self.go_on(now)

    def answer(self, number: int, text: str, now: float) -> Screen:
        is_current = number == self.quiz.status(now).number
        if is_current and is_leaving(text, self.quiz.question):
            raise InputError('That is no answer. To stop, send "leave".')
        if self._is_waiting(now):
            return self.screen(now)
        reply = self.quiz.submit(text, now, number=number, in_pieces=False)
        match reply:
            case Feedback(answer) if self._is_latest(answer, now):
                if self.quiz.summary:
                    self.check_time(now)
                return feedback_screen(self.quiz, answer, now)
            case Retry(message):
                return self.go_on(now, message)
            case Peek():
                return help_screen(self.quiz, number)
            case _:
                return self.screen(now)

    def help(self, number: int, now: float) -> Screen:
        """Looks the rules up, which the quiz notes, or in an exam refuses."""
        return self.answer(number, "?", now)

    def leave(self, now: float) -> Screen:
        self.quiz.leave(now)
        return self.go_on(now)

    def put_away(self, now: float) -> None:
        """Leaves the quiz if it is under way, and takes it off the phone."""
        self.quiz.leave(now)
        self.check_time(now)
        self._reach(Stage.PUT_AWAY)

    def _is_waiting(self, now: float) -> bool:
        return self.is_an_open_exam and not self.quiz.status(now).has_begun

    def _is_latest(self, answer: Answer, now: float) -> bool:
        """Whether nothing has been shown since an answer, which may have been sent again."""
        status = self.quiz.status(now)
        is_last = answer.number == status.number - 1
        return is_last and not status.is_shown and self.stage is Stage.OPEN

    def _unread_miss(self, now: float) -> Answer | None:
        answers = self.quiz.feedback_so_far
        if answers and not answers[-1].marking.correct and self._is_latest(answers[-1], now):
            return answers[-1]
        return None

    def _summary(self, now: float) -> Screen:
        summary = self.quiz.summary
        assert summary
        self._reach(Stage.AT_SUMMARY)
        if isinstance(summary, ExamSummary):
            return exam_summary(self.quiz, summary)
        if self.course and self.lesson:
            is_mastered = self.lesson.conclude(now)
            return lesson_summary(self.game_id, self.course, self.lesson, is_mastered=is_mastered)
        return drill_summary(self.game_id, self.quiz, summary)

    def _reach(self, stage: Stage) -> None:
        if stage is not self.stage:
            with transaction(self.records):
                desks.set_stage(self.records, self.quiz.id, stage)
            self.stage = stage
