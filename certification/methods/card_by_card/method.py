"""The method for the bet of a turn: best play by backward induction over sets of cards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property

import numpy as np

from certification.counting.by_totals import DealerTotals, Heading, PlayByTotals
from certification.counting.card_rows import Array
from certification.counting.facts import Facts, Test, Totals, Value
from certification.methods.card_by_card.card_sets import CardSets
from certification.methods.card_by_card.chart import Chart, Headings
from certification.methods.card_by_card.classes import Reading
from certification.methods.card_by_card.graph import Graph
from certification.methods.card_by_card.play import BestPlay
from certification.methods.card_by_card.policy import TurnPolicy, position_of, shown_cards
from certification.methods.card_by_card.prices import Endings, Prices
from certification.methods.card_by_card.sequences import Sequences
from certification.methods.card_by_card.shape import TurnShape
from certification.methods.card_by_card.shown import DealerInTurn, ShownCards
from certification.methods.card_by_card.splits import MOST_MORE_OF_A_PAIR
from certification.methods.method import (
    Method,
    Policy,
    RoundAtDecision,
    SimplePlay,
    Solution,
    TurnSolution,
    Way,
)
from certification.methods.refusal import cannot_count
from certification.resources import Resources
from rules.model.bets import Bet
from rules.model.choices import Choice, Play
from rules.model.moves import moves_in
from rules.rankings.points import PointsRanking


class TurnMethod(Method):
    """The method for a turn. It keeps its sets, graphs and trees, none of which a pay changes."""

    def __init__(self, shape: TurnShape, effort: int, resources: Resources) -> None:
        self.shape = shape
        self.resources = resources
        self._effort = effort
        self._endings: dict[frozenset[Test], Endings] = {}

    @cached_property
    def sets(self) -> CardSets:
        shape = self.shape
        ranking, split = shape.player.ranking, shape.turn.split
        assert isinstance(ranking, PointsRanking)
        by_rank = bool(split and split.splits and split.splits.by_rank)
        dealt = max(shape.player.size, shape.dealer.size)
        sets = CardSets(shape.game.shoe, ranking, dealt, by_rank=by_rank)
        if sets.counts.size * len(sets.of_size(shape.shown)) > self._effort:
            raise cannot_count(shape.bet, "its hands and the shown cards fall in too many ways")
        return sets

    @cached_property
    def dealer(self) -> DealerInTurn:
        return DealerInTurn(self.shape, self.sets)

    @cached_property
    def shown(self) -> list[ShownCards]:
        return self.shown_for(hands=1)

    def shown_for(self, hands: int) -> list[ShownCards]:
        """Each set that the dealer can show, with sequences long enough for so many hands."""
        length = hands * int(self.sets.sizes.max()) + MOST_MORE_OF_A_PAIR + self.dealer.most_cards
        sequences = Sequences(self.shape.game.shoe.size, length)
        numbers = self.sets.of_size(self.shape.shown).tolist()
        return [ShownCards(self.dealer, number, sequences) for number in numbers]

    def endings_against(self, shown: ShownCards) -> Endings:
        passed = shown.tests_passed
        if passed not in self._endings:
            graph = Graph(self.shape, self.sets, passed)
            self._endings[passed] = Endings(graph, self.dealer.played)
        return self._endings[passed]

    def way(self, bets: Sequence[Bet]) -> Way:
        return Way.TURN

    def solve(self, value: Value) -> Solution:
        return _Solved(self, value)

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        raise AssertionError("No other bet can turn on the moves of a turn.")


class _Solved(TurnSolution):
    """Best play for a turn. Each set of shown cards is solved only when it is first needed."""

    def __init__(self, method: TurnMethod, value: Value) -> None:
        self._method = method
        every_endings = dict.fromkeys(map(method.endings_against, method.shown))
        self._prices = {endings: Prices(endings, value) for endings in every_endings}
        self._best: dict[int, BestPlay] = {}
        self.rounds = method.shown[0].sequences.total

    def _against(self, shown: ShownCards) -> BestPlay:
        if shown.number not in self._best:
            prices = self._prices[self._method.endings_against(shown)]
            self._best[shown.number] = BestPlay(shown, prices)
        return self._best[shown.number]

    @cached_property
    def _plays(self) -> list[BestPlay]:
        return [self._against(shown) for shown in self._method.shown]

    @cached_property
    def totals(self) -> Totals:
        return self._totals_of(lambda best: best.hands)

    def _totals_of(self, hands_played: Callable[[BestPlay], Array]) -> Totals:
        totals = Totals()
        for endings in self._prices:
            plays = [best for best in self._plays if best.endings is endings]
            played = np.sum([hands_played(best) for best in plays], axis=0)
            _add(totals, endings, played, self._method.dealer.played)
            peeked = np.sum([best.hands_not_played() for best in plays], axis=0)
            _add(totals, endings, peeked, self._method.dealer.peeked)
        return totals

    def policy(self) -> Policy:
        plans = {}
        for best in self._plays:
            plans[int(self._method.sets.keys[best.shown.number])] = best.graph, best.plan
        return TurnPolicy(plans)

    def worth_of_choices(self, round: RoundAtDecision) -> dict[Choice, Fraction]:
        """Given that the peek found nothing, and with only this hand's own cards out."""
        method = self._method
        key = method.sets.kinds.key_of(shown_cards(method.shape.game, round))
        number = method.sets.number_of(key)
        best = self._against(next(shown for shown in method.shown if shown.number == number))
        position = position_of(best.graph, round)
        held = best.graph.set_of[position]
        worth = best.worth_of_moves(position)
        for pair in best.graph.pairs:
            # A pair that is split again is worth what it would be if it had been dealt.
            if best.graph.set_of[pair.position] == held:
                worth[pair.move] = best.worth_of_moves(pair.position)[pair.move]
        divisor = best.prices.scale * best.shown.played_of_set[held]
        return {move: Fraction(worth[move], divisor) for move in moves_in(round.offered)}

    def every_settlement(self) -> Iterator[tuple[Play, Facts]]:
        for endings in self._prices:
            yield from endings.every_settlement()
        yield from self.totals

    def by_totals(self) -> PlayByTotals:
        chart = Chart(self._plays)
        totals = self._totals_of(lambda best: best.hands_under(chart.plan(best)))
        return PlayByTotals(chart.cells(), list(chart.departures()), totals)

    def dealer_totals(self) -> list[DealerTotals]:
        method = self._method
        headings = Headings(method.sets)
        no_cards = np.zeros((1, len(method.sets.kinds)), np.int64)
        results = [*method.dealer.played, *method.dealer.peeked]
        ways: dict[Heading, Counter[int]] = defaultdict(Counter)
        for shown in method.shown:
            by_result = [*shown.results(no_cards)[0], *shown.peeked(no_cards)[0]]
            for result, result_ways in zip(results, by_result, strict=True):
                ways[headings.of_dealer(shown.number)][result.strength] += shown.ways * result_ways
        totals = []
        for heading in sorted(ways, key=lambda heading: heading.place):
            in_all = ways[heading].total()
            chances = {total: Fraction(part, in_all) for total, part in ways[heading].items()}
            totals.append(DealerTotals(heading, Fraction(in_all, self.rounds), chances))
        return totals

    def products_of_hands(self) -> Fraction:
        from certification.methods.card_by_card.variance import products_of_hands

        longer = self._method.shown_for(hands=2)
        total = Fraction(0)
        with self._method.resources.watch("Counting split hands", len(longer)) as advance:
            for best, shown in zip(self._plays, longer, strict=True):
                total += products_of_hands(best, shown)
                advance(1)
        return total / longer[0].sequences.total


def _add(totals: Totals, endings: Endings, hands: Array, results: list[Reading]) -> None:
    """Adds hands that are counted by [ending, result]."""
    for number, place in zip(*np.nonzero(hands), strict=True):
        made, hand_class = endings.all[number]
        for reading, chance in hand_class:
            # These are sequences too, only told apart by more of their ranks and suits.
            share = hands[number, place] * chance
            assert share.denominator == 1
            totals[made, endings.facts(reading, results[place])] += share.numerator
