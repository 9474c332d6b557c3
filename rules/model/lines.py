"""The lines of a paytable: the order in which a hand tries them, and the one that it takes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from rules.model.bets import Line, Lookup, Paytable
from rules.model.game import Game
from rules.model.pays import Pay, pay_form
from rules.model.plain_hands import low_is_best, plain_hands
from rules.rankings.holdings import Holding
from rules.rankings.matchers import AtLeast, Listed, OfClass, Score, Special, overlap
from rules.rankings.narrower import is_narrower
from rules.rankings.ranking import Ranking
from rules.rankings.values import HandValue


def in_paying_order(lines: Sequence[Line], ranking: Ranking) -> tuple[Line, ...]:
    """Special hands by their pay, and then classes, thresholds and ranges from the best down."""
    return tuple(sorted(lines, key=lambda line: _sort_key(line, ranking)))


def with_lines(table: Paytable, lines: Sequence[Line], ranking: Ranking) -> Paytable:
    """A table with these lines, in the order in which a hand tries them."""
    ordered = in_paying_order(lines, ranking)
    if table.by_best_line:
        tested = [replace(line, matcher=table.test_for(line.matcher)) for line in ordered]
        ordered = tuple(sorted(tested, key=_best_pay_first))
    return replace(table, lines=_with_shares_in_reach(ordered))


def _with_shares_in_reach(lines: Sequence[Line]) -> tuple[Line, ...]:
    """A share of the meter goes before any set pay on a broader hand, which would hide it."""
    ordered: list[Line] = []
    for line in lines:
        place = len(ordered)
        if line.pays_a_share:
            hiding = (at for at, earlier in enumerate(ordered) if _would_hide(earlier, line))
            place = next(hiding, place)
        ordered.insert(place, line)
    return tuple(ordered)


def _would_hide(earlier: Line, share: Line) -> bool:
    return not earlier.pays_a_share and is_narrower(share.matcher, earlier.matcher)


class _SortKey(NamedTuple):
    """Where a line comes in its paytable. The least comes first."""

    is_plain: bool
    order: tuple[Pay | int, ...]
    # These two part lines that are otherwise level.
    name: str = ""
    is_threshold: bool = False


def _sort_key(line: Line, ranking: Ranking) -> _SortKey:
    hand = line.matcher
    match hand:
        case Special(holds=Holding() as holding):
            # Of two that pay alike, the one that asks for more would otherwise never be reached.
            order = (*_best_pay_first(line), -holding.low)
            return _SortKey(is_plain=False, order=order, name=hand.name)
        case Special():
            return _SortKey(is_plain=False, order=_best_pay_first(line), name=hand.name)
        case Score():
            if low_is_best(ranking, hand.of):
                return _SortKey(is_plain=True, order=(hand.low,))
            return _SortKey(is_plain=True, order=(-hand.low,))
        case OfClass():
            return _SortKey(is_plain=True, order=_strongest_first((hand.level,)))
        case AtLeast():
            return _SortKey(is_plain=True, order=_strongest_first(hand.floor), is_threshold=True)
        case _:
            assert_never(hand)


def _best_pay_first(line: Line) -> tuple[Pay, int]:
    """A share of the meter comes before a pay that it equals at the seed, since it can grow."""
    if line.pays_a_share:
        return -line.pay, 0
    return -line.pay, 1


def _strongest_first(strength: tuple[int, ...]) -> tuple[int, ...]:
    negated = [-part for part in strength]
    # The 0 puts a part of a class, such as a pair of jacks or better, before the whole of it.
    return (*negated, 0)


def line_for(lookup: Lookup, hand: Listed) -> Line | None:
    """The line that pays a class, a special, a single score or the least hand of a threshold."""
    match hand:
        case Special():
            return _line_for_special(lookup, hand)
        case Score():
            return _line_for_score(lookup, hand)
        case OfClass():
            return _line_for_strength(lookup, (hand.level,))
        case AtLeast():
            return _line_for_strength(lookup, hand.floor)
        case _:
            assert_never(hand)


def _line_for_special(lookup: Lookup, special: Special) -> Line | None:
    """Its own line, or else the line of the class that it belongs to."""
    for line in lookup.table.lines:
        if line.matcher == lookup.table.test_for(special):
            return line
    if special.natural is not None:
        return _line_for_special(lookup, replace(special, natural=None))
    if special.level is None:
        return None
    return _line_for_strength(lookup, (special.level,))


def _line_for_score(lookup: Lookup, score: Score) -> Line | None:
    for line in lookup.table.lines:
        if overlap(line.matcher, score):
            return line
    return None


def _line_for_strength(lookup: Lookup, strength: tuple[int, ...]) -> Line | None:
    # It has no cards, so that no special hand fits it.
    hand = HandValue(strength, "", None, ())
    for line in lookup.table.lines:
        if line.matcher.fits(hand):
            return line
    return None


def pay_on(lookup: Lookup, hand: Listed) -> Pay | None:
    """What a table pays on a hand. None where it does not say."""
    if line := line_for(lookup, hand):
        return line.pay
    may_be_of_any_class = isinstance(hand, Special) and hand.level is None
    if may_be_of_any_class:
        return None
    return lookup.otherwise


def pays_on(game: Game, lookup: Lookup, hand: Listed) -> list[Pay | None]:
    """Every pay that a table gives a hand: one, unless a range of points spans several lines."""
    if not isinstance(hand, Score):
        return [pay_on(lookup, hand)]
    scores = [score for score in plain_hands(game, lookup) if overlap(score, hand)]
    if not scores:
        return [None]
    # By their forms, since as a number a prize may equal some odds.
    by_form: dict[str | None, Pay | None] = {}
    for score in scores:
        pay = pay_on(lookup, score)
        by_form[None if pay is None else pay_form(pay)] = pay
    return list(by_form.values())
