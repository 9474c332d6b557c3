"""Which bets a player makes, and how the stakes on them compare."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from rules.basics.money import Cents
from rules.equipment.cards import Card, Cards
from rules.equipment.devices import Spot
from rules.model.bets import Bet
from rules.model.conditions import Compares, simple_parts
from rules.model.game import Game
from rules.model.pays import PUSH, Pay
from trainer.dealing.case import Case
from trainer.dealing.stakes import (
    hard_to_pay,
    house_unit,
    shared_stake,
    stake_range,
    usual_stakes_on,
)

# In a game with more bets than this, a seat makes only a few of them.
_FEW_BETS = 4
# In any other game, the chance that a seat makes a side bet rises with the level.
_CHANCE_OF_A_BET = 0.5
_CHANCE_ADDED_BY_A_LEVEL = 0.15
_SHARE_OF_LAYOUTS_WITH_AN_EVEN_CHANCE = 0.5
_SHARE_OF_BETS_ON_WHAT_CAME = 0.65

_EVEN_MONEY = Pay(1)
# A bet that never pays more than the first is no long shot. One that never pays less than the
# second is a very long one.
_SHORT_ODDS = Pay(2)
_VERY_LONG_ODDS = Pay(20)
# The most that is staked on each, as a multiple of the minimum.
_SPREAD_OF_A_LONG_SHOT = 5
_SPREAD_OF_A_VERY_LONG_SHOT = 3


def main_bets(game: Game) -> list[Bet]:
    """The bets that a seat is built on, of which a player makes one.

    That is the bet that is played out. A game with no play has those that back a hand at short
    odds, or else its even chances.
    """
    if game.main_bet:
        return [game.main_bet]
    free_standing = [bet for bet in game.opening_bets.values() if bet.rules and not bet.needs]
    backing = [bet for bet in free_standing if _backs_a_hand(bet)]
    return backing or [bet for bet in free_standing if PUSH < max(bet.pays()) <= _EVEN_MONEY]


def _backs_a_hand(bet: Bet) -> bool:
    conditions = simple_parts(rule.when for rule in bet.rules)
    compares_hands = any(isinstance(condition, Compares) for condition in conditions)
    return compares_hands and PUSH < max(bet.pays()) <= _SHORT_ODDS


class Bettor:
    """A player at one level, who makes a main bet and puts less on the side."""

    def __init__(self, game: Game, level: int, rng: Random) -> None:
        self._game = game
        self._level = level
        self._rng = rng
        self._main_bets = [bet.name for bet in main_bets(game)]
        self._unit = house_unit(game)
        self._usual_stakes: dict[tuple[str, int], list[Cents]] = {}

    def usual_stakes(self) -> dict[str, Cents]:
        """The stakes of a player whom no case is about."""
        return self.staked(self._with_usual_bets(set()))

    def stakes_for(self, case: Case) -> dict[str, Cents]:
        """Stakes that include the bet that a case is about."""
        if case.stakes:
            return dict(case.stakes)
        game = self._game
        names = set()
        if case.bet and case.bet.opened_by in game.opening_bets:
            names.add(case.bet.opened_by)
        if game.turn:
            names.add(game.turn.bet)
        if case.bet and (offer := game.offer_of(case.bet)):
            names.add(offer.goes_with)
        if not case.alone:
            names = self._with_usual_bets(names)
        stakes = self.staked(names, awkward=case.is_awkward)
        if case.bet and case.at_maximum:
            self._put_at_maximum(stakes, game.bets[case.bet.opened_by])
        return stakes

    def staked(self, names: Iterable[str], *, awkward: bool = False) -> dict[str, Cents]:
        """A stake on each of some opening bets and all that they need, or else on the first bet."""
        bets = self._with_all_they_need(names)
        side_bets = [bet for bet in bets if bet.name not in self._main_bets]
        side_minimum = max((stake_range(self._game, bet).low for bet in side_bets), default=0)
        stakes = {}
        for bet in bets:
            if bet.name in self._main_bets:
                stakes[bet.name] = self._main_stake(bet, side_minimum, awkward=awkward)
        main_stake = min(stakes.values(), default=None)
        for bet in side_bets:
            stakes[bet.name] = self._side_stake(bet, main_stake)
        return {bet.name: stakes[bet.name] for bet in bets}

    def would_add(self, bet: str, to: Collection[str]) -> bool:
        """Whether a player might add a bet to some others. Nobody backs both sides."""
        has_a_main_bet = any(name in self._main_bets for name in to)
        return bet not in to and not (has_a_main_bet and bet in self._main_bets)

    def on_spots(self, stakes: Mapping[str, Cents], cards: Cards) -> Mapping[str, Cents]:
        """The same stakes, with each bet that needs numbers put on some."""
        if not self._game.device:
            return stakes
        came = cards[self._game.device.name]
        placed = {}
        for name, stake in stakes.items():
            bet = self._game.bets[name]
            if bet.spots:
                placed[bet.name_on(self._spot_for(bet, came))] = stake
            else:
                placed[name] = stake
        return placed

    # Which bets.

    def _with_usual_bets(self, wanted: set[str]) -> set[str]:
        """Some bets, with a main bet if they have none, and some side bets."""
        rng = self._rng
        names = {bet.name for bet in self._with_all_they_need(wanted)} if wanted else set()
        # On a layout the even chances are bets like any other, and many players make none.
        needs_a_main_bet = not self._game.device or self._game.main_bet is not None
        makes_one = needs_a_main_bet or rng.random() < _SHARE_OF_LAYOUTS_WITH_AN_EVEN_CHANCE
        if makes_one and self._main_bets and names.isdisjoint(self._main_bets):
            names.add(rng.choice(self._main_bets))
        side_bets = [name for name in self._game.opening_bets if name not in self._main_bets]
        if len(self._game.opening_bets) > _FEW_BETS:
            more = max(self._level + rng.randint(0, 1) - len(names), 0)
            return names.union(rng.sample(side_bets, min(more, len(side_bets))))
        chance = _CHANCE_OF_A_BET + _CHANCE_ADDED_BY_A_LEVEL * self._level
        if len(self._main_bets) > 1:
            # Where players pick a side, that is all that most of them do.
            chance /= 2
        return names.union(name for name in side_bets if rng.random() < chance)

    def _with_all_they_need(self, names: Iterable[str]) -> list[Bet]:
        opening_bets = self._game.opening_bets
        waiting = list(names) or list(opening_bets)[:1]
        made = set()
        while waiting:
            bet = opening_bets[waiting.pop()]
            made.add(bet.name)
            if bet.needs and bet.needs not in made:
                waiting.append(bet.needs)
        return [bet for name, bet in opening_bets.items() if name in made]

    def _spot_for(self, bet: Bet, came: tuple[Card, ...]) -> Spot:
        """A spot for a bet, which holds a number that came more often than chance would have it."""
        hit = [spot for spot in bet.spots if not spot.faces.isdisjoint(came)]
        if hit and self._rng.random() < _SHARE_OF_BETS_ON_WHAT_CAME:
            return self._rng.choice(hit)
        return self._rng.choice(bet.spots)

    # How much.

    def _main_stake(self, bet: Bet, side_minimum: Cents, *, awkward: bool) -> Cents:
        """A stake that leaves room below it for the side bets, where the limits allow."""
        level = max(self._level, 2) if awkward else self._level
        stakes = self._stakes_on(bet, level)
        if awkward:
            stakes = hard_to_pay(self._game, stakes) or stakes
        with_room = [stake for stake in stakes if stake >= 2 * side_minimum]
        return self._rng.choice(with_room or stakes[-1:])

    def _side_stake(self, bet: Bet, main_stake: Cents | None) -> Cents:
        """At most half the main stake. The longer the odds, the nearer it is to the minimum."""
        if bet.shares:
            return shared_stake(self._game, bet, self._level, self._rng)
        low, most = stake_range(self._game, bet)
        wins = [pay for pay in bet.pays() if pay > PUSH]
        if wins and min(wins) >= _VERY_LONG_ODDS:
            most = _SPREAD_OF_A_VERY_LONG_SHOT * low
        elif wins and max(wins) > _SHORT_ODDS:
            most = _SPREAD_OF_A_LONG_SHOT * low
        if main_stake:
            most = min(most, main_stake // 2)
        usual = self._stakes_on(bet, self._level)
        stakes = [stake for stake in usual if stake <= most and stake % self._unit == 0]
        return self._rng.choice(stakes or [low])

    def _put_at_maximum(self, stakes: dict[str, Cents], bet: Bet) -> None:
        """Raises one stake to its limit. One who stakes so much on the side is at the limit too."""
        for name in stakes:
            if name == bet.name or name in self._main_bets:
                stakes[name] = stake_range(self._game, self._game.bets[name]).high

    def _stakes_on(self, bet: Bet, level: int) -> list[Cents]:
        if (bet.name, level) not in self._usual_stakes:
            self._usual_stakes[bet.name, level] = usual_stakes_on(self._game, bet, level)
        return self._usual_stakes[bet.name, level]
