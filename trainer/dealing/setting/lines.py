"""Builds a hand for a line of the house way, however rare, from what the line asks for."""

from collections import Counter
from random import Random

from rules.equipment.cards import ACE, RANKS, SUITS, Card, Shoe
from rules.model.setting.house_way import SetTest, WayLine
from rules.model.setting.parts import Setting
from rules.rankings.shapes import Shape
from rules.referee.setting.house_way import line_fits
from trainer.dealing.sketching.sketch import Sketch, runs_of

_TRIES = 400
# A dealer goes wrong at the ends of a line's ranges, so those come more often than the rest.
_SHARE_AT_AN_END = 0.5
_SHARE_WITH_A_WILD_CARD = 0.3
# Of the hands with room for it, those that get a set that the line does not ask for.
_SHARE_WITH_ANOTHER_SET = 0.3
# An earlier line may take all the hands that have a high single.
_SHARE_WITH_LOW_SINGLES = 0.25
_LOWEST_CEILING = 7


def hand_for_line(
    setting: Setting, line: WayLine, shoe: Shoe, rng: Random
) -> tuple[Card, ...] | None:
    """A hand that this line is the first to fit. None if earlier lines seem to leave it none."""
    for _ in range(_TRIES):
        cards = hand_like_line(setting, line, shoe, rng)
        if line_fits(setting, line, cards) and first_line(setting, cards) is line:
            return cards
    return None


def first_line(setting: Setting, cards: tuple[Card, ...]) -> WayLine | None:
    return next((line for line in setting.house_way if line_fits(setting, line, cards)), None)


def hand_like_line(setting: Setting, line: WayLine, shoe: Shoe, rng: Random) -> tuple[Card, ...]:
    """A hand that is likely to fit a line."""
    ranking = setting.high.ranking
    sketch = Sketch(ranking, shoe.copies, rng)
    wanted = _sets_for(line.sets, sketch.bug_rank, rng)
    highest = ACE
    for ranks in line.singles:
        highest = _rank_within(*ranks, wanted, rng)
        wanted[highest] += 1
    if not line.singles and rng.random() < _SHARE_WITH_LOW_SINGLES:
        highest = rng.randint(_LOWEST_CEILING, ACE)
    in_sets = set(wanted)
    if line.can_make:
        shape = ranking.classes[rng.choice(sorted(line.can_make))]
        made = _ranks_to_make(setting, shape, wanted, highest, rng)
        suits = rng.choice(SUITS) if shape.suited else SUITS
        for rank in made:
            sketch.add(rank, suits)
        wanted -= Counter(made)
    for rank in wanted.elements():
        sketch.add(rank)
    if line.can_make and rng.random() < _SHARE_WITH_A_WILD_CARD:
        sketch.make_one_wild([rank for rank in RANKS if rank not in in_sets])
    _perhaps_add_a_set(sketch, setting.cards, in_sets, rng)
    sketch.add_singles(setting.cards, highest)
    if rng.random() < _SHARE_WITH_A_WILD_CARD:
        sketch.make_one_wild([sketch.bug_rank] if sketch.bug_rank else RANKS)
    return sketch.finished(setting.cards)


def _sets_for(tests: tuple[SetTest, ...], bug_rank: int | None, rng: Random) -> Counter[int]:
    """The number of cards of each rank, for a set that passes each test."""
    wanted: Counter[int] = Counter()
    for test in tests:
        size = test.least_size
        if rng.random() < _SHARE_WITH_ANOTHER_SET:
            size = min(test.most_size, size + 1)
        if size > len(SUITS) and bug_rank and bug_rank not in wanted:
            wanted[bug_rank] = size
        else:
            wanted[_rank_within(test.lowest_rank, test.highest_rank, wanted, rng)] += size
    return wanted


def _rank_within(lowest: int, highest: int, taken: Counter[int], rng: Random) -> int:
    free = [rank for rank in range(lowest, highest + 1) if rank not in taken] or [highest]
    ends = []
    if lowest > RANKS.start:
        ends.append(free[0])
    if highest < ACE:
        ends.append(free[-1])
    if ends and rng.random() < _SHARE_AT_AN_END:
        return rng.choice(ends)
    return rng.choice(free)


def _ranks_to_make(
    setting: Setting, shape: Shape, wanted: Counter[int], highest: int, rng: Random
) -> list[int]:
    """The ranks of a class of high part, which shares cards with those wanted where it must."""
    if shape.run:
        runs = runs_of(shape.run, setting.high.ranking.ace)
        rng.shuffle(runs)
        needed = [wanted.total() + len(set(run) - set(wanted)) for run in runs]
        room = max(min(needed), setting.cards)
        return next(run for run, cards in zip(runs, needed, strict=True) if cards <= room)
    others = [rank for rank in range(RANKS.start, highest + 1) if rank not in wanted]
    rng.shuffle(others)
    kickers = setting.high.cards - shape.size if shape.suited else 0
    ranks = []
    for rank, copies in zip([*wanted, *others], [*shape.sets] + [1] * kickers, strict=False):
        ranks += [rank] * copies
    return ranks


def _perhaps_add_a_set(sketch: Sketch, size: int, in_sets: set[int], rng: Random) -> None:
    """Pairs a card that the line has no use for, as a straight may have a pair beside it."""
    while len(sketch.cards) < size and rng.random() < _SHARE_WITH_ANOTHER_SET:
        spare = [rank for rank in sketch.ranks if rank in RANKS and rank not in in_sets]
        sketch.add(rng.choice(spare or RANKS))
