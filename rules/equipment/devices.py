"""Wheels and dice, and the spots on a layout where a bet names its numbers."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, slug, tidy
from rules.equipment.cards import Card, Shoe

WHEEL, DICE = "wheel", "dice"
# The step that gives each its result, which is also what users call that result.
VERBS = {WHEEL: "spin", DICE: "roll"}
MOST_FACES = 150
LABELS = ["0", "00", "000", *map(str, range(1, MOST_FACES + 1))]

# Above every card's, and the same for a label on any wheel.
_FIRST_CODE = 64
_BETWEEN = re.compile(r"[\s,;/&+-]+|\band\b")
_RANGE = re.compile(r"\b([0-9]{1,3})[ -]to[ -]([0-9]{1,3})\b")


class Face(Card):
    """A pocket of a wheel, or a side of a die. It is dealt, shown and logged as a card is.

    Its rank is its number and its suit is its colour. Only the label tells 0 from 00.
    """

    label: str

    def __new__(cls, label: str, colour: str = "") -> "Face":
        face = int.__new__(cls, _FIRST_CODE + LABELS.index(label))
        face.rank, face.suit, face.label = int(label), colour, label
        return face

    def __reduce__(self) -> Any:
        return Face, (self.label, self.suit)

    @property
    def face(self) -> str:
        return self.label

    def __repr__(self) -> str:
        return self.label


class Spot(NamedTuple):
    name: str
    faces: frozenset[Card]


@dataclass(frozen=True)
class Device(Shoe):
    """A wheel or a die: a shoe from which nothing is ever gone."""

    name: str
    groups: Mapping[str, frozenset[Card]]
    # Row by row, as on the felt.
    layout: tuple[tuple[Card, ...], ...]

    @cached_property
    def _by_label(self) -> dict[str, Card]:
        return {str(face): face for face in self.copies}

    def read(self, text: str) -> tuple[Card, ...]:
        """A result: "17", "07", "17 black", "17B", "2-3-6" or "236"."""
        words = labels_in(re.sub(r"(?<=[0-9])(?=[a-z]+$)", " ", tidy(text)))
        if self.name == DICE and len(words) == 1 and len(self.copies) < 10:
            words = list(words[0])
        if len(words) == 2 and not words[1].isdigit():
            face = self.face(words[0])
            if words[1] not in (face.suit, face.suit[:1]):
                raise InputError(
                    f"{face} is {face.suit or 'of no colour'}, not {quoted(words[1])}."
                )
            return (face,)
        return tuple(map(self.face, words))

    def face(self, label: str) -> Card:
        label = label.lstrip("0") or label
        if label not in self._by_label:
            what = "a pocket of this wheel" if self.name == WHEEL else "a face of these dice"
            raise InputError(f"{quoted(label)} is not {what}. Use {numbers_text(self.copies)}.")
        return self._by_label[label]

    def faces(self, text: str) -> frozenset[Card]:
        """A group by its name, or a list such as "0, 00, 1 to 3"."""
        return self.groups.get(slug(text)) or frozenset(map(self.face, labels_in(text)))

    def check(self, cards: Collection[Card]) -> None:
        """Any face can come any number of times."""

    def deal(self, count: int, rng: Random) -> list[Card]:
        return rng.choices(self.contents, k=count)


def labels_in(text: str) -> list[str]:
    """
    >>> labels_in("0, 00, 1 to 3"), labels_in("17/20")
    (['0', '00', '1', '2', '3'], ['17', '20'])
    """

    def written_out(match: re.Match[str]) -> str:
        return " ".join(map(str, range(int(match[1]), int(match[2]) + 1))) or match[0]

    return [word for word in _BETWEEN.split(_RANGE.sub(written_out, tidy(text))) if word]


def numbers_text(faces: Iterable[Card]) -> str:
    """Long unbroken stretches are given by their ends."""
    ordered, pieces = sorted(faces), list[str]()
    for _, alike in groupby(enumerate(ordered), lambda at: at[1].rank and at[1].rank - at[0] + 999):
        run = [str(face) for _, face in alike]
        pieces += [f"{run[0]} to {run[-1]}"] if len(run) > 3 and int(run[0]) else run
    return ", ".join(pieces)


def spot_of(faces: Iterable[Card]) -> Spot:
    ordered = sorted(faces)
    return Spot("-".join(map(str, ordered)), frozenset(ordered))


def find_spot(device: Device, spots: Sequence[Spot], text: str, label: str) -> Spot:
    """By its name, by all its numbers in any order, or by its lowest and highest."""
    if named := [spot for spot in spots if slug(spot.name) == slug(text)]:
        return named[0]
    given = [device.face(word) for word in labels_in(text)]
    fitting = [spot for spot in spots if sorted(given) == sorted(spot.faces)] or [
        spot
        for spot in spots
        if given == [min(spot.faces), max(spot.faces)] and given[0] < given[1]
    ]
    if len(fitting) == 1:
        return fitting[0]
    near = sorted(spots, key=lambda spot: -len(spot.faces.intersection(given)))
    offered = listing([spot.name for spot in (spots if len(spots) <= 6 else near[:3])], "or")
    raise InputError(f"The layout has no {label} bet on {quoted(text)}. Try {offered}.")
