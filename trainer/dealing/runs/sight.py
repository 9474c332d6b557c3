"""What a bet's rules look at, so that rolls and marks which it cannot tell apart are tried once."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.model.bets import Bet
from rules.model.conditions import Condition, Memory, Recalls, simple_parts, tests_in
from rules.model.game import Game
from rules.rankings.matchers import Score
from rules.rankings.values import Count
from rules.referee.runs.table import Marks


class Sight(NamedTuple):
    """What can make a difference to a bet, or to one that it rests on or is shared among."""

    # Whether it looks at more of a roll than its total.
    faces: bool
    # Whether it asks if a mark is set, and whether it asks which total the mark is on.
    marks: bool
    marked_totals: bool

    def of_marks(self, marks: Marks) -> object:
        """As much of some marks as the bet can see."""
        if self.marked_totals:
            return marks
        if self.marks:
            return tuple(total is None for total in marks)
        return None


@lru_cache(maxsize=256)
def sight_of(game: Game, kind: str) -> Sight:
    bets = list(_with_those_it_needs(game, game.bets[kind]))
    terms = [bet.lasting for bet in bets if bet.lasting]
    conditions: list[Condition] = [rule.when for bet in bets for rule in bet.rules]
    for lasting in terms:
        conditions += lasting.conditions
    recalled = {part.memory for part in simple_parts(conditions) if isinstance(part, Recalls)}
    follows_a_mark = any(lasting.number_from for lasting in terms)

    conditions += [change.when for mark in game.marks for change in mark.changes]
    tests = [test for _, test in tests_in(conditions)]
    tests += [test for bet in bets for _, test in bet.tests()]
    return Sight(
        faces=not all(isinstance(test, Score) and test.of is Count.POINTS for test in tests),
        # A bet that is waiting to move has a case of its own as a mark is cleared.
        marks=Memory.MARK_IS_SET in recalled or any(lasting.moves for lasting in terms),
        marked_totals=follows_a_mark or bool(recalled & {Memory.TOTALS_MARK, Memory.CHANGE}),
    )


def rests_on(bet: Bet) -> str | None:
    """The bet that must be up for this one to be made."""
    if bet.lasting and bet.lasting.behind:
        return bet.lasting.behind.bet
    return bet.needs


def _with_those_it_needs(game: Game, bet: Bet) -> Iterator[Bet]:
    yield bet
    yield from game.shared_among(bet)
    if in_front := rests_on(bet):
        yield from _with_those_it_needs(game, game.bets[in_front])
