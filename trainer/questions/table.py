"""Settle a whole table, seat by seat, in the house's order."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain

from rules.basics.errors import InputError
from rules.basics.money import Cents, signed_dollars
from rules.basics.words import listing
from rules.mistakes.diagnosis import diagnose
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.steps import PLAYER
from rules.referee.settlement import Settlement
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_net
from trainer.questions.base import IncompleteAnswerError, Marking, Payment, Question, Scene
from trainer.questions.paying import mispaid_by
from trainer.topic_name import TopicName

_SEAT = re.compile(r"(?:^|[\s;,]+)(?:seat ?)?([0-9]) ?[:=]", re.IGNORECASE)
_NO_COLON = re.compile(r"^((?:seat ?)?[0-9]) +(?![:=])", re.IGNORECASE)
_HOW = 'Give the seat and then its result, as in "4: lose 20".'
_PLAYERS_BY_LEVEL = {1: 3, 2: 5, 3: 7}


@dataclass(frozen=True)
class TableQuestion(Question):
    kind, par = "table", 70

    # In the order in which the house settles them.
    seats: Mapping[int, Settlement]

    @property
    def prompt(self) -> str:
        return (
            "Settle each seat in the house's order. Seat 1 is on the dealer's left. "
            'Give the seat and its net result, as in "4: lose 20".'
        )

    @property
    def scene(self) -> Scene:
        seen = sorted(
            (each.round.cards for each in self.seats.values()),
            key=lambda c: sum(map(len, c.values())),
        )
        cards = seen[-1]
        seats = {
            seat: replace(Scene.of(dealt), cards={PLAYER: dealt.round.cards[PLAYER]})
            for seat, dealt in sorted(self.seats.items())
        }
        return Scene({place: held for place, held in cards.items() if place != PLAYER}, seats=seats)

    @property
    def expected(self) -> str:
        return "; ".join(f"{seat}: {dealt.net}" for seat, dealt in self.seats.items())

    @property
    def solution(self) -> str:
        return ", ".join(
            f"seat {n} {signed_dollars(dealt.net_cents)}" for n, dealt in self.seats.items()
        )

    @property
    def working(self) -> Mapping[str, Settlement]:
        return {f"Seat {seat}": dealt for seat, dealt in self.seats.items()}

    def mark(self, answer: str) -> Marking:
        given = self._read(answer)
        payments = {
            seat: Payment(dealt, given[seat], diagnose(dealt, given[seat]))
            for seat, dealt in self.seats.items()
        }
        errors = {seat: each.paid - each.settlement.net_cents for seat, each in payments.items()}
        remarks = [
            f"Seat {seat}: {mispaid_by(given[seat] - error, given[seat])}"
            for seat, error in errors.items()
            if error
        ]
        faults = [
            [each._replace(did=f"{each.did} at seat {seat}") for each in payment.mistakes]
            for seat, payment in payments.items()
            if payment.mistakes
        ]
        if list(given) != list(self.seats):
            order = f"This house settles seats {listing(map(str, self.seats), 'and then')}."
            faults.append([Mistake(MistakeKind.WRONG_ORDER, "took the seats out of order", order)])
        correct = not remarks and not faults
        # Other seats' mistakes are not other readings of the first, so they go in the remark.
        remarks += [f"It seems that you also {each[0].did}." for each in faults[1:]]
        return Marking(
            correct,
            " ".join(remarks),
            next(iter(faults), []),
            sum(errors.values()),
            list(payments.values()),
        )

    def _read(self, answer: str) -> dict[int, Cents]:
        """A seat that is given again is corrected, and keeps its place in the order."""
        given: dict[int, Cents] = {}
        for piece in filter(None, map(str.strip, answer.split(";"))):
            before, *parts = _SEAT.split(_NO_COLON.sub(r"\1: ", piece))
            if before or not parts:
                raise InputError(_HOW)
            for seat, amount in zip(map(int, parts[::2]), parts[1::2], strict=True):
                if seat not in self.seats:
                    raise InputError(f"Seat {seat} is empty.")
                given[seat] = read_net(amount.strip(" ,"))
        if not given:
            raise InputError(_HOW)
        if left := len(self.seats) - len(given):
            raise IncompleteAnswerError(f"{left} of the {len(self.seats)} seats still to settle.")
        return given


def seat_players(topic: TopicName, dealt: Settlement, dealer: Dealer) -> TableQuestion:
    """Puts other players round one dealt seat, from the same shoe."""
    game, rng = dealer.game, dealer.rng
    shared = dealer.completed(dealt.round.cards)
    gone = list(chain(*shared.values()))
    room = 1 + (game.shoe.size - len(gone)) // game.places[PLAYER]
    players = [dealt]
    while len(players) < min(_PLAYERS_BY_LEVEL[dealer.level], game.procedure.seats, room):
        players.append(dealer.another_seat(shared, gone))
        gone += players[-1].round.cards[PLAYER]
    seats = rng.sample(range(1, game.procedure.seats + 1), len(players))
    seated = dict(zip(seats, players, strict=True))
    order = sorted(seats, reverse=game.procedure.from_dealers_right)
    return TableQuestion(topic, {seat: seated[seat] for seat in order})
