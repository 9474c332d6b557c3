"""The part of a game's analysis that no pay changes: its methods, and what they have counted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeAlias

from certification.analysis.cache import CachedCount, cache_entry
from certification.analysis.combinations import as_combinations
from certification.analysis.pricing import bets_opened_by
from certification.counting.facts import Totals
from certification.methods.choosing import FULL_EFFORT, round_of_combinations
from certification.methods.method import Method, Request, WithoutPlay, WithPlay
from certification.resources import Resources
from rules.basics.errors import InputError
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import Offer

# Gives the method for a request, within a limit on effort.
MethodChooser: TypeAlias = Callable[[Game, Request, int, Resources], Method]


class Counts:
    """A game's methods, each chosen once. Games that differ only in their pays can share them."""

    def __init__(
        self, game: Game, resources: Resources, effort: int, choose: MethodChooser
    ) -> None:
        self._game = game
        self._resources = resources
        self._effort = effort
        self._choose = choose
        self._methods_without_play: dict[str, Method] = {}
        self._methods_together: dict[tuple[str, ...], Method] = {}
        self._totals_without_play: dict[str, Totals] = {}

    def method_for(self, request: Request) -> Method:
        """A new method, which is not kept."""
        return self._choose(self._game, request, self._effort, self._resources)

    @cached_property
    def with_play(self) -> Method:
        """The method for the main bet, in a game that has decisions."""
        main = self._game.main_bet
        assert main
        return self.method_for(WithPlay(bets_opened_by(self._game, main)))

    def together(self, openings: Sequence[Bet]) -> Method:
        """The method for the main bet, which comes first, and some side bets played for with it.

        It is given full effort, so that a quick review and a certification give one answer.
        """
        names = tuple(opening.name for opening in openings)
        if names not in self._methods_together:
            bets = []
            for opening in openings:
                bets += bets_opened_by(self._game, opening)
            method = self._choose(self._game, WithPlay(bets), FULL_EFFORT, self._resources)
            self._methods_together[names] = method
        return self._methods_together[names]

    def without_play(self, opening: Bet) -> Method:
        """The method for an opening bet as if the round had no decisions."""
        if opening.name not in self._methods_without_play:
            bets = bets_opened_by(self._game, opening)
            if opening.spot:
                bets[0] = replace(opening, spots=(opening.spot,))
            request = WithoutPlay(bets)
            self._methods_without_play[opening.name] = self.method_for(request)
        return self._methods_without_play[opening.name]

    def totals_without_play(self, opening: Bet) -> Totals:
        if opening.name not in self._totals_without_play:
            totals = self._count_or_read(opening)
            if offer := self._game.offer_of(opening):
                totals = _when_offered(opening, offer, totals)
            worded = round_of_combinations(self._game, bets_opened_by(self._game, opening))
            self._totals_without_play[opening.name] = as_combinations(worded, totals)
        return self._totals_without_play[opening.name]

    def _count_or_read(self, opening: Bet) -> Totals:
        method = self.without_play(opening)
        entry = cache_entry(self._resources, method, self._game, opening, "unplayed")
        if entry is None:
            return method.count()
        cached = entry.read()
        if cached is None:
            cached = CachedCount(method.count())
            entry.write(cached)
        return cached.totals


def _when_offered(bet: Bet, offer: Offer, totals: Totals) -> Totals:
    """An offered bet's figures are per bet made, so only the deals in which it can be count."""
    offered = Totals()
    for (play, facts), deals in totals.items():
        if facts.satisfy(offer.when, play):
            offered[play, facts] = deals
    if not offered:
        raise InputError(f"With this shoe, the {bet.label} bet is never offered.")
    return offered
