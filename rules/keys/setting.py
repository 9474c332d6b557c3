"""The keys of the topics on jokers, and on hands that are set in parts.

FROZEN: training records store these, so a changed letter loses every trainee's history of that
topic. New keys may be added. To change what people read, see `trainer.titles.setting`.
"""

from collections.abc import Iterable
from enum import Enum
from typing import TYPE_CHECKING

from rules.keys.key import Key
from rules.rankings.matchers import OfClass

if TYPE_CHECKING:
    from rules.model.setting.house_way import LowPick, WayLine
    from rules.model.setting.parts import Setting


class JokerTopic(Enum):
    """A way in which a joker is part of some class of hand."""

    MAKES = "with a joker"
    AT_AN_END = "with a joker at either end"
    RUN_FROM_THE_ACE = "from the ace, with a joker"
    BELOW_AN_ACE = "with a joker below an ace"
    IMPROVED = "improved by a joker"


class FoulTopic(Enum):
    """A setting that is foul, or looks it."""

    HIGHER_CLASS = "foul by its class"
    HIGHER_SET = "foul by the rank of a set"
    HIGHER_CARD = "foul by its top card"
    SECOND_CARD = "foul by a later card"
    BY_A_JOKER = "foul by a joker"
    PLAIN = "not foul"
    CLOSE = "not foul, with one class in both parts"
    LEVEL = "not foul, with equal cards in both parts"
    RUN_OR_FLUSH = "not foul, by a run or a flush"


class PartsTopic(Enum):
    """A way in which two hands that are set compare."""

    WINS_BOTH = "wins both parts"
    LOSES_BOTH = "loses both parts"
    WINS_HIGH_ONLY = "wins the high part only"
    WINS_LOW_ONLY = "wins the low part only"
    LOW_COPIED_HIGH_WON = "a copy of the low part, and the high wins"
    LOW_COPIED_HIGH_LOST = "a copy of the low part, and the high loses"
    HIGH_COPIED = "a copy of the high part"
    KICKER_IN_THE_HIGH = "a kicker decides the high part"
    KICKER_IN_THE_LOW = "a kicker decides the low part"
    RUN_FROM_THE_ACE = "the run from the ace meets another"
    FOUL = "a foul that would not have lost"


def of_joker(hand: str, of_class: OfClass, topic: JokerTopic) -> Key:
    return Key.of(f"{hand}: {of_class.name} {topic.value}")


def of_setting(topic: FoulTopic | PartsTopic) -> Key:
    return Key.of(f"setting: {topic.value}")


def way_line(setting: "Setting", line: "WayLine") -> Key:
    """A line by the hands that it is for, so that it may be moved or given a new name."""
    terms = []
    for test in line.sets:
        terms.append(
            f"{test.least_size}-{test.most_size} of {test.lowest_rank}-{test.highest_rank}"
        )
    for lowest, highest in line.singles:
        terms.append(f"a single {lowest}-{highest}")
    if line.can_make:
        terms.append(f"can make {classes_key(setting, line.can_make)}")
    return Key.of(f"house way: {', '.join(terms) or 'any hand'}")


def classes_key(setting: "Setting", levels: Iterable[int]) -> str:
    return " or ".join(setting.high.ranking.classes[level].name for level in sorted(levels))


def pick_key(setting: "Setting", pick: "LowPick") -> str:
    """What a line puts in the low part. The digest of a course's step holds this."""
    from rules.model.setting.house_way import BestLeaving, Takes

    if isinstance(pick, Takes):
        return ", ".join(
            f"{'set' if take.from_set else 'single'} {take.index}" for take in pick.cards
        )
    if isinstance(pick, BestLeaving):
        return f"leaving {classes_key(setting, pick.levels)}"
    return "; ".join(pick_key(setting, one) for one in pick.picks)


def paid_beside(line_topic: Key, of_class: OfClass) -> Key:
    return Key.of(line_topic, f", beside {of_class.name}")
