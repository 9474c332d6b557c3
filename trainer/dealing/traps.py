"""The traps: cases in which the cards themselves are easy to get wrong."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules.equipment.cards import ACE, RANKS, SUITS
from rules.keys.topics import GeneralTopic, HandTopic, SideTopic
from rules.mistakes.kinds import MistakeKind
from rules.mistakes.misreadings import misread_in
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import CardRanking, kicker_decides
from rules.rankings.shapes import Ace, Shape
from rules.rankings.values import HandValue
from rules.referee.settlement import Settlement
from trainer.dealing.board import board_traps
from trainer.dealing.case import Aim, Case
from trainer.titles import topics as titles
from trainer.titles.topic_name import TopicName

_KING = ACE - 1
# The lowest classes meet all the time, and it is the rarer meetings that catch dealers out.
_LOWEST_RARE_LEVEL = 3


def all_traps(game: Game) -> list[Case]:
    traps = [*qualifier_traps(game), *showdown_traps(game), *_line_traps(game)]
    for hand in game.hands.values():
        traps += hand_traps(hand)
    if game.turn:
        from trainer.dealing.turns.money_cases import turn_traps

        traps += turn_traps(game, game.turn)
    return traps


# One hand.


def hand_traps(hand: Hand) -> Iterator[Case]:
    """The ways in which a hand of this ranking and size can be misread."""
    ranking = hand.ranking
    if isinstance(ranking, FacesRanking | LengthRanking):
        return
    yield from wild_traps(hand)
    is_by_pattern = isinstance(ranking, PatternRanking)
    if isinstance(ranking, PatternRanking) and ranking.best_of == 1:
        yield _misread(hand, HandTopic.ACE, MistakeKind.ACE_MISPLACED, Special("", ranks=(ACE,)))
    shapes = ranking.classes if isinstance(ranking, PatternRanking) else ranking.melds
    runs = [shape for shape in shapes if 1 < shape.run <= hand.size]
    if not runs:
        return
    yield from _run_traps(hand, ranking, runs)
    if not is_by_pattern and hand.size > 2:
        yield _misread(hand, HandTopic.OVERLAPPING_MELDS, MistakeKind.MELD_USED_TWICE, None)


def wild_traps(hand: Hand) -> Iterator[Case]:
    """A wild card that makes more than it seems to, and a bug that makes less."""
    ranking = hand.ranking
    if not isinstance(ranking, PatternRanking) or ranking.wild is None:
        return
    needs_one = Special("", natural=False)
    is_ever_free = ranking.wild.completes != ()
    if is_ever_free:
        yield _misread(hand, HandTopic.WILD_CARD, MistakeKind.WILD_CARD_MISSED, needs_one)
    if ranking.wild.otherwise:
        yield _misread(hand, HandTopic.BUG_NOT_WILD, MistakeKind.BUG_TAKEN_AS_WILD, needs_one)


def _run_traps(hand: Hand, ranking: CardRanking, runs: list[Shape]) -> Iterator[Case]:
    """The shortest runs that an ace seems to make and does not, or makes and seems not to."""
    length = min(shape.run for shape in runs)
    suit_groups: tuple[str, ...] = ()
    if all(shape.suited for shape in runs):
        suit_groups = tuple(SUITS)
    from_the_ace = (ACE, *range(RANKS.start, length + 1))
    ace_is_both = ranking.ace is Ace.HIGH_OR_LOW
    # Two cards cannot turn a corner if the ace runs both ways.
    if length > 2 or not ace_is_both:
        false_run = from_the_ace
        if ranking.ace is not Ace.HIGH:
            false_run = (_KING, *from_the_ace[:-1])
        cards = Special("", ranks=false_run, suit_groups=suit_groups)
        yield _misread(hand, HandTopic.CORNER_RUN, MistakeKind.CORNER_RUN, cards)
    if isinstance(ranking, PatternRanking) and ace_is_both:
        cards = Special("", ranks=from_the_ace, suit_groups=suit_groups)
        yield _misread(hand, HandTopic.RUN_FROM_THE_ACE, MistakeKind.ACE_LOW_RUN_MISSED, cards)


def _misread(hand: Hand, topic: HandTopic, kind: MistakeKind, cards: Special | None) -> Case:
    """The hand is open to one kind of misreading. `cards` are some that would make it so."""

    def fits(dealt: Settlement) -> bool:
        return any(reading.mistake.kind is kind for reading in misread_in(dealt, hand))

    aims = (Aim(hand.name, cards),) if cards else ()
    return Case(titles.of_hand(hand.name, topic), fits, aims)


# Thresholds.


class _Edges(NamedTuple):
    """The hands on either side of a threshold."""

    just_passes: Matcher
    # None where every hand passes.
    just_fails: Matcher | None


def qualifier_traps(game: Game) -> Iterator[Case]:
    """The worst hand that qualifies, and the best that does not."""
    if not game.showdown or not game.showdown.qualifier:
        return
    hand = game.showdown.second
    edges = _edges_of(game.showdown.qualifier)
    yield _at_edge(titles.of_side(hand, SideTopic.JUST_QUALIFIES), hand, edges.just_passes)
    if edges.just_fails:
        yield _at_edge(titles.of_side(hand, SideTopic.JUST_MISSES), hand, edges.just_fails)


def _line_traps(game: Game) -> Iterator[Case]:
    """The best hand that misses each threshold in a paytable."""
    for lookup in game.paytables.values():
        for line in lookup.table.lines:
            if not isinstance(line.matcher, AtLeast):
                continue
            if just_fails := _edges_of(line.matcher).just_fails:
                yield _at_edge(titles.just_below(line), lookup.hand, just_fails)


def _edges_of(threshold: AtLeast | Score) -> _Edges:
    if isinstance(threshold, Score):
        if threshold.low:
            inside = threshold.low
            outside = inside - 1
        else:
            inside = threshold.high
            outside = inside + 1
        return _Edges(Score(inside, inside), Score(outside, outside))
    level, *ranks = threshold.floor
    if ranks and ranks[-1] > RANKS.start:
        one_rank_lower = (level, *ranks[:-1], ranks[-1] - 1)
        return _Edges(threshold, AtLeast(one_rank_lower, ""))
    if level > 0:
        top_of_the_class_below = (level - 1, ACE)
        return _Edges(threshold, AtLeast(top_of_the_class_below, ""))
    return _Edges(threshold, None)


def _at_edge(topic: TopicName, hand: str, edge: Matcher) -> Case:
    """The hand is exactly at an edge, and no better."""

    def fits(dealt: Settlement) -> bool:
        value = dealt.hands[hand]
        if isinstance(edge, AtLeast):
            return value.strength[: len(edge.floor)] == edge.floor
        return edge.fits(value)

    return Case(topic, fits, (Aim(hand, edge),))


# Two hands.


def showdown_traps(game: Game) -> Iterator[Case]:
    """The showdowns that are close, or seldom seen."""
    showdown = game.showdown
    if not showdown or game.turn:
        return  # A turn has traps of its own, since it may end with several hands.
    ranking = game.hands[showdown.first].ranking
    yield contest(showdown, titles.general(GeneralTopic.EQUAL_HANDS), _are_equal)
    yield from board_traps(game)
    if not isinstance(ranking, PatternRanking):
        yield contest(showdown, titles.general(GeneralTopic.ONE_POINT_APART), _are_one_point_apart)
        return
    if ranking.best_of > 1:
        topic = titles.general(GeneralTopic.KICKER_DECIDES)
        yield contest(showdown, topic, partial(kicker_decides, ranking))
    for level in range(_LOWEST_RARE_LEVEL, len(ranking.classes)):
        higher = OfClass(level, ranking.classes[level].name)
        lower = OfClass(level - 1, ranking.classes[level - 1].name)
        yield _classes_meet(showdown, higher, lower)
        yield _classes_meet(showdown, lower, higher)


def contest(
    showdown: Showdown, topic: TopicName, test: Callable[[HandValue, HandValue], bool]
) -> Case:
    """A showdown that counts, in which the first and second hands pass a test."""

    def fits(dealt: Settlement) -> bool:
        first = dealt.hands[showdown.first]
        second = dealt.hands[showdown.second]
        return qualifies(showdown, second) and test(first, second)

    return Case(topic, fits)


def qualifies(showdown: Showdown, second: HandValue) -> bool:
    """Whether the second hand qualifies. Every hand does where there is no qualifier."""
    return showdown.qualifier is None or showdown.qualifier.fits(second)


def _classes_meet(showdown: Showdown, first_class: OfClass, second_class: OfClass) -> Case:
    def are_of_the_classes(first: HandValue, second: HandValue) -> bool:
        return first_class.fits(first) and second_class.fits(second)

    case = contest(showdown, titles.classes_meet(first_class, second_class), are_of_the_classes)
    aims = (Aim(showdown.first, first_class), Aim(showdown.second, second_class))
    return replace(case, aims=aims)


def _are_equal(first: HandValue, second: HandValue) -> bool:
    return first.strength == second.strength


def _are_one_point_apart(first: HandValue, second: HandValue) -> bool:
    return abs(first.strength[0] - second.strength[0]) == 1
