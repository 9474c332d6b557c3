"""Tests of a hand of cards that have two readings.

Each function takes the clause's words, and the `others`: the other tests that the same bet or step
makes of the hand.
"""

import re
from collections.abc import Sequence

from certification.checks.readings.doubt import Doubt
from rules.basics.words import listing
from rules.equipment.cards import ACE, RANKS, rank_name
from rules.model.conditions import Has, Verb
from rules.model.hands import Hand
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, is_lead
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import LOW_ACE, Shape
from rules.rankings.values import NO_CEILING, Count

_DENIES = " does not have "
_NUMBER_WITH_ARTICLE = re.compile(r".* an? (?:[2-9]|10)")


def doubt_of_pattern(
    hand: Hand, ranking: PatternRanking, has: Has, words: str, others: Sequence[Matcher]
) -> Doubt | None:
    test = has.matcher
    if ranks := ranks_named_alone(hand, ranking, test, words):
        return _doubt_of_ranks_alone(hand, test.name, ranks, words)
    level = _level_named(test)
    if not level:
        return None
    left_out = []
    for better in range(level + 1, len(ranking.classes)):
        shape = ranking.classes[better]
        if always_fits(shape, ranking.classes[level]) and not _is_provided_for(better, others):
            left_out.append(shape.name)
    if not left_out:
        return None
    subject = _subject(hand, words)
    return Doubt(
        f"that hand and no better, which leaves out {listing(left_out)}",
        f"{subject} exactly {test.name}",
        "that hand or any better",
        f"{subject} {test.name} or better",
    )


def ranks_named_alone(
    hand: Hand, ranking: PatternRanking, test: Matcher, words: str
) -> tuple[int, ...]:
    """The ranks of words such as "an ace", which are read as "ace high". Otherwise none."""
    if not isinstance(test, AtLeast) or test.floor != test.ceiling or hand.size == 1:
        return ()
    level, *ranks = test.floor
    says_high = re.search(r"\bhigh\b", words) or ranking.classes[0].name in words
    if level > 0 or says_high:
        return ()
    return tuple(ranks)


def always_fits(shape: Shape, other: Shape) -> bool:
    """Whether any cards of one shape are also of another, as a full house is also a pair."""
    if (other.suited and not shape.suited) or (other.run and not shape.run):
        return False
    if len(other.sets) > len(shape.sets):
        return False
    return all(size >= needed for size, needed in zip(shape.sets, other.sets, strict=False))


def a_card_of(rank: int) -> str:
    name = rank_name(ACE if rank == LOW_ACE else rank)
    if name[0] in "ae":
        return f"an {name}"
    return f"a {name}"


def _doubt_of_ranks_alone(hand: Hand, name: str, ranks: Sequence[int], words: str) -> Doubt:
    holds = " and ".join(f"{hand.name} holds {a_card_of(rank)}" for rank in ranks)
    if _DENIES in words:
        holds = f"{{not: {holds}}}"
    spelling = f"{_subject(hand, words)} {as_high_cards(ranks)}"
    cards = listing(map(a_card_of, ranks))
    return Doubt(f"{name}, with no better hand", spelling, f"holding {cards} in any hand", holds)


def as_high_cards(ranks: Sequence[int]) -> str:
    names = [rank_name(ACE if rank == LOW_ACE else rank) for rank in ranks]
    return f"{'-'.join(names)} high"


def _level_named(test: Matcher) -> int | None:
    """The class of a test for "a flush" or "a pair of aces", which takes in no better class."""
    if isinstance(test, OfClass):
        return test.level
    if isinstance(test, AtLeast) and test.floor == test.ceiling:
        return test.floor[0]
    return None


def _is_provided_for(level: int, others: Sequence[Matcher]) -> bool:
    for test in others:
        if _level_named(test) == level:
            return True
        if isinstance(test, AtLeast) and not test.ceiling and test.floor[0] <= level:
            return True
    return False


def doubt_of_points(
    hand: Hand,
    ranking: PointsRanking,
    has: Has,
    words: str,
    others: Sequence[Matcher],
    *,
    settles: bool,
) -> Doubt | None:
    """`settles` is whether the clause is a bet's. A step asks nothing more of a hand that busts."""
    test = has.matcher
    if not isinstance(test, Score):
        return None
    if has.verb is Verb.WINS_BY and test.low == test.high and not any(map(is_lead, others)):
        wins_by = f"{hand.name} wins by"
        exactly, or_more = f"{wins_by} exactly {test.low}", f"{wins_by} {test.low} or more"
        return Doubt("that margin and no more", exactly, "that margin or more", or_more)
    if test.of is not Count.POINTS:
        return None
    if _NUMBER_WITH_ARTICLE.fullmatch(words):
        return _doubt_of_a_number(hand, ranking, test.low, words)
    if settles and (limit := limit_passed_unawares(hand, ranking, test, others)):
        standing = f"{hand.name} has {test.low}-{limit}"
        or_bust = f"{{any: [{standing}, {hand.name} busts]}}"
        if _DENIES in words:
            standing, or_bust = f"{{not: {standing}}}", f"{{not: {or_bust}}}"
        return Doubt("taking in a hand that busts", or_bust, "a hand that has not bust", standing)
    return None


def limit_passed_unawares(
    hand: Hand, ranking: PointsRanking, test: Matcher, others: Sequence[Matcher]
) -> int | None:
    """The limit, where a test such as "17 or more" takes in a bust and no other speaks of one."""
    if ranking.busting is None or not isinstance(test, Score) or test.of is not Count.POINTS:
        return None
    limit = ranking.busting.limit
    can_bust = (hand.size + hand.draws) * max(ranking.points.values()) > limit
    if not can_bust or test.high != NO_CEILING or test.low > limit:
        return None
    if any(isinstance(other, Score) and other.of is Count.BUST for other in others):
        return None
    return limit


def _doubt_of_a_number(hand: Hand, ranking: PointsRanking, number: int, words: str) -> Doubt | None:
    """Words such as "has a 7" may be about a total or about a card."""
    ranks_worth_it = [rank for rank in RANKS if ranking.points[rank] == number]
    are_the_same = hand.size + hand.draws == 1 and ranks_worth_it == [number]
    takes_card_after_card = hand.draws and ranking.busting
    if are_the_same or takes_card_after_card:
        return None
    holds = f"{hand.name} holds {a_card_of(number)}"
    if _DENIES in words:
        holds = f"{{not: {holds}}}"
    total = f"{_subject(hand, words)} {number} points"
    return Doubt(f"a total of {number} points", total, "holding a card of that rank", holds)


def _subject(hand: Hand, words: str) -> str:
    if _DENIES in words:
        return f"{hand.name} does not have"
    return f"{hand.name} has"
