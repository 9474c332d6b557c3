"""The analyser: counts every deal, chooses best play, and prices the result."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from certification.advice import describe
from certification.counting.facts import Positions, Questions, Tally
from certification.counting.methods import (
    FULL_EFFORT,
    count_all,
    count_by_position,
    seen_at_decision,
)
from certification.figures import Figures, Outcome
from certification.pricing import Price, Pricer
from certification.strategy import Strategy, best_play
from rules.claims import FigureClaim
from rules.conditions import Chose, simple_parts
from rules.game import Bet, Choice, Game, Line, Lookup
from rules.money import Cents
from rules.outcomes import Ruling
from rules.pays import Pay
from rules.paytables import repriced
from rules.rankings.matchers import Listed, Special


@dataclass(frozen=True)
class BetAnalysis(Figures):
    """An opening bet under best play, together with the bets that follow from it."""

    bet: str
    # Where it is given, caps and rounding at this stake are in the figures.
    stake_cents: Cents | None
    # The side bet with no decision to bear on it, where that differs.
    without_play: Figures | None = None
    # For the bet that the decision is about.
    strategy: Strategy | None = field(default=None, compare=False, repr=False)

    @property
    def best_play(self) -> str | None:
        return describe(self.strategy) if self.strategy else None


@dataclass
class _Counts:
    """What does not depend on any pay."""

    tallies: dict[tuple[str, bool], Tally] = field(default_factory=dict)
    positions: Positions | None = None


class Analyser:
    """Analyses one game's bets, counting each only once."""

    def __init__(self, game: Game, effort: int = FULL_EFFORT) -> None:
        self.game = game
        self._effort = effort
        self._counts = _Counts()
        self._analyses: dict[tuple[str, frozenset[tuple[str, Cents]]], BetAnalysis] = {}
        self._strategies: dict[Cents | None, Strategy] = {}

    def repriced(self, table: str, pays: Mapping[str, Pay]) -> "Analyser":
        """For the game with other pays on some lines, which needs no new count."""
        other = Analyser(repriced(self.game, table, pays), self._effort)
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
        if not self._turns_on_play(bet):
            return BetAnalysis(self.under(bet, None, stake).outcomes, bet.name, stake)
        strategy = self.strategy(stakes.get(self.game.decisions[0].bet))
        played = self.under(bet, strategy, stake)
        if self.game.decides(bet):
            return BetAnalysis(played.outcomes, bet.name, stake, strategy=strategy)
        alone = self.under(bet, None, stake)
        return BetAnalysis(
            played.outcomes, bet.name, stake, alone if alone.chances != played.chances else None
        )

    def figures_for(self, claim: FigureClaim) -> BetAnalysis:
        return self.analyse(claim.bet, {claim.bet: claim.stake} if claim.stake else {})

    def strategy(self, stake: Cents | None = None) -> Strategy:
        """Best play, for the sake of the decision's own bet alone."""
        if stake not in self._strategies:
            decision = self.game.decisions[0]
            pricer = self.pricer(self.game.bets[decision.bet], stake, by_position=True)
            self._strategies[stake] = best_play(decision, pricer)
        return self._strategies[stake]

    def under(self, bet: Bet, play: Strategy | None, stake: Cents | None = None) -> Figures:
        """The bet's figures under any strategy, or with no decision made."""
        pricer = self.pricer(bet, stake, by_position=play is not None)
        ways: Counter[Price] = Counter()
        for pick, choice in enumerate(play.choices if play else [None]):
            totals = pricer.tally.totals(play.picks == pick) if play else pricer.tally.totals()
            for column, total in enumerate(totals):
                if total:
                    ways[pricer.price(column, choice)] += total
        prices = sorted(ways, key=lambda price: (price.place, price.name))
        return Figures(tuple(Outcome(p.name, ways[p], p.net, p.staked, p.parts) for p in prices))

    def possible_rulings(self, name: str) -> Iterator[Ruling]:
        """Every way that the bet and its followers can be settled, however the player plays."""
        bet = self.game.opening_bet(name)
        played = self._turns_on_play(bet)
        pricer = self.pricer(bet, None, by_position=played)
        choices = self.game.decisions[0].choices.values() if played else ()
        standing: list[Choice | None] = [
            c for c in choices if not (c.folds and bet.forfeited_by_fold)
        ]
        for choice in standing or [None]:
            for column in range(len(pricer.tally.facts)):
                yield from pricer.rulings(column, choice)

    def specials_over(self, lookup: Lookup) -> list[tuple[Line, Line]]:
        """Each special line, with a class or a range from which it takes some hands."""
        bet = self.game.bets[self.game.bet_paid_by(lookup.table.name).opened_by]
        tally = self.pricer(bet, None, by_position=self._turns_on_play(bet)).tally
        pairs = []
        for facts in tally.facts:
            fitting = [
                line for line in lookup.table.lines if (lookup.hand, line.matcher) in facts.passed
            ]
            if len(fitting) > 1 and not isinstance(fitting[-1].matcher, Special):
                pairs.append((fitting[0], fitting[-1]))
        return [
            pair
            for pair in dict.fromkeys(pairs)
            if not any(lookup.table.is_meant(each.matcher) for each in pair)
        ]

    def hands_making(self, lookup: Lookup, line: Listed) -> int:
        """The hands that are this line, and are not taken by a special line above it."""
        listed = [each.matcher for each in lookup.table.lines]
        above = (
            listed[: listed.index(line)]
            if line in listed
            else []
            if isinstance(line, Special)
            else listed
        )
        tests = [
            (lookup.hand, each)
            for each in (line, *above)
            if each is line or isinstance(each, Special)
        ]
        questions = Questions((self.game.hands[lookup.hand],), tuple(tests), None)
        tally = count_all(self.game, questions, self._effort)
        counted = zip(tally.facts, tally.totals(), strict=True)
        return sum(total for facts, total in counted if facts.passed == {tests[0]})

    def pricer(self, bet: Bet, stake: Cents | None, *, by_position: bool) -> Pricer:
        game, counts = self.game, self._counts
        if (bet.name, by_position) not in counts.tallies:
            questions = Questions.asked_by(game, game.counted_with(bet.name))
            if by_position:
                counts.positions = counts.positions or seen_at_decision(game)
                tally = count_by_position(game, questions, counts.positions, self._effort)
            else:
                tally = count_all(game, questions, self._effort)
            counts.tallies[bet.name, by_position] = tally
        return Pricer(game, bet, counts.tallies[bet.name, by_position], stake)

    def _turns_on_play(self, opening: Bet) -> bool:
        rules = (rule for bet in self.game.counted_with(opening.name) for rule in bet.rules)
        return (
            opening.forfeited_by_fold
            or self.game.decides(opening)
            or any(isinstance(part, Chose) for rule in rules for part in simple_parts(rule.when))
        )
