"""Sets a hand the house way, as `rules.model.setting.house_way` defines it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, assert_never

from rules.basics.errors import Fault, FileError, InputError
from rules.basics.words import quoted
from rules.equipment.cards import ACE, Card, cards_text
from rules.model.setting.house_way import BestLeaving, BetterOf, LowPick, Takes, WayLine
from rules.model.setting.parts import Setting
from rules.referee.setting.splits import (
    Split,
    every_low_part,
    every_split,
    in_order,
    split_with_low,
)


class Groups(NamedTuple):
    """A hand's cards grouped by rank."""

    # The size and the rank of each group of two or more, the largest first and then the highest.
    sets: list[tuple[int, int]]
    # The rank of each other card, the highest first.
    singles: list[int]
    # The rank that each card is counted as, which is not a wild card's own.
    rank_of: dict[Card, int]


def house_way(setting: Setting, cards: Iterable[Card]) -> Split:
    """The hand as the house sets it, with the line that says so."""
    return _house_way(setting, in_order(cards))


@lru_cache(maxsize=1 << 8)
def _house_way(setting: Setting, cards: tuple[Card, ...]) -> Split:
    groups = groups_of(setting, cards)
    for line in setting.house_way:
        if not _fits(setting, line, cards, groups):
            continue
        split = split_by_line(setting, line, cards)
        if split is None:
            raise _fault(line, f"cannot set {cards_text(cards)}, which has no such low hand")
        if split.is_foul:
            low = cards_text(split.low_cards)
            raise _fault(line, f"sets {cards_text(cards)} foul, with {low} in the low hand")
        return split
    raise InputError(f"No line of the house way fits {cards_text(cards)}.")


def _fault(line: WayLine, what: str) -> InputError:
    message = f"The house way's line {quoted(line.name)} {what}."
    if line.location is None:
        return InputError(message)
    return FileError(Fault(message, line.location))


def groups_of(setting: Setting, cards: tuple[Card, ...]) -> Groups:
    wild = setting.high.ranking.wild
    rank_of = {}
    fully_wild = []
    for card in cards:
        if wild is None or not wild.includes(card):
            rank_of[card] = card.rank
        elif wild.otherwise:
            rank_of[card] = wild.otherwise
        else:
            fully_wild.append(card)
    sizes = Counter(rank_of[card] for card in cards if card in rank_of)
    first_rank = max(sizes, key=lambda rank: (sizes[rank], rank), default=ACE)
    for card in fully_wild:
        rank_of[card] = first_rank
        sizes[first_rank] += 1
    groups = sorted(((size, rank) for rank, size in sizes.items()), reverse=True)
    sets = [(size, rank) for size, rank in groups if size > 1]
    singles = [rank for size, rank in groups if size == 1]
    return Groups(sets, singles, rank_of)


def line_fits(setting: Setting, line: WayLine, cards: Iterable[Card]) -> bool:
    """Whether a hand has all that a line asks for, even if an earlier line would take it."""
    held = in_order(cards)
    return _fits(setting, line, held, groups_of(setting, held))


def _fits(setting: Setting, line: WayLine, cards: tuple[Card, ...], groups: Groups) -> bool:
    if len(groups.sets) < len(line.sets) or len(groups.singles) < len(line.singles):
        return False
    for test, (size, rank) in zip(line.sets, groups.sets, strict=False):
        has_the_size = test.least_size <= size <= test.most_size
        if not has_the_size or not test.lowest_rank <= rank <= test.highest_rank:
            return False
    for (lowest, highest), rank in zip(line.singles, groups.singles, strict=False):
        if not lowest <= rank <= highest:
            return False
    return not line.can_make or bool(_leaving(setting, cards, line.can_make))


def split_by_line(setting: Setting, line: WayLine, cards: Iterable[Card]) -> Split | None:
    """The hand as one line would set it, fit or not. None if it lacks the cards that are named."""
    split = _picked(setting, line.low, in_order(cards))
    if split is None:
        return None
    return split._replace(line=line)


def _picked(setting: Setting, pick: LowPick, cards: tuple[Card, ...]) -> Split | None:
    match pick:
        case Takes():
            splits = _taking(setting, cards, pick)
            return max(splits, key=lambda split: split.strengths, default=None)
        case BestLeaving():
            return max(_leaving(setting, cards, pick.levels), key=_low_first, default=None)
        case BetterOf():
            splits = [split for part in pick.picks if (split := _picked(setting, part, cards))]
            if len(splits) < len(pick.picks):
                return None
            return max(splits, key=_low_first)
        case _:
            assert_never(pick)


def _low_first(split: Split) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return split.low.strength, split.high.strength


def _taking(setting: Setting, cards: tuple[Card, ...], pick: Takes) -> list[Split]:
    """Each setting whose low part has the ranks that a pick names."""
    groups = groups_of(setting, cards)
    wanted = []
    for take in pick.cards:
        ranks = [rank for _, rank in groups.sets] if take.from_set else groups.singles
        if take.index >= len(ranks):
            return []
        wanted.append(ranks[take.index])
    splits = []
    # From the lowest up, so that of settings which play alike the joker stays in the high part.
    for low in reversed(every_low_part(setting, cards)):
        if sorted(groups.rank_of[card] for card in low) == sorted(wanted):
            splits.append(split_with_low(setting, cards, low))
    return splits


def _leaving(setting: Setting, cards: tuple[Card, ...], levels: frozenset[int]) -> list[Split]:
    """Each setting that is not foul, and whose high part has one of some levels."""
    splits = reversed(every_split(setting, cards))
    return [split for split in splits if not split.is_foul and split.high.strength[0] in levels]
