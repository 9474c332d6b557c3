"""One bet after another, each played through the referee until it is first settled.

Each has a run of its own from an empty table, so that no bet's result bears on the next. It is
made at the first moment at which it can be, and is never called off or on.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product
from math import ceil
from random import Random
from typing import NamedTuple

from certification.analysis.pricing import HANDED_BACK_NAME
from certification.playing.rounds import on_its_middle_spot
from certification.playing.simulation import without_house_rounding
from certification.playing.workers import in_processes
from certification.resources import Resources
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.keys.outcomes import outcome_key
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.outcomes import bet_ending
from rules.referee.runs.memory import is_off
from rules.referee.runs.rolling import Effect, Fate, Rolled, roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import Faces, Standing, Table, empty_table, name_in_front

MOST_ROLLS_OF_A_BET = 100_000
_MOST_WAYS_TO_ROLL = 50_000
_ROLLS_DRAWN_AT_ONCE = 4096
# Below this many bets in all, starting other processes takes longer than it saves.
_BETS_WORTH_SHARING = 2_000_000


class Ending(NamedTuple):
    """The name of an outcome, and its net as a share of all that was handed over for the bet."""

    name: str
    net: Fraction


class Played(NamedTuple):
    """How some like bets ended."""

    endings: Counter[Ending]
    # How many of them worked for each number of rolls.
    lengths: Counter[int]


class Bettor:
    """A player who makes one bet as soon as the referee allows it."""

    def __init__(self, game: Game, name: str, stake: Cents) -> None:
        self.game = game
        self.bet = _on_a_spot(game, game.bet(name))
        self._stake = stake

    def with_the_bet(self, table: Table) -> Table:
        """The table with the bet on it, or as it was if the bet is up or cannot be made yet."""
        if table.standing:
            return table
        try:
            staked = set_stake(self._with_what_it_needs(table), self.bet.name, self._stake).table
        except InputError:
            return table
        # A bet behind another waits until it would work, or it could be handed back unplayed.
        is_behind = name_in_front(self.game, self.bet.name) is not None
        if is_behind and is_off(self.game, staked.marks, staked.standing[self.bet.name]):
            return table
        return staked

    def _with_what_it_needs(self, table: Table) -> Table:
        """Puts up any bet that this one goes behind or beside, already on its number."""
        name = name_in_front(self.game, self.bet.name) or self.bet.needs
        if name is None:
            return table
        stake = self._stake
        if self.bet.lasting and self.bet.lasting.behind:
            limits = [times for _, times in self.bet.lasting.behind.limits]
            stake *= ceil(1 / min(limits, default=Fraction(1)))
        other = _on_a_spot(self.game, self.game.bet(name))
        standing = Standing(other.name, stake, other.spot.total if other.spot else None)
        return table.holding({other.name: standing})

    def effect_of(self, rolled: Rolled) -> Effect | None:
        """What a roll did to the bet, wherever it has moved. None if it was not up."""
        for name, effect in rolled.effects.items():
            if self.game.bet(name).kind == self.bet.kind:
                return effect
        return None

    def ending(self, effect: Effect) -> Ending | None:
        """None if the bet is still undecided."""
        paid = effect.before.commission
        result = effect.result
        if result is None:
            if effect.fate is not Fate.HANDED_BACK:
                return None
            return Ending(HANDED_BACK_NAME, Fraction(effect.net_cents - paid, self._stake + paid))
        net = Fraction(result.net_cents - paid, self._stake + paid)
        if result.shares:
            from rules.keys.sharing import shares_key

            return Ending(shares_key(result.shares).labelled, net)
        assert result.ruling
        key = outcome_key(self.game, bet_ending(self.game, result.bet, (), [result.ruling]))
        return Ending(key.labelled, net)

    def one_bet(self, rng: Random) -> list[Rolled]:
        """Every roll on which one bet was up."""
        table = empty_table(self.game)
        ways = every_roll(self.game)
        rolls = []
        for _ in range(MOST_ROLLS_OF_A_BET):
            rolled = roll(self.with_the_bet(table), rng.choice(ways))
            table = rolled.after
            if effect := self.effect_of(rolled):
                rolls.append(rolled)
                if self.ending(effect):
                    return rolls
        raise endless(self.bet)


class _State:
    """A table between rolls. The referee is asked only once what each roll does to it."""

    __slots__ = ("steps", "table")

    def __init__(self, table: Table) -> None:
        self.table = table
        # By the number of the roll: the next state, or the number of an ending; and whether the
        # bet worked on that roll.
        self.steps: dict[int, tuple[_State | int, bool]] = {}


class _Walk:
    """Many bets of one bettor."""

    def __init__(self, bettor: Bettor) -> None:
        self._bettor = bettor
        self._rolls = every_roll(bettor.game)
        self._states: dict[object, _State] = {}
        self._endings: dict[Ending, int] = {}

    def play(self, bets: int, rng: Random) -> Played:
        start = self._state_of(empty_table(self._bettor.game))
        draws = random_draws(rng, len(self._rolls))
        seen: Counter[tuple[int, int]] = Counter()
        for _ in range(bets):
            state, worked = start, 0
            for _, drawn in zip(range(MOST_ROLLS_OF_A_BET), draws, strict=False):
                after, works = state.steps.get(drawn) or self._step(state, drawn)
                worked += works
                if isinstance(after, int):
                    seen[after, worked] += 1
                    break
                state = after
            else:
                raise endless(self._bettor.bet)
        played = Played(Counter(), Counter())
        endings = list(self._endings)
        for (ending, worked), count in seen.items():
            played.endings[endings[ending]] += count
            played.lengths[worked] += count
        return played

    def _state_of(self, table: Table) -> _State:
        table = self._bettor.with_the_bet(table)
        key = table.marks, *table.standing.values()
        if key not in self._states:
            self._states[key] = _State(table)
        return self._states[key]

    def _step(self, state: _State, drawn: int) -> tuple[_State | int, bool]:
        rolled = roll(state.table, self._rolls[drawn])
        effect = self._bettor.effect_of(rolled)
        after: _State | int
        if effect and (ending := self._bettor.ending(effect)):
            after = self._endings.setdefault(ending, len(self._endings))
        else:
            after = self._state_of(rolled.after)
        game, marks = rolled.before.game, state.table.marks
        works = effect is not None and not is_off(game, marks, effect.before)
        state.steps[drawn] = after, works
        return after, works


class _Plan(NamedTuple):
    """What is to be played, as it is sent to each worker."""

    game: Game
    # The stakes at which caps and rounding apply, by a bet's name with or without its spot.
    given: Mapping[str, Cents]
    bets: int
    seed: int

    def play(self, name: str) -> Played:
        kind = self.game.bet(name).kind
        game, stake = self.game, self.given.get(name, self.given.get(kind))
        if stake is None:
            game, stakes = without_house_rounding(game, {})
            stake = max(stakes.values())
        return _Walk(Bettor(game, name, stake)).play(self.bets, Random(f"{self.seed}/{name}"))


def play_to_the_end(
    game: Game,
    names: list[str],
    given: Mapping[str, Cents],
    *,
    bets: int,
    seed: int,
    resources: Resources,
) -> dict[str, Played]:
    """Makes each named bet so many times. Each has its own seed, so cores change nothing."""
    workers = 1
    if bets * len(names) >= _BETS_WORTH_SHARING:
        workers = min(resources.cores, len(names))
    played = {}
    with (
        in_processes(_Plan(game, given, bets, seed).play, names, workers) as results,
        resources.watch("Simulating", len(names)) as advance,
    ):
        for name, result in zip(names, results, strict=True):
            played[name] = result
            advance(1)
    return played


def _on_a_spot(game: Game, bet: Bet) -> Bet:
    """A bet that must name a spot and names none goes on the middle one."""
    if bet.spot or not bet.spots or (bet.lasting and bet.lasting.moves):
        return bet
    return game.bet(on_its_middle_spot(bet))


def every_roll(game: Game) -> list[Faces]:
    """The rolls or spins, all equally likely."""
    faces = [face for face, copies in game.shoe.copies.items() for _ in range(copies)]
    dice = game.deals[0].cards
    if len(faces) ** dice > _MOST_WAYS_TO_ROLL:
        raise InputError(
            f"Bets that last cannot be simulated with dice that fall in over "
            f"{_MOST_WAYS_TO_ROLL:,} ways."
        )
    return list(product(faces, repeat=dice))


def random_draws(rng: Random, ways: int) -> Iterator[int]:
    while True:
        yield from rng.choices(range(ways), k=_ROLLS_DRAWN_AT_ONCE)


def endless(bet: Bet) -> InputError:
    return InputError(
        f"The {bet.label} bet was not both made and settled in {MOST_ROLLS_OF_A_BET:,} rolls or "
        "spins. Check that it can be made, and that one of its lines can always come to fit."
    )
