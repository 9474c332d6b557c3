"""A bet with the most that is allowed behind it, played through the referee until it is settled.

The bet behind is made once, as soon as the referee allows it, and is never called off or on.
"""

from collections import Counter
from fractions import Fraction
from math import lcm
from random import Random
from typing import NamedTuple

from certification.playing.simulation import without_house_rounding
from certification.playing.to_the_end import (
    MOST_ROLLS_OF_A_BET,
    Bettor,
    endless,
    every_roll,
    random_draws,
)
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.model.game import Game
from rules.referee.runs.rolling import roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import Faces, Table, empty_table, number_of


class Both(NamedTuple):
    """How two bets came out together, in units of the one in front."""

    net: Fraction
    staked: Fraction


class _State:
    """A table between rolls. The referee is asked only once what each roll does to it."""

    __slots__ = ("behind", "net", "steps", "table")

    def __init__(self, table: Table, behind: Cents, net: Cents) -> None:
        self.table = table
        # What has been staked behind, and what has been won or lost so far.
        self.behind = behind
        self.net = net
        # By the number of the roll: the next state, or the number of an ending.
        self.steps: dict[int, _State | int] = {}


class _Backer:
    """A player who makes one bet, and puts the most that is allowed behind it."""

    def __init__(self, game: Game, front: str, behind: str, stake: Cents) -> None:
        self._game = game
        self._bettor = Bettor(game, front, stake)
        self._behind = game.bets[behind]
        self._stake = stake
        self._states: dict[object, _State] = {}
        self._endings: dict[Both, int] = {}

    def play(self, bets: int, rng: Random) -> Counter[Both]:
        rolls = every_roll(self._game)
        draws = random_draws(rng, len(rolls))
        start = self._state_of(empty_table(self._game), 0, 0)
        seen: Counter[int] = Counter()
        for _ in range(bets):
            state = start
            for _, drawn in zip(range(MOST_ROLLS_OF_A_BET), draws, strict=False):
                after = state.steps.get(drawn)
                if after is None:
                    after = state.steps[drawn] = self._step(state, rolls[drawn])
                if isinstance(after, int):
                    seen[after] += 1
                    break
                state = after
            else:
                raise endless(self._bettor.bet)
        return Counter({both: seen[number] for both, number in self._endings.items()})

    def _step(self, state: _State, faces: Faces) -> _State | int:
        rolled = roll(state.table, faces)
        net = state.net
        for effect in rolled.effects.values():
            if effect.result:
                net += effect.result.net_cents
        in_front = self._bettor.effect_of(rolled)
        if in_front and self._bettor.ending(in_front):
            both = Both(Fraction(net, self._stake), 1 + Fraction(state.behind, self._stake))
            return self._endings.setdefault(both, len(self._endings))
        table = rolled.after
        # The bet behind is followed only until it is first settled, even if it would stay up.
        settled = [name for name, effect in rolled.effects.items() if effect.result]
        left = {name: bet for name, bet in table.standing.items() if name not in settled}
        return self._state_of(table.holding(left), state.behind, net)

    def _state_of(self, table: Table, behind: Cents, net: Cents) -> _State:
        table = self._bettor.with_the_bet(table)
        if not behind:
            table, behind = self._backed(table)
        key = table.marks, behind, net, *table.standing.values()
        if key not in self._states:
            self._states[key] = _State(table, behind, net)
        return self._states[key]

    def _backed(self, table: Table) -> tuple[Table, Cents]:
        """The table with the most behind the bet, and that stake. It is 0 if none is taken yet."""
        bet = self._behind
        assert bet.lasting
        assert bet.lasting.behind
        chip = self._game.rounding.chip
        for name in [bet.name_on(spot) for spot in bet.spots] or [bet.name]:
            try:
                trial = set_stake(table, name, 1).table
            except InputError:
                continue
            number = number_of(self._game, trial.marks, trial.standing[name])
            times = None if number is None else bet.lasting.behind.most_times(number)
            if times and (most := times * self._stake // chip * chip):
                return set_stake(table, name, most).table, most
        return table, 0


def play_backed(
    game: Game, front: str, behind: str, stake: Cents | None, *, bets: int, seed: int
) -> Counter[Both]:
    """Makes and backs a bet so many times. With no stake, nothing is capped or rounded."""
    if stake is None:
        game, stakes = without_house_rounding(game, {})
        terms = game.bets[behind].lasting
        assert terms
        assert terms.behind
        room = lcm(*(times.denominator for _, times in terms.behind.limits))
        stake = room * max(stakes.values())
    return _Backer(game, front, behind, stake).play(bets, Random(f"{seed}/{front}/{behind}"))
