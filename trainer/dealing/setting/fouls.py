"""Settings that are foul, and others that look it."""

from collections.abc import Iterator
from random import Random

from rules.equipment.cards import ACE, JOKER, RANKS, Card, Shoe
from rules.keys.setting import FoulTopic
from rules.model.setting.parts import Setting
from rules.rankings.matchers import OfClass
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import Split, split_with_low
from trainer.dealing.sketching.hands import hand_passing
from trainer.dealing.sketching.sketch import Sketch

_TRIES = 200
_LOWEST_TOP_CARD = 10
_SHARE_WITH_A_SET = 0.5


def foul_topics(setting: Setting, shoe: Shoe) -> Iterator[FoulTopic]:
    """Those of the topics that the parts and the deck allow."""
    low_has_sets = any(shape.sets for shape in setting.low.ranking.classes)
    allowed = {
        FoulTopic.HIGHER_CLASS: low_has_sets,
        FoulTopic.HIGHER_SET: low_has_sets,
        FoulTopic.SECOND_CARD: setting.low.cards > 1,
        FoulTopic.BY_A_JOKER: JOKER in shoe.copies,
        FoulTopic.RUN_OR_FLUSH: bool(_runs_and_flushes(setting)),
    }
    return (topic for topic in FoulTopic if allowed.get(topic, True))


def setting_for(topic: FoulTopic, setting: Setting, shoe: Shoe, rng: Random) -> Split | None:
    """A hand that is set so as to teach a topic, or None if none comes."""
    for _ in range(_TRIES):
        split = _a_try(topic, setting, shoe, rng)
        if split and topic_of(setting, split) is topic:
            return split
    return None


def topic_of(setting: Setting, split: Split) -> FoulTopic:
    """What makes a setting foul, or keeps it from that."""
    high_level, *high = split.high.strength
    low_level, *low = split.low.strength
    if split.is_foul and JOKER in split.low_cards:
        return FoulTopic.BY_A_JOKER
    if high_level != setting.levels_as_high[low_level]:
        if split.is_foul:
            return FoulTopic.HIGHER_CLASS
        if high_level in _runs_and_flushes(setting):
            return FoulTopic.RUN_OR_FLUSH
        return FoulTopic.PLAIN
    if not split.is_foul:
        return FoulTopic.LEVEL if high[: len(low)] == low else FoulTopic.CLOSE
    if high[0] == low[0]:
        return FoulTopic.SECOND_CARD
    return FoulTopic.HIGHER_SET if low_level else FoulTopic.HIGHER_CARD


def _runs_and_flushes(setting: Setting) -> list[int]:
    classes = setting.high.ranking.classes
    return [level for level, shape in enumerate(classes) if shape.run or shape.suited]


def _a_try(topic: FoulTopic, setting: Setting, shoe: Shoe, rng: Random) -> Split | None:
    if topic is FoulTopic.PLAIN:
        return house_way(setting, tuple(shoe.deal(setting.cards, rng)))
    sketch = Sketch(setting.high.ranking, shoe.copies, rng)
    top = rng.randint(_LOWEST_TOP_CARD, ACE)
    if topic is FoulTopic.BY_A_JOKER:
        sketch.add_wild()
    is_a_set = topic in (FoulTopic.HIGHER_CLASS, FoulTopic.HIGHER_SET)
    may_be_a_set = topic not in (FoulTopic.HIGHER_CARD, FoulTopic.SECOND_CARD)
    if is_a_set or (may_be_a_set and rng.random() < _SHARE_WITH_A_SET):
        top = rng.choice(RANKS)
        for _ in range(setting.low.cards - len(sketch.cards)):
            sketch.add(top)
    elif not sketch.cards:
        sketch.add(top)
    sketch.add_singles(setting.low.cards, top)
    low = sketch.finished(setting.low.cards)
    left = {card: copies - low.count(card) for card, copies in shoe.copies.items()}
    high = _high_beside(topic, setting, low, left, rng)
    return split_with_low(setting, (*high, *low), low) if high else None


def _high_beside(
    topic: FoulTopic, setting: Setting, low: tuple[Card, ...], left: dict[Card, int], rng: Random
) -> tuple[Card, ...] | None:
    ranking, size = setting.high.ranking, setting.high.cards
    level, *ranks = setting.low.ranking.value(low).strength
    if topic in (FoulTopic.LEVEL, FoulTopic.SECOND_CARD):
        sketch = Sketch(ranking, left, rng)
        for card in low if topic is FoulTopic.LEVEL else low[:1]:
            sketch.add(card.rank)
        sketch.add_singles(size, ACE if level else ranks[-1])
        return sketch.finished(size)
    level = setting.levels_as_high[level]
    if topic is FoulTopic.RUN_OR_FLUSH:
        level = rng.choice(_runs_and_flushes(setting)[:2])
    elif topic is FoulTopic.HIGHER_CLASS:
        level = 0
    return hand_passing(OfClass(level, ""), ranking, size, left, rng)
