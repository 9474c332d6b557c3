"""The hands that a changed house way sets differently from an old one."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from rules.equipment.cards import Card, Shoe
from rules.model.setting.house_way import WayLine
from rules.model.setting.parts import Setting
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import split_with_low
from trainer.dealing.setting.lines import first_line, hand_like_line

# For each line that has changed, in the search for what the change touches.
_HANDS_TRIED = 150
_TRIES_FOR_A_FRESH_HAND = 40


class ChangedLine(NamedTuple):
    """A line of the new house way, with some of its hands that the old one set differently."""

    line: WayLine
    # Each hand comes with the line, old or new, that it was built for.
    found: Sequence[tuple[WayLine, tuple[Card, ...]]]


def changed_lines(new: Setting, old: Setting, shoe: Shoe) -> list[ChangedLine]:
    """The new lines that now set some hand differently. `old` must have the same parts."""
    rng = Random(0)
    found: dict[WayLine, list[tuple[WayLine, tuple[Card, ...]]]] = {}
    for source in [*_moved(new.house_way, old.house_way), *_moved(old.house_way, new.house_way)]:
        for _ in range(_HANDS_TRIED):
            cards = hand_like_line(new, source, shoe, rng)
            if line := _line_if_set_differently(new, old, cards):
                found.setdefault(line, []).append((source, cards))
    return [ChangedLine(line, found[line]) for line in new.house_way if line in found]


def changed_hand(
    changed: ChangedLine, new: Setting, old: Setting, shoe: Shoe, rng: Random
) -> tuple[Card, ...]:
    """A fresh hand that shows the change, or failing that one that was found before."""
    source, known = rng.choice(changed.found)
    for _ in range(_TRIES_FOR_A_FRESH_HAND):
        cards = hand_like_line(new, source, shoe, rng)
        if _line_if_set_differently(new, old, cards) is changed.line:
            return cards
    return known


def _moved(lines: Sequence[WayLine], others: Sequence[WayLine]) -> Iterator[WayLine]:
    """The lines that the other house way lacks, or has after a line that they now come before."""
    theirs = [_terms(line) for line in others]
    ours = [_terms(line) for line in lines]
    for number, line in enumerate(lines):
        if ours[number] not in theirs:
            yield line
            continue
        came_before = set(theirs[: theirs.index(ours[number])])
        if came_before.intersection(ours[number + 1 :]):
            yield line


def _terms(line: WayLine) -> WayLine:
    """What a line says, apart from its name and where it is written."""
    return line._replace(name="", location=None)


def _line_if_set_differently(new: Setting, old: Setting, cards: tuple[Card, ...]) -> WayLine | None:
    line, old_line = first_line(new, cards), first_line(old, cards)
    if line is None or old_line is None or line.low == old_line.low:
        return None
    now = house_way(new, cards)
    before = split_with_low(new, cards, house_way(old, cards).low_cards)
    if (now.high.strength, now.low.strength) == (before.high.strength, before.low.strength):
        return None
    return line
