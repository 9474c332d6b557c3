"""The part of a layout of boxes that each bet belongs in, told from how its rules work."""

from collections.abc import Iterator
from enum import Enum, auto

from rules.model.bets import Bet
from rules.model.conditions import Condition, Memory, Recalls, parts_of, simple_parts
from rules.model.game import Game
from rules.model.pays import LOSES


class Zone(Enum):
    """A part of the layout."""

    LINE = auto()  # It follows the puck, as Pass does.
    TRAVELLING = auto()  # It waits for the dice to move it to a box, as Come does.
    IN_BOX = auto()
    BEFORE_BOX = auto()  # It is paid and stays up, as a Place bet does.
    BEHIND_BOX = auto()  # It is against its number.
    FIELD = auto()
    CORNER = auto()  # It is on one of a few numbers, however that is rolled, as Big 6 is.
    CENTRE = auto()


def zone_of(game: Game, bet: Bet, boxes: tuple[int, ...]) -> Zone:
    """Odds are in the zone of the bet that they are behind."""
    lasting = bet.lasting
    if bet.shares or (lasting and lasting.collects):
        return Zone.CENTRE
    if lasting is None:
        return Zone.FIELD if bet.lookups() and not bet.spots else Zone.CENTRE
    if lasting.moves and bet.spot is None:
        return Zone.TRAVELLING
    totals = {spot.total for spot in game.bets[bet.kind].spots}
    if not totals:
        if lasting.behind:
            return zone_of(game, game.bets[lasting.behind.bet], boxes)
        asked = {memory for rule in bet.rules for memory in _recalled(game, rule.when)}
        return Zone.LINE if Memory.TOTALS_MARK in asked else Zone.CENTRE
    if None in totals:
        return Zone.CENTRE
    if any(len(parts_of(rule.when)) > 1 for rule in bet.rules) and not lasting.moves:
        # Its number must come in some special way.
        return Zone.CENTRE
    if is_against(game, bet):
        return Zone.BEHIND_BOX
    if not lasting.stays_up:
        return Zone.IN_BOX
    return Zone.BEFORE_BOX if 2 * len(totals) > len(boxes) else Zone.CORNER


def is_against(game: Game, bet: Bet) -> bool:
    """Whether it loses when its number, or the puck's, is rolled."""
    numbers = {Memory.TOTALS_ITS_NUMBER, Memory.TOTALS_MARK}
    losses = [rule.when for rule in bet.rules if rule.pays == LOSES]
    return any(numbers.intersection(_recalled(game, when)) for when in losses)


def _recalled(game: Game, condition: Condition) -> Iterator[Memory]:
    """What a condition asks of the table, itself or through a change of a mark that it names."""
    for part in simple_parts([condition]):
        if not isinstance(part, Recalls):
            continue
        yield part.memory
        if part.memory is Memory.CHANGE:
            for mark in game.marks:
                for change in mark.changes:
                    if change.called == part.name:
                        yield from _recalled(game, change.when)
