"""Commits each step of a quiz, and follows those that another holder of it has committed."""

import sqlite3

from trainer.quiz.plans import ExamPlan, Plan
from trainer.quiz.replies import (
    DrillSummary,
    ExamSummary,
    QuizEnding,
    Summary,
)
from trainer.quiz.stored_plans import write_plan
from trainer.quiz.transcript import Transcript
from trainer.records import quizzes
from trainer.records.attempts import find_attempt
from trainer.records.database import transaction
from trainer.records.history import History
from trainer.records.quizzes import QuizTurn, StoredQuiz
from trainer.records.sitting import Answer, Sitting


class Recorder:
    """Keeps a quiz's transcript and its records in step, though another holder may write them."""

    def __init__(self, plan: Plan, records: sqlite3.Connection, quiz_id: str, started: int) -> None:
        self.transcript = Transcript(plan, started)
        # None until the quiz is over.
        self.summary: Summary | None = None
        self._plan = plan
        self._records = records
        self._id = quiz_id
        self._started = started
        self._sitting = Sitting(
            records, quiz_id, plan.trainee, plan.game, plan.mode, plan.seed, started, plan.level
        )

    def begin(self, history: History, now: float) -> None:
        """Commits a new quiz, and removes those that are too old to be resumed."""
        plan, started = self._plan, self._started
        self._sitting.history = history
        stored = StoredQuiz(
            self._id, plan.trainee.key, plan.game.name, plan.mode, started, last_step=started
        )
        with transaction(self._records):
            quizzes.remove_old_quizzes(self._records, now)
            quizzes.add_quiz(self._records, stored, write_plan(plan))
            if isinstance(plan, ExamPlan):
                blueprint = plan.blueprint
                self._sitting.begin_exam(
                    blueprint.name,
                    plan.total,
                    blueprint.seconds,
                    blueprint.pass_mark,
                    blueprint.seconds_a_question,
                )

    def save_showing(self, turn: QuizTurn) -> bool:
        """Commits the showing of a question. False if another holder has shown it already."""
        with transaction(self._records):
            return quizzes.add_turn(self._records, self._id, turn)

    def catch_up(self) -> None:
        """Follows whatever is stored beyond the transcript, and any stored ending."""
        if self.summary:
            return
        # The ending is read first, so that no turn can be added before it and go unread.
        ending = quizzes.find_quiz(self._records, self._id).ending
        self.transcript.replay(quizzes.turns_from(self._records, self._id, self.transcript.number))
        if ending:
            self.summary = self._summary_of(QuizEnding(ending))

    def save(
        self, turn: QuizTurn, now: float, answer: Answer | None = None, wall_time: int = 0
    ) -> None:
        """Commits the current turn and its answer, unless another holder has overtaken it."""
        with transaction(self._records):
            self.catch_up()
            if self.summary or turn.number != self.transcript.number:
                return
            quizzes.update_turn(self._records, self._id, turn, now)
            if answer:
                self._sitting.record(answer, wall_time)
        self.transcript.follow(turn, answer)

    def end(self, ending: QuizEnding, now: float) -> Summary:
        """Commits the quiz's end, unless another holder has. An exam that is left is not judged."""
        with transaction(self._records):
            self.catch_up()
            if self.summary:
                return self.summary
            if self.transcript.question is None:
                ending = QuizEnding.FINISHED
            quizzes.end_quiz(self._records, self._id, ending, now)
            if isinstance(self._plan, ExamPlan) and ending is not QuizEnding.LEFT:
                self._write_verdict(self._plan, ending)
        self.summary = self._summary_of(ending)
        return self.summary

    def _write_verdict(self, plan: ExamPlan, ending: QuizEnding) -> None:
        """Judges an exam. It is dated when it ended, however much later that is noticed."""
        from trainer.exams.verdict import judge

        transcript = self.transcript
        if ending is QuizEnding.TIME_UP:
            assert transcript.clock_started is not None
            ended = transcript.clock_started + 1000 * plan.seconds
        else:
            ended = transcript.question_due
        markings = [answer.marking for answer in transcript.answers]
        verdict = judge(plan.blueprint, markings, transcript.unfinished)
        self._sitting.end_exam(verdict.passed, verdict.reason, int(ended))

    def _summary_of(self, ending: QuizEnding) -> Summary:
        answers = self.transcript.answers
        if not isinstance(self._plan, ExamPlan):
            return DrillSummary(ending, self._plan.seed, answers)
        # An exam that was left gives no marks away.
        marked = [] if ending is QuizEnding.LEFT else answers
        return ExamSummary(ending, self._plan.seed, find_attempt(self._records, self._id), marked)
