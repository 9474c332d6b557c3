"""The odds that a dealer is likeliest to pay in place of the right ones: those next to them."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar, assert_never

from rules.model.bets import Bet, Line, Lookup
from rules.model.game import Game
from rules.model.pays import PUSH, Pay
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import OfClass, Special, overlap
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.referee.settlement import Settlement

T = TypeVar("T")


class BetOdds(NamedTuple):
    """A bet, and what it pays when it wins."""

    bet: Bet
    pay: Pay


def neighbouring_bets(game: Game, bet: Bet) -> list[BetOdds]:
    """Of the bets that name numbers, those whose odds lie next above and below this one's."""
    ladder = []
    for other in game.bets.values():
        rule = other.winning_rule
        if other.spots and rule and isinstance(rule.pays, Pay):
            ladder.append(BetOdds(other, rule.pays))
    ladder.sort(key=lambda odds: odds.pay)
    for place, odds in enumerate(ladder):
        if odds.bet.name == bet.kind:
            return _either_side(ladder, place)
    return []


def neighbouring_lines(right: Settlement, lookup: Lookup, line: Line | None) -> list[Line]:
    """The paying lines next to a hand's own. For a hand with none, the lowest if it is close."""
    lines = lookup.table.lines
    if line:
        near = _either_side(lines, lines.index(line)) + _lines_of_its_class(lines, line)
    elif lines and _just_misses(right, lookup.hand, lines[-1]):
        near = [lines[-1]]
    else:
        near = []
    return [neighbour for neighbour in near if neighbour.pay > PUSH]


def _either_side(entries: Sequence[T], place: int) -> list[T]:
    """The entries just before and just after one, as far as there are any."""
    before = entries[max(place - 1, 0) : place]
    after = entries[place + 1 : place + 2]
    return [*before, *after]


def _lines_of_its_class(lines: Sequence[Line], line: Line) -> list[Line]:
    """For a special hand's line, the line that pays the plain hands of the same class."""
    if not isinstance(line.matcher, Special) or line.matcher.level is None:
        return []
    plain_class = OfClass(line.matcher.level, name="")
    return [other for other in lines if overlap(other.matcher, plain_class)]


def _just_misses(right: Settlement, hand: str, line: Line) -> bool:
    """Whether a hand would fit the line if it were one class higher, or one point different."""
    value = right.hands[hand]
    ranking = right.game.hands[hand].ranking
    match ranking:
        case PatternRanking():
            return line.matcher.fits(value._replace(strength=(value.strength[0] + 1,)))
        case PointsRanking():
            points = value.points or 0
            one_less = value._replace(points=points - 1)
            one_more = value._replace(points=points + 1)
            return line.matcher.fits(one_less) or line.matcher.fits(one_more)
        case FacesRanking() | LengthRanking():
            return False
        case _:
            assert_never(ranking)
