"""Best play for the bet of a turn, with its chart of totals and the dealer's totals."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from certification.analysis.cache import CachedCount, CacheEntry, entry_in_cache
from certification.analysis.charts.starting_chart import Chart
from certification.analysis.pricing import Pricer
from certification.analysis.strategy import Strategy
from certification.analysis.unpaid import naming_unpaid_hands
from certification.counting.by_totals import DealerTotals, PlayByTotals
from certification.counting.facts import Totals
from certification.methods.method import Method, TurnSolution
from certification.resources import Resources
from rules.model.moves import moves_in

# FROZEN: certificates store these two.
BEST_PLAY_KEY = (
    "CDZ-: the best move for the hand's exact cards and the cards shown; a split hand plays as "
    "the same cards would unsplit; a pair that is split is always split again"
)
BY_TOTALS_KEY = "chart of totals"

BY_TOTALS_TITLE = "by the chart of totals"


@dataclass(frozen=True)
class TurnStrategy(Strategy):
    """Best play for one player off the top of a fresh shoe, who takes no bet that is offered."""

    solution: TurnSolution
    # Where `products_of_hands` is cached, if it is to be.
    cache: CacheEntry | None = field(default=None, kw_only=True)

    @property
    def rounds(self) -> int:
        return self.solution.rounds

    @property
    def key(self) -> str:
        return BEST_PLAY_KEY

    @property
    def title(self) -> str:
        return BEST_PLAY_KEY

    @cached_property
    def chart(self) -> Chart | None:
        """It has no chart of starting hands: see `by_totals`."""
        return None

    @cached_property
    def frequencies(self) -> list[dict[str, Fraction]]:
        """The mean number of times in a round that a hand makes each move which stakes or gives up.

        A split adds one hand, however the hands go on.
        """
        assert self.game.turn
        moves = moves_in(tuple(self.game.turn.decision.by_wager))
        times = {move.name: 0 for move in moves if move.adds or move.gives_up}
        for (made, _), hands in self.solution.totals.items():
            for move in made:
                if move.name in times:
                    times[move.name] += hands
        if split := self.game.turn.split:
            times[split.word] = self.solution.totals.total() - self.rounds
        return [{name: Fraction(count, self.rounds) for name, count in times.items()}]

    @cached_property
    def by_totals(self) -> PlayByTotals:
        return self.solution.by_totals()

    @cached_property
    def dealer_totals(self) -> list[DealerTotals]:
        return self.solution.dealer_totals()

    @cached_property
    def products_of_hands(self) -> Fraction:
        if self.cache and (cached := self.cache.read()):
            return Fraction(cached.details)
        products = self.solution.products_of_hands()
        if self.cache:
            self.cache.write(CachedCount(Totals(), str(products)))
        return products


def find_turn_strategy(pricer: Pricer, method: Method, resources: Resources) -> Strategy:
    game, bet = pricer.game, pricer.opening
    with naming_unpaid_hands(game, bet, method):
        solution = method.solve(pricer.value)
    assert isinstance(solution, TurnSolution)
    cache = entry_in_cache(resources, game, bet, "products of hands", pricer.stake)
    return TurnStrategy(game, method, solution, cache=cache)
