"""Questions on settling a whole table, seat by seat, in the house's order."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import listing
from rules.equipment.cards import Cards
from rules.mistakes.diagnosis import diagnose
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.steps import PLAYER
from rules.referee.settlement import Settlement
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_net
from trainer.questions.base import BETWEEN_PARTS, IncompleteAnswerError, Marking, Payment, Question
from trainer.questions.paying import mispaid_by, on_nets
from trainer.questions.scene import Scene
from trainer.titles.topic_name import TopicName

# "4:" or "seat 4 =", of which the number is kept.
_SEAT = re.compile(r"(?:^|[\s;,]+)(?:seat ?)?([0-9]) ?[:=]", re.IGNORECASE)
# The first seat may go without its colon, as in "4 lose 20".
_SEAT_WITH_NO_COLON = re.compile(r"^((?:seat ?)?[0-9]) +(?![:=])", re.IGNORECASE)
_HINT = 'Give the seat and then its result, as in "4: lose 20".'
PLAYERS_BY_LEVEL = {1: 3, 2: 5, 3: 7}


@dataclass(frozen=True)
class TableQuestion(Question):
    """Asks for the net result of every seat, in the right order."""

    skill = "table"
    par = 70

    # By number, in the order in which the house settles them.
    seats: Mapping[int, Settlement]

    @property
    def prompt(self) -> str:
        return (
            "Settle each seat in the house's order. Seat 1 is on the dealer's left. "
            f"{self.how_to_answer}"
        )

    @property
    def how_to_answer(self) -> str:
        game = next(iter(self.seats.values())).game
        net = "its net result with any envy" if game.envy_bets else "its net result"
        return f'Give the seat and {net}, as in "4: lose 20".{on_nets(game.bets.values())}'

    @property
    def scene(self) -> Scene:
        seats = {}
        for seat in sorted(self.seats):
            dealt = self.seats[seat]
            own = replace(Scene.of(dealt), cards={PLAYER: dealt.round.cards[PLAYER]})
            seats[seat] = own.with_parts_of(dealt)
        return Scene(self._shared_cards, seats=seats).with_parts_of(dealt).with_one_meter()

    @property
    def _shared_cards(self) -> Cards:
        """The shared cards of the seat that saw most, since a fold may see fewer."""
        fullest = max(reversed(list(self.seats.values())), key=_number_of_cards)
        shared = dict(fullest.round.cards)
        del shared[PLAYER]
        return shared

    @property
    def expected(self) -> str:
        return BETWEEN_PARTS.join(f"{seat}: {dealt.net}" for seat, dealt in self.seats.items())

    @property
    def solution(self) -> str:
        results = []
        for seat, dealt in self.seats.items():
            results.append(f"seat {seat} {dealt.game.currency.signed(dealt.net_cents)}")
        return ", ".join(results)

    @property
    def working(self) -> Mapping[str, Settlement]:
        return {f"Seat {seat}": dealt for seat, dealt in self.seats.items()}

    def mark(self, answer: str) -> Marking:
        given = self._read(answer)
        if left := len(self.seats) - len(given):
            raise IncompleteAnswerError(
                f"{left} of the {len(self.seats)} seats still to settle.", list(given)
            )
        payments = []
        remarks = []
        # For each thing that went wrong, the mistakes that would explain it.
        diagnoses = []
        for seat, dealt in self.seats.items():
            payment = Payment(dealt, given[seat], diagnose(dealt, given[seat]))
            payments.append(payment)
            if payment.overpaid:
                remarks.append(
                    f"Seat {seat}: {mispaid_by(dealt.net_cents, payment.paid, dealt.game)}"
                )
            if payment.mistakes:
                diagnoses.append(_at_seat(seat, payment.mistakes))
        out_of_order = None
        if not self.is_in_order(list(given)):
            out_of_order = self.wrong_order(list(given))
            diagnoses.append([out_of_order])
        correct = not remarks and not diagnoses
        # Other seats' mistakes are not other readings of the first, so they go in the remark.
        for diagnosis in diagnoses[1:]:
            remarks.append(f"It seems that you also {diagnosis[0].did}.")
        mistakes = diagnoses[0] if diagnoses else []
        overpaid = sum(payment.overpaid for payment in payments)
        return Marking(
            correct, " ".join(remarks), mistakes, overpaid, payments, out_of_order=out_of_order
        )

    def mark_unfinished(self, pieces: str) -> Marking:
        payments = []
        for seat, paid in self._read(pieces).items():
            dealt = self.seats[seat]
            payments.append(Payment(dealt, paid, diagnose(dealt, paid)))
        overpaid = sum(payment.overpaid for payment in payments)
        return Marking(False, overpaid=overpaid, payments=payments)

    def seat_in_hand(self, answer: str) -> int | None:
        # With the space, a bare "seat 4" reads as a seat whose result is still to come.
        piece = answer.rpartition(";")[2].strip() + " "
        named = _SEAT.findall(_SEAT_WITH_NO_COLON.sub(r"\1: ", piece))
        return int(named[-1]) if named and int(named[-1]) in self.seats else None

    def is_in_order(self, given: Sequence[int]) -> bool:
        return list(given) == list(self.seats)

    def wrong_order(self, given: Sequence[int]) -> Mistake:
        """The mistake of one who gave the seats in this order."""
        rule = f"This house settles seats {listing(map(str, self.seats), 'and then')}."
        return Mistake(MistakeKind.WRONG_ORDER, "took the seats out of order", rule)

    def read_result(self, dealt: Settlement, text: str) -> Cents:
        """The net that some words give one seat."""
        return read_net(text, words=dealt.game.procedure.words, currency=dealt.game.currency)

    def _read(self, answer: str) -> dict[int, Cents]:
        """Each seat's net, in the order given. A seat given again is corrected in its place."""
        given: dict[int, Cents] = {}
        for seat, result in _typed_results(answer):
            if seat not in self.seats:
                raise InputError(f"Seat {seat} is empty.")
            given[seat] = self.read_result(self.seats[seat], result)
        if not given:
            raise InputError(_HINT)
        return given


def _typed_results(answer: str) -> Iterator[tuple[int, str]]:
    """Each seat's number in an answer, and the words that follow it."""
    for piece in map(str.strip, answer.split(";")):
        if not piece:
            continue
        before_any_seat, *seats_and_results = _SEAT.split(_SEAT_WITH_NO_COLON.sub(r"\1: ", piece))
        if before_any_seat or not seats_and_results:
            raise InputError(_HINT)
        seats = seats_and_results[0::2]
        results = seats_and_results[1::2]
        for seat, result in zip(seats, results, strict=True):
            yield int(seat), result.strip(" ,")


def _at_seat(seat: int, mistakes: Sequence[Mistake]) -> list[Mistake]:
    return [mistake._replace(did=f"{mistake.did} at seat {seat}") for mistake in mistakes]


def _number_of_cards(dealt: Settlement) -> int:
    return sum(map(len, dealt.round.cards.values()))


def seat_players(
    topic: TopicName, dealt: Settlement, dealer: Dealer, most: int | None = None
) -> TableQuestion:
    """A question on one dealt seat and some other players, who are dealt from the same shoe."""
    return TableQuestion(topic, settled_together(seat_players_alone(dealt, dealer, most)))


def settled_together(seats: dict[int, Settlement]) -> dict[int, Settlement]:
    """Seats in the house's order, with all that turns on more than one of them."""
    game = next(iter(seats.values())).game
    if not game.has_prizes and not game.caps:
        return seats
    from rules.referee.table.company import at_one_table

    return at_one_table(seats)


def seat_players_alone(
    dealt: Settlement, dealer: Dealer, most: int | None = None
) -> dict[int, Settlement]:
    """One dealt seat and some others, in the house's order, each settled as if it were alone."""
    game = dealer.game
    shared = dealer.completed(dealt.round.cards)
    gone = list(chain(*shared.values()))
    hands_left_in_the_shoe = (game.shoe.size - len(gone)) // game.places[PLAYER]
    most = most or PLAYERS_BY_LEVEL[dealer.level]
    wanted = min(most, game.procedure.seats, 1 + hands_left_in_the_shoe)
    players = [dealt]
    while len(players) < wanted:
        player = dealer.another_seat(shared, gone)
        players.append(player)
        gone += player.round.cards[PLAYER]
    seats = dealer.rng.sample(range(1, game.procedure.seats + 1), len(players))
    seated = dict(zip(seats, players, strict=True))
    order = sorted(seats, reverse=game.procedure.from_dealers_right)
    return {seat: seated[seat] for seat in order}
