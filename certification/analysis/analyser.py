"""The analyser, which gives a bet's exact figures.

It has a method count every deal, under best play where that matters, and then prices the totals.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from certification.analysis.best_play.titles import simple_play_title
from certification.analysis.counts import Counts, MethodChooser
from certification.analysis.figures import Figures
from certification.analysis.lines_of_play import stake_matters, turns_on_play
from certification.analysis.pricing import Pricer, bets_opened_by
from certification.analysis.strategy import Strategy, bet_to_decide, find_strategy
from certification.analysis.together import SideBets
from certification.analysis.turns.strategy import BY_TOTALS_TITLE, TurnStrategy, find_turn_strategy
from certification.analysis.unpaid import naming_unpaid_hands
from certification.counting.facts import Totals
from certification.methods.choosing import FULL_EFFORT, choose_method
from certification.methods.method import LastingMethod, Method, SetSolution, SimplePlay, Way
from certification.resources import UNWATCHED, Resources
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.claims import FigureClaim, Measure
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.paytables import repriced

if TYPE_CHECKING:
    from certification.analysis.caps.seat_edges import SeatEdges
    from certification.analysis.lasting.backing import WithMostBehind


@dataclass(frozen=True)
class BetAnalysis(Figures):
    """The figures of an opening bet under best play, with the bets that follow from it."""

    bet: str
    # Where it is given, caps and rounding at this stake are in the figures.
    stake_cents: Cents | None
    # The side bet with no decision to bear on it, where that differs.
    without_play: Figures | None = None
    # For the bet that the decisions are about.
    strategy: Strategy | None = field(default=None, compare=False, repr=False)

    @property
    def best_play(self) -> str | None:
        """Best play as JSON and certificates store it. It is never reworded."""
        return self.strategy.key if self.strategy else None

    @property
    def best_play_title(self) -> str | None:
        """Best play as people are shown it."""
        return self.strategy.title if self.strategy else None


@dataclass(frozen=True)
class SimplePlayAnalysis(Figures):
    """The figures of the main bet under a rule of thumb."""

    # What people are shown. Its key is what `price_simple_plays` files it under.
    title: str


class Analyser:
    """The source of exact figures for one game's bets. It counts each bet only once."""

    def __init__(
        self,
        game: Game,
        resources: Resources = UNWATCHED,
        effort: int = FULL_EFFORT,
        choose: MethodChooser = choose_method,
    ) -> None:
        """Counts nothing yet. `effort` is the number of rows of cards that a count may look at."""
        self.game = game
        self.resources = resources
        self.counts = Counts(game, resources, effort, choose)
        # How many make each bet, which matters only where it pays envy.
        self.players = 1
        self._analyses: dict[tuple[str, frozenset[tuple[str, Cents]]], BetAnalysis] = {}
        self._seat_edges: dict[frozenset[tuple[str, Cents]], SeatEdges] = {}
        self._strategies: dict[Cents | None, Strategy] = {}

    @cached_property
    def side_bets(self) -> SideBets:
        """The side bets that turn on the play, as they do when the player plays for them too."""
        return SideBets(self)

    def repriced(self, table: str, pays: Mapping[str, Pay]) -> "Analyser":
        """An analyser for the game with other pays on some lines. It keeps what was counted."""
        other = Analyser(repriced(self.game, table, pays), self.resources)
        other.counts = self.counts
        other.players = self.players
        return other

    def at(self, meter: Cents | None, players: int) -> "Analyser":
        """An analyser for this meter, or else the seed, and so many players. It keeps all else."""
        if not self.game.has_prizes:
            return self
        from rules.model.prizes.meters import at_meter

        game = self.game
        if game.meter:
            game = at_meter(game, game.meter.seed if meter is None else meter)
        if (game.meter, players) == (self.game.meter, self.players):
            return self
        other = Analyser(game, self.resources)
        other.counts = self.counts
        other.players = players
        other.share_best_play_of(self)
        return other

    def share_best_play_of(self, other: "Analyser") -> None:
        """Takes best play from the analyser of a game that differs only in its side bets' pays."""
        self._strategies = other._strategies

    def analyse(self, name: str, stakes: Mapping[str, Cents] | None = None) -> BetAnalysis:
        """An opening bet's figures. Caps and rounding apply to the bets that have `stakes`."""
        bet = self._figured(name)
        if stakes is None:
            stakes = {}
        if bet.kind in stakes:
            stakes = {bet.name: stakes[bet.kind], **stakes}
        key = bet.name, frozenset(stakes.items())
        if key not in self._analyses:
            self._analyses[key] = self._analyse(bet, stakes)
        return self._analyses[key]

    def seat_edges(self, stakes: Mapping[str, Cents]) -> "SeatEdges":
        """The edge on these opening bets together, in a game with a cap on a hand or the table."""
        from certification.analysis.caps.seat_edges import seat_edges

        key = frozenset(stakes.items())
        if key not in self._seat_edges:
            self._seat_edges[key] = seat_edges(self, stakes)
        return self._seat_edges[key]

    def require(self, names: Iterable[str]) -> None:
        """Refuses any of these opening bets that cannot be counted, before any is counted."""
        for bet in chain.from_iterable(map(self.game.figured_as, names)):
            if bet.shares:
                self.require(part.name for part in self.game.shared_among(bet))
                continue
            if self.game.main_bet and turns_on_play(self.game, bet):
                self.counts.with_play.require(bets_opened_by(self.game, bet))
            if not self.game.decides(bet):
                self.counts.without_play(bet)

    def way_of_counting(self, name: str) -> Way:
        """How a bet is counted. It is the same whether or not its figures came from the cache."""
        bet = self._figured(name)
        if bet.shares:
            return Way.SHARES
        return self._method_for(bet).way(bets_opened_by(self.game, bet))

    def with_most_behind(self, analysis: BetAnalysis) -> "list[WithMostBehind]":
        """A bet's figures together with the most that may be staked behind it, if any may."""
        bet = self.game.figured_bets[analysis.bet]
        if bet.lasting is None or bet.shares:
            return []
        from certification.analysis.lasting.backing import with_most_behind

        method = self.counts.without_play(bet)
        assert isinstance(method, LastingMethod)
        return list(with_most_behind(self.game, bet, method, analysis.stake_cents))

    def at_each_moment(self, bet: Bet) -> dict[tuple[int | None, ...], Figures]:
        """A bet's outcomes for each set of marks at which it can be made, where that matters."""
        method = self.counts.without_play(bet)
        if not isinstance(method, LastingMethod):
            return {}
        moments = method.at_each_moment()
        return {marks: self._priced(bet, totals, None) for marks, totals in moments.items()}

    def taken_down_early(self, bet: Bet) -> Figures | None:
        """A bet's outcomes if it comes down after the first roll that allows, if that matters."""
        method = self.counts.without_play(bet)
        totals = method.taken_down_early() if isinstance(method, LastingMethod) else None
        return None if totals is None else self._priced(bet, totals, None)

    def with_variance(self, name: str, stakes: Mapping[str, Cents] | None = None) -> BetAnalysis:
        """As `analyse`, with the variance even where hands are split, which takes some seconds."""
        analysis = self.analyse(name, stakes)
        if analysis.split_hands is None:
            return analysis
        products = self.turn_strategy(analysis.stake_cents).products_of_hands
        return replace(analysis, split_hands=analysis.split_hands._replace(products=products))

    def figures_for(self, claim: FigureClaim) -> BetAnalysis:
        """The figures of a claim's bet, at the claim's own stake, meter and number of players.

        A claim about several spots is given those of one on which it is false, if there is any.
        """
        stakes = {claim.bet: claim.stake} if claim.stake else {}
        analyser = self.at(claim.meter, claim.players)
        if claim.by_house_way:
            return BetAnalysis(analyser.by_house_way(claim.stake).outcomes, claim.bet, claim.stake)
        analyse = analyser.analyse
        if claim.measure is Measure.STANDARD_DEVIATION:
            analyse = analyser.with_variance
        spots = [analyse(bet.name, stakes) for bet in self.game.figured_as(claim.name)]
        return next((figures for figures in spots if not figures.reproduces(claim)), spots[0])

    def strategy(self, stake: Cents | None = None) -> Strategy:
        """Best play at this stake on the main bet. Refuses a game that has no decisions."""
        main = bet_to_decide(self.game)
        method = self.counts.with_play
        if not stake or not stake_matters(self.game, main, stake):
            stake = None
        if stake not in self._strategies:
            pricer = Pricer(self.game, main, stake)
            find = find_turn_strategy if self.game.turn else find_strategy
            found = find(pricer, method, self.resources)
            if isinstance(found.solution, SetSolution):
                from certification.analysis.set_strategy import SetStrategy

                found = SetStrategy(self.game, method, found.solution)
            self._strategies[stake] = found
        return self._strategies[stake]

    def by_house_way(self, stake: Cents | None = None) -> SimplePlayAnalysis:
        """The figures of the bet on hands that are set, when the player's is set the house way."""
        from certification.analysis.set_strategy import HOUSE_WAY_TITLE

        solution = self.strategy(stake).solution
        assert isinstance(solution, SetSolution)
        figures = self._priced(bet_to_decide(self.game), solution.by_house_way, stake)
        return SimplePlayAnalysis(figures.outcomes, HOUSE_WAY_TITLE)

    def turn_strategy(self, stake: Cents | None = None) -> TurnStrategy:
        """As `strategy`, for a game that has a turn."""
        strategy = self.strategy(stake)
        assert isinstance(strategy, TurnStrategy)
        return strategy

    def under_chart(self, stake: Cents | None = None) -> SimplePlayAnalysis:
        """The figures of the bet of a turn, when play follows the chart of totals."""
        best = self.turn_strategy(stake)
        figures = self._priced(bet_to_decide(self.game), best.by_totals.totals, stake, best.rounds)
        return SimplePlayAnalysis(
            figures.outcomes, BY_TOTALS_TITLE, split_hands=figures.split_hands
        )

    def under_simple_play(
        self, bet: Bet, best: Strategy, play: SimplePlay, stake: Cents | None
    ) -> SimplePlayAnalysis:
        """The main bet's figures under one of the simple plays that go with `best`."""
        totals = best.method.follow(play, bets_opened_by(self.game, bet))
        figures = self._priced(bet, totals, stake)
        return SimplePlayAnalysis(figures.outcomes, simple_play_title(play))

    def _figured(self, name: str) -> Bet:
        bet, *other_spots = self.game.figured_as(name)
        if other_spots:
            raise InputError(
                f'Each spot of "{bet.kind}" has figures of its own. Name one, as in "{bet.name}".'
            )
        return bet

    def _analyse(self, bet: Bet, stakes: Mapping[str, Cents]) -> BetAnalysis:
        self.require([bet.name])
        stake = stakes.get(bet.name)
        if bet.shares:
            from certification.analysis.sharing.outcomes import shared_outcomes

            return BetAnalysis(shared_outcomes(self.game, bet, stake), bet.name, stake)
        main = self.game.main_bet
        if main is None or not turns_on_play(self.game, bet):
            alone = self._priced(bet, self.counts.totals_without_play(bet), stake)
            return BetAnalysis(
                alone.outcomes, bet.name, stake, mean_rolls=alone.mean_rolls, prizes=alone.prizes
            )
        strategy = self.strategy(stakes.get(main.name))
        if self.game.decides(bet):
            played = self._priced(bet, strategy.solution.totals, stake, strategy.rounds)
            return BetAnalysis(
                played.outcomes, bet.name, stake, strategy=strategy, split_hands=played.split_hands
            )
        return self._side_bet_under(strategy, bet, stake)

    def _side_bet_under(self, strategy: Strategy, bet: Bet, stake: Cents | None) -> BetAnalysis:
        """A side bet's figures, while the player does what is best for the main bet."""
        totals = strategy.method.follow(strategy.solution, bets_opened_by(self.game, bet))
        played = self._priced(bet, totals, stake)
        alone = self._priced(bet, self.counts.totals_without_play(bet), stake)
        if alone.chances == played.chances:
            return BetAnalysis(played.outcomes, bet.name, stake, prizes=played.prizes)
        return BetAnalysis(
            played.outcomes, bet.name, stake, without_play=alone, prizes=played.prizes
        )

    def _method_for(self, bet: Bet) -> Method:
        if turns_on_play(self.game, bet):
            return self.counts.with_play
        return self.counts.without_play(bet)

    def _priced(
        self, bet: Bet, totals: Totals, stake: Cents | None, rounds: int | None = None
    ) -> Figures:
        method = self._method_for(bet)
        pricer = Pricer(self.game, self.game.bets[bet.kind], stake)
        with naming_unpaid_hands(self.game, bet, method):
            if isinstance(method, LastingMethod):
                from certification.analysis.lasting.figures import lasting_figures

                return lasting_figures(pricer, totals, method.mean_rolls)
            figures = pricer.figures(totals, rounds)
        if not bet.has_prizes:
            return figures
        from certification.analysis.prizes.parts import prize_returns

        prizes = prize_returns(self.game, bet, figures, totals, stake, self.players)
        return replace(figures, prizes=prizes)
