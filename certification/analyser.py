"""The analyser: counts every deal, chooses best play, and prices the result."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from certification import advice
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
from rules.conditions import Chose, simple_parts
from rules.game import Bet, Choice, Game
from rules.money import Cents
from rules.outcomes import Ruling


@dataclass(frozen=True)
class BetAnalysis(Figures):
    """An opening bet under best play, together with the bets that follow from it."""

    bet: str
    # Where it is given, caps and rounding at this stake are in the figures.
    stake_cents: Cents | None
    best_play: str | None
    # The side bet with no decision to bear on it, where that differs.
    without_play: Figures | None


class Analyser:
    """Analyses one game's bets, counting each only once."""

    def __init__(self, game: Game, effort: int = FULL_EFFORT) -> None:
        self.game = game
        self._effort = effort
        self._tallies: dict[tuple[str, bool], Tally] = {}
        self._strategies: dict[Cents | None, Strategy] = {}

    def analyse(self, name: str, stakes: Mapping[str, Cents] | None = None) -> BetAnalysis:
        bet, stakes = self.game.opening_bet(name), stakes or {}
        stake = stakes.get(bet.name)
        if not self._turns_on_play(bet):
            return BetAnalysis(self._outcomes(bet, stake, None), bet.name, stake, None, None)
        main = self.game.decisions[0].bet
        strategy = self.strategy(stakes.get(main))
        outcomes = self._outcomes(bet, stake, strategy)
        if bet.name == main:
            return BetAnalysis(
                outcomes, bet.name, stake, advice.describe(self.game, strategy), None
            )
        alone = Figures(self._outcomes(bet, stake, None))
        differs = _chances(alone) != _chances(Figures(outcomes))
        return BetAnalysis(outcomes, bet.name, stake, None, alone if differs else None)

    def strategy(self, stake: Cents | None = None) -> Strategy:
        """Best play, for the sake of the decision's own bet alone."""
        if stake not in self._strategies:
            decision = self.game.decisions[0]
            pricer = self._pricer(self.game.bets[decision.bet], stake, by_position=True)
            self._strategies[stake] = best_play(decision, pricer)
        return self._strategies[stake]

    def possible_rulings(self, name: str) -> Iterator[Ruling]:
        """Every way that the bet and its followers can be settled, however the player plays."""
        bet = self.game.opening_bet(name)
        played = self._turns_on_play(bet)
        pricer = self._pricer(bet, None, by_position=played)
        choices = self.game.decisions[0].choices.values() if played else ()
        standing: list[Choice | None] = [
            each for each in choices if not (each.folds and bet.forfeited_by_fold)
        ]
        for choice in standing or [None]:
            for column in range(len(pricer.tally.facts)):
                yield from pricer.rulings(column, choice)

    @cached_property
    def _positions(self) -> Positions:
        return seen_at_decision(self.game)

    def _turns_on_play(self, opening: Bet) -> bool:
        rules = (rule for bet in self.game.counted_with(opening.name) for rule in bet.rules)
        return (
            opening.forfeited_by_fold
            or self.game.decides(opening)
            or any(isinstance(part, Chose) for rule in rules for part in simple_parts(rule.when))
        )

    def _pricer(self, bet: Bet, stake: Cents | None, *, by_position: bool) -> Pricer:
        if (bet.name, by_position) not in self._tallies:
            questions = Questions.asked_by(self.game, self.game.counted_with(bet.name))
            self._tallies[bet.name, by_position] = (
                count_by_position(self.game, questions, self._positions, self._effort)
                if by_position
                else count_all(self.game, questions, self._effort)
            )
        return Pricer(self.game, bet, self._tallies[bet.name, by_position], stake)

    def _outcomes(
        self, bet: Bet, stake: Cents | None, play: Strategy | None
    ) -> tuple[Outcome, ...]:
        pricer = self._pricer(bet, stake, by_position=play is not None)
        ways: Counter[Price] = Counter()
        for pick, choice in enumerate(play.choices if play else [None]):
            totals = pricer.tally.totals(play.picks == pick) if play else pricer.tally.totals()
            for column, total in enumerate(totals):
                if total:
                    ways[pricer.price(column, choice)] += total
        return tuple(Outcome(each.name, ways[each], each.net, each.staked) for each in sorted(ways))


def _chances(figures: Figures) -> dict[Fraction, Fraction]:
    return {net: Fraction(ways, figures.combinations) for net, ways in figures.by_net.items()}
