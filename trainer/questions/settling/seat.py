"""The question on settling one seat, bet by bet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.basics.errors import InputError
from rules.basics.words import listing
from rules.model.bets import Bet
from rules.referee.settlement import Settlement
from trainer.dealing.dealer import Dealer
from trainer.questions.base import BETWEEN_PARTS, IncompleteAnswerError, Marking
from trainer.questions.paying import SeatQuestion
from trainer.questions.scene import Scene
from trainer.questions.settling.entries import due, entries_of, in_words
from trainer.questions.settling.marking import mark_bets_given, mark_seats
from trainer.questions.settling.reading import SeatReading, clauses_in
from trainer.titles.topic_name import TopicName

# From this level, stakes are shown as chips alone.
CHIPS_ONLY_LEVEL = 2
# It is asked whether or not a bonus is due.
ANYTHING_MORE = "Anything more to pay? Press Enter if not."


@dataclass(frozen=True)
class SettleQuestion(SeatQuestion):
    """Asks for each of a seat's bets to be taken, pushed or paid."""

    skill = "settle"
    par = 20

    chips_only: bool = False

    @property
    def prompt(self) -> str:
        example = example_for(self.dealt)
        prizes = on_prizes(result.bet for result in self.dealt.bets.values())
        if could_win_extra(self.dealt):
            return f"Take, push or pay each bet, and pay any extra win: {example}.{prizes}"
        return f"Take, push or pay each bet, by name: {example}.{prizes}"

    @property
    def scene(self) -> Scene:
        return replace(super().scene, chips_only=self.chips_only)

    @property
    def expected(self) -> str:
        return BETWEEN_PARTS.join(entry.as_typed for entry in due(self.dealt))

    @property
    def solution(self) -> str:
        return listing(in_words(self.dealt, entry) for entry in due(self.dealt))

    def mark(self, answer: str) -> Marking:
        reading = self._read(answer)
        if reading.waiting:
            message = f"Still to settle: {reading.waiting_in_words}."
            raise IncompleteAnswerError(message) if reading.given else InputError(message)
        return mark_seats({None: reading}, chips_only=self.chips_only)

    def mark_unfinished(self, pieces: str) -> Marking:
        return mark_bets_given({None: self._read(pieces)}, chips_only=self.chips_only)

    def last_call(self, earlier: str, piece: str) -> str | None:
        """One who gives a bet to a line must have the chance to add a bonus after the last."""
        if clauses_in(piece) and self._read(earlier + BETWEEN_PARTS + piece).has_unnamed_bonus:
            return ANYTHING_MORE
        return None

    def _read(self, answer: str) -> SeatReading:
        reading = SeatReading(self.dealt)
        for clause in clauses_in(answer):
            reading.read(clause)
        reading.place_unnamed()
        return reading


def could_win_extra(dealt: Settlement) -> bool:
    """Whether a seat has a bet with a bonus. A prompt goes by this, never by whether it is due."""
    return any(entry.is_bonus for entry in entries_of(dealt))


def on_prizes(bets: Iterable[Bet]) -> str:
    """What a prompt adds where some bet could win a prize, whether or not it has."""
    if any(bet.prizes for bet in bets):
        return " Give a prize in full: its stake is taken."
    return ""


def example_for(dealt: Settlement, seat: str = "") -> str:
    """The form of an answer, shown on the seat's first bet. It is the same for any result."""
    if len(dealt.by_hand) > 1:
        name = "hand 1"
    else:
        staked = [result.bet for result in dealt.bets.values() if result.stake]
        name = staked[0].label.lower()
    return f'"{seat}{name} take", "{seat}{name} 35"'


def settle_seat(topic: TopicName, dealt: Settlement, dealer: Dealer) -> SettleQuestion:
    return SettleQuestion(topic, dealt, chips_only=dealer.level >= CHIPS_ONLY_LEVEL)
