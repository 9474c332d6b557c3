"""The house edge of each bet, as a guest is told it."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from certification.notices.pay_rows import labels_of
from documents.notices.parts import Panel, Row, Text
from rules.basics.numbers import percent
from rules.basics.words import listing
from rules.model.bets import Bet, Role
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.analysis.analyser import Analyser

_PLACES = 2
# A bet whose edge differs by spot names the spots, unless more than this many share an edge.
_MOST_SPOTS_NAMED = 4


def house_edges(analyser: "Analyser") -> dict[str, Fraction]:
    """The exact edge of each figured bet: with best play, at the meter's seed, and with no envy."""
    game = analyser.game
    analyser.require(game.counted_bets)
    return {name: analyser.analyse(name).of_own_hand.house_edge for name in game.figured_bets}


def house_edge_panel(game: Game, edges: Mapping[str, Fraction]) -> Panel:
    rows = []
    for bet in game.counted_bets.values():
        rows += _rows(game, bet, edges)
    notes = Text(" ".join(_notes(game, edges)), "small")
    return Panel("The house edge", [*rows, notes], may_part=True)


def _rows(game: Game, bet: Bet, edges: Mapping[str, Fraction]) -> list[Row]:
    spots_by_edge: dict[Fraction, list[str]] = {}
    for figured in game.figured_as(bet.name):
        spot = figured.spot.name if figured.spot else ""
        spots_by_edge.setdefault(edges[figured.name], []).append(spot)
    lowest, highest = percent(min(spots_by_edge), _PLACES), percent(max(spots_by_edge), _PLACES)
    if lowest == highest:
        return [Row(_title(game, bet), lowest)]
    if max(map(len, spots_by_edge.values())) > _MOST_SPOTS_NAMED:
        return [Row(bet.label, f"{lowest} to {highest}")]
    rows = []
    for edge, spots in spots_by_edge.items():
        rows.append(Row(f"{bet.label} {listing(spots, 'or')}", percent(edge, _PLACES)))
    return rows


def _title(game: Game, bet: Bet) -> str:
    if followers := [other for other in game.counted_with(bet.name) if other is not bet]:
        return f"{bet.label}, with {labels_of(followers)}"
    return bet.label


def _notes(game: Game, edges: Mapping[str, Fraction]) -> Iterator[str]:
    """What the figures mean, and all that they take for granted."""
    yield "This is the share of your bet that the house keeps, on average."
    if game.main_bet:
        yield "It assumes the best play at every choice. Other play costs you more."
    for bet in game.counted_bets.values():
        roles = {follower.role for follower in game.counted_with(bet.name)}
        if roles & {Role.RAISE, Role.COMPANION}:
            yield f"The {bet.label} figure is a share of the {bet.label} bet alone."
        if bet.role is Role.OFFERED:
            yield f"{bet.label} is counted as if always taken."
        if bet.meter:
            seed = game.currency.amount(bet.meter.seed)
            yield f"{bet.label} is counted with the meter at {seed}, and improves as that rises."
    if game.has_runs:
        yield "A bet is counted once, from when it is made until it is settled."
    if game.envy_bets:
        yield "Envy is not counted."
    if game.caps or any(bet.cap for bet in game.bets.values()):
        yield "It is higher for a stake that can reach a maximum payout."
    yield "The rounding of payouts is left out."
    if min(edges.values()) < 0:
        yield "A figure below zero is in your favour."
