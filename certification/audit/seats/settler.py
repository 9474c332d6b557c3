"""Settles each seat's round again, and adds what is found to the audit."""

from functools import cached_property
from typing import TYPE_CHECKING

from certification.analysis.analyser import Analyser
from certification.audit.findings import Audit, Mispay, Place, Problem
from certification.audit.seats.bet_rows import SeatRows
from certification.audit.seats.card_needs import Detail
from certification.audit.seats.entries import LogEntry
from certification.audit.seats.known_cards import KnownCards
from certification.audit.seats.other_causes import ignored_amounts, refuse_if_a_stake_is_missing
from certification.audit.seats.seat import Seat
from certification.audit.seats.unsuited import check_enough_is_known, with_stand_ins
from certification.audit.seats.winners import why_not_the_winner
from certification.audit.statistics.ledger import Ledger
from certification.counting.errors import TooLargeError
from certification.playing.players import Player, best_player
from certification.playing.rounds import plays_best, shown_but_not_given
from rules.basics.errors import FileError, InputError
from rules.basics.money import Cents
from rules.basics.words import listing
from rules.equipment.cards import Cards, cards_text
from rules.mistakes.diagnosis import diagnose
from rules.model.bets import Role
from rules.model.moves import Move
from rules.referee.checks import WrongDrawError
from rules.referee.moves import WrongMoveError
from rules.referee.settle import settle
from rules.referee.settlement import Settlement

if TYPE_CHECKING:
    from certification.audit.seats.prizes.checker import PrizeChecker
    from certification.audit.seats.table_cap import TableCap

_WITH_SUITS = Detail.SUITS


class WrongCardsError(InputError):
    """The cards can be read, but one shoe could not have dealt them with the round's others."""


class Settler:
    """The checks of a seat. One that cannot be settled is refused with an InputError.

    A seat goes through `check_cards`, `settle`, `check_play` and `check_pay`. One with no stakes
    goes through `check_cards` and `check_winner`.
    """

    def __init__(
        self,
        analyser: Analyser,
        audit: Audit,
        cards: KnownCards,
        prizes: "PrizeChecker | None",
        table_cap: "TableCap | None",
    ) -> None:
        self._analyser = analyser
        self._game = analyser.game
        self._audit = audit
        self._cards = cards
        self._prizes = prizes
        self._table_cap = table_cap
        self._ledger = Ledger(analyser)
        self._rows_not_at_best_play = 0
        # Each wrong setting with its round, since every seat of the round may repeat it.
        self._wrong_settings: set[tuple[object, str]] = set()
        # Each name as the log first spells it, by its spelling without case.
        self._staff_names: dict[str, str] = {}

    @cached_property
    def _best_player(self) -> Player:
        return best_player(self._analyser, {})

    def check_cards(self, seat: Seat) -> None:
        """Holds a seat's cards to those of its round, which may give some that it leaves out."""
        entry, number = seat.entry, seat.round_number
        round, detail = entry.round, entry.detail
        if detail is not _WITH_SUITS:
            bets = [name for name, stake in round.stakes.items() if stake]
            check_enough_is_known(self._game, round.cards, bets)
        if not seat.is_repeat and (
            fault := self._cards.add_seat(number, entry.seat, round.cards, detail)
        ):
            raise WrongCardsError(fault)
        if fuller := self._cards.fuller_than(number, round.cards, detail):
            round = round._replace(cards={**round.cards, **fuller})
        if detail is not _WITH_SUITS:
            round = round._replace(cards=with_stand_ins(self._game.shoe, round.cards))
        seat.round = round
        seat.from_other_seats = fuller

    def settle(self, seat: Seat) -> None:
        """Asks the referee what a seat should have been paid."""
        try:
            seat.right = settle(self._game, seat.round)
        except InputError as error:
            if seat.from_other_seats and not isinstance(error, FileError):
                raise _with_its_source(error, seat.from_other_seats) from None
            raise
        if self._game.setting:
            self._check_dealers_low(seat)
        if self._prizes:
            seat.right = self._prizes.settled(seat)
        if self._table_cap:
            seat.right = self._table_cap.shared(seat)

    def _check_dealers_low(self, seat: Seat) -> None:
        from certification.audit.seats.set_hands import why_not_the_house_way

        entry = seat.entry
        if not entry.dealers_low:
            self._audit.without_dealers_low += 1
            return
        why = why_not_the_house_way(self._game, seat.round.cards, entry.dealers_low)
        if why and (seat.round_number, why) not in self._wrong_settings:
            self._wrong_settings.add((seat.round_number, why))
            self._audit.wrong_settings.append(Problem(seat.place, why))

    def check_play(self, seat: Seat) -> None:
        """Notes whether a seat played otherwise than the theory supposes."""
        if self._audit.too_large or not seat.right.choices:
            return
        try:
            seat.departs_from_best_play = _departs_from(self._best_player, seat.right)
        except TooLargeError:
            self._audit.too_large = True

    def check_pay(self, seat: Seat) -> None:
        """Checks the net of a row that holds a seat's whole round."""
        entry, right = seat.entry, seat.right
        if entry.logged != right.net_cents:
            refuse_if_a_stake_is_missing(entry, right)
            self._add_mispay(entry, seat.place, right, entry.logged, right.net_cents)
        self._add_to_return(seat)
        self._count(entry, seat.place, right)

    def check_bet_rows(self, seat: SeatRows, lacks_a_row: bool) -> None:
        """All the checks of a seat with a row for each bet, of which one may be unreadable."""
        entry = seat.joined(self._game)
        whole = Seat(entry, seat.rows[0].place, seat.round_number, is_repeat=False)
        self.check_cards(whole)
        self.settle(whole)
        self.check_play(whole)
        right = whole.right
        mispaid = list(seat.mispaid(right))
        for row, _, _ in mispaid:
            if lacks_a_row and len(self._game.counted_with(row.bet.opened_by)) > 1:
                raise InputError("It is settled with another row of its seat, which is unreadable.")
        for row, logged, correct in mispaid:
            self._add_mispay(row.entry, row.place, right, logged, correct)
        self._add_to_return(whole)
        for row in seat.rows:
            self._count(row.entry, row.place, right)

    def check_winner(self, seat: Seat) -> None:
        """Checks a row that has a result and no stakes."""
        entry = seat.entry
        assert entry.winner is not None
        if why := why_not_the_winner(self._game, seat.round, entry.winner):
            self._audit.wrong_winners.append(Problem(seat.place, why))
        self._audit.settled += 1
        self._audit.results_only += 1
        if entry.detail is not _WITH_SUITS:
            self._audit.without_suits += 1

    def finish(self) -> None:
        """Adds the figures that need every row."""
        self._audit.outside_limits += self._ledger.outside_limits
        if self._audit.too_large:
            return
        try:
            self._audit.returns = self._ledger.returns(
                self._rows_not_at_best_play, was_paid_rightly=not self._audit.mispays
            )
        except TooLargeError:
            self._audit.too_large = True

    def _count(self, entry: LogEntry, place: Place, right: Settlement) -> None:
        self._audit.settled += 1
        if entry.detail is not _WITH_SUITS:
            self._audit.without_suits += 1
        self._audit.staff[self._staff(entry)].rows += 1
        if entry.following and _has_odd_stake(entry, right):
            self._audit.odd_stakes.append(place)

    def _staff(self, entry: LogEntry) -> str:
        return self._staff_names.setdefault(entry.staff.casefold(), entry.staff)

    def _add_mispay(
        self, entry: LogEntry, place: Place, right: Settlement, logged: Cents, correct: Cents
    ) -> None:
        """`logged` and `correct` may be the nets of only some of the seat's bets."""
        staff = self._staff(entry)
        mispay = Mispay(place, staff, entry.seat, logged, correct, slip=None, did=None)
        if self._game.turn:
            mispay = mispay._replace(played=right.round)
        if mistakes := diagnose(right, right.net_cents + logged - correct):
            mispay = mispay._replace(slip=mistakes[0].kind, did=mistakes[0].did)
        self._audit.mispays.append(mispay)
        self._audit.staff[staff].add_mispay(mispay)
        self._audit.ignored_amounts.update(ignored_amounts(entry))

    def _add_to_return(self, seat: Seat) -> None:
        if seat.departs_from_best_play:
            self._rows_not_at_best_play += 1
        if self._prizes is None:
            self._ledger.add(seat.right, seat.entry.logged, seat.round_number)
        elif other_bets := self._prizes.for_the_return(seat):
            self._ledger.add(*other_bets, seat.round_number)


def _with_its_source(error: InputError, fuller: Cards) -> InputError:
    """The same kind of error, which names the cards that its own row does not show."""
    given = listing(f"the {place} as {cards_text(cards)}" for place, cards in fuller.items())
    message = f"{error} Another seat gives {given}."
    if isinstance(error, WrongDrawError):
        return WrongDrawError(message)
    if isinstance(error, WrongMoveError):
        return WrongMoveError(message)
    return InputError(message)


def _departs_from(best: Player, right: Settlement) -> bool:
    """Whether a seat is known to have played otherwise than the theory supposes.

    To take an offered bet is no departure, since the theory is given that bet's own edge.
    """
    if right.game.setting:
        from certification.audit.seats.set_hands import sets_as

        is_known = not any(shown_but_not_given(right.game, state) for state in right.history.asked)
        return is_known and not sets_as(best, right)
    if right.game.turn is None:
        return plays_best(best, right) is False
    for state, choice in zip(right.history.asked, right.choices, strict=True):
        if not isinstance(choice, Move):
            continue
        if shown_but_not_given(right.game, state):
            return False
        is_for_less = choice.amount is not None
        if is_for_less or best.choose(state) != choice:
            return True
    return False


def _has_odd_stake(entry: LogEntry, right: Settlement) -> bool:
    """Whether a bet that follows from another is logged at a stake that the rules do not give."""
    for name, stake in entry.following.items():
        if name in right.bets:
            if right.bets[name].stake_cents != stake:
                return True
        elif right.game.bets[name].role is Role.RAISE:
            return True  # It was never made. Any other bet may have been made, and pulled back.
    return False
