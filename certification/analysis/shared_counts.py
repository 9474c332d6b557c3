"""Analysers for the versions of a game with lettered paytables, which share what they count."""

from certification.analysis.analyser import Analyser
from certification.methods.choosing import FULL_EFFORT
from certification.resources import Resources
from rules.model.game import Game
from rules.model.paytables import pay_lists


class SharedCounts:
    """The source of an analyser for each version of one game.

    Versions whose tables list the same hands are counted once, and priced apart. Best play is
    found again wherever the main bet's pays differ.
    """

    def __init__(self, resources: Resources, effort: int = FULL_EFFORT) -> None:
        self._resources = resources
        self._effort = effort
        self._made: list[Analyser] = []

    def analyser_for(self, game: Game) -> Analyser:
        """A new analyser, with all that an earlier one can lend it."""
        analyser = Analyser(game, self._resources, self._effort)
        alike = [other for other in self._made if _count_alike(other.game, game)]
        if alike:
            analyser.counts = alike[0].counts
        for other in alike:
            if _pays_of_main_bet(other.game) == _pays_of_main_bet(game):
                analyser.share_best_play_of(other)
                break
        self._made.append(analyser)
        return analyser


def _count_alike(one: Game, other: Game) -> bool:
    """Whether each bet asks the same of the same deals. The deals differ if cards are exposed.

    A count holds only the answers that its own bet asked for, so the bets are compared one by one.
    """
    if one.deals != other.deals:
        return False
    return all(set(bet.tests()) == set(other.bets[name].tests()) for name, bet in one.bets.items())


def _pays_of_main_bet(game: Game) -> object:
    if game.main_bet is None:
        return None
    bets = game.counted_with(game.main_bet.name)
    unlisted = [lookup.otherwise for bet in bets for lookup in bet.lookups()]
    return pay_lists(game, bets), unlisted
