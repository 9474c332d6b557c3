"""The question on which seats of a full table are paid envy."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rules.basics.errors import InputError
from rules.basics.money import Cents, as_decimal
from rules.basics.typing_habits import plain_typing
from rules.basics.words import listing, sentence, tidy
from rules.mistakes.prizes.envy import envy_mistake
from rules.model.game import Game
from rules.model.vocabulary import Call
from rules.referee.settlement import Settlement
from rules.referee.table.reasons import why_envy
from trainer.questions.answers import is_call, read_sum
from trainer.questions.base import BETWEEN_PARTS, BetMarking, Marking, Question
from trainer.questions.scene import Scene
from trainer.questions.settling.entries import ENVY
from trainer.questions.settling.table import SettleTableQuestion

_NONE = "none"
_WORDS_FOR_NONE = (_NONE, "no", "no envy", "nobody", "no one", "nothing", "0")
_HOW = 'each seat with its amount, all on one line, as in "2: 10; 5: 10", or "none"'
# A comma between digits is part of an amount, unless a seat and its colon follow.
_BETWEEN_SEATS = re.compile(r";|, |,(?=[0-9] ?:)| (?=seat )|(?<=[0-9]) (?=[0-9] ?:)")
# "2: 10", "seat 2 envy 10" or "2 and 5: 10 each".
_PAYMENT = re.compile(
    r"(?:seats? ?)?(?P<seats>[0-9](?: (?:and|&) [0-9])*)(?: ?[:=] ?| )"
    r"(?:(?:pay|gets?|envy) )*(?P<amount>.+?)(?: each| envy)*"
)
_SEAT_ALONE = re.compile(r"(?:seats? ?)?([0-9])")


@dataclass(frozen=True)
class EnvyQuestion(Question):
    """Asks for the envy at a full table. It looks the same whether or not any is due."""

    skill = "envy"
    par = 20

    seats: Mapping[int, Settlement]

    @property
    def _game(self) -> Game:
        return next(iter(self.seats.values())).game

    @property
    def _due(self) -> dict[int, Cents]:
        return {seat: dealt.envy_cents for seat, dealt in self.seats.items() if dealt.envy_cents}

    @property
    def prompt(self) -> str:
        return f"Is any envy due? Give {_HOW}."

    @property
    def scene(self) -> Scene:
        return SettleTableQuestion(self.topic, self.seats).scene

    @property
    def expected(self) -> str:
        parts = [f"{seat}: {as_decimal(cents)}" for seat, cents in self._due.items()]
        return BETWEEN_PARTS.join(parts) or _NONE

    @property
    def solution(self) -> str:
        money = self._game.currency.amount
        if not self._due:
            return "no envy is due"
        return "pay " + listing(f"{money(due)} to seat {seat}" for seat, due in self._due.items())

    @property
    def why(self) -> str:
        seats_by_reason: dict[str, list[str]] = {}
        for seat, dealt in sorted(self.seats.items()):
            seats_by_reason.setdefault(why_envy(dealt), []).append(str(seat))
        sentences = []
        for reason, seats in seats_by_reason.items():
            word = "Seats" if len(seats) > 1 else "Seat"
            sentences.append(f"{word} {listing(seats)}: {reason}.")
        return " ".join(sentences)

    def mark(self, answer: str) -> Marking:
        given = self._read(answer)
        seats = [self._mark_seat(seat, given.get(seat, 0)) for seat in self.seats]
        mistakes = []
        for marked in seats:
            for mistake in marked.mistakes:
                # The rule is in `why`, for every seat.
                did = f"{mistake.did} at seat {marked.seat}"
                mistakes.append(mistake._replace(did=did, rule=""))
        # Other seats' mistakes are not other readings of the first, so they go in the remark.
        others = [mistake.did for mistake in mistakes[1:] if mistake.kind is not mistakes[0].kind]
        remark = sentence(f"you {listing(others)}.") if others else ""
        correct = all(marked.correct for marked in seats)
        overpaid = sum(marked.overpaid for marked in seats)
        return Marking(correct, remark, mistakes[:1], overpaid, bets=seats)

    def _mark_seat(self, seat: int, given: Cents) -> BetMarking:
        dealt = self.seats[seat]
        due = dealt.envy_cents
        mistakes = []
        if mistake := envy_mistake(dealt, given, is_certain=True):
            mistakes.append(mistake)
        return BetMarking(seat, ENVY, "Envy", given == due, given, due, mistakes)

    def _read(self, answer: str) -> dict[int, Cents]:
        """The envy that is given to each seat. In "2, 3 and 5: 10" the seats share the amount."""
        words = tidy(plain_typing(answer)).rstrip(".")
        if words in _WORDS_FOR_NONE or is_call(words, self._game.procedure.words, Call.NONE):
            return {}
        given: dict[int, Cents] = {}
        waiting: list[int] = []
        for piece in filter(None, map(str.strip, _BETWEEN_SEATS.split(words))):
            if alone := _SEAT_ALONE.fullmatch(piece):
                waiting.append(int(alone[1]))
                continue
            payment = _PAYMENT.fullmatch(piece)
            if payment is None:
                raise InputError(f"Give {_HOW}.")
            waiting += map(int, re.findall("[0-9]", payment["seats"]))
            for seat in waiting:
                if seat in given:
                    raise InputError(f"Seat {seat} is named twice. Give its envy as one amount.")
                given[seat] = read_sum(payment["amount"], self._game.currency)
            waiting = []
        if waiting or not given:
            raise InputError(f"Give {_HOW}.")
        if empty := given.keys() - self.seats.keys():
            raise InputError(f"Seat {min(empty)} is empty.")
        return given
