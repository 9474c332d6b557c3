"""Settles a seat of a log at its meter and with its envy, and notes what cannot be checked."""

from collections.abc import Mapping

from certification.audit.findings import Audit
from certification.audit.seats.prizes.rounds import NotableHands, share_won
from certification.audit.seats.seat import Seat
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.model.game import Game
from rules.model.pays import MoneyPay, prize_of
from rules.model.prizes.meters import at_meter
from rules.referee.settle import settle
from rules.referee.settlement import BetResult, Settlement
from rules.referee.table.company import beside


class PrizeChecker:
    """The prizes and the envy of one reading of a log."""

    def __init__(
        self, game: Game, audit: Audit, meter: Cents | None, earlier: NotableHands | None
    ) -> None:
        """`meter` is for rows that give no reading. `earlier` has the hands of the whole log."""
        self._game = game
        self._audit = audit
        self._meter = meter
        self._earlier = earlier
        self.hands = NotableHands()
        self._prize_bets = {name for name, bet in game.bets.items() if bet.prizes}

    def settled(self, seat: Seat) -> Settlement:
        """What a seat is due beside the others of its round, given what it is due alone."""
        self.hands.add(seat)
        others = self._earlier.others(seat) if self._earlier else {}
        right = seat.right
        reading = self._meter if seat.entry.meter is None else seat.entry.meter
        if reading is not None and share_won(right):
            right = _with_prize_of(right, settle(at_meter(self._game, reading), seat.round))
        right = self._with_envy(seat, right, others)
        if won := share_won(right):
            is_shared = any(map(share_won, others.values()))
            if reading is None or is_shared:
                return self._as_logged(seat, right, won, reading is not None, is_shared)
        return right

    def for_the_return(self, seat: Seat) -> tuple[Settlement, Cents] | None:
        """A seat's other bets and what was paid on them, without its prize bets and its envy.

        One jackpot would swamp the rest, and the theory of a meter moves with every reading.
        """
        right = seat.right
        bets = {}
        has_a_prize = False
        for name, result in right.bets.items():
            if result.bet.opened_by not in self._prize_bets:
                bets[name] = result
                continue
            has_a_prize |= prize_of(result.pay) is not None
            self._audit.prizes.left_out_of_the_return.add(result.bet.label)
            if not result.bet.limits.allow(result.stake_cents):
                self._audit.outside_limits += 1
        if not bets:
            return None
        net = sum(result.net_cents for result in bets.values())
        # An error beside a prize or envy is listed as a mispay, and is not put down to these bets.
        error = 0 if has_a_prize or right.others else seat.entry.logged - right.net_cents
        return right._replace(bets=bets, net_cents=net, others=None), net + error

    def finish(self) -> None:
        self.hands.finish(self._audit)
        is_alone = not self.hands.has_a_round_with_company
        self._audit.prizes.seats_are_alone = is_alone and bool(self._game.envy_bets)

    def _with_envy(
        self, seat: Seat, right: Settlement, others: Mapping[str, Settlement]
    ) -> Settlement:
        right = beside(right, others)
        entry = seat.entry
        if entry.envy and entry.logged - right.net_cents == entry.envy == right.envy_cents:
            self._audit.prizes.envy_counted_twice += 1
        if entry.logged <= right.net_cents or not self._earlier or not _can_be_envious(right):
            return right
        if self._earlier.lacks_a_hand(seat.place) and self._could_be_envy(seat, right):
            raise InputError(
                "It may have been paid envy, and the hand of another row of its round is not known."
            )
        # Only a column of its own can vouch that money is envy, and no other bet overpaid.
        if entry.envy and not self._earlier.has_a_round_with_company:
            self._audit.prizes.envy_unchecked += 1
            return right._replace(net_cents=right.net_cents + entry.envy)
        return right

    def _could_be_envy(self, seat: Seat, right: Settlement) -> bool:
        more = seat.entry.logged - right.net_cents
        for bet in self._game.envy_bets:
            assert bet.envy
            for line in bet.envy.lookup.table.lines:
                if line.prize and line.prize.amount == more:
                    return True
        return more == seat.entry.envy

    def _as_logged(
        self, seat: Seat, right: Settlement, won: BetResult, has_a_reading: bool, is_shared: bool
    ) -> Settlement:
        """The seat with the share that it was paid, if some reading or order of paying gives that.

        No meter is below its seed, and a seat that shares it gets no more than it would alone.
        """
        assert isinstance(won.pay, MoneyPay)
        prize = won.pay.cents + seat.entry.logged - right.net_cents
        least = 1 if is_shared else won.pay.cents
        if prize < least or (has_a_reading and prize > won.pay.cents):
            return right
        if has_a_reading:
            self._audit.prizes.shared_meters.append(seat.place)
        else:
            self._audit.prizes.without_a_reading.append(seat.place)
        paid = won._replace(net_cents=prize - won.stake_cents)
        return right._replace(bets={**right.bets, won.bet.name: paid}, net_cents=seat.entry.logged)


def _with_prize_of(right: Settlement, at_its_meter: Settlement) -> Settlement:
    """A seat with the share that it wins at another reading. Its other bets stay as they are."""
    old, new = share_won(right), share_won(at_its_meter)
    assert old
    assert new
    net = right.net_cents - old.net_cents + new.net_cents
    return right._replace(
        game=at_its_meter.game, bets={**right.bets, new.bet.name: new}, net_cents=net
    )


def _can_be_envious(right: Settlement) -> bool:
    for result in right.bets.values():
        if result.bet.envy and result.bet.envy.is_due_on(result.stake_cents):
            return True
    return False
