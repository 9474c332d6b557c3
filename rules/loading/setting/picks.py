"""The words that say what a line of a house way puts in the low part."""

import re
from collections import Counter

from rules.basics.errors import InputError
from rules.basics.words import counted, quoted, tidy
from rules.loading.setting.holdings import NUMBERS, find_levels, hands_to_name
from rules.model.setting.house_way import BestLeaving, SetTest, Take, Takes
from rules.model.setting.parts import Part

_ORDINALS = {"best": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "sixth": 5, "seventh": 6}
_ORDINAL = "|".join(_ORDINALS)
_NUMBER = "|".join(NUMBERS)
_SIZES = {"pair": 2, "three": 3, "four": 4, "five": 5}
_OF_A_SET = re.compile(
    rf"(?:(?P<number>{_NUMBER}) of )?(?:(?P<which>higher|highest|middle|lower|lowest|other) )?"
    r"(?P<set>pair|three|four|five|set)(?: of a kind)?"
)
_WHAT_MAY_GO_LOW = (
    'Write cards of a set, as in "the pair", "the lower pair" or "two of the four"; single cards, '
    'as in "the best two singles" or "the second and third singles"; both, as in "one of the three '
    'and the best single"; or "the best that leaves a straight or flush".'
)


def parse_pick(text: str, sets: tuple[SetTest, ...], high: Part, low: Part) -> Takes | BestLeaving:
    """What a text puts low, on a line that names these sets."""
    words = re.sub(r"\bthe ", "", tidy(text))
    if leaving := re.fullmatch(r"best that leaves (.+)", words):
        levels = find_levels(leaving[1], high.ranking)
        if levels is None:
            hands = hands_to_name(high.ranking)
            raise InputError(f"{quoted(leaving[1])} is not a high hand. Use {hands}.")
        return BestLeaving(levels)
    takes: list[Take] = []
    for term in re.split(r",? and |, ", words):
        takes += _takes(term, sets)
    if len(takes) != low.cards:
        raise InputError(
            f"That is {counted(len(takes), 'card')}, and the low hand has {low.cards}."
        )
    _check_held(takes, sets, high.cards + low.cards)
    return Takes(tuple(sorted(takes, key=lambda take: (not take.from_set, take.index))))


def _takes(term: str, sets: tuple[SetTest, ...]) -> list[Take]:
    if best := re.fullmatch(rf"best ({_NUMBER}) singles", term):
        return [Take(False, index) for index in range(NUMBERS[best[1]])]
    # The first half of "the second and third singles" has no noun of its own.
    if single := re.fullmatch(rf"({_ORDINAL})(?: singles?)?", term):
        return [Take(False, _ORDINALS[single[1]])]
    of_a_set = _OF_A_SET.fullmatch(term)
    if not of_a_set:
        raise InputError(f"{quoted(term)} cannot be put in the low hand. {_WHAT_MAY_GO_LOW}")
    index = _set_meant(of_a_set["which"] or "", of_a_set["set"], sets)
    number = NUMBERS.get(of_a_set["number"], sets[index].least_size)
    return [Take(True, index)] * number


def _set_meant(which: str, noun: str, sets: tuple[SetTest, ...]) -> int:
    """The place among a line's sets of "the lower pair" or "the other set"."""
    called = f"the {which} {noun}" if which else f"the {noun}"
    alike = []
    for index, test in enumerate(sets):
        if noun == "set" or test.least_size == test.most_size == _SIZES[noun]:
            alike.append(index)
    if not alike:
        raise InputError(f'This line\'s "holding" does not name {called}.')
    if which in ("higher", "highest") or (not which and len(alike) == 1):
        return alike[0]
    if (which, len(alike)) in (("lower", 2), ("other", 2), ("middle", 3)):
        return alike[1]
    if which == "lowest" and len(alike) > 1:
        return alike[-1]
    raise InputError(
        f'It is not clear which is {called}, since this line\'s "holding" names '
        f'{counted(len(alike), "such set")}. Of two, write "the higher" or "the lower", and of '
        'three "the highest", "the middle" or "the lowest".'
    )


def _check_held(takes: list[Take], sets: tuple[SetTest, ...], cards: int) -> None:
    """Refuses cards that no hand of the line could have."""
    most_singles = cards - sum(test.least_size for test in sets)
    for take, number in Counter(takes).items():
        if take.from_set:
            if number > sets[take.index].least_size:
                raise InputError(f"That set may have only {sets[take.index].least_size} cards.")
        elif number > 1:
            raise InputError("The same single card is named twice.")
        elif take.index >= most_singles:
            raise InputError(f"Such a hand has {counted(most_singles, 'single card')} at most.")
