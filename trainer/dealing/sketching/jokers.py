"""The hands in which a joker is easy to misread, for any ranking in which jokers are wild."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from rules.equipment.cards import ACE, JOKER, RANKS, SUITS, Card, Shoe
from rules.keys.setting import JokerTopic
from rules.rankings.matchers import OfClass, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Ace
from rules.rankings.values import HandValue
from trainer.dealing.sketching.hands import hand_passing
from trainer.titles import setting as set_titles
from trainer.titles.topic_name import TopicName

_TRIES = 60


class JokerUse(NamedTuple):
    """One way in which a joker is used, and how to tell it."""

    topic: TopicName
    aim: Special
    also: Callable[[HandValue], bool] = lambda _: True


def joker_rank(value: HandValue) -> int | None:
    """What the one wild card of a hand counts as. None if the hand is as good without it."""
    if value.wild is None or len(value.cards) - len(value.wild.naturals) != 1:
        return None
    best = [pick for pick in value.wild.picks if pick.strength == value.strength]
    readings = {pick.stand_ins for pick in best}
    if len(readings) != 1 or best[0].wild_cards != (JOKER,):
        return None
    return best[0].stand_ins[0]


def joker_uses(name: str, ranking: PatternRanking) -> Iterator[JokerUse]:
    """A use for each class that a joker can make, and those in which its rank is a surprise."""
    assert ranking.wild
    for level, shape in enumerate(ranking.classes):
        is_free = ranking.wild.is_free_in(level)
        # A card that is free makes more than the lowest class, and three of a kind before two pair.
        is_passed_over = is_free and (level == 0 or shape.sets == (2, 2))
        if is_passed_over or (not is_free and (shape.run or shape.suited)):
            continue
        named = partial(set_titles.of_joker, name, OfClass(level, shape.name))
        aim = Special("", level=level, natural=False)
        yield JokerUse(named(JokerTopic.MAKES), aim)
        if shape.run and not shape.suited:
            yield JokerUse(named(JokerTopic.AT_AN_END), aim, _is_open_at_both_ends)
        if shape.run and ranking.ace is Ace.HIGH_OR_LOW:
            ranks = (*range(RANKS.start, shape.run + 1), ACE)
            from_the_ace = Special("", level=level, ranks=ranks, natural=False)
            yield JokerUse(named(JokerTopic.RUN_FROM_THE_ACE), from_the_ace)
        if shape.suited and not shape.run:
            yield JokerUse(named(JokerTopic.BELOW_AN_ACE), aim, _is_no_ace)


def _is_open_at_both_ends(value: HandValue) -> bool:
    ranks = [card.rank for card in value.best_picks[0] if card != JOKER]
    return max(ranks) - min(ranks) == len(ranks) - 1 and max(ranks) < ACE


def _is_no_ace(value: HandValue) -> bool:
    return joker_rank(value) != ACE


def hand_with(
    use: JokerUse, ranking: PatternRanking, size: int, shoe: Shoe, rng: Random
) -> tuple[Card, ...] | None:
    """A hand in which the joker is used in this way, and counts as just one rank."""
    for _ in range(_TRIES):
        cards = hand_passing(use.aim, ranking, size, shoe.copies, rng)
        if cards is None:
            return None
        value = ranking.value(cards)
        if joker_rank(value) and use.also(value):
            return cards
    return None


def flush_improved(
    level: int, ranking: PatternRanking, size: int, shoe: Shoe, rng: Random
) -> tuple[Card, ...] | None:
    """A hand that is a flush without its joker, and a better one with it."""
    natural = Special("", level=level, suit_groups=tuple(SUITS), natural=True)
    without_jokers = {card: copies for card, copies in shoe.copies.items() if card != JOKER}
    for _ in range(_TRIES):
        others = hand_passing(natural, ranking, size - 1, without_jokers, rng)
        if others is None:
            return None
        value = ranking.value((*others, JOKER))
        if value.strength[0] == level and joker_rank(value):
            return (*others, JOKER)
    return None
