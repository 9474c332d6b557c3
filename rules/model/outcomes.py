"""The ways in which an opening bet can end, the same for counted deals and for real rounds.

A `BetEnding` is structure alone. `rules.keys` gives it a key, and `rules.wording` a title.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from rules.model.bets import Bet, Line, Lookup, Role, Rule
from rules.model.choices import Play, forfeit_in
from rules.model.conditions import ALWAYS, AllOf, Condition
from rules.model.game import Game
from rules.model.pays import LOSES, Pay


class Ruling(NamedTuple):
    """The rule and the paytable line that settle a bet, if no fold forfeits it."""

    bet: Bet
    rule: Rule
    line: Line | None
    pay: Pay


@dataclass(frozen=True)
class Held:
    """A condition that held."""

    condition: Condition


@dataclass(frozen=True)
class OnLine:
    """A bet was paid on this line of its paytable."""

    bet: Bet
    line: Line


@dataclass(frozen=True)
class OnNoLine:
    """The opening bet's paytable has no line for the hand."""


Ground: TypeAlias = Held | OnLine | OnNoLine


class Fate(Enum):
    """What became of an opening bet."""

    SETTLED = auto()  # by its rules
    FOLDED = auto()  # given up by the decision that is about it
    FORFEITED = auto()  # a side bet that a fold took, and that would not have lost


class BetEnding(NamedTuple):
    """How an opening bet ended, together with the bets that follow from it."""

    fate: Fate
    # The player's choices, where they were about this bet.
    play: Play
    grounds: tuple[Ground, ...]


def bet_ending(game: Game, opening: Bet, play: Play, rulings: Sequence[Ruling]) -> BetEnding:
    """How an opening bet ended after a line of play.

    `rulings` are those of the bet and its followers, as if no fold had taken them.
    """
    taken_by_a_fold = opening.forfeited_by_fold and forfeit_in(play) is not None
    if game.decides(opening):
        if taken_by_a_fold:
            return BetEnding(Fate.FOLDED, play, ())
        return BetEnding(Fate.SETTLED, without_settings(play), tuple(_grounds(rulings)))
    if taken_by_a_fold and not simply_loses(rulings):
        return BetEnding(Fate.FORFEITED, (), tuple(_grounds(rulings)))
    return BetEnding(Fate.SETTLED, (), tuple(_grounds(rulings)))


def without_settings(play: Play) -> Play:
    """The choices that tell outcomes apart. A hand's setting tells only by the parts it wins."""
    return tuple(choice for choice in play if not choice.sets_a_hand)


def simply_loses(rulings: Sequence[Ruling]) -> bool:
    """Whether one bet is lost whole and nothing is paid, so that a fold would change nothing."""
    return [ruling.pay for ruling in rulings if ruling.pay] == [LOSES]


def _grounds(rulings: Sequence[Ruling]) -> Iterator[Ground]:
    tables_read = set()
    for bet, rule, line, _ in rulings:
        if isinstance(rule.when, AllOf):
            yield from map(Held, rule.when.parts)
        elif rule.when is not ALWAYS:
            yield Held(rule.when)
        if not isinstance(rule.pays, Lookup):
            continue
        # Where several bets read one table on one hand, the first speaks for them all.
        reading = rule.pays.table.name, rule.pays.hand
        if line and reading not in tables_read:
            yield OnLine(bet, line)
        if not line and bet.role in (Role.OPENING, Role.OFFERED):
            yield OnNoLine()
        tables_read.add(reading)
