"""The keys of the topics on bets that last.

FROZEN, as `rules.keys.topics` is: training records store these.
"""

from collections.abc import Iterable, Sequence

from rules.keys.key import Key
from rules.keys.topics import settled_by
from rules.model.bets import Bet, Line, Rule
from rules.model.game import Game


def settled(game: Game, bet: Bet, rule: Rule, lines: Sequence[Line]) -> Key:
    """A bet that one of its rules settles, by any of some lines that pay alike."""
    if not lines:
        return settled_by(game, bet, rule, None)
    first, *others = sorted(lines, key=lambda line: line.name)
    return Key.of(settled_by(game, bet, rule, first), *(f" / {line.name}" for line in others))


def unsettled(bet: Bet, fate: str, fate_in_front: str = "") -> Key:
    if fate_in_front:
        return Key.of(bet, f": {fate}, behind a {fate_in_front}")
    return Key.of(bet, f": {fate}")


def shares_won(bet: Bet, winners: Iterable[str]) -> Key:
    return Key.of(bet, ": won by ", ", ".join(sorted(winners)) or "no share")


def called_on(bet: Bet) -> Key:
    return Key.of(bet, ": called on")


def improper_stake(bet: Bet) -> Key:
    return Key.of(bet, ": an improper stake")


def as_a_mark_is_cleared(key: Key) -> Key:
    return Key.of(key, ", as a mark is cleared")


def on_its_number(key: Key) -> Key:
    return Key.of(key, ", on its number")


def in_prison(key: Key) -> Key:
    return Key.of(key, ", in prison")


def pressed(win: Key, *, in_full: bool) -> Key:
    return Key.of(win, ", pressed in full" if in_full else ", pressed a unit")


def whole_roll(marks_set: Iterable[str], came: str) -> Key:
    """What a roll does to every bet, by the marks that were set and the kind of roll."""
    return Key.of(f"roll: {came}; set: ", ", ".join(marks_set) or "nothing")
