"""A house way in plain words."""

from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from rules.basics.words import NUMBER_WORDS, listing, number_in_words, sentence, with_article
from rules.equipment.cards import ACE, RANKS, rank_name, rank_plural
from rules.model.setting.house_way import BestLeaving, BetterOf, LowPick, SetTest, Takes, WayLine
from rules.model.setting.parts import Setting
from rules.rankings.patterns import PatternRanking

_ORDINALS = ["best", "second", "third", "fourth", "fifth", "sixth", "seventh"]
_ANY_RANK = (RANKS[0], ACE)


def house_way_in_words(setting: Setting) -> Iterator[str]:
    """How to read the house way, and then a sentence for each line."""
    yield how_to_read(setting)
    for number, line in enumerate(setting.house_way, start=1):
        yield f"{number}. {sentence(line_in_words(setting, line))}."


def how_to_read(setting: Setting) -> str:
    sentences = [
        "The first line that fits gives the low hand, and the other cards make the high hand.",
        "A single is a card that has no other of its rank.",
    ]
    if wild := setting.high.ranking.wild:
        card = "a wild card" if wild.ranks else "the joker"
        if wild.otherwise:
            counts = f"counts as {with_article(rank_name(wild.otherwise))}"
        else:
            counts = "joins the largest set, or else the highest card"
        sentences.append(f"Among sets and singles, {card} {counts}.")
    return " ".join(sentences)


def line_in_words(setting: Setting, line: WayLine) -> str:
    """One line, such as "with two pair, the low hand is the lower pair"."""
    return f"with {holding_in_words(setting, line)}, the low hand is {pick_in_words(setting, line)}"


def holding_in_words(setting: Setting, line: WayLine) -> str:
    """The hands that a line is for: "two pair (tens or lower) and a single ace"."""
    held = _sets_in_words(line.sets)
    if line.single:
        held.append(_single_in_words(*line.single))
    for index in range(1, len(line.singles)):
        held.append(_next_single_in_words(line.singles, index))
    if line.can_make:
        held.append(_levels_in_words(setting.high.ranking, line.can_make))
    if not held:
        return "any other hand" if len(setting.house_way) > 1 else "any hand"
    return listing(held)


def pick_in_words(setting: Setting, line: WayLine) -> str:
    """What a line puts in the low hand: "the best two singles"."""
    return _pick_in_words(setting, line.sets, line.low)


def _sets_in_words(sets: tuple[SetTest, ...]) -> list[str]:
    if len(sets) < 2 or any(test.most_size != 2 for test in sets):
        if len(sets) == 2 and sets[0] == sets[1] and sets[0].least_size == sets[0].most_size:
            return [f"{number_in_words(sets[0].least_size)} of a kind twice{_in_brackets(sets[0])}"]
        return [_set_in_words(test, is_first=not index) for index, test in enumerate(sets)]
    pairs = f"{number_in_words(len(sets))} pair"
    if len(set(sets)) == 1:
        return [pairs + _in_brackets(sets[0])]
    ranges = []
    for index, test in enumerate(sets):
        if ranks := _ranks_in_words(test):
            ranges.append(f"the {_place_among(index, len(sets))} {ranks}")
    return [f"{pairs} ({', '.join(ranges)})"]


def _set_in_words(test: SetTest, *, is_first: bool) -> str:
    if test.least_size != test.most_size:
        return "a pair or a larger set" if is_first else "another set"
    is_of_one_rank = test.lowest_rank == test.highest_rank
    if test.least_size == 2 and is_of_one_rank:
        return f"a pair of {_ranks_in_words(test)}"
    if test.least_size == 2:
        return f"a pair{_in_brackets(test)}"
    if is_of_one_rank:
        return f"{number_in_words(test.least_size)} {_ranks_in_words(test)}"
    return f"{number_in_words(test.least_size)} of a kind{_in_brackets(test)}"


def _in_brackets(test: SetTest) -> str:
    ranks = _ranks_in_words(test)
    return f" ({ranks})" if ranks else ""


def _ranks_in_words(test: SetTest) -> str:
    """The ranks that a set may have. Empty where it may have any."""
    lowest, highest = test.lowest_rank, test.highest_rank
    if (lowest, highest) == _ANY_RANK:
        return ""
    if lowest == highest:
        return rank_plural(lowest)
    if lowest == RANKS[0]:
        return f"{rank_plural(highest)} or lower"
    if highest == ACE:
        return f"{rank_plural(lowest)} or better"
    return f"{rank_plural(lowest)} to {rank_plural(highest)}"


def _single_in_words(lowest: int, highest: int) -> str:
    if (lowest, highest) == _ANY_RANK:
        return "a single"
    if lowest == highest == ACE:
        return "a single ace"
    if highest == ACE:
        return f"a single {rank_name(lowest)} or better"
    if lowest == highest:
        return f"{with_article(rank_name(lowest))} as the best single"
    return f"a best single from {rank_name(lowest)} to {rank_name(highest)}"


def _next_single_in_words(singles: tuple[tuple[int, int], ...], index: int) -> str:
    """A single below the best. Its place goes without saying where no rank lies between."""
    lowest, highest = singles[index]
    place = _ORDINALS[index]
    if (lowest, highest) == _ANY_RANK:
        return f"a {place} single"
    if lowest == highest == singles[index - 1][1] - 1:
        return f"a single {rank_name(lowest)}"
    if lowest == highest:
        return f"{with_article(rank_name(lowest))} as the {place} single"
    if highest == ACE:
        return f"{with_article(rank_name(lowest))} or better as the {place} single"
    return f"a {place} single from {rank_name(lowest)} to {rank_name(highest)}"


def _levels_in_words(ranking: PatternRanking, levels: frozenset[int]) -> str:
    if len(levels) > 1 and levels == set(range(min(levels), len(ranking.classes))):
        return f"{_class_in_words(ranking, min(levels))} or better"
    shapes = [ranking.classes[level] for level in sorted(levels)]
    # A straight flush goes without saying beside a straight or a flush.
    if any(not shape.sets and bool(shape.run) != shape.suited for shape in shapes):
        shapes = [shape for shape in shapes if not (shape.run and shape.suited)]
    first, *others = shapes
    names = [_class_in_words(ranking, ranking.classes.index(first))]
    return listing(names + [shape.name for shape in others], "or")


def _class_in_words(ranking: PatternRanking, level: int) -> str:
    name = ranking.classes[level].name
    starts_with_a_count = name.split()[0] in ("no", *NUMBER_WORDS)
    if starts_with_a_count:
        return name
    return with_article(name)


def _place_among(index: int, count: int) -> str:
    if count == 2:
        return ["higher", "lower"][index]
    return ["highest", "middle", "lowest"][index]


def _pick_in_words(setting: Setting, sets: tuple[SetTest, ...], pick: LowPick) -> str:
    match pick:
        case Takes():
            return _takes_in_words(sets, pick)
        case BestLeaving():
            return f"the best that leaves {_levels_in_words(setting.high.ranking, pick.levels)}"
        case BetterOf():
            picks = [_pick_in_words(setting, sets, part) for part in pick.picks]
            return f"{', or '.join(picks)}, whichever is better"
        case _:
            assert_never(pick)


def _takes_in_words(sets: tuple[SetTest, ...], pick: Takes) -> str:
    from_sets = Counter(take.index for take in pick.cards if take.from_set)
    named = [_from_a_set(sets, index, number) for index, number in from_sets.items()]
    singles = [take.index for take in pick.cards if not take.from_set]
    if len(singles) == 1:
        named.append(f"the {_ORDINALS[singles[0]]} single")
    elif singles and singles == list(range(len(singles))):
        named.append(f"the best {number_in_words(len(singles))} singles")
    elif singles:
        named.append(f"the {listing(_ORDINALS[index] for index in singles)} singles")
    return listing(named)


def _from_a_set(sets: tuple[SetTest, ...], index: int, number: int) -> str:
    test = sets[index]
    if test.least_size != test.most_size:
        which = "the set" if index == 0 else "the other set"
        return f"{number_in_words(number)} of {which}"
    noun = "pair" if test.least_size == 2 else number_in_words(test.least_size)
    alike = [at for at, other in enumerate(sets) if other.sizes == test.sizes]
    if len(alike) > 1:
        noun = f"{_place_among(alike.index(index), len(alike))} {noun}"
    elif test.least_size == 2 and sets[0].least_size == 3:
        # Beside three of a kind, seven cards may hold a second pair that the line does not name.
        noun = "highest pair"
    if number == test.least_size:
        return f"the {noun}"
    return f"{number_in_words(number)} of the {noun}"
