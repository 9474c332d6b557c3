"""One seat's round in a scenario file, held against what the referee makes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.basics.errors import Location
from rules.basics.money import Cents
from rules.equipment.cards import Cards
from rules.model.game import Game
from rules.referee.settlement import BetResult, Settlement


@dataclass(frozen=True)
class Scenario:
    """One seat's round in a scenario file: what the file says it pays, and what it does pay."""

    name: str
    location: Location
    # What the file gives as the net result, and as the result of each bet that it names.
    # A file that is only for drilling need give neither.
    net: Cents | None
    pays: Mapping[str, Cents]
    # What the referee gives.
    settlement: Settlement
    # What the file gives as the result of each hand of a turn, if it gives them.
    hands: tuple[Cents, ...] = ()
    # None in a round that does not list its seats.
    seat: int | None = None
    # The envy that the file gives, if it does, and that which the other seats' hands earn.
    envy: Cents | None = None
    settled_envy: Cents = 0
    # Where hands are set, the low hand that the file gives for each side that it names.
    low: Cards = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return self.settlement.game

    @property
    def settled_net(self) -> Cents:
        return self.settlement.net_cents + self.settled_envy

    @property
    def results(self) -> list[BetResult]:
        """The result of each bet, and of each hand of a turn."""
        return [*self.settlement.bets.values(), *(hand.result for hand in self.settlement.by_hand)]

    @property
    def differences(self) -> list[str]:
        """A line for each figure in the file that the referee does not give."""
        differences = self._differences_by_hand()
        if self.low:
            from rules.referee.setting.stated import wrong_low_hands

            differences += wrong_low_hands(self.settlement, self.low)
        settled_nets = self.settlement.nets
        for bet, stated in self.pays.items():
            settled = settled_nets.get(bet, 0)
            if stated != settled:
                differences.append(self._difference(bet, stated, settled))
        if self.envy is not None and self.envy != self.settled_envy:
            differences.append(self._difference("envy", self.envy, self.settled_envy))
        if self.net is not None and self.net != self.settled_net:
            differences.append(self._difference("net", self.net, self.settled_net))
        return differences

    def _differences_by_hand(self) -> list[str]:
        if not self.hands:
            return []
        settled = [hand.result.net_cents for hand in self.settlement.by_hand]
        if len(settled) != len(self.hands):
            return [f"hands: the file gives {len(self.hands)}, the round has {len(settled)}"]
        differences = []
        for number, (stated, net) in enumerate(zip(self.hands, settled, strict=True), start=1):
            if stated != net:
                differences.append(self._difference(f"hand {number}", stated, net))
        return differences

    def _difference(self, name: str, stated: Cents, settled: Cents) -> str:
        signed = self.settlement.game.currency.signed
        return f"{name}: the file says {signed(stated)}, the rules give {signed(settled)}"


class WrittenRound(NamedTuple):
    """One round of a scenario file, with a scenario for each of its seats."""

    name: str
    seats: Sequence[Scenario]
