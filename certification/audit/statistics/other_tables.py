"""Seeks the paytables under which a return that raised an alert would lie inside its band."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.audit.statistics.fits import (
    Change,
    Fit,
    NoCommission,
    OtherLetter,
    OtherPay,
    ParentTable,
)
from certification.audit.statistics.returns import BetsMade, Returns, mean_loss
from rules.basics.errors import InputError
from rules.loading.loader import load_submission
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.paytables import pay_lists, payer_of
from rules.model.versions import lettered_in, version_of
from rules.wording.hand_titles import line_title

_MOST_CHANGES_OF_ONE_LINE = 3
# A line is not thought to have been paid more than so many times its pay.
_MOST_TIMES = 10


def _usual_pays() -> list[Pay]:
    """The odds that a felt might show: a few fractions, and whole numbers of two figures."""
    pays = {Pay(1, 2), Pay(6, 5), Pay(7, 5), Pay(3, 2), Pay(5, 2)}
    for zeros in range(6):
        pays.update(Pay(figures * 10**zeros) for figures in range(1, 100))
    return sorted(pays)


def with_fits(analyser: Analyser, bets: Sequence[BetsMade], returns: Returns) -> Returns:
    """The returns, with the other paytables that would fit them if they raise an alert."""
    if not returns.alert:
        return returns
    return replace(returns, fits=_Search(analyser, bets, returns).fits())


class _Search:
    """Prices the same bets under other paytables."""

    def __init__(self, analyser: Analyser, bets: Sequence[BetsMade], returns: Returns) -> None:
        self._analyser = analyser
        self._game = analyser.game
        self._bets = bets
        self._returns = returns
        self._variance = _variance_apart(bets)
        self._pays = pay_lists(self._game)
        # For each table, the kinds of bet in the audit that it pays.
        self._kinds: dict[str, set[str]] = {}
        for kind in dict.fromkeys(made.kind for made in bets):
            listed = self._game.counted_with(self._game.bet(kind).kind)
            for table in pay_lists(self._game, listed):
                self._kinds.setdefault(table, set()).add(kind)

    def fits(self) -> list[Fit]:
        """Whole tables that the game knows of, and then the smallest changes to one line."""
        tables = []
        lines = []
        named = []
        for table in self._kinds:
            for change, other in self._other_games(table):
                bets = self._under_game(table, other)
                if bets and self._is_inside(bets):
                    tables.append(Fit(table, change, self._theory(bets)))
                    named.append((table, pay_lists(other)[table]))
            tables += self._without_commission(table)
            for line in self._pays[table]:
                if found := self._least_change(table, line):
                    change, theory = found
                    if (table, self._pays[table] | {line: change.pay}) not in named:
                        lines.append((abs(change.pay - change.in_place_of), table, change, theory))
        actual = self._returns.actual
        tables.sort(key=lambda fit: abs(fit.theoretical - actual))
        lines.sort(key=lambda found: (found[0], abs(found[-1] - actual)))
        return tables + [Fit(*found[1:]) for found in lines[:_MOST_CHANGES_OF_ONE_LINE]]

    def _without_commission(self, table: str) -> Iterator[Fit]:
        bet = payer_of(self._game, table)
        if bet.commission:
            free = {**self._game.bets, bet.name: replace(bet, commission=None)}
            bets = self._priced(table, replace(self._game, bets=free), self._analyser.analyse)
            if self._is_inside(bets):
                yield Fit(table, NoCommission(bet.name), self._theory(bets))

    def _other_games(self, table: str) -> Iterator[tuple[Change, Game]]:
        """The games that hold other versions of a table."""
        seen = [self._pays[table]]
        if lettered := lettered_in(self._game).get(table):
            for letter in lettered.tables:
                if letter != lettered.standing:
                    version = version_of(self._game, {table: letter})
                    seen.append(pay_lists(version)[table])
                    yield OtherLetter(letter), version
        if self._parent and pay_lists(self._parent).get(table) not in [None, *seen]:
            assert self._game.origin.parent
            yield ParentTable(self._game.origin.parent), self._parent

    @cached_property
    def _parent(self) -> Game | None:
        origin = self._game.origin
        if origin.parent is None:
            return None
        try:
            return load_submission(origin.parent, Path(origin.source).parent)
        except InputError:
            return None  # A parent need not be a whole game.

    def _under_game(self, table: str, other: Game) -> list[BetsMade] | None:
        """The bets as another game's table pays them. None if they cannot be counted there."""
        pays = pay_lists(other)[table]
        if _differ_in_odds_alone(self._game, other, table):
            return self._under_pays(table, pays)
        analyser = Analyser(other, self._analyser.resources)
        try:
            return self._priced(table, other, analyser.analyse)
        except InputError:
            return None

    def _under_pays(self, table: str, pays: Mapping[str, Pay]) -> list[BetsMade]:
        """The bets with other pays on some lines, and the play unchanged."""

        def figures_of(kind: str) -> Figures:
            return self._analyser.analyse(kind).repriced(self._game, table, pays)

        return self._priced(table, self._game, figures_of)

    def _priced(
        self, table: str, game: Game, figures_of: Callable[[str], Figures]
    ) -> list[BetsMade]:
        headlines = {kind: figures_of(kind) for kind in self._kinds[table]}
        bets = []
        for made in self._bets:
            if made.kind in headlines:
                bets.append(made._replace(figures=headlines[made.kind].at_stake(game, made.stake)))
            else:
                bets.append(made)
        return bets

    def _least_change(self, table: str, line: str) -> tuple[OtherPay, Fraction] | None:
        """The pay nearest to a line's own that fits, and the theoretical return with it."""
        is_high = self._returns.actual > self._returns.theoretical

        def goes_far_enough(pay: Pay) -> bool:
            bets = self._under_pays(table, {line: pay})
            has_crossed = (self._returns.actual > self._theory(bets)) != is_high
            return has_crossed or self._is_inside(bets)

        pays = _pays_to_try(self._pays[table], line, upwards=is_high)
        if not pays or not goes_far_enough(pays[-1]):
            return None
        pay = pays[bisect_left(pays, True, key=goes_far_enough)]
        bets = self._under_pays(table, {line: pay})
        if not self._is_inside(bets):
            return None
        change = OtherPay(line, self._title(table, line), pay, self._pays[table][line])
        return change, self._theory(bets)

    def _title(self, table: str, name: str) -> str | None:
        if table not in self._game.paytables:
            return None
        lines = self._game.paytables[table].table.lines
        return next(line_title(line.matcher) for line in lines if line.name == name)

    def _theory(self, bets: Sequence[BetsMade]) -> Fraction:
        return 1 - mean_loss(bets) / self._returns.staked

    def _is_inside(self, bets: Sequence[BetsMade]) -> bool:
        """Whether the return lies in the band of these bets, which widens with their own swing."""
        assert self._returns.half_band is not None
        square_of_half = self._returns.half_band**2
        variance = _variance_apart(bets)
        if variance and self._variance:
            square_of_half *= variance / self._variance
        return (self._returns.actual - self._theory(bets)) ** 2 <= square_of_half


def _differ_in_odds_alone(game: Game, other: Game, table: str) -> bool:
    """Whether the same hands win in both versions of a table, so that nothing need be counted."""

    def without_odds(game: Game) -> tuple[dict[str, Pay | None], Pay | None]:
        lines = {line: pay if pay <= 0 else None for line, pay in pay_lists(game)[table].items()}
        lookup = game.paytables.get(table)
        return lines, lookup.otherwise if lookup else None

    return without_odds(game) == without_odds(other)


def _pays_to_try(pays: Mapping[str, Pay], line: str, *, upwards: bool) -> list[Pay]:
    """The usual pays for a winning line, the nearest first, as far as the pay of the next line."""
    present = pays[line]
    if present <= 0:
        return []
    if upwards:
        most = min([_MOST_TIMES * present, *(pay for pay in pays.values() if pay > present)])
        return [pay for pay in _usual_pays() if present < pay <= most]
    least = max([Pay(0), *(pay for pay in pays.values() if pay < present)])
    return [pay for pay in reversed(_usual_pays()) if least <= pay < present]


def _variance_apart(bets: Sequence[BetsMade]) -> Fraction | None:
    """The variance if the bets were independent. None where hands are split."""
    total = Fraction(0)
    for made in bets:
        if made.figures.split_hands or made.figures.variance is None:
            return None
        total += made.number * made.stake**2 * made.figures.variance
    return total
