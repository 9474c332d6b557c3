"""Builds a hand that passes a test, however rare, from what the test asks for."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeAlias

from rules.equipment.cards import ACE, RANKS, SUITS, Card
from rules.rankings.matchers import AtLeast, OfClass, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Shape
from trainer.dealing.sketching.sketch import Sketch, run_from, runs_of

_TRIES = 50
# Of the hands that may be made either way.
_SHARE_WITH_A_WILD_CARD = 0.25
_SHARE_FILLED_WITH_SINGLES = 0.6

Sketchable: TypeAlias = OfClass | AtLeast | Special


def hand_passing(
    test: Sketchable, ranking: PatternRanking, size: int, left: Mapping[Card, int], rng: Random
) -> tuple[Card, ...] | None:
    """A hand from the cards that are left, or None if they seem to hold none.

    For "or better" it is no better than it must be.
    """
    if isinstance(test, Special) and test.ranks and test.level is None:
        # A trap only asks for its ranks to be there, and they need not be the best cards.
        return _sketched(test, ranking, size, left, rng)
    for _ in range(_TRIES):
        cards = _sketched(test, ranking, size, left, rng)
        value = ranking.value(cards)
        is_better = isinstance(test, AtLeast) and value.strength[: len(test.floor)] != test.floor
        if test.fits(value) and not is_better:
            return cards
    return None


def _sketched(
    test: Sketchable, ranking: PatternRanking, size: int, left: Mapping[Card, int], rng: Random
) -> tuple[Card, ...]:
    sketch = Sketch(ranking, left, rng)
    level = _level_for(test, ranking, rng)
    leading = test.floor[1:] if isinstance(test, AtLeast) else ()
    shape = None if level is None else ranking.classes[level]
    special = test if isinstance(test, Special) else Special("")
    suits = _suits_for(special.suit_groups, shape, rng)
    if special.run:
        ranks = rng.choice(runs_of(special.run.length, special.run.ace))
    elif special.ranks or shape is None:
        ranks = list(special.ranks)
    else:
        ranks = _ranks_of(shape, ranking, leading, rng)
    for rank in ranks:
        sketch.add(rank, suits)
    may_be_wild = special.natural is None and rng.random() < _SHARE_WITH_A_WILD_CARD
    if special.natural is False or may_be_wild:
        _make_wild(sketch, ranking, level, is_needed=not may_be_wild)
    if special.beside:
        suits = _suits_for(special.beside.suit_groups, None, rng)
        for rank in special.beside.ranks:
            sketch.add(rank, suits)
    if shape and len(leading) > len(shape.sets) and not shape.run:
        sketch.add_singles(size, highest=leading[-1])
    elif level == 0 or rng.random() < _SHARE_FILLED_WITH_SINGLES:
        sketch.add_singles(size)
    return sketch.finished(size)


def _level_for(test: Sketchable, ranking: PatternRanking, rng: Random) -> int | None:
    """The class to build. None where a test asks for its cards in another way."""
    if isinstance(test, AtLeast):
        return test.floor[0]
    if isinstance(test, Special) and test.level is None and not test.names_cards:
        return rng.randrange(len(ranking.classes))
    return test.level


def _make_wild(sketch: Sketch, ranking: PatternRanking, level: int | None, is_needed: bool) -> None:
    wild = ranking.wild
    if wild is None:
        return
    if wild.otherwise is None or level is None or wild.is_free_in(level):
        sketch.make_one_wild()
    elif wild.otherwise in sketch.ranks:
        sketch.make_one_wild([wild.otherwise])
    elif is_needed:
        sketch.add_wild()


def _suits_for(groups: Sequence[str], shape: Shape | None, rng: Random) -> str:
    if groups:
        return rng.choice(groups)
    if shape and shape.suited:
        return rng.choice(SUITS)
    return SUITS


def _ranks_of(
    shape: Shape, ranking: PatternRanking, leading: Sequence[int], rng: Random
) -> list[int]:
    """The ranks of a run, a flush or some sets. `leading` are the first that decide among them."""
    if shape.run and leading:
        return run_from(ranking.top_of_run(leading[0]), shape.run)
    if shape.run:
        return rng.choice(runs_of(shape.run, ranking.ace))
    has_a_kicker = len(leading) > len(shape.sets)
    below = leading[-1] if has_a_kicker else ACE + 1
    spare = [rank for rank in range(RANKS.start, below) if rank not in leading]
    rng.shuffle(spare)
    bug_rank = ranking.wild.otherwise if ranking.wild else None
    needs_the_bug = any(size > len(SUITS) for size in shape.sets)
    if bug_rank in spare and (needs_the_bug or rng.random() < _SHARE_WITH_A_WILD_CARD):
        # A bug helps only a set of its own rank.
        spare.sort(key=lambda rank: rank != bug_rank)
    kickers = ranking.best_of - shape.size if shape.suited else len(leading) - len(shape.sets)
    ranks = []
    for rank, copies in zip([*leading, *spare], [*shape.sets] + [1] * kickers, strict=False):
        ranks += [rank] * copies
    return ranks
