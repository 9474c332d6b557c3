"""For each term of a bet with prizes, the roundest value at which the house keeps a target share.

That share is a straight line in each term, or nearly so where the meter is made up to its seed. So
the line gives the values to try, and each of them is then worked out in full.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.prizes.returns import PrizeReturns
from certification.analysis.together import Together
from certification.tuning.goal import Target, line_named
from certification.tuning.prizes.terms import Term, pay_of, terms_of, with_term
from certification.tuning.search import played_for_together
from rules.basics.errors import InputError
from rules.basics.numbers import percent
from rules.basics.saving import write_new
from rules.basics.words import slug
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.paytables import pay_lists, payer_of
from rules.model.seats import check_players
from rules.writing.tuned_variants import remetered_variant, repriced_variant


class Standing(NamedTuple):
    """How a bet with prizes does for the house, under one set of terms."""

    returns: PrizeReturns
    # At the seed and without envy, as a file claims it.
    house_edge: Fraction

    @property
    def least_kept(self) -> Fraction:
        """The share of the stakes that the house keeps in the long run, after envy."""
        long_run = self.returns.long_run
        return 1 - (long_run.most if long_run else self.returns.total)

    @property
    def most_kept(self) -> Fraction:
        long_run = self.returns.long_run
        return 1 - long_run.least if long_run else self.least_kept


class Change(NamedTuple):
    """One term at a new value, and what comes of it."""

    present: Term
    proposed: Term
    standing: Standing
    together: Sequence[Together]


class PrizeTuning(NamedTuple):
    """A bet with prizes as it is, and the single changes that meet a target."""

    game: Game
    bet: Bet
    table: str
    present: Standing
    target: Target | None
    changes: list[Change]

    @property
    def misses_target(self) -> bool:
        if self.target is None or self.changes:
            return False
        return not self.target.is_met(self.present.least_kept)


def tune_prizes(
    analyser: Analyser, table: str, players: int, held: Sequence[str], target: Target | None
) -> PrizeTuning:
    """`held` names the lines, or the terms of the meter, that must not change."""
    game = analyser.game
    search = _Search(analyser.at(None, check_players(game, players)), table)
    changes = []
    if target:
        for term in _free_terms(game, search.bet, table, held):
            if change := search.roundest_change(term, target):
                changes.append(change)
    return PrizeTuning(game, search.bet, table, search.present, target, changes)


def _free_terms(game: Game, bet: Bet, table: str, held: Sequence[str]) -> list[Term]:
    terms = list(terms_of(game, bet, table))
    of_the_meter = {term.name for term in terms if term.is_of_the_meter}
    names = set()
    for text in held:
        if slug(text) in of_the_meter:
            names.add(slug(text))
        else:
            names.add(line_named(game, table, text, pay_lists(game)[table]))
    return [term for term in terms if term.name not in names]


class _Search:
    """Tries one bet under other terms, with its deals counted only once."""

    def __init__(self, analyser: Analyser, table: str) -> None:
        self._analyser = analyser
        self._game = analyser.game
        self._table = table
        self.bet = payer_of(self._game, table)
        self.present = self._standing(analyser)

    def roundest_change(self, term: Term, target: Target) -> Change | None:
        """A value within the target if there is one, and otherwise one within its slack."""
        near = None
        for proposed in self._values_to_try(term, (target.low + target.high) / 2):
            analyser = self._with(proposed)
            if not self._keeps_order(analyser.game):
                continue
            standing = self._standing(analyser)
            if target.is_met(standing.least_kept):
                together = played_for_together(analyser, self._table)
                near = Change(term, proposed, standing, together)
                if not target.miss(standing.least_kept):
                    break
        return near

    def _values_to_try(self, term: Term, aim: Fraction) -> Iterator[Term]:
        """The round values on either side of the one that would keep just the share aimed at."""
        steps = term.steps(self._game)
        one_step_more = self._standing(self._with(term.at(term.value + steps[-1])))
        slope = (one_step_more.least_kept - self.present.least_kept) / steps[-1]
        if not slope:
            return
        exact = term.value + (aim - self.present.least_kept) / slope
        for step in steps:
            either_side = {floor(exact / step) * step, ceil(exact / step) * step} - {term.value}
            for value in sorted(either_side, key=lambda value: (abs(value - exact), value)):
                if term.at(value).is_possible:
                    yield term.at(value)

    def _with(self, term: Term) -> Analyser:
        game = with_term(self._game, self.bet, self._table, term)
        other = Analyser(game, self._analyser.resources)
        other.counts = self._analyser.counts
        other.players = self._analyser.players
        other.share_best_play_of(self._analyser)
        return other

    def _standing(self, analyser: Analyser) -> Standing:
        name, stake = self.bet.name, self.bet.stake
        assert stake
        returns = analyser.analyse(name, {name: stake}).prizes
        assert returns
        return Standing(returns, analyser.analyse(name).of_own_hand.house_edge)

    def _keeps_order(self, game: Game) -> bool:
        """Whether the lines rank by their pays as they did, so that each takes the same hands."""
        old, new = pay_lists(self._game)[self._table], pay_lists(game)[self._table]
        for one, other in combinations(old, 2):
            was = old[one] < old[other], old[one] > old[other]
            if was != (new[one] < new[other], new[one] > new[other]):
                return False
        return True


def write_change(tuning: PrizeTuning, number: int, path: Path) -> Change:
    """Writes one of the changes, numbered from 1, as a new variant that claims its edge."""
    if number > len(tuning.changes):
        raise InputError(f"There is no change {number}: the list has {len(tuning.changes)}.")
    change = tuning.changes[number - 1]
    game, term = tuning.game, change.proposed
    edges = {tuning.bet.name: percent(change.standing.house_edge)}
    if term.is_of_the_meter:
        text = remetered_variant(game, path, tuning.bet, {term.name: term.text(game)}, edges)
    else:
        pays = {term.name: pay_of(game, tuning.bet, term)}
        text = repriced_variant(game, path, tuning.table, pays, edges)
    write_new(path, text.encode())
    return change
