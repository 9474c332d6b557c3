"""Claims about all of a seat's bets together, under the caps that bets and seats share."""

from collections.abc import Iterator

from rules.basics.numbers import parse_percentage
from rules.basics.words import listing
from rules.comparing.digest import rules_digest
from rules.model.claims import ALL_BETS, SeatClaim, SeatMeasure
from rules.model.game import Game
from rules.syntax.nodes import MappingNode

_KEYS = ("bet", "paytable", *SeatMeasure)


def claims_of_seat(node: MappingNode, game: Game) -> Iterator[SeatClaim]:
    given = node.given(SeatMeasure)
    key = node.key(given[0])
    if node.scalar("bet").text.casefold() != ALL_BETS:
        raise key.error(f'"{given[0]}" is about every bet together. Write "bet: {ALL_BETS}".')
    for name in node.entries:
        if name not in _KEYS:
            raise node.key(name).error(
                f'"{name}" cannot go with "{given[0]}", which is for every bet at its maximum.'
            )
    if game.caps is None:
        raise key.error(f'"{given[0]}" is for a game with "cap-per-hand" or "cap-per-table".')
    if unlimited := [bet.label for bet in game.figured_bets.values() if not bet.limits.maximum]:
        raise key.error(
            f'"{given[0]}" is for every bet at its maximum, and there is none on '
            f"{listing(unlimited)}."
        )
    for measure in SeatMeasure:
        if measure in node:
            yield SeatClaim(measure=measure, figure=node.scalar(measure).read(parse_percentage))


def keeps_seat_claims(parent: Game, game: Game) -> bool:
    """Any pay, limit or cap may move a seat's edge, and so may the number of seats."""
    has_same_seats = parent.procedure.seats == game.procedure.seats
    return has_same_seats and rules_digest(parent) == rules_digest(game)
