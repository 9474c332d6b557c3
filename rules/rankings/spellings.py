"""How the rules language spells hands, thresholds and ranges. FROZEN: never reword these.

The loader reads these spellings back, and outcome keys, topic keys and certificates store them.
To change what people read, edit `rules/wording/hand_titles.py`.
"""

from collections.abc import Sequence

from rules.equipment.cards import Card
from rules.rankings.shapes import HandParts
from rules.rankings.values import NO_CEILING, Count

# Both lists start at the low ace, which is rank 1.
_RANK_SYMBOLS = dict(enumerate(["A", *"23456789", "10", *"JQKA"], start=1))
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king ace"
_RANK_NAMES = dict(enumerate(_RANK_WORDS.split(), start=1))

OR_BETTER = " or better"


def spell_hand(hand: HandParts) -> str:
    """A class and its ranks: "flush", "queen high", "K-9-4 flush", "pair of fours with K"."""
    if hand.set_ranks and hand.other_ranks:
        return f"{_spell_sets(hand)} with {_spell_ranks(hand.other_ranks)}"
    if hand.set_ranks:
        return _spell_sets(hand)
    if hand.other_ranks:
        return _spell_without_sets(hand)
    return hand.shape.name


def spell_or_better(weakest: HandParts) -> str:
    return spell_hand(weakest) + OR_BETTER


def spell_stretch(weakest: HandParts, strongest: HandParts) -> str:
    """A stretch of hands with both ends included: "pair of sixes to tens", "straight to flush"."""
    if weakest.shape == strongest.shape and len(strongest.ranks) == 1:
        return f"{spell_hand(weakest)} to {_spell_second_end(strongest)}"
    return f"{spell_hand(weakest)} to {spell_hand(strongest)}"


def spell_span(low: int, high: int) -> str:
    """A range of numbers.

    >>> spell_span(7, 7), spell_span(1, 5), spell_span(20, NO_CEILING)
    ('7', '1-5', '20 or more')
    """
    if high == NO_CEILING:
        return f"{low} or more"
    if low == high:
        return str(low)
    return f"{low}-{high}"


def spell_or_less(high: int) -> str:
    return f"{high} or less"


def spell_score(low: int, high: int, of: Count) -> str:
    """A range of some count, with the words that say what is counted.

    >>> spell_score(2, 2, Count.HITS), spell_score(4, 4, Count.LEAD)
    ('twice', 'win by 4')
    """
    span = spell_span(low, high)
    if of is Count.LEAD:
        return f"win by {span}"
    if of in (Count.HARD, Count.SOFT):
        return f"{of} {span}"
    if of is Count.CARDS:
        return "1 card" if low == high == 1 else f"{span} cards"
    if of is not Count.HITS:
        return span
    if low == high == 1:
        return "once"
    if low == high == 2:
        return "twice"
    return f"{span} times"


def spell_points(points: int) -> str:
    if points == 1:
        return "1 point"
    return f"{points:,} points"


def spell_faces(faces: Sequence[Card], total: int) -> str:
    """A spin or a roll: "17 black", "00", "2-3-6, total 11"."""
    if len(faces) > 1:
        return f"{'-'.join(map(str, faces))}, total {total}"
    face = faces[0]
    if face.suit:
        return f"{face} {face.suit}"
    return str(face)


def _spell_sets(hand: HandParts) -> str:
    shape = hand.shape
    plurals = " and ".join(map(_spell_plural, hand.set_ranks))
    if shape.is_plain_pair:
        return f"{shape.name} of {plurals}"
    if len(shape.sets) > 1 or shape.suited:
        return f"{shape.name}, {plurals}"
    return f"{_RANK_NAMES[shape.sets[0]]} {plurals}"


def _spell_without_sets(hand: HandParts) -> str:
    top = _RANK_NAMES[hand.other_ranks[0]]
    if hand.is_one_card:
        return top
    if len(hand.other_ranks) == 1:
        if hand.is_lowest_class:
            return f"{top} high"
        return f"{top}-high {hand.shape.name}"
    if hand.is_lowest_class:
        return _spell_ranks(hand.other_ranks)
    return f"{_spell_ranks(hand.other_ranks)} {hand.shape.name}"


def _spell_second_end(hand: HandParts) -> str:
    """The second end of a stretch within one class, which does not repeat "pair of"."""
    shape = hand.shape
    if shape.is_plain_pair:
        return _spell_plural(hand.set_ranks[0])
    if shape.sets:
        spelled_with_class = len(shape.sets) > 1 or shape.suited
    else:
        spelled_with_class = not hand.is_one_card and not hand.is_lowest_class
    # A class that its game file names with an "of", such as "run of three", is cut short there too.
    _, has_of, end_of_name = shape.name.rpartition(" of ")
    if not has_of or not spelled_with_class:
        return spell_hand(hand)
    if shape.sets:
        return f"{end_of_name}, {_spell_plural(hand.set_ranks[0])}"
    return end_of_name


def _spell_ranks(ranks: Sequence[int]) -> str:
    return "-".join(_RANK_SYMBOLS[rank] for rank in ranks)


def _spell_plural(rank: int) -> str:
    if rank == 6:
        return "sixes"
    return f"{_RANK_NAMES[rank]}s"
