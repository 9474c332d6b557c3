"""The search for one case: its goals, and what has been learned of them so far."""

from collections.abc import Callable, Hashable

from rules.model.steps import PLAYER
from rules.rankings.matchers import Matcher
from trainer.dealing.case import Case
from trainer.dealing.stacking.chart import Chart, Odds
from trainer.dealing.stacking.counting import CardKind
from trainer.dealing.stacking.dealer_positions import DealerPosition
from trainer.dealing.stacking.fixed_cards import is_about_totals
from trainer.dealing.stacking.positions import Position
from trainer.dealing.stacking.steering import DealerSteering, Latitude, PlayerSteering


class Search:
    """The goals of one case, with what has been learned of them so far."""

    def __init__(self, odds: Odds, case: Case) -> None:
        self._odds = odds
        self.case = case
        self._player_aims = self._aims_at(PLAYER)
        self._dealer_aims = self._aims_at(odds.rival)
        self._steerings: dict[Hashable, PlayerSteering | None] = {}
        self._candidates_by_chart: dict[Chart, list[Position]] = {}
        self.dealer_steering = None
        if odds.dealer and (self._dealer_aims or case.wish.dealer_passes):
            self.dealer_steering = DealerSteering(odds.dealer.counting, self._suits_the_dealer)

    def _aims_at(self, hand: str | None) -> list[Matcher]:
        aims = [aim for aim in self.case.aims if is_about_totals(self._odds.game, aim)]
        return [aim.matcher for aim in aims if aim.hand == hand]

    def _suits_the_dealer(self, position: DealerPosition) -> bool:
        passes = self.case.wish.dealer_passes
        if self._dealer_aims and position.after_cards:
            return False
        if passes and not passes(position):
            return False
        return all(aim.fits(position.value) for aim in self._dealer_aims)

    @property
    def is_hopeless(self) -> bool:
        """Whether the rules plainly leave no way for one of the hands to meet its goal."""
        passes, dealer = self.case.wish.passes, self._odds.dealer
        if passes and not self._odds.can_pass(passes):
            return True
        steering = self.dealer_steering
        return bool(steering and dealer and not steering.is_in_reach(dealer.start))

    @property
    def has_a_goal_for_the_player(self) -> bool:
        return bool(self._player_aims or self.case.wish.ends or self.case.wish.passes)

    def steering(
        self, chart: Chart, ending: DealerPosition | None, most: Latitude
    ) -> PlayerSteering | None:
        """The way to the goal that keeps closest to the chart. None if there is none."""
        for latitude in Latitude:
            known_by = chart, self._all_that_counts_of(ending), latitude
            if known_by not in self._steerings:
                self._steerings[known_by] = self._new_steering(chart, ending, latitude)
            if self._steerings[known_by] or latitude is most:
                return self._steerings[known_by]
        return None

    def worth_showing(self, position: DealerPosition, kinds: list[CardKind]) -> list[CardKind]:
        """Some next cards for the dealer, less those against which the chart misses the goal."""
        dealer = self._odds.dealer
        assert dealer
        tried = self._candidates_by_chart
        fruitless = [chart.showing for chart in tried if not tried[chart]]
        return [kind for kind in kinds if dealer.after(position, kind) not in fruitless] or kinds

    def _all_that_counts_of(self, ending: DealerPosition | None) -> Hashable:
        if self.case.wish.ends:
            return self._odds.number_of(ending)
        return self._odds.is_found_by_the_peek(ending)

    def _candidates(self, chart: Chart) -> list[Position]:
        """The positions of play by the chart that could be the goal, whatever the dealer draws."""
        if chart not in self._candidates_by_chart:
            passes = self.case.wish.passes
            positions = chart.positions_in_play
            self._candidates_by_chart[chart] = list(filter(passes, positions))
        return self._candidates_by_chart[chart]

    def _new_steering(
        self, chart: Chart, ending: DealerPosition | None, latitude: Latitude
    ) -> PlayerSteering | None:
        goal = self._goal_against(ending)
        steering = PlayerSteering(chart, goal, latitude)
        if latitude is Latitude.BY_THE_CHART and not any(map(goal, self._candidates(chart))):
            return None
        return steering if steering.is_in_reach(chart.graph.start) else None

    def _goal_against(self, ending: DealerPosition | None) -> Callable[[Position], bool]:
        odds, wish = self._odds, self.case.wish
        is_cut_short = odds.is_found_by_the_peek(ending)

        def is_the_goal(position: Position) -> bool:
            if wish.passes and not wish.ends:
                return not is_cut_short and wish.passes(position)
            is_over = not position.box.moves if is_cut_short else position.is_finished
            if not is_over or (wish.passes and not wish.passes(position)):
                return False
            if wish.ends and not wish.ends(position, odds.verdict(position, ending)):
                return False
            return all(aim.fits(position.value) for aim in self._player_aims)

        return is_the_goal
