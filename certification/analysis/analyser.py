"""The analyser: counts every deal, chooses best play, and prices the result."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from math import perm

from certification.analysis.figures import Figures, Outcome
from certification.analysis.lines_of_play import stake_matters
from certification.analysis.pricing import Price, Pricer, UnpaidError
from certification.analysis.strategy import Solution, Strategy
from certification.counting.facts import Facts, Totals, Value
from certification.counting.questions import Questions
from certification.methods.choosing import (
    FULL_EFFORT,
    method_for_play,
    method_without_play,
)
from certification.methods.staged.solver import Picks, Tree
from certification.methods.staged.stages import Ending, Method, Node, Tallied
from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.model.bets import Bet, Lookup
from rules.model.claims import FigureClaim
from rules.model.conditions import turn_on_choices
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.paytables import repriced
from rules.wording.unpaid import no_pay_error

# A first decision with no more positions than this keeps the worth of each choice.
_FEW_POSITIONS = 2000


@dataclass(frozen=True)
class BetAnalysis(Figures):
    """An opening bet under best play, together with the bets that follow from it."""

    bet: str
    # Where it is given, caps and rounding at this stake are in the figures.
    stake_cents: Cents | None
    # The side bet with no decision to bear on it, where that differs.
    without_play: Figures | None = None
    # For the bet that the decisions are about.
    strategy: Strategy | None = field(default=None, compare=False, repr=False)

    @property
    def best_play(self) -> str | None:
        return self.strategy.in_words if self.strategy else None


@dataclass
class _Counts:
    """What does not depend on any pay. A method for play is filed under None."""

    methods: dict[str | None, Method] = field(default_factory=dict)
    endings: dict[tuple[str, bool], Ending] = field(default_factory=dict)
    unplayed: dict[str, Totals] = field(default_factory=dict)


class Analyser:
    """Analyses one game's bets, counting each only once."""

    def __init__(
        self, game: Game, resources: Resources = UNWATCHED, effort: int = FULL_EFFORT
    ) -> None:
        self.game = game
        self.resources = resources
        self._effort = effort
        self._counts = _Counts()
        self._analyses: dict[tuple[str, frozenset[tuple[str, Cents]]], BetAnalysis] = {}
        self._strategies: dict[Cents | None, Strategy] = {}

    def repriced(self, table: str, pays: Mapping[str, Pay]) -> "Analyser":
        """For the game with other pays on some lines, which keeps what has been counted."""
        other = Analyser(repriced(self.game, table, pays), self.resources, self._effort)
        other._counts = self._counts
        return other

    def analyse(self, name: str, stakes: Mapping[str, Cents] | None = None) -> BetAnalysis:
        bet, stakes = self.game.opening_bet(name), stakes or {}
        key = bet.name, frozenset(stakes.items())
        if key not in self._analyses:
            self._analyses[key] = self._analyse(bet, stakes)
        return self._analyses[key]

    def _analyse(self, bet: Bet, stakes: Mapping[str, Cents]) -> BetAnalysis:
        stake = stakes.get(bet.name)
        if not self.turns_on_play(bet):
            return BetAnalysis(
                self._priced(bet, self._unplayed(bet), stake).outcomes, bet.name, stake
            )
        strategy = self.strategy(stakes.get(self.game.decisions[0].bet))
        if self.game.decides(bet):
            played = self._priced(bet, strategy.solution.totals, stake)
            return BetAnalysis(played.outcomes, bet.name, stake, strategy=strategy)
        played = self.under(bet, strategy, strategy.solution.picks, stake)
        alone = self._priced(bet, self._unplayed(bet), stake)
        return BetAnalysis(
            played.outcomes, bet.name, stake, alone if alone.chances != played.chances else None
        )

    def figures_for(self, claim: FigureClaim) -> BetAnalysis:
        return self.analyse(claim.bet, {claim.bet: claim.stake} if claim.stake else {})

    def strategy(self, stake: Cents | None = None) -> Strategy:
        bet = self.game.bets[self.game.decisions[0].bet]
        stake = stake if stake and stake_matters(self.game, bet, stake) else None
        if stake not in self._strategies:
            method, value = self.method(bet), Pricer(self.game, bet, stake).value

            def solve(kept: bool) -> Solution:
                solution = self._solve(bet, method, value)
                chart = Strategy(self.game, method, value, solution).chart if kept else None
                return solution._replace(chart=chart)

            solution = self._cached(bet, method, solve, "played", stake)
            self._strategies[stake] = Strategy(self.game, method, value, solution)
        return self._strategies[stake]

    def under(self, bet: Bet, best: Strategy, picks: Picks, stake: Cents | None) -> Figures:
        """The bet's figures under any picks. A decision that has none is made at best."""
        tree = Tree(self.game, best.method.stages)
        return self._priced(bet, tree.follow(picks, self.ending(bet), best.value), stake)

    def facts_of(self, bet: Bet) -> list[Facts]:
        """Every set of facts that some deal has."""
        totals = self.strategy().solution.totals if self.game.decides(bet) else self._unplayed(bet)
        return list(dict.fromkeys(facts for _, facts in totals))

    def turns_on_play(self, opening: Bet) -> bool:
        game, bets = self.game, self.game.counted_with(opening.name)
        hands = Questions.asked_by(game, bets).hands
        conditions = [
            *(rule.when for bet in bets for rule in bet.rules),
            *(deal.when for deal in game.deals if any(hand.takes(deal) for hand in hands)),
            *(rule.when for draw in game.draws for rule in draw.rules),
        ]
        return turn_on_choices(conditions) or opening.forfeited_by_fold or game.decides(opening)

    def method(self, bet: Bet, *, played: bool = True) -> Method:
        key, methods = None if played else bet.name, self._counts.methods
        if key not in methods and played:
            methods[key] = method_for_play(self.game, self._effort, self.resources)
        elif key not in methods:
            bets = self._bets(bet)
            methods[key] = method_without_play(self.game, bets, self._effort, self.resources)
        return methods[key]

    def ending(self, bet: Bet, *, played: bool = True) -> Ending:
        endings = self._counts.endings
        if (bet.name, played) not in endings:
            endings[bet.name, played] = self.method(bet, played=played).ending(self._bets(bet))
        return endings[bet.name, played]

    def _bets(self, opening: Bet) -> list[Bet]:
        """The opening bet first."""
        return sorted(self.game.counted_with(opening.name), key=lambda bet: bet is not opening)

    def _solve(self, bet: Bet, method: Method, value: Value) -> Solution:
        game, ending = self.game, self.ending(bet)
        tree, first = Tree(game, method.stages), method.stages[0].positions
        with self._explained(bet, played=True):
            picks, worth, scale = tree.solve(ending, value)
            totals = tree.follow(picks, ending, value)
        few = {pick: each.tolist() for pick, each in worth.items() if len(first) <= _FEW_POSITIONS}
        return Solution(totals, picks, few, scale * totals.total() // int(first.draws.ways.sum()))

    def _unplayed(self, bet: Bet) -> Totals:
        if bet.name not in self._counts.unplayed:
            method = self.method(bet, played=False)

            def count(_: bool) -> Solution:
                reach = {Node(0, ()): method.stages[0].positions.draws.ways}
                totals = self.ending(bet, played=False).totals(reach, lambda *_: Fraction(0))
                return Solution(totals, {}, {}, 1)

            totals = self._cached(bet, method, count, "unplayed").totals
            self._counts.unplayed[bet.name] = _as_tables_count(self.game, totals)
        return self._counts.unplayed[bet.name]

    def _cached(
        self, bet: Bet, method: Method, work: Callable[[bool], Solution], *terms: object
    ) -> Solution:
        """`work` is told whether its result will be kept."""
        if not method.slow or not self.resources.results:
            return work(False)
        from certification.analysis.cache import CacheEntry

        gates = (when for decision in self.game.decisions for when in decision.conditions)
        questions = Questions.asked_by(self.game, self._bets(bet), *gates)
        entry = CacheEntry.of(self.resources.results, self.game, questions, bet.name, *terms)
        if (solution := entry.read()) is None:
            entry.write(solution := work(True))
        return solution

    def _priced(self, bet: Bet, totals: Totals, stake: Cents | None) -> Figures:
        pricer, ways = Pricer(self.game, bet, stake), Counter[Price]()
        with self._explained(bet, played=self.turns_on_play(bet)):
            for (play, facts), total in totals.items():
                ways[pricer.price(facts, play)] += total
        prices = sorted(ways, key=lambda price: (price.place, price.key.labelled))
        return Figures(
            tuple(
                Outcome(p.key.labelled, ways[p], p.net, p.staked, p.parts, p.key, p.title)
                for p in prices
            )
        )

    @contextmanager
    def _explained(self, opening: Bet, *, played: bool) -> Iterator[None]:
        """Names the hands that the rules leave with no pay."""
        try:
            yield
        except UnpaidError as error:
            game, rule, ending = (
                self.game,
                error.rule,
                self._counts.endings.get((opening.name, played)),
            )
            name = (
                rule.pays.hand if rule and isinstance(rule.pays, Lookup) else next(iter(game.hands))
            )
            hands = isinstance(ending, Tallied) and ending.tally.hands_with(
                error.facts, game.hands[name]
            )
            raise no_pay_error(game, error.bet, rule, hands or "some hands") from None


def _as_tables_count(game: Game, totals: Totals) -> Totals:
    """With drawing tables, every bet is counted over ordered sequences of a round's most cards."""
    times = perm(game.shoe.size, sum(game.places.values())) // totals.total() if game.draws else 1
    return Counter({key: count * times for key, count in totals.items()})
