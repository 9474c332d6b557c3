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
from collections.abc import Iterable

from rules.basics.errors import InputError
from rules.basics.typing_habits import plain_typing
from rules.model.game import Game
from trainer.questions.base import BETWEEN_PARTS, IncompleteAnswerError, Question
from trainer.quiz.plans import DrillPlan, ExamPlan, Plan
from trainer.quiz.recorder import Recorder
from trainer.quiz.replies import (
    Feedback,
    Noted,
    OutOfTime,
    Peek,
    QuizEnding,
    Reply,
    Retry,
    Status,
    Summary,
)
from trainer.quiz.transcript import marking_of
from trainer.records import quizzes
from trainer.records.history import History
from trainer.records.sitting import SHOW, Answer, new_sitting_id

_PEEK = "?"
_LEAVE = ("q", "quit", "exit")
_QUEEN = "q"
_LONGEST_TEXT = 2000
# Some shells put a byte order mark before piped text.
_BLANKS = "\ufeff \t\r\n"


def is_leaving(text: str, question: Question | None = None) -> bool:
    """Whether some text asks to leave the quiz, and is no answer to the question."""
    word = plain_typing(text).strip(_BLANKS).lower()
    if word == _QUEEN and question and question.asks_for_a_rank:
        return False
    return word in _LEAVE


class Quiz:
    """A drill or an exam under way. Get one from `start` or `resume`."""

    def __init__(self, plan: Plan, records: sqlite3.Connection, quiz_id: str, started: int) -> None:
        self.id = quiz_id
        # An exam's plan holds its paper and its seed, so it is not for the trainee's eyes.
        self.plan = plan
        # A front end that is pressed for time may turn this off. A drill's answer is then marked
        # before the next question is dealt, and it is `check_time` that finds the drill's end.
        self.deals_ahead = True
        self._recorder = Recorder(plan, records, quiz_id, started)
        self._transcript = self._recorder.transcript

    @classmethod
    def start(cls, plan: Plan, records: sqlite3.Connection, now: float) -> "Quiz":
        """Begins a quiz, and removes those that are too old to be resumed.

        Raises NothingToDrillError for a drill that has no topics.
        """
        started = int(now)
        history = History.at(records, plan.trainee, plan.game)
        if isinstance(plan, DrillPlan):
            plan = plan.fitted_to(history, started)
        quiz = cls(plan, records, new_sitting_id(), started)
        quiz._recorder.begin(history, now)
        quiz._end_if_over(now)
        return quiz

    @classmethod
    def resume(
        cls, records: sqlite3.Connection, quiz_id: str, now: float, loaded: Iterable[Game] = ()
    ) -> "Quiz":
        """Takes up a quiz where it was. Its clock has run on, so it may be over at once.

        One that has ended has its summary, and repeats its replies. `unfinished_quizzes` gives
        the ids of a trainee's others. Its game is read from its file, unless it is among those
        `loaded`. Raises UnknownQuizError or CannotResumeError.
        """
        from trainer.quiz.restored_plans import read_plan

        stored = quizzes.find_quiz(records, quiz_id)
        plan = read_plan(quizzes.find_plan(records, quiz_id), loaded)
        quiz = cls(plan, records, stored.id, stored.started)
        quiz.check_time(now)
        return quiz

    @property
    def summary(self) -> Summary | None:
        """How the quiz went. None until it is over."""
        return self._recorder.summary

    @property
    def question(self) -> Question | None:
        """The question to be answered. None once the quiz is over."""
        if self.summary:
            return None
        return self._transcript.question

    @property
    def feedback_so_far(self) -> list[Answer]:
        """A drill's marked answers. An exam gives none away here."""
        if self._is_exam:
            return []
        return list(self._transcript.answers)

    def status(self, now: float) -> Status:
        transcript = self._transcript
        turn = transcript.shown_turn
        return Status(
            number=transcript.number,
            total=self.plan.total,
            millis_used=transcript.millis_used(now),
            millis_left=transcript.millis_left(now),
            streak=None if self._is_exam else transcript.streak,
            peeked=turn is not None and turn.peeked,
            partial_answer=turn.given if turn else None,
            question_millis_left=transcript.question_millis_left(now),
            topics_right=transcript.topics_right,
            has_begun=transcript.clock_started is not None,
            is_shown=turn is not None,
            follows_a_time_out=transcript.waits_after_a_time_out,
        )

    def mark_shown(self, now: float, *, commit: bool = True) -> None:
        """Notes that the trainee can see the question. Showing it again changes nothing.

        Its answer is timed from now, and if it is the first then the quiz's clock starts. A
        front end that will take the answer through this same object can save a write with
        `commit=False`: the time is then stored only with the next peek or answer. A question
        with a limit of its own is always stored, so that resuming cannot win more time.
        """
        if not self.question or self._transcript.shown_turn:
            return
        turn = self._transcript.turn()._replace(shown=now)
        is_first_showing = True
        starts_a_clock = turn.number == 1 or self._transcript.millis_allowed is not None
        if commit or starts_a_clock:
            is_first_showing = self._recorder.save_showing(turn)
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
        """Takes an answer, "?" for the rules, "show" to be shown the answer, or "q" to leave.

        `number` is the question that the text is meant for. Give it wherever a request can come
        twice: a question that has been answered gets its first reply again, and nothing is
        recorded. `in_pieces` lets a long answer come a part at a time. `wall_time` dates the answer
        in the records, where `now` is from a clock that may have drifted from the system's.

        Text that comes after its question's time gets `OutOfTime`, and so does any more until
        `mark_shown` says that the next question can be seen.
        """
        if number is None:
            number = self._transcript.number
        self._recorder.catch_up()
        if not 1 <= number <= self._transcript.number:
            raise InputError(f"Question {number} has not been asked.")
        if number < self._transcript.number:
            return self._reply_to(number, now)
        if not self._transcript.waits_after_a_time_out:
            # A front end need not say when it shows a question, if it does so at once.
            self.mark_shown(self._transcript.question_due, commit=False)
        if summary := self._end_if_over(now):
            return summary
        if number < self._transcript.number or self._transcript.waits_after_a_time_out:
            return OutOfTime(self._transcript.number - 1)
        if len(text) > _LONGEST_TEXT:
            return Retry(f"That is too long. Give at most {_LONGEST_TEXT:,} characters.")
        typed = plain_typing(text).strip(_BLANKS)
        return self._obey(typed, now, in_pieces, wall_time)

    def _obey(self, text: str, now: float, in_pieces: bool, wall_time: int | None) -> Reply:
        """Does what some text asks, now that it is known to be for the current question."""
        if is_leaving(text, self.question):
            return self._recorder.end(QuizEnding.LEFT, now)
        if text == _PEEK:
            return self._peek(now)
        if wall_time is None:
            wall_time = int(now)
        if text.lower() == SHOW:
            return self._show(now, wall_time)
        return self._answer(text, now, in_pieces, wall_time)

    def check_time(self, now: float) -> Summary | None:
        """Ends the question or the quiz if its time has run out. Gives any summary."""
        self._recorder.catch_up()
        return self._end_if_over(now)

    def leave(self, now: float) -> Summary:
        """Ends the quiz. An exam that still had time is on record as abandoned."""
        if summary := self.check_time(now):
            return summary
        return self._recorder.end(QuizEnding.LEFT, now)

    # Peeks and answers.

    def _peek(self, now: float) -> Reply:
        if self._is_exam:
            return Retry("The paytable is not shown in an exam.")
        self._recorder.save(self._transcript.turn()._replace(peeked=True), now)
        return Peek()

    def _show(self, now: float, wall_time: int) -> Reply:
        if self._is_exam:
            return Retry("The answer is not shown in an exam.")
        # It takes the place of any pieces that have been given.
        return self._answer(SHOW, now, in_pieces=False, wall_time=wall_time)

    def _answer(self, text: str, now: float, in_pieces: bool, wall_time: int) -> Reply:
        assert self.question
        turn = self._transcript.turn()
        earlier = turn.given if in_pieces else None
        piece = text
        if earlier is not None:
            text = earlier + BETWEEN_PARTS + piece
        try:
            marking = marking_of(self.question, text)
            if earlier is not None and (call := self.question.last_call(earlier, piece)):
                raise IncompleteAnswerError(call)
        except InputError as error:
            seat = self.question.seat_in_hand(text)
            if in_pieces and isinstance(error, IncompleteAnswerError):
                self._recorder.save(turn._replace(given=text), now)
                return Retry(str(error), error.seats_settled, seat)
            return Retry(str(error), seat=seat)
        turn = turn._replace(given=text, answered=now, correct=marking.correct)
        self._recorder.save(turn, now, self._transcript.answer_of(turn, marking), wall_time)
        if self.summary and turn.number == self._transcript.number:
            # Another holder ended the quiz while this answer was being marked.
            return self.summary
        return self._reply_to(turn.number, now)

    def _reply_to(self, number: int, now: float) -> Reply:
        """The reply to an answer that is on record. The last answer also ends the quiz."""
        if (self.deals_ahead or self._is_exam) and self._transcript.question is None:
            self._end_if_over(now)
        if not self._is_exam:
            return Feedback(self._transcript.answers[number - 1])
        if self.summary:
            return self.summary
        if self._transcript.answers[number - 1].timed_out:
            return OutOfTime(number)
        return Noted(number)

    # The clock and the end.

    @property
    def _is_exam(self) -> bool:
        return isinstance(self.plan, ExamPlan)

    def _time_out_question(self, now: float) -> None:
        """Records the question as wrong, if its own time ran out before the quiz's did."""
        deadline = self._transcript.deadline
        if deadline is None or now < deadline or self._transcript.millis_left(deadline) == 0:
            return
        turn = self._transcript.turn()._replace(answered=deadline, correct=False)
        self._recorder.save(turn, now, self._transcript.missing_answer(turn), int(deadline))

    def _end_if_over(self, now: float) -> Summary | None:
        if not self.summary:
            self._time_out_question(now)
        if self.summary:
            return self.summary
        if self._transcript.question is None:
            return self._recorder.end(QuizEnding.FINISHED, now)
        if self._transcript.millis_left(now) == 0:
            return self._recorder.end(QuizEnding.TIME_UP, now)
        return None
