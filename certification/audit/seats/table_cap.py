"""Shares the table's cap among the seats of each round of a log.

A seat's share turns on rows that may come after its own. So one reading gathers what each seat
won, and if some round passed the cap, the next reading settles its seats by their shares.
"""

from collections import defaultdict
from typing import NamedTuple

from certification.audit.findings import Audit, Place
from certification.audit.rounds.round_numbers import plain_number
from certification.audit.seats.seat import Seat
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.model.game import Game
from rules.referee.caps import claim_on_the_table, table_shares, with_share
from rules.referee.settlement import Settlement


class _Claim(NamedTuple):
    """What one seat won before the table's cap."""

    # Its seat's number, or 0 if the log gives none.
    seat: int
    cents: Cents


class TableCap:
    """The winnings of each round in one reading, and the shares that the one before it found."""

    def __init__(self, game: Game, earlier: "TableCap | None" = None) -> None:
        self._game = game
        # By round, and then by what tells a seat from the round's others.
        self._claims: dict[int, dict[object, _Claim]] = defaultdict(dict)
        self._earlier_claims = earlier._rounds_over_the_cap() if earlier else {}
        # The sheet and the round of each row that could not be settled.
        self._gaps: set[tuple[str, str]] = earlier._gaps if earlier else set()

    def shared(self, seat: Seat) -> Settlement:
        """A seat's settlement beside the others of its round, given the one that it has alone."""
        alone = seat.right
        if not (cents := claim_on_the_table(alone)):
            return alone
        # A row that is entered twice is still one seat.
        key = (seat.entry.seat, *seat.entry.cells) if seat.entry.seat else seat.place
        number = plain_number(seat.entry.seat)
        self._claims[seat.round_number][key] = _Claim(
            int(number) if number.isdecimal() else 0, cents
        )
        right = alone
        if claims := self._earlier_claims.get(seat.round_number):
            right = self._with_its_share(alone, key, claims)
        if seat.entry.logged < right.net_cents and _round_of(seat.place) in self._gaps:
            raise InputError(
                "It may have been cut to its share of the table's cap, and another row of its "
                "round could not be settled."
            )
        return right

    def must_read_again(self, audit: Audit) -> bool:
        """Whether a reading that knows what this one found would settle some seat otherwise."""
        self._gaps = {_round_of(found.place) for found in (*audit.rejected, *audit.impossible)}
        may_be_cut = any(_round_of(mispay.place) in self._gaps for mispay in audit.mispays)
        return may_be_cut or bool(self._rounds_over_the_cap())

    def _rounds_over_the_cap(self) -> dict[int, dict[object, _Claim]]:
        assert self._game.caps
        cap = self._game.caps.per_table
        assert cap
        over = {}
        for number, claims in self._claims.items():
            if len(claims) > 1 and sum(claim.cents for claim in claims.values()) > cap:
                over[number] = claims
        return over

    def _with_its_share(
        self, alone: Settlement, key: object, claims: dict[object, _Claim]
    ) -> Settlement:
        """Seats with no numbers are taken to have been paid in the order of their rows."""
        from_the_right = self._game.procedure.from_dealers_right
        order = sorted(claims, key=lambda seat: claims[seat].seat, reverse=from_the_right)
        won = [claims[seat].cents for seat in order]
        shares = dict(zip(order, table_shares(self._game, won), strict=True))
        return with_share(alone, shares[key], sum(won)) if key in shares else alone


def _round_of(place: Place) -> tuple[str, str]:
    return place.sheet, plain_number(place.round)
