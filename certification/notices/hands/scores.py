"""Worked hands of a ranking by points: one for each way in which cards are not simply added."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice
from typing import NamedTuple

from certification.notices.hands.examples import LOOSE_RANKS, hands_of_ranks, hands_of_shape
from rules.basics.words import sentence
from rules.equipment.cards import Card, Shoe
from rules.rankings.points import Busting, PointsRanking, cards_left
from rules.rankings.shapes import Shape
from rules.rankings.values import Count, HandValue
from rules.wording.hand_titles import value_title
from rules.wording.hands import meld_title

# So many hands with a meld are tried, before that meld is left without an example.
_MOST_TRIES = 50


class Worked(NamedTuple):
    """Some cards, what they are an example of, and how they come to their score."""

    cards: tuple[Card, ...]
    title: str
    working: str
    score: int


def worked_hands(ranking: PointsRanking, size: int, shoe: Shoe) -> list[Worked]:
    """The examples, the best hand first."""
    if ranking.busting:
        found = _up_to_a_limit(ranking, ranking.busting, size, shoe)
    else:
        found = _added_and_melded(ranking, size, shoe)
    return sorted(found, key=lambda hand: ranking.value(hand.cards).strength, reverse=True)


def _first(
    ranking: PointsRanking, size: int, shoe: Shoe, is_wanted: Callable[[HandValue], bool]
) -> tuple[Card, ...] | None:
    """The first hand of mixed suits and unlike ranks that is wanted, if there is one."""
    for ranks in combinations(LOOSE_RANKS, size):
        for cards in islice(hands_of_ranks(ranks, False, shoe), 1):
            if is_wanted(ranking.value(cards)):
                return cards
    return None


def _worked(ranking: PointsRanking, cards: tuple[Card, ...], title: str, working: str) -> Worked:
    score = ranking.value(cards).points
    assert score is not None
    return Worked(cards, sentence(title), working, score)


def _sum(ranking: PointsRanking, cards: tuple[Card, ...]) -> str:
    return " + ".join(str(ranking.points[card.rank]) for card in cards)


def _added_and_melded(ranking: PointsRanking, size: int, shoe: Shoe) -> Iterator[Worked]:
    def is_plain_sum(value: HandValue) -> bool:
        has_a_meld = bool(ranking.best_melds(value.cards))
        return value.points == ranking.face_total(value.cards) and not has_a_meld

    def drops_points(value: HandValue) -> bool:
        return not is_plain_sum(value) and not ranking.best_melds(value.cards)

    if cards := _first(ranking, size, shoe, is_plain_sum):
        title = "nothing matches" if ranking.melds else "add the cards"
        yield _worked(ranking, cards, title, _sum(ranking, cards))
    if ranking.modulo and (cards := _first(ranking, size, shoe, drops_points)):
        total = ranking.face_total(cards)
        dropped = total - total % ranking.modulo
        working = f"{_sum(ranking, cards)} = {total}, less {dropped}"
        yield _worked(ranking, cards, f"drop each whole {ranking.modulo}", working)
    for variety, meld in enumerate(ranking.melds):
        if meld.size <= size:
            yield from islice(_with_a_meld(ranking, meld, size, shoe, variety), 1)


def _with_a_meld(
    ranking: PointsRanking, meld: Shape, size: int, shoe: Shoe, variety: int
) -> Iterator[Worked]:
    """Hands whose one meld is of this kind."""
    for melded in islice(hands_of_shape(meld, meld.size, shoe, variety=variety), _MOST_TRIES):
        cards = melded
        for rank in LOOSE_RANKS[2 + variety % 3 :]:
            for extra in islice(hands_of_ranks([rank], False, shoe, cards, variety=variety + 1), 1):
                if len(cards) < size and _is_only_meld(ranking, cards + extra, melded):
                    cards += extra
        if len(cards) == size and _is_only_meld(ranking, cards, melded):
            working = "Every card counts 0"
            if rest := cards_left(cards, melded):
                working = f"0 for the {meld.name}, plus {_sum(ranking, rest)}"
            yield _worked(ranking, cards, meld_title(meld), working)


def _is_only_meld(
    ranking: PointsRanking, cards: tuple[Card, ...], melded: tuple[Card, ...]
) -> bool:
    return [sorted(meld.cards) for meld in ranking.best_melds(cards)] == [sorted(melded)]


def _up_to_a_limit(
    ranking: PointsRanking, busting: Busting, size: int, shoe: Shoe
) -> Iterator[Worked]:
    for special in busting.above_scores[:1]:
        if cards := _first(ranking, special.size or size, shoe, special.fits):
            yield _worked(ranking, cards, special.name, "It beats any total")

    def is_soft(value: HandValue) -> bool:
        return Count.SOFT in value.counts and value.strength[0] < busting.limit - 2

    if cards := _first(ranking, size, shoe, is_soft):
        working = f"It can also count as {ranking.face_total(cards)}"
        yield _worked(ranking, cards, value_title(ranking, ranking.value(cards)), working)
    if cards := _first(ranking, size + 1, shoe, lambda value: Count.BUST in value.counts):
        yield _worked(ranking, cards, "bust", f"{_sum(ranking, cards)} is over {busting.limit}")
