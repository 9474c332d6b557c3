"""Writes one drill or exam to the records, committing each answer as it is given."""

import sqlite3
import uuid
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules.basics.money import Cents
from rules.model.game import Game
from rules.referee.outcomes import outcome_of
from trainer import schedule
from trainer.dealing.traps import all_traps
from trainer.questions.base import Marking, Payment, Question
from trainer.records.database import transaction
from trainer.records.history import History
from trainer.records.identity import GameRecord, Trainee
from trainer.wording import scene_in_words

Clock = Callable[[], int]

_MOST_KEPT = 200


class Answer(NamedTuple):
    question: Question
    given: str
    marking: Marking
    millis: int
    peeked: bool = False


class Sitting:
    """`clock` gives milliseconds since 1970. A drill with no answers leaves no record."""

    def __init__(
        self,
        db: sqlite3.Connection,
        trainee: Trainee,
        game: Game,
        mode: str,
        seed: int,
        clock: Clock,
    ) -> None:
        self.id = uuid.uuid4().hex[:16]
        self.answers: list[Answer] = []
        self._db = db
        self._clock = clock
        self._trainee = trainee
        self._game = GameRecord.of(game)
        self._rules = game
        self._exam = False
        self._traps = all_traps(game)
        self._row = (self.id, trainee.key, self._game.id, mode, str(seed), clock())
        self._history = History.at(db, trainee, game)

    def record(self, answer: Answer) -> None:
        question, given, marking, millis, peeked = answer
        number, now, key = len(self.answers) + 1, self._clock(), question.topic_id
        slip = marking.mistakes[0].kind.value if marking.mistakes else None
        rating = schedule.grade(
            correct=marking.correct, peeked=peeked, millis=millis, par_seconds=question.par
        )
        review = self._review(answer) if self._exam and not marking.correct else None
        payments = [row for payment in marking.payments for row in self._payment_rows(payment)]
        with transaction(self._db):
            self._open()
            facts = (marking.correct, millis, peeked, given[:_MOST_KEPT], question.expected, slip)
            self._insert("answers", (self.id, number, now, *key, *facts, marking.overpaid, review))
            for part, row in enumerate(payments):
                self._insert("payments", (self.id, number, part, *row))
            self._history.record_review(question, rating, now)
        self.answers.append(answer)

    def begin_exam(self, blueprint: str, questions: int, seconds: int, pass_mark: str) -> None:
        """Written before the first question, so that an abandoned attempt is on record."""
        self._exam = True
        with transaction(self._db):
            self._open()
            self._insert("exams", (self.id, blueprint, questions, seconds, pass_mark))

    def end_exam(self, passed: bool, reason: str) -> None:
        with transaction(self._db):
            self._insert("verdicts", (self.id, self._clock(), passed, reason))

    def _review(self, answer: Answer) -> str:
        question = answer.question
        lines = [*scene_in_words(self._rules, question.scene), question.prompt]
        return "\n".join(lines + [f"Fits: {each.did}" for each in answer.marking.mistakes])

    def _open(self) -> None:
        self._insert("trainees", self._trainee, "IGNORE")
        self._insert("games", self._game, "IGNORE")
        self._insert("sittings", self._row, "IGNORE")

    def _insert(self, table: str, row: Sequence[object], on_conflict: str = "ABORT") -> None:
        self._db.execute(
            f"INSERT OR {on_conflict} INTO {table} VALUES ({','.join('?' * len(row))})", row
        )

    def _payment_rows(self, payment: Payment) -> Iterator[tuple[str, str, bool, Cents, Cents]]:
        dealt = payment.settlement
        tricky = any(trap.fits(dealt) for trap in self._traps)
        for bet, overpaid in errors_by_bet(payment).items():
            result = dealt.bets[bet]
            yield (
                result.bet.kind,
                outcome_of(dealt, bet).stable,
                tricky,
                result.stake_cents,
                overpaid,
            )


def errors_by_bet(payment: Payment) -> dict[str, Cents]:
    """The error on each opening bet. One with no diagnosis is shared by the money on each bet."""
    dealt, paid, mistakes = payment
    mistake = next(iter(mistakes), None)
    errors = {result.bet.opened_by: 0 for result in dealt.bets.values()}
    sizes = {
        name: abs(result.net_cents) or result.stake_cents for name, result in dealt.bets.items()
    }
    for name, result in dealt.bets.items():
        shared = (paid - dealt.net_cents) * sizes[name] // sum(sizes.values())
        errors[result.bet.opened_by] += mistake.nets[name] - result.net_cents if mistake else shared
    errors[next(iter(errors))] += paid - dealt.net_cents - sum(errors.values())
    return errors
