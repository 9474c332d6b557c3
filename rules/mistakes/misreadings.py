"""The ways in which one hand is commonly misread."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import assert_never

from rules.equipment.cards import ACE, RANKS, Card, rank_symbol
from rules.mistakes.kinds import Misreading, Mistake, MistakeKind
from rules.mistakes.making_cards import how_it_is_made
from rules.mistakes.miscounted_totals import miscounted_totals
from rules.mistakes.sentences import Sentences
from rules.model.hands import Hand
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Meld, PointsRanking, cards_left
from rules.rankings.shapes import LOW_ACE, Ace, Shape, in_one_suit
from rules.rankings.values import NOT_DEALT, HandValue
from rules.referee.settlement import Settlement
from rules.wording.hand_titles import value_title
from rules.wording.notation import written_cards

_NO_CORNER = "A run never turns the corner at the ace."


def misread_in(right: Settlement, hand: Hand) -> list[Misreading]:
    """Each likely misreading of one hand of a round that would make it a different hand."""
    ranking = hand.ranking
    value = right.hands[hand.name]
    if value is NOT_DEALT:
        return []
    cards = right.round.held(hand)
    match ranking:
        case LengthRanking():
            return []
        case FacesRanking():
            # All the zeros have one strength, and yet they are different results.
            return list(_zeros_mixed(ranking, cards))
        case PatternRanking():
            misreadings = misread_pattern(ranking, value, cards)
        case PointsRanking() if ranking.busting:
            misreadings = miscounted_totals(ranking, value)
        case PointsRanking():
            misreadings = _of_points(ranking, cards)
        case _:
            assert_never(ranking)
    return [misread for misread in misreadings if misread.value.strength != value.strength]


def _zeros_mixed(ranking: FacesRanking, faces: tuple[Card, ...]) -> Iterator[Misreading]:
    came = faces[0]
    if len(faces) > 1 or came.rank != 0 or ranking.device.has_signs:
        return
    for other in ranking.device.copies:
        if other.rank == 0 and other != came:
            did = f"took {came} for {other}"
            mistake = Mistake(MistakeKind.ZEROS_MIXED, did, "They are different pockets.")
            yield Misreading(mistake, ranking.value((other,)))


# Rankings by pattern, in which every misreading is about the ace or a wild card.


def misread_pattern(
    ranking: PatternRanking, value: HandValue, cards: tuple[Card, ...]
) -> Iterator[Misreading]:
    if value.wild:
        from rules.mistakes.misread_wild_cards import misread_wild_cards

        yield from misread_wild_cards(ranking, value)
    if not any(card.rank == ACE for card in cards):
        return
    if ranking.best_of == 1:
        yield _ace_misplaced(ranking, value)
        return
    is_a_run = ranking.classes[value.strength[0]].run > 0
    if is_a_run and ranking.ace is Ace.HIGH_OR_LOW:
        yield _low_run_missed(ranking, value, cards)
    if corner_run := _corner_taken_for_run(ranking, value, cards):
        yield corner_run


def _ace_misplaced(ranking: PatternRanking, value: HandValue) -> Misreading:
    """A lone ace, taken to be at the wrong end of the ranks."""
    if ranking.ace is Ace.LOW:
        mistake = Mistake(MistakeKind.ACE_MISPLACED, "took the ace as high", "It is low.")
        return Misreading(mistake, value._replace(strength=(0, ACE)))
    mistake = Mistake(MistakeKind.ACE_MISPLACED, "took the ace as low", "It is high.")
    return Misreading(mistake, value._replace(strength=(0, LOW_ACE)))


def _low_run_missed(
    ranking: PatternRanking, value: HandValue, cards: tuple[Card, ...]
) -> Misreading:
    run = _ranks_text(range(LOW_ACE, LOW_ACE + ranking.best_of))
    did = f"missed that {run} is a {value_title(ranking, value)}"
    rule = f"The ace may be low: {run} is the {ranking.ace_low_run} run."
    mistake = Mistake(MistakeKind.ACE_LOW_RUN_MISSED, did, rule)
    return Misreading(mistake, _with_ace_always_high(ranking).value(cards))


@lru_cache(maxsize=16)
def _with_ace_always_high(ranking: PatternRanking) -> PatternRanking:
    """Cached, since a ranking's strengths are remembered by its identity."""
    return replace(ranking, ace=Ace.HIGH)


def _corner_taken_for_run(
    ranking: PatternRanking, value: HandValue, cards: tuple[Card, ...]
) -> Misreading | None:
    """The first cards, such as K-A-2, that would better the hand if they were a run."""
    for pick in combinations(cards, ranking.best_of):
        level = _best_class_of_run(ranking, pick)
        if level is None or level <= value.strength[0]:
            continue
        if corner := _corner_ranks(pick, ranking.ace):
            name = ranking.classes[level].name
            did = f"took {_ranks_text(corner)} for a {name}"
            mistake = Mistake(MistakeKind.CORNER_RUN, did, _NO_CORNER)
            weakest_run = HandValue((level, RANKS.start), name, None, (pick,), cards=cards)
            return Misreading(mistake, weakest_run)
    return None


def _best_class_of_run(ranking: PatternRanking, cards: tuple[Card, ...]) -> int | None:
    """The level of the highest class of run that the cards' suits would allow."""
    for level in reversed(range(len(ranking.classes))):
        shape = ranking.classes[level]
        if shape.run and _suits_allow(shape, cards):
            return level
    return None


# Rankings by points.


def _of_points(ranking: PointsRanking, cards: tuple[Card, ...]) -> Iterator[Misreading]:
    for mistake, melded in _wrong_meldings(ranking, cards):
        points = ranking.face_total(cards_left(cards, melded))
        yield Misreading(mistake, ranking.scored(points, cards))


def _wrong_meldings(
    ranking: PointsRanking, cards: tuple[Card, ...]
) -> Iterator[tuple[Mistake, Sequence[Card]]]:
    """Each mistake in counting a hand, and the cards that it leaves out of the total."""
    if ranking.modulo and not ranking.melds:
        rule = f"Each whole {ranking.modulo} is dropped from the total."
        yield Mistake(MistakeKind.TENS_KEPT, "kept the whole total", rule), ()
    melds = list(ranking.melds_in(cards))
    count = how_it_is_made(ranking, ranking.value(cards)) if melds else ""
    if melds:
        did = "used one card in two melds"
        rule = Sentences("A card serves in one meld only.", count)
        yield Mistake(MistakeKind.MELD_USED_TWICE, did, rule), _in_any_meld(cards, melds)
        yield Mistake(MistakeKind.MELD_MISSED, "missed a meld", count), ()
    for meld in melds:
        if _has_a_rival(meld, melds):
            did = f"melded {written_cards(meld.cards)}, which leaves more points"
            rule = Sentences("The lowest count stands.", count)
            yield Mistake(MistakeKind.WRONG_MELD, did, rule), meld.cards
    runs = [shape for shape in ranking.melds if shape.run]
    for run in runs:
        for pick in combinations(cards, run.run):
            if false_run := _false_run(ranking.ace, run, pick, has_melds=bool(melds)):
                yield false_run, pick


def _in_any_meld(cards: tuple[Card, ...], melds: list[Meld]) -> list[Card]:
    melded: set[Card] = set()
    for meld in melds:
        melded.update(meld.cards)
    return [card for card in cards if card in melded]


def _has_a_rival(meld: Meld, melds: list[Meld]) -> bool:
    """Whether another meld needs one of its cards, together with some card from outside it."""
    cards = set(meld.cards)
    for other in melds:
        if not cards.isdisjoint(other.cards) and not cards.issuperset(other.cards):
            return True
    return False


def _false_run(ace: Ace, run: Shape, pick: tuple[Card, ...], *, has_melds: bool) -> Mistake | None:
    """The mistake that would take some cards for a run, if they look like one and are not."""
    if _suits_allow(run, pick):
        if corner := _corner_ranks(pick, ace):
            did = f"took {_ranks_text(corner)} for a run"
            return Mistake(MistakeKind.CORNER_RUN, did, _NO_CORNER)
        return None
    ranks = [card.rank for card in pick]
    if not has_melds and run.order(ranks, suited=True, ace=ace):
        did = f"melded {written_cards(pick)}"
        return Mistake(MistakeKind.UNSUITED_RUN, did, "A run melds only in one suit.")
    return None


# Runs, in either kind of ranking.


def _suits_allow(shape: Shape, cards: tuple[Card, ...]) -> bool:
    return not shape.suited or in_one_suit(cards)


def _corner_ranks(cards: tuple[Card, ...], ace: Ace) -> list[int] | None:
    """The ranks in order, where they would be a run only if ranks went round in a circle."""
    held = {card.rank for card in cards}
    circle = [*RANKS, *RANKS]
    # These are the stretches of the circle that have the ace in them.
    for start in range(len(RANKS) - len(cards), len(RANKS)):
        run = circle[start : start + len(cards)]
        ends_on_high_ace = run[-1] == ACE and ace is not Ace.LOW
        starts_on_low_ace = run[0] == ACE and ace is not Ace.HIGH
        if set(run) == held and not ends_on_high_ace and not starts_on_low_ace:
            return run
    return None


def _ranks_text(ranks: Sequence[int]) -> str:
    return "-".join(map(rank_symbol, ranks))
