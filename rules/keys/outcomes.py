"""The key of an outcome, which is one way for an opening bet to end."""

from typing import assert_never

from rules.keys.conditions import condition_key
from rules.keys.key import Key
from rules.model.bets import Role
from rules.model.game import Game
from rules.model.outcomes import BetEnding, Fate, Ground, Held, OnLine, OnNoLine


def outcome_key(game: Game, ending: BetEnding) -> Key:
    choices = ", ".join(choice.name for choice in ending.play)
    match ending.fate:
        case Fate.FOLDED:
            return Key.of(choices)
        case Fate.FORFEITED:
            return Key.of(_grounds_key(game, ending), ", forfeited by a fold")
        case Fate.SETTLED:
            if choices:
                return Key.of(f"{choices}: ", _grounds_key(game, ending))
            return _grounds_key(game, ending)
        case _:
            assert_never(ending.fate)


def _grounds_key(game: Game, ending: BetEnding) -> Key:
    if not ending.grounds:
        return Key.of("any other result")
    # Several bets are often settled by one condition, which is given once. Each spelling drops
    # its own repeats, since two bets may share a label and the stable one must not show that.
    keys = [_ground_key(game, ground) for ground in ending.grounds]
    by_labelled: dict[str, Key] = {}
    for key in keys:
        by_labelled.setdefault(key.labelled, key)
    stable = "; ".join(dict.fromkeys(key.stable for key in keys))
    return Key.joined("; ", by_labelled.values()).with_stable(stable)


def _ground_key(game: Game, ground: Ground) -> Key:
    match ground:
        case Held(condition):
            return condition_key(game, condition)
        case OnLine(bet, line):
            if bet.role in (Role.OPENING, Role.OFFERED):
                return Key.of(line.name)
            return Key.of(bet, " on ", line.name)
        case OnNoLine():
            return Key.of("any other hand")
        case _:
            assert_never(ground)
