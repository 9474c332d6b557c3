"""Writes a drill or an exam to the records, an answer at a time."""

import json
import sqlite3
import uuid
from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from rules.comparing.digest import rules_digest
from rules.comparing.other_names import names_in
from rules.keys.topics import OWN_ROUND
from rules.model.game import Game
from trainer.dealing.case import Case
from trainer.dealing.stakes import LEVELS
from trainer.dealing.traps import all_traps
from trainer.questions.base import Marking, Question
from trainer.records.history import History
from trainer.records.identity import GameRecord, Trainee
from trainer.records.payments import BetPayment, bet_payments
from trainer.records.people.directory import filed_under
from trainer.schedule import grade
from trainer.wording import scene_in_words

# The version of the records whose spelling of keys a sitting is written in.
_VERSION = 2
_ID_LETTERS = 16
# Enough for every bet of a full table.
_MOST_LETTERS_KEPT = 2000
# What a trainee types to be shown the answer. The records hold it as the answer that was given.
SHOW = "show"


class Mode(StrEnum):
    """The kinds of sitting. The records keep these spellings."""

    PRACTICE = "practice"
    SPRINT = "sprint"
    MISSES = "misses"
    CHANGES = "changes"
    LESSON = "lesson"
    ROUNDS = "rounds"
    EXAM = "exam"


class Answer(NamedTuple):
    """A trainee's answer to one question, with its marking."""

    # The question's place in the sitting, from 1.
    number: int
    question: Question
    given: str
    marking: Marking
    # The time from the showing of the question to the answer.
    millis: int
    # Whether the paytables were looked up.
    peeked: bool = False
    # Whether the question's own time ran out before it was answered.
    timed_out: bool = False

    @property
    def was_shown(self) -> bool:
        """Whether the trainee asked to be shown the answer, and so gave none."""
        return self.given == SHOW

    @property
    def mistake_kind(self) -> str | None:
        """The kind of the likeliest mistake, where any fits."""
        if not self.marking.mistakes:
            return None
        return self.marking.mistakes[0].kind.value


def _wrong_bets(marking: Marking) -> list[str]:
    """What was wrong with each bet, and with the order, in an answer that went bet by bet."""
    lines = []
    for bet in marking.bets:
        if bet.correct:
            continue
        lines.append(bet.remark if bet.seat is None else f"Seat {bet.seat}: {bet.remark}")
        lines += [f"Fits: {mistake.did}" for mistake in bet.mistakes]
    if marking.out_of_order:
        lines.append(f"You {marking.out_of_order.did}.")
    return lines


def new_sitting_id() -> str:
    """An id that no sitting on any PC has."""
    return uuid.uuid4().hex[:_ID_LETTERS]


class Sitting:
    """One trainee's drill or exam, as the records hold it.

    Each method writes within the caller's transaction. Nothing is written until one is called, so
    a drill with no answers leaves no record. Times are in milliseconds since 1970.
    """

    def __init__(
        self,
        db: sqlite3.Connection,
        sitting_id: str,
        trainee: Trainee,
        game: Game,
        mode: Mode,
        seed: int,
        started: int,
        level: int = LEVELS[0],
    ) -> None:
        self.id = sitting_id
        self._db = db
        self._trainee = trainee
        self._game = game
        self._game_record = GameRecord.of(game)
        self._mode = mode
        self._level = level
        self._terms = (self._game_record.id, mode, str(seed), started)

    # Only an answer needs these two, so the first question does not wait for them.

    @cached_property
    def _traps(self) -> list[Case]:
        return all_traps(self._game)

    @cached_property
    def history(self) -> History:
        """The trainee's history. It may be set to one that has already read the old rows."""
        return History.at(self._db, self._trainee, self._game)

    def record(self, answer: Answer, now: int) -> None:
        """Writes an answer and how it paid each bet, and moves its topic's schedule on."""
        self._insert_sitting()
        self._insert_answer(answer, now)
        self._insert_payments(answer)
        if answer.question.topic_id.key == OWN_ROUND:
            # No later drill could deal it again, so it would stay due for ever.
            return
        rating = grade(
            correct=answer.marking.correct,
            peeked=answer.peeked,
            millis=answer.millis,
            par_seconds=answer.question.par,
        )
        self.history.record_review(answer.question, rating, now)

    def begin_exam(
        self,
        blueprint: str,
        questions: int,
        seconds: int,
        pass_mark: Decimal,
        seconds_a_question: int | None = None,
    ) -> None:
        """Writes an exam before its first question, so that an abandoned one is on record."""
        self._insert_sitting()
        names = json.dumps(names_in(self._game))
        row = (self.id, blueprint, questions, seconds, str(pass_mark), names, seconds_a_question)
        self._insert("exams", row)

    def end_exam(self, passed: bool, reason: str, now: int) -> None:
        self._insert("verdicts", (self.id, now, passed, reason))

    def _insert_sitting(self) -> None:
        """Writes the sitting, its trainee and its game, where they are not there already."""
        key = filed_under(self._db, self._trainee.key)
        if key != self._trainee.key:
            # The trainee has been renamed or merged since the sitting began.
            self._trainee = self._trainee._replace(key=key)
            self.history = History.at(self._db, self._trainee, self._game)
        self._insert("trainees", self._trainee, on_conflict="IGNORE")
        self._insert("games", self._game_record, on_conflict="IGNORE")
        rules = (rules_digest(self._game), self._game.currency.code)
        row = (self.id, key, *self._terms, _VERSION, *rules, self._level)
        self._insert("sittings", row, on_conflict="IGNORE")

    def _insert_answer(self, answer: Answer, now: int) -> None:
        topic = answer.question.topic_id
        row = (
            self.id,
            answer.number,
            now,
            topic.skill,
            topic.key,
            answer.marking.correct,
            answer.millis,
            answer.peeked,
            answer.given[:_MOST_LETTERS_KEPT],
            self._right_answer(answer.question),
            answer.mistake_kind,
            answer.marking.overpaid,
            self._review(answer),
        )
        self._insert("answers", row)

    def _right_answer(self, question: Question) -> str:
        """An exam's is printed, so it has the house's labels and currency."""
        if self._mode is Mode.EXAM:
            return question.solution
        return question.expected

    def _review(self, answer: Answer) -> str | None:
        """For a miss in an exam: what lay on the table, and every mistake that fits."""
        if self._mode is not Mode.EXAM or answer.marking.correct:
            return None
        lines = scene_in_words(self._game, answer.question.scene)
        if answer.marking.bets:
            lines += _wrong_bets(answer.marking)
        else:
            lines.append(answer.question.prompt)
            lines += [f"Fits: {mistake.did}" for mistake in answer.marking.mistakes]
        return "\n".join(lines)

    def _insert_payments(self, answer: Answer) -> None:
        parts: list[BetPayment] = []
        for payment in answer.marking.payments:
            parts += bet_payments(payment, self._traps)
        for part, bet_payment in enumerate(parts):
            self._insert("payments", (self.id, answer.number, part, *bet_payment))

    def _insert(self, table: str, row: Sequence[object], on_conflict: str = "ABORT") -> None:
        blanks = ",".join("?" * len(row))
        self._db.execute(f"INSERT OR {on_conflict} INTO {table} VALUES ({blanks})", row)
