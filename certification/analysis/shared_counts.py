"""Analysers for the versions of a game with lettered paytables, which share what they count."""

from certification.analysis.analyser import Analyser
from rules.model.game import Game
from rules.model.paytables import pay_lists


class SharedCounts:
    """The source of an analyser for each version of one game.

    Versions whose tables list the same hands are counted once, and priced apart. Best play is
    found again wherever the main bet's pays differ.
    """

    def __init__(self) -> None:
        self._made: list[Analyser] = []

    def share_with(self, analyser: Analyser) -> Analyser:
        """Gives a new analyser all that an earlier one can lend it."""
        game = analyser.game
        alike = [other for other in self._made if set(other.game.tests) == set(game.tests)]
        if alike:
            analyser.counts = alike[0].counts
        for other in alike:
            if _pays_of_main_bet(other.game) == _pays_of_main_bet(game):
                analyser.share_best_play_of(other)
                break
        self._made.append(analyser)
        return analyser


def _pays_of_main_bet(game: Game) -> object:
    if game.main_bet is None:
        return None
    bets = game.counted_with(game.main_bet.name)
    unlisted = [lookup.otherwise for bet in bets for lookup in bet.lookups()]
    return pay_lists(game, bets), unlisted
