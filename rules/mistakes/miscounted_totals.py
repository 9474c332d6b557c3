"""The ways in which a hand that can bust is given the wrong total, or the wrong standing."""

from collections.abc import Iterator

from rules.basics.words import listing
from rules.equipment.cards import rank_name
from rules.mistakes.kinds import Misreading, Mistake, MistakeKind
from rules.rankings.points import BUST_STRENGTH, PointsRanking
from rules.rankings.values import Count, HandValue

_KINDS_OF_TOTAL = (Count.HARD, Count.SOFT, Count.BUST)


def miscounted_totals(ranking: PointsRanking, value: HandValue) -> Iterator[Misreading]:
    """Each total that comes of giving a card the wrong one of its two values."""
    busting = ranking.busting
    assert busting
    assert value.points is not None
    cards = value.best_picks[0]
    soft_cards = [card for card in cards if card.rank in busting.soft_ranks]
    if not soft_cards:
        return
    name = rank_name(soft_cards[0].rank)
    low, high = ranking.values_of(soft_cards[0].rank)
    rule = f"The {name} counts {high} unless that busts the hand, and then it counts {low}."
    for counted_high in range(len(soft_cards) + 1):
        points = ranking.face_total(cards) + counted_high * busting.soft_extra
        if points > value.points:
            mistake = Mistake(MistakeKind.ACE_KEPT_HIGH, f"kept the {name} at {high}", rule)
        elif points < value.points:
            mistake = Mistake(MistakeKind.ACE_KEPT_LOW, f"kept the {name} at {low}", rule)
        else:
            continue
        yield Misreading(mistake, _at_total(ranking, value, points, is_soft=counted_high > 0))


def misreadings_in_settling(ranking: PointsRanking, value: HandValue) -> Iterator[Misreading]:
    """The wrong readings of a finished hand."""
    # A natural is known at a glance, and nobody adds it up.
    if not is_a_natural(ranking, value):
        yield from miscounted_totals(ranking, value)
    yield from _misjudged_naturals(ranking, value)


def _misjudged_naturals(ranking: PointsRanking, value: HandValue) -> Iterator[Misreading]:
    """A hand that beats any total, taken for its total; and a split hand, taken for such a one."""
    busting = ranking.busting
    assert busting
    assert value.points is not None
    if is_a_natural(ranking, value):
        did = f"took the {value.name} for a plain {value.points}"
        rule = f"A {value.name} beats any other {value.points}."
        # It keeps its cards, so that only its standing against the other hand is changed.
        plain = value._replace(strength=(value.points,))
        yield Misreading(Mistake(MistakeKind.NATURAL_MISSED, did, rule), plain)
    elif Count.SPLIT in value.counts:
        unsplit = ranking.value(value.best_picks[0])
        if is_a_natural(ranking, unsplit):
            names = listing((special.name for special in busting.above_scores), "or")
            did = f"took a split {value.points} for a {unsplit.name}"
            rule = f"A hand that came of a split is never a {names}."
            yield Misreading(Mistake(MistakeKind.SPLIT_TAKEN_FOR_NATURAL, did, rule), unsplit)


def is_a_natural(ranking: PointsRanking, value: HandValue) -> bool:
    """Whether a hand is one of the special ones that beat any total."""
    return ranking.busting is not None and value.strength[0] > ranking.busting.limit


def _at_total(ranking: PointsRanking, value: HandValue, points: int, *, is_soft: bool) -> HandValue:
    """The same cards, with all else that is known of them, at another total."""
    assert ranking.busting
    counts = {kind: count for kind, count in value.counts.items() if kind not in _KINDS_OF_TOTAL}
    miscounted = ranking.scored(points, value.best_picks[0]).counting(counts)
    if points > ranking.busting.limit:
        return miscounted.counting({Count.BUST: points})._replace(strength=(BUST_STRENGTH,))
    return miscounted.counting({Count.SOFT if is_soft else Count.HARD: points})
