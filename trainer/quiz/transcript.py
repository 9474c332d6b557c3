"""Follows a quiz through its questions and answers, as they come or as they were stored."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from rules.basics.errors import InputError
from trainer.questions.base import BETWEEN_PARTS, Marking, Question
from trainer.questions.scene import Scene
from trainer.quiz.mastery import MasteryPlan, clean_streak, topics_put_right
from trainer.quiz.plans import ExamPlan, Plan
from trainer.quiz.stored_plans import CannotResumeError
from trainer.records.quizzes import QuizTurn
from trainer.records.sitting import SHOW, Answer

_DIGEST_LETTERS = 16
# What stands for the answer to a question whose time ran out.
_NO_ANSWER = "(out of time)"


class Transcript:
    """The answers that a quiz has had, and the question that it has come to. It writes nothing."""

    def __init__(self, plan: Plan, started: int) -> None:
        self.answers: list[Answer] = []
        self._plan = plan
        self._questions = plan.questions(self.answers)
        self._question = next(self._questions, None)
        # After an answer, the next question is not dealt until it is wanted.
        self._is_dealt = True
        self._digest: str | None = None
        # The current question's turn, once it has been shown.
        self.shown_turn: QuizTurn | None = None
        # A quiz's clock runs from the showing of its first question.
        self.clock_started: float | None = None
        # When the quiz was started, or the last answer given.
        self.question_due: float = started

    @property
    def question(self) -> Question | None:
        """The current question. None once the questions have run out."""
        if not self._is_dealt:
            self._question = next(self._questions, None)
            self._is_dealt = True
        return self._question

    @property
    def number(self) -> int:
        """The current question's number, from 1."""
        return len(self.answers) + 1

    @property
    def streak(self) -> int:
        """The number of right answers since the last wrong one.

        In a lesson, an answer that was looked up ends it too, as it does for the lesson's goal.
        """
        if isinstance(self._plan, MasteryPlan):
            return clean_streak(self.answers)
        streak = 0
        for answer in reversed(self.answers):
            if not answer.marking.correct:
                break
            streak += 1
        return streak

    @property
    def topics_right(self) -> tuple[int, int] | None:
        """In a lesson that needs each of many topics right, how many are, and of how many."""
        if isinstance(self._plan, MasteryPlan) and self._plan.topics_to_count:
            return topics_put_right(self.answers), self._plan.topics_to_count
        return None

    @property
    def millis_allowed(self) -> int | None:
        """The time allowed for the current question, where each has a limit of its own."""
        if not isinstance(self._plan, ExamPlan) or self.question is None:
            return None
        seconds = self._plan.blueprint.seconds_for(self.question)
        if seconds is None:
            return None
        return 1000 * seconds

    @property
    def deadline(self) -> float | None:
        """When the current question's own time runs out. None until it has been shown."""
        allowed = self.millis_allowed
        if allowed is None or self.shown_turn is None:
            return None
        return self.shown_turn.shown + allowed

    @property
    def waits_after_a_time_out(self) -> bool:
        """Whether the last question's time ran out, and the next has yet to be shown."""
        return self.shown_turn is None and bool(self.answers) and self.answers[-1].timed_out

    def millis_used(self, now: float) -> int:
        if self.clock_started is None:
            return 0
        return max(0, int(now - self.clock_started))

    def millis_left(self, now: float) -> int | None:
        """What is left of the whole quiz's time. None where it has no limit."""
        if self._plan.seconds is None:
            return None
        return max(0, 1000 * self._plan.seconds - self.millis_used(now))

    def question_millis_left(self, now: float) -> int | None:
        """What is left of the current question's own time. None where it has no limit."""
        if self.deadline is None:
            return self.millis_allowed
        return max(0, ceil(self.deadline - now))

    @property
    def unfinished(self) -> Marking | None:
        """The verdict on the pieces that the current question has had, if it has had any."""
        if self.question is None or self.shown_turn is None or not self.shown_turn.given:
            return None
        return self.question.mark_unfinished(self.shown_turn.given)

    def turn(self) -> QuizTurn:
        """The current question's turn. One that was never shown counts from when it fell due."""
        if self.shown_turn:
            return self.shown_turn
        return QuizTurn(self.number, self._question_digest(), shown=self.question_due)

    def _question_digest(self) -> str:
        """Every step checks it against the records, so it is worked out only once."""
        assert self.question
        if self._digest is None:
            self._digest = _digest(self.question)
        return self._digest

    def answer_of(self, turn: QuizTurn, marking: Marking) -> Answer:
        """The answer that the current question has had, in a turn that is complete."""
        assert self.question
        assert turn.given is not None
        assert turn.answered is not None
        # After a restart the clock may be behind the one that showed the question.
        millis = max(0, int(turn.answered - turn.shown))
        return Answer(turn.number, self.question, turn.given, marking, millis, turn.peeked)

    def missing_answer(self, turn: QuizTurn) -> Answer:
        """What is recorded when the current question's time runs out, with any pieces given."""
        assert self.question
        assert self.millis_allowed
        given = _NO_ANSWER
        marking = Marking(False)
        if turn.given:
            given = turn.given + BETWEEN_PARTS + _NO_ANSWER
            marking = self.question.mark_unfinished(turn.given)
        marking = replace(marking, remark="The time for this question ran out.")
        return Answer(
            turn.number, self.question, given, marking, self.millis_allowed, timed_out=True
        )

    def follow(self, turn: QuizTurn, answer: Answer | None = None) -> None:
        """Takes in the current question's turn. With its answer, goes on to the next question."""
        if self.clock_started is None:
            self.clock_started = turn.shown
        if answer is None:
            self.shown_turn = turn
            return
        assert turn.answered is not None
        self.question_due = turn.answered
        self.shown_turn = None
        self.answers.append(answer)
        self._is_dealt = False
        self._digest = None

    def replay(self, turns: Iterable[QuizTurn]) -> None:
        """Follows stored turns, and refuses any that would not be dealt or marked as it was."""
        for turn in turns:
            question = self.question
            if question is None or self._question_digest() != turn.digest:
                raise CannotResumeError(f"question {turn.number} is no longer dealt as it was.")
            if turn.answered is None:
                self.follow(turn)
            elif self.millis_allowed and turn.answered >= turn.shown + self.millis_allowed:
                self.follow(turn, self.missing_answer(turn))
            else:
                self.follow(turn, self.answer_of(turn, _mark_again(question, turn)))


def marking_of(question: Question, given: str) -> Marking:
    """The verdict on what was given. Being shown is a miss, with no mistake and no payment."""
    if given == SHOW:
        return Marking(False)
    return question.mark(given)


def _mark_again(question: Question, turn: QuizTurn) -> Marking:
    assert turn.given is not None
    differs = CannotResumeError(f"answer {turn.number} is no longer marked as it was.")
    try:
        marking = marking_of(question, turn.given)
    except InputError:
        raise differs from None
    if marking.correct != turn.correct:
        raise differs
    return marking


def _digest(question: Question) -> str:
    """A hash of a question's topic, table and right answer. Its wording is left out."""
    facts = [question.topic_id, _scene_facts(question.scene), question.answer_key]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:_DIGEST_LETTERS]


def _scene_facts(scene: Scene) -> list[object]:
    facts: list[object] = [
        {place: list(map(str, cards)) for place, cards in scene.cards.items()},
        dict(scene.stakes),
        [choice.name for choice in scene.choices],
        {number: _scene_facts(seat) for number, seat in scene.seats.items()},
        dict(scene.paid),
    ]
    if scene.layout:
        facts.append(dict(scene.layout.pucks))
    if scene.picture:
        facts += [str(scene.picture.winner), list(scene.picture.stacks.items())]
    return facts
