"""The layout of a game whose bets last, as plain data for any front end to draw."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.basics.money import Cents
from rules.basics.words import listing, sentence
from rules.model.game import Game
from rules.referee.runs.refusals import marks_in_words
from rules.referee.runs.rolling import Rolled
from rules.referee.runs.table import Standing
from trainer.questions.scene import Scene


class LaidBet(NamedTuple):
    """A bet on its spot. Nothing shows that a rule has it off, since the dealer must know that."""

    name: str
    label: str
    # Its label without its number.
    row: str
    stake: Cents
    # The numbered box that it lies in, if it does.
    box: int | None
    # Whether a roll can leave it undecided. Such bets are drawn apart from those of one roll.
    lasts: bool
    # What a button or a marker on it says, such as "called on" or "has 4 and 9".
    marker: str
    # The player's last call: True for on, and False for off.
    called_on: bool | None = None
    in_prison: bool = False


class Layout(NamedTuple):
    """The table as the dice land: no bet has been settled, and no puck has moved."""

    boxes: tuple[int, ...]
    # The box that each mark's puck is on. None where it is off.
    pucks: Mapping[str, int | None]
    bets: tuple[LaidBet, ...]
    # Where the pucks are and what the markers say, for where the layout is not drawn.
    in_words: str


def boxes_of(game: Game) -> tuple[int, ...]:
    """The totals that a bet can be put on or moved to."""
    totals = {spot.total for bet in game.bets.values() for spot in bet.spots}
    return tuple(sorted(total for total in totals if total is not None))


def scene_of(rolled: Rolled) -> Scene:
    table = rolled.before
    game = table.game
    assert game.device
    listed = list(game.bets)
    standing = sorted(table.standing.values(), key=lambda up: listed.index(game.bet(up.name).kind))
    bets = tuple(_laid(game, up) for up in standing)
    facts = marks_in_words(table) + [f"{bet.label}: {bet.marker}" for bet in bets if bet.marker]
    in_words = " ".join(f"{sentence(fact)}." for fact in facts)
    layout = Layout(boxes_of(game), table.marked, bets, in_words)
    stakes = {bet.name: bet.stake for bet in bets}
    return Scene({game.device.name: rolled.faces}, stakes, layout=layout)


def _laid(game: Game, standing: Standing) -> LaidBet:
    bet = game.bet(standing.name)
    markers = []
    if standing.called_on is not None:
        markers.append("called on" if standing.called_on else "called off")
    if standing.in_prison and not bet.is_set_apart:
        markers.append("in prison")
    if standing.collected:
        markers.append(f"has {listing(map(str, sorted(standing.collected)))}")
    if standing.commission:
        markers.append("commission paid")
    lasts = bet.lasting is not None and not bet.shares
    row = game.bets[bet.kind].label
    marker = ", ".join(markers)
    laid = LaidBet(bet.name, bet.label, row, standing.stake, standing.on_total, lasts, marker)
    return laid._replace(called_on=standing.called_on, in_prison=standing.in_prison)
