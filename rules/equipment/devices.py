"""Wheels and dice, and the spots on a layout where a bet names its numbers."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import MINUS_SIGN, has_minus_sign, quoted, slug, tidy
from rules.equipment.cards import Card, Shoe

WHEEL = "wheel"
DICE = "dice"
# The step that gives each its result, which is also what users call that result.
VERBS = {WHEEL: "spin", DICE: "roll"}
MOST_FACES = 150
LABELS = ["0", "00", "000", *map(str, range(1, MOST_FACES + 1))]

# The numbers underneath faces start above every card's, and are the same on any wheel.
_FIRST_CODE = 64
_FIRST_SIGN_CODE = _FIRST_CODE + len(LABELS)
_BETWEEN_SIGNS = re.compile(r", or |, | or ")
_SEPARATOR = re.compile(r"[\s,;/&+-]+|\band\b")
_RANGE = re.compile(r"\b([0-9]{1,3})[ -]to[ -]([0-9]{1,3})\b")
# The place between the number and the colour in "17b" or "b17".
_BESIDE_COLOUR = re.compile(r"(?<=[0-9])(?=[a-z]+$)|(?<=^[a-z])(?=[0-9])")
# A column with a gap in it may be saved as 4.0. Not so for a wheel, where 0.0 could be 00.
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0+(?![0-9.])")
# Accounts write -1 as (1) or 1-.
_NEGATIVE_IN_ACCOUNTS = re.compile(r"\( ?[0-9]+ ?\)|[0-9]+ ?-")
_PUNCTUATION = "[]()'\"|"
_WITHOUT_PUNCTUATION = str.maketrans(dict.fromkeys(_PUNCTUATION, " "))
_PIPS = str.maketrans({die: f"{number} " for number, die in enumerate("⚀⚁⚂⚃⚄⚅", start=1)})
# Stands for a minus sign while dashes are taken for separators. `tidy` leaves none in a text.
_KEPT_MINUS = "−"

# A sign such as "$5" may be typed without one of these.
_MONEY_SIGNS = "$£€¥"
_LARGEST_DIGIT = 9
_LONGEST_RUN_LISTED = 3


class Face(Card):
    """A pocket of a wheel, or a side of a die. It is dealt, shown and logged as a card is.

    Its rank is its number and its suit is its colour. Only the label tells 0 from 00.
    """

    label: str

    def __new__(cls, label: str, colour: str = "") -> "Face":
        face = int.__new__(cls, _FIRST_CODE + LABELS.index(label))
        face.rank = int(label)
        face.suit = colour
        face.label = label
        return face

    def __reduce__(self) -> Any:
        return Face, (self.label, self.suit)

    @property
    def face(self) -> str:
        return self.label

    def __repr__(self) -> str:
        return self.label


class Sign(Face):
    """A pocket that has a name and no number, such as "$5" or "joker". A wheel may have many."""

    def __new__(cls, label: str, place: int) -> "Sign":
        """`place` is its place among the wheel's different signs."""
        sign = int.__new__(cls, _FIRST_SIGN_CODE + place)
        sign.rank = 0
        sign.suit = ""
        sign.label = label
        return sign

    def __reduce__(self) -> Any:
        return Sign, (self.label, self - _FIRST_SIGN_CODE)


class Spot(NamedTuple):
    """A place on the layout where a bet can go, and the numbers that it covers."""

    name: str
    faces: frozenset[Card]
    # A face is here once for each further die that must show it: 1-1-3 has one 1 here.
    repeats: tuple[Card, ...] = ()
    # The total of the dice that it stands for, as in "place 6". Such a spot has no faces.
    total: int | None = None

    @property
    def numbers(self) -> list[Card]:
        """Its faces in order, each as often as it must show."""
        return sorted([*self.faces, *self.repeats])


@dataclass(frozen=True)
class Device(Shoe):
    """A wheel or a die: a shoe from which nothing is ever gone."""

    # WHEEL or DICE.
    name: str
    # The sets of faces that have a name, such as red.
    groups: Mapping[str, frozenset[Card]]
    # Row by row, as on the felt.
    layout: tuple[tuple[Card, ...], ...]
    # A wheel's pockets, clockwise. Empty where the game does not give them.
    order: tuple[Card, ...] = ()

    @cached_property
    def _by_label(self) -> dict[str, Card]:
        return {str(face): face for face in self.copies}

    @cached_property
    def has_signs(self) -> bool:
        """Whether its faces have names in the place of numbers."""
        return isinstance(next(iter(self.copies)), Sign)

    def read(self, text: str) -> tuple[Card, ...]:
        """The faces of a result such as "17", "07", "17 black", "B17", "[2, 3, 6]" or "236"."""
        if self.name == WHEEL and text in self._by_label:
            return (self._by_label[text],)
        if self.has_signs:
            return self._signs(text)
        plain = tidy(text)
        if _NEGATIVE_IN_ACCOUNTS.fullmatch(plain):
            raise self._not_a_face(text)
        bare = plain.translate(_WITHOUT_PUNCTUATION).translate(_PIPS).strip()
        if self.name == DICE:
            bare = _POINT_ZERO.sub("", bare)
        words = labels_in(_BESIDE_COLOUR.sub(" ", bare))
        is_a_digit_for_each_die = self.name == DICE and len(self.copies) <= _LARGEST_DIGIT
        if is_a_digit_for_each_die and len(words) == 1 and words[0].isdigit():
            words = list(words[0])
        has_a_word = len(words) == 2 and any(word.isalpha() for word in words)
        if self.name == DICE and has_a_word and not any(face.suit for face in self.copies):
            raise InputError(
                f'{quoted(text)} is not a roll. Give each die, as in "3 4". A spreadsheet may turn '
                '"3-4" into a date.'
            )
        if len(words) == 2 and words[1].isalpha():
            return (self._face_of_colour(words[0], words[1]),)
        if len(words) == 2 and words[0].isalpha():
            return (self._face_of_colour(words[1], words[0]),)
        return tuple(map(self.face, words))

    def _signs(self, text: str) -> tuple[Card, ...]:
        """One sign, or the signs of several spins with commas between them."""
        bare_names = [tidy(str(sign)).lstrip(_MONEY_SIGNS) for sign in self.copies]
        if tidy(text).lstrip(_MONEY_SIGNS) in bare_names:
            return (self._sign(text),)
        return tuple(self._sign(part.strip()) for part in text.split(","))

    def _sign(self, text: str) -> Card:
        """The sign with a name. The "$" of "$5" may be left out, if that leaves no doubt."""
        fitting = [sign for sign in self.copies if tidy(str(sign)) == tidy(text)]
        if not fitting:
            fitting = [sign for sign in self.copies if str(sign).lstrip(_MONEY_SIGNS) == tidy(text)]
        if len(fitting) != 1:
            raise self._not_a_face(text)
        return fitting[0]

    def _face_of_colour(self, label: str, colour: str) -> Card:
        """A face whose colour, or its first letter, is given too and must be right."""
        face = self.face(label)
        if colour in (face.suit, face.suit[:1]):
            return face
        if not face.suit:
            raise InputError(f"{face} is of no colour, not {quoted(colour)}.")
        raise InputError(f"{face} is {face.suit}, not {quoted(colour)}.")

    def face(self, label: str) -> Card:
        """The face with a label. 07 is 7, but 00 is not 0."""
        if without_zeros := label.lstrip("0"):
            label = without_zeros
        if label not in self._by_label:
            raise self._not_a_face(label)
        return self._by_label[label]

    def _not_a_face(self, text: str) -> InputError:
        what = "a pocket of this wheel" if self.name == WHEEL else "a face of these dice"
        return InputError(f"{quoted(text)} is not {what}. Use {numbers_text(self.copies)}.")

    def faces(self, text: str) -> frozenset[Card]:
        """The faces of a group by its name, or of a list such as "0, 00, 1 to 3"."""
        return frozenset(self.listed(text))

    def listed(self, text: str) -> list[Card]:
        """As `faces`, but a face that the list repeats is there each time."""
        group = self.groups.get(slug(text))
        if group and not has_minus_sign(text):
            return sorted(group)
        if self.has_signs:
            return list(map(self._sign, _BETWEEN_SIGNS.split(text)))
        return list(map(self.face, labels_in(text)))

    def around(self, pocket: Card, each_side: int) -> tuple[Card, ...]:
        """A pocket with its neighbours on the wheel, clockwise."""
        middle = self.order.index(pocket)
        places = range(middle - each_side, middle + each_side + 1)
        return tuple(self.order[place % len(self.order)] for place in places)

    def check(self, cards: Collection[Card]) -> None:
        """Any face can come any number of times."""

    def deal(self, count: int, rng: Random) -> list[Card]:
        return rng.choices(self.contents, k=count)


def labels_in(text: str) -> list[str]:
    """The words of a list of numbers, with each range written out. Minus signs are kept.

    >>> labels_in("0, 00, 1 to 3"), labels_in("17/20")
    (['0', '00', '1', '2', '3'], ['17', '20'])
    >>> labels_in("-1-2")
    ['-1', '2']
    """
    without_ranges = _RANGE.sub(_written_out, tidy(text))
    words = _SEPARATOR.split(MINUS_SIGN.sub(_KEPT_MINUS, without_ranges))
    return [word.replace(_KEPT_MINUS, "-") for word in words if word]


def _written_out(ends: re.Match[str]) -> str:
    """Every number of a range. One that runs backwards is left as it is, to be refused."""
    first = int(ends[1])
    last = int(ends[2])
    if first > last:
        return ends[0]
    return " ".join(map(str, range(first, last + 1)))


def numbers_text(faces: Iterable[Card]) -> str:
    """Some faces as a list, in which a long run is given by its ends.

    >>> numbers_text(Face(label) for label in ["0", "00", "1", "2", "3", "4", "7", "8"])
    '0, 00, 1 to 4, 7, 8'
    """
    pieces: list[str] = []
    for run in _runs(faces):
        if len(run) > _LONGEST_RUN_LISTED:
            pieces.append(f"{run[0]} to {run[-1]}")
        else:
            pieces += map(str, run)
    return ", ".join(pieces)


def _runs(faces: Iterable[Card]) -> list[list[Card]]:
    """Some faces in order, split wherever a number is skipped. A zero is part of no run."""
    runs: list[list[Card]] = []
    previous = 0
    for face in sorted(faces):
        if previous > 0 and face.rank == previous + 1:
            runs[-1].append(face)
        else:
            runs.append([face])
        previous = face.rank
    return runs


def spot_of(faces: Iterable[Card]) -> Spot:
    """The spot that covers some faces, named by their numbers. A face may be given twice."""
    ordered = sorted(faces)
    repeats = tuple(face for before, face in pairwise(ordered) if face == before)
    return Spot("-".join(map(str, ordered)), frozenset(ordered), repeats)
