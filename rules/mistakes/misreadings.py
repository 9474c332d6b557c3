"""The ways in which one hand is commonly misread."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rules.equipment.cards import ACE, RANKS, Card, cards_text, rank_symbol
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.hands import Hand
from rules.rankings.faces import FacesRanking
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Meld, PointsRanking
from rules.rankings.shapes import Ace
from rules.rankings.values import NOT_DEALT, HandValue
from rules.referee.settlement import Settlement

_NO_CORNER = "A run never turns the corner at the ace."


class Misreading(NamedTuple):
    mistake: Mistake
    value: HandValue


def misread_in(right: Settlement, hand: Hand) -> list[Misreading]:
    ranking, value, cards = hand.ranking, right.hands[hand.name], right.round.held(hand)
    if value is NOT_DEALT:
        return []
    if isinstance(ranking, FacesRanking):
        return list(_of_zeros(ranking, cards))
    if isinstance(ranking, PatternRanking):
        found = _of_pattern(ranking, value, cards)
    else:
        found = _of_points(ranking, value, cards)
    return [each for each in found if each.value.strength != value.strength]


def _of_zeros(ranking: FacesRanking, cards: tuple[Card, ...]) -> Iterator[Misreading]:
    for other in ranking.device.copies if len(cards) == 1 and not cards[0].rank else ():
        if not other.rank and other != cards[0]:
            mistake = Mistake(
                MistakeKind.ZEROS_MIXED,
                f"took {cards[0]} for {other}",
                "They are different pockets.",
            )
            yield Misreading(mistake, ranking.value((other,)))


def _of_pattern(
    ranking: PatternRanking, value: HandValue, cards: tuple[Card, ...]
) -> Iterator[Misreading]:
    if not any(card.rank == ACE for card in cards):
        return
    if ranking.best_of == 1:
        low = ranking.ace is Ace.LOW
        did, rule = (
            f"took the ace as {'high' if low else 'low'}",
            f"It is {'low' if low else 'high'}.",
        )
        yield Misreading(
            Mistake(MistakeKind.ACE_MISPLACED, did, rule),
            value._replace(strength=(0, ACE if low else 1)),
        )
        return
    if ranking.ace is Ace.HIGH_OR_LOW and ranking.classes[value.strength[0]].run:
        run = "-".join(map(rank_symbol, range(1, ranking.best_of + 1)))
        rule = f"The ace may be low: {run} is the lowest run."
        mistake = Mistake(
            MistakeKind.ACE_LOW_RUN_MISSED, f"missed that {run} is a {value.name}", rule
        )
        yield Misreading(mistake, _ace_high(ranking).value(cards))
    for pick in combinations(cards, ranking.best_of):
        suited = len({card.suit for card in pick}) == 1
        runs = [
            n for n, shape in enumerate(ranking.classes) if shape.run and shape.suited <= suited
        ]
        if runs and runs[-1] > value.strength[0] and (run := _corner(pick, ranking.ace)):
            name = ranking.classes[runs[-1]].name
            mistake = Mistake(MistakeKind.CORNER_RUN, f"took {run} for a {name}", _NO_CORNER)
            yield Misreading(mistake, HandValue((runs[-1], RANKS.start), name, None, (pick,)))
            return


@lru_cache(maxsize=16)
def _ace_high(ranking: PatternRanking) -> PatternRanking:
    return replace(ranking, ace=Ace.HIGH)


def _corner(cards: tuple[Card, ...], ace: Ace) -> str:
    """The ranks, where they would be a run if ranks went round in a circle, but are not one."""
    held = {card.rank for card in cards}
    circle = [*RANKS, *RANKS]
    for start in range(len(RANKS) - len(cards), len(RANKS)):
        run = circle[start : start + len(cards)]
        allowed = (run[-1] == ACE and ace is not Ace.LOW) or (run[0] == ACE and ace is not Ace.HIGH)
        if set(run) == held and not allowed:
            return "-".join(map(rank_symbol, run))
    return ""


def _of_points(
    ranking: PointsRanking, value: HandValue, cards: tuple[Card, ...]
) -> Iterator[Misreading]:
    def without(melded: tuple[Card, ...], slip: MistakeKind, did: str, rule: str) -> Misreading:
        left = list(cards)
        for card in melded:
            left.remove(card)
        points = sum(ranking.points[card.rank] for card in left)
        return Misreading(Mistake(slip, did, rule), ranking.scored(points, cards))

    if ranking.modulo and not ranking.melds:
        rule = f"Each whole {ranking.modulo} is dropped from the total."
        yield without((), MistakeKind.TENS_KEPT, "kept the whole total", rule)
    melds = list(ranking.melds_in(cards))
    everything = tuple(card for card in cards if any(card in meld.cards for meld in melds))
    if melds:
        yield without(
            everything,
            MistakeKind.MELD_USED_TWICE,
            "used one card in two melds",
            "A card serves in one meld only.",
        )
        yield without((), MistakeKind.MELD_MISSED, "missed a meld", "Melded cards count 0.")
    for meld in (meld for meld in melds if _overlaps_a_rival(meld, melds)):
        did = f"melded {cards_text(meld.cards)}, which leaves more points"
        yield without(meld.cards, MistakeKind.WRONG_MELD, did, "The lowest count stands.")
    for shape in (shape for shape in ranking.melds if shape.run):
        for pick in combinations(cards, shape.run):
            ranks, suited = [card.rank for card in pick], len({card.suit for card in pick}) == 1
            if shape.suited <= suited and (run := _corner(pick, ranking.ace)):
                yield without(pick, MistakeKind.CORNER_RUN, f"took {run} for a run", _NO_CORNER)
            elif shape.suited > suited and not melds and shape.order(ranks, True, ranking.ace):
                did = f"melded {cards_text(pick)}"
                yield without(pick, MistakeKind.UNSUITED_RUN, did, "A run melds only in one suit.")


def _overlaps_a_rival(meld: Meld, melds: list[Meld]) -> bool:
    ours = set(meld.cards)
    return any(ours & set(each.cards) and not ours >= set(each.cards) for each in melds)
