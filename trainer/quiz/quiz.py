"""A drill or an exam under way, which takes what a trainee types and says what comes of it.

A front end is a loop over it:

    quiz = Quiz.start(plan, records, now())
    while quiz.question:
        draw(quiz.question, quiz.status(now()))
        quiz.mark_shown(now())
        reply = quiz.submit(read(), now())
    draw(quiz.summary)

Times are in milliseconds since 1970, and the caller gives them all. The records are the truth:
each step is committed before its reply, and begins by reading what any other holder has done.
"""

import sqlite3

from rules.basics.errors import InputError
from trainer.exams.verdict import judge
from trainer.questions.base import BETWEEN_PARTS, IncompleteAnswerError, Question
from trainer.quiz.plans import DrillPlan, ExamPlan, Plan
from trainer.quiz.replies import (
    DrillSummary,
    ExamSummary,
    Feedback,
    Noted,
    Peek,
    QuizEnding,
    Reply,
    Retry,
    Status,
    Summary,
)
from trainer.quiz.stored_plans import read_plan, write_plan
from trainer.quiz.transcript import Transcript
from trainer.records import quizzes
from trainer.records.attempts import find_attempt
from trainer.records.database import transaction
from trainer.records.history import History
from trainer.records.quizzes import OpenQuiz, QuizTurn
from trainer.records.sitting import Answer, Sitting, new_sitting_id

_PEEK = "?"
_LEAVE = ("q", "quit", "exit")
_LONGEST_TEXT = 2000
# Some shells put a byte order mark before piped text.
_BLANKS = "\ufeff \t\r\n"


class Quiz:
    """A drill or an exam under way. Get one from `start` or `resume`."""

    def __init__(self, plan: Plan, records: sqlite3.Connection, quiz_id: str, started: int) -> None:
        self.id = quiz_id
        # An exam's plan holds its paper and its seed, so it is not for the trainee's eyes.
        self.plan = plan
        # None until the quiz is over.
        self.summary: Summary | None = None
        self._records = records
        self._transcript = Transcript(plan, started)
        self._sitting = Sitting(
            records, quiz_id, plan.trainee, plan.game, plan.mode, plan.seed, started
        )

    @classmethod
    def start(cls, plan: Plan, records: sqlite3.Connection, now: float) -> "Quiz":
        """Begins a quiz. Raises NothingToDrillError for a drill that has no topics."""
        started = int(now)
        history = History.at(records, plan.trainee, plan.game)
        if isinstance(plan, DrillPlan):
            plan = plan.fitted_to(history, started)
        quiz = cls(plan, records, new_sitting_id(), started)
        quiz._sitting.history = history
        with transaction(records):
            quizzes.add_quiz(records, OpenQuiz(quiz.id, started, write_plan(plan)))
            if isinstance(plan, ExamPlan):
                blueprint = plan.blueprint
                quiz._sitting.begin_exam(
                    blueprint.name, plan.total, blueprint.seconds, blueprint.pass_mark
                )
        quiz._end_if_over(now)
        return quiz

    @classmethod
    def resume(cls, records: sqlite3.Connection, quiz_id: str, now: float) -> "Quiz":
        """Takes up a quiz where it was. Its clock has run on, so it may be over at once.

        Raises QuizEndedError or CannotResumeError.
        """
        stored = quizzes.find_quiz(records, quiz_id)
        quiz = cls(read_plan(stored.plan), records, stored.id, stored.started)
        quiz.check_time(now)
        return quiz

    @property
    def question(self) -> Question | None:
        """The question to be answered. None once the quiz is over."""
        if self.summary:
            return None
        return self._transcript.question

    def status(self, now: float) -> Status:
        transcript = self._transcript
        turn = transcript.shown_turn
        return Status(
            number=transcript.number,
            total=self.plan.total,
            millis_used=self._millis_used(now),
            millis_left=self._millis_left(now),
            streak=None if self._is_exam else transcript.streak,
            peeked=turn is not None and turn.peeked,
            partial_answer=turn.given if turn else None,
        )

    def mark_shown(self, now: float, *, commit: bool = True) -> None:
        """Notes that the trainee can see the question. Showing it again changes nothing.

        Its answer is timed from now, and if it is the first then the quiz's clock starts. A
        front end that will take the answer through this same object can save a write with
        `commit=False`: the time is then stored only with the next peek or answer.
        """
        if not self.question or self._transcript.shown_turn:
            return
        turn = self._transcript.turn()._replace(shown=now)
        is_first_showing = True
        starts_the_clock = turn.number == 1
        if commit or starts_the_clock:
            with transaction(self._records):
                is_first_showing = quizzes.add_turn(self._records, self.id, turn)
        if is_first_showing:
            self._transcript.follow(turn)

    def submit(
        self,
        text: str,
        now: float,
        *,
        number: int | None = None,
        in_pieces: bool = True,
        wall_time: int | None = None,
    ) -> Reply:
        """Takes an answer, "?" for the paytables, or "q" to leave.

        `number` is the question that the text is meant for. Give it wherever a request can come
        twice: a question that has been answered gets its first reply again, and nothing is
        recorded. `in_pieces` lets a long answer come a part at a time. `wall_time` dates the answer
        in the records, where `now` is from a clock that may have drifted from the system's.
        """
        if number is None:
            number = self._transcript.number
        self._catch_up()
        if not 1 <= number <= self._transcript.number:
            raise InputError(f"Question {number} has not been asked.")
        if number < self._transcript.number:
            return self._reply_to(number, now)
        # A front end need not say when it shows a question, if it does so at once.
        self.mark_shown(self._transcript.question_due, commit=False)
        if summary := self._end_if_over(now):
            return summary
        text = text[:_LONGEST_TEXT].strip(_BLANKS)
        if text.lower() in _LEAVE:
            return self._end(QuizEnding.LEFT, now)
        if text == _PEEK:
            return self._peek()
        if wall_time is None:
            wall_time = int(now)
        return self._answer(text, now, in_pieces, wall_time)

    def check_time(self, now: float) -> Summary | None:
        """Ends the quiz if its time has run out. Gives its summary if it is over."""
        self._catch_up()
        return self._end_if_over(now)

    def leave(self, now: float) -> Summary:
        """Ends the quiz. An exam that still had time is on record as abandoned."""
        if summary := self.check_time(now):
            return summary
        return self._end(QuizEnding.LEFT, now)

    # Peeks and answers.

    def _peek(self) -> Reply:
        if self._is_exam:
            return Retry("The paytable is not shown in an exam.")
        self._save(self._transcript.turn()._replace(peeked=True))
        return Peek()

    def _answer(self, text: str, now: float, in_pieces: bool, wall_time: int) -> Reply:
        assert self.question
        turn = self._transcript.turn()
        if in_pieces and turn.given is not None:
            text = turn.given + BETWEEN_PARTS + text
        try:
            marking = self.question.mark(text)
        except InputError as error:
            if in_pieces and isinstance(error, IncompleteAnswerError):
                self._save(turn._replace(given=text))
            return Retry(str(error))
        turn = turn._replace(given=text, answered=now, correct=marking.correct)
        self._save(turn, self._transcript.answer_of(turn, marking), wall_time)
        return self._reply_to(turn.number, now)

    def _reply_to(self, number: int, now: float) -> Reply:
        """The reply to an answer that is on record. The last answer also ends the quiz."""
        if self._transcript.question is None:
            self._end_if_over(now)
        if not self._is_exam:
            return Feedback(self._transcript.answers[number - 1])
        if self.summary:
            return self.summary
        return Noted(number)

    # The clock and the end.

    @property
    def _is_exam(self) -> bool:
        return isinstance(self.plan, ExamPlan)

    def _millis_used(self, now: float) -> int:
        started = self._transcript.clock_started
        if started is None:
            return 0
        return max(0, int(now - started))

    def _millis_left(self, now: float) -> int | None:
        if self.plan.seconds is None:
            return None
        return max(0, 1000 * self.plan.seconds - self._millis_used(now))

    def _end_if_over(self, now: float) -> Summary | None:
        if self.summary:
            return self.summary
        if self._transcript.question is None:
            return self._end(QuizEnding.FINISHED, now)
        if self._millis_left(now) == 0:
            return self._end(QuizEnding.TIME_UP, now)
        return None

    def _end(self, ending: QuizEnding, now: float) -> Summary:
        with transaction(self._records):
            self._catch_up()
            if self._transcript.question is None:
                ending = QuizEnding.FINISHED
            quizzes.remove_quiz(self._records, self.id)
            summary: Summary
            if isinstance(self.plan, ExamPlan):
                summary = self._end_exam(self.plan, ending, now)
            else:
                summary = DrillSummary(ending, self.plan.seed, self._transcript.answers)
        self.summary = summary
        return summary

    def _end_exam(self, plan: ExamPlan, ending: QuizEnding, now: float) -> ExamSummary:
        """Writes the verdict. An exam that was left has none, and gives no marks away."""
        marked: list[Answer] = []
        if ending is not QuizEnding.LEFT:
            marked = self._transcript.answers
            verdict = judge(plan.blueprint, [answer.marking for answer in marked])
            self._sitting.end_exam(verdict.passed, verdict.reason, int(now))
        return ExamSummary(ending, plan.seed, find_attempt(self._records, self.id), marked)

    # The records.

    def _catch_up(self) -> None:
        """Follows whatever is stored beyond this object's transcript."""
        if not self.summary:
            transcript = self._transcript
            transcript.replay(quizzes.turns_from(self._records, self.id, transcript.number))

    def _save(self, turn: QuizTurn, answer: Answer | None = None, wall_time: int = 0) -> None:
        """Commits the current turn and its answer, unless another holder has just answered it."""
        with transaction(self._records):
            self._catch_up()
            if turn.number != self._transcript.number:
                return
            quizzes.update_turn(self._records, self.id, turn)
            if answer:
                self._sitting.record(answer, wall_time)
        self._transcript.follow(turn, answer)
