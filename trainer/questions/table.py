"""Settle a whole table, seat by seat, in the house's order."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.errors import InputError
from rules.game import PLAYER
from rules.mistakes.diagnosis import diagnose
from rules.mistakes.kinds import Mistake, Slip
from rules.money import Cents, signed_dollars
from rules.settlement import Settlement
from rules.words import listing
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_net
from trainer.questions.base import IncompleteAnswerError, Marking, Payment, Question, Scene
from trainer.questions.paying import mispaid_by

_SEAT = re.compile(r"(?:^|[\s;,]+)(?:seat ?)?([0-9]) ?[:=]", re.IGNORECASE)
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
        cards = next(iter(self.seats.values())).round.cards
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
        remarks, mistakes, payments = [], [], []
        for seat, dealt in self.seats.items():
            found = diagnose(dealt, given[seat])[:1]
            payments.append(Payment(dealt, given[seat], next(iter(found), None)))
            if given[seat] != dealt.net_cents:
                remarks.append(f"Seat {seat}: {mispaid_by(dealt.net_cents, given[seat])}")
                mistakes += [each._replace(did=f"{each.did} at seat {seat}") for each in found]
        if list(given) != list(self.seats):
            order = f"This house settles seats {listing(map(str, self.seats), 'and then')}."
            mistakes.append(Mistake(Slip.WRONG_ORDER, "took the seats out of order", order))
        overpaid = sum(each.paid - each.settlement.net_cents for each in payments)
        correct = not remarks and not mistakes
        # Other seats' mistakes are not other readings of the first, so they go in the remark.
        remarks += [f"You also {each.did}." for each in mistakes[1:]]
        return Marking(correct, " ".join(remarks), mistakes[:1], overpaid, payments)

    def _read(self, answer: str) -> dict[int, Cents]:
        before, *parts = _SEAT.split(answer.strip())
        if before or not parts:
            raise InputError('Give the seat, a colon and its result, as in "4: lose 20".')
        given: dict[int, Cents] = {}
        for seat, amount in zip(map(int, parts[::2]), parts[1::2], strict=True):
            if seat not in self.seats or seat in given:
                raise InputError(
                    f"Seat {seat} is {'settled already' if seat in given else 'empty'}."
                )
            given[seat] = read_net(amount.strip(" ;,"))
        if left := len(self.seats) - len(given):
            raise IncompleteAnswerError(f"{left} of the {len(self.seats)} seats still to settle.")
        return given


def seat_players(topic: str, dealt: Settlement, dealer: Dealer) -> TableQuestion:
    """Puts other players round one dealt seat, from the same shoe."""
    game, rng = dealer.game, dealer.rng
    gone = [card for held in dealt.round.cards.values() for card in held]
    room = 1 + (game.shoe.size - len(gone)) // game.places[PLAYER]
    players = [dealt]
    while len(players) < min(_PLAYERS_BY_LEVEL[dealer.level], game.procedure.seats, room):
        players.append(dealer.another_seat(dealt.round.cards, gone))
        gone += players[-1].round.cards[PLAYER]
    seats = rng.sample(range(1, game.procedure.seats + 1), len(players))
    seated = dict(zip(seats, players, strict=True))
    order = sorted(seats, reverse=game.procedure.from_dealers_right)
    return TableQuestion(topic, {seat: seated[seat] for seat in order})
