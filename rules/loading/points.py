"""The points of each card in a ranking by points, and the limit over which a hand busts."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from rules.basics.errors import InputError
from rules.basics.numbers import parse_whole
from rules.basics.words import listing, look_up, quoted, tidy
from rules.equipment.cards import RANKS, parse_rank, rank_symbol
from rules.rankings.matchers import Special
from rules.rankings.points import Busting, PointsRanking
from rules.syntax.nodes import MappingNode, as_scalar

MOST_CARD_POINTS = 100
HIGHEST_LIMIT = 50
FEWEST_AFTER_A_DRAW = 3

_HIGHEST_NUMBER_CARD = 10

# For each rank, the one or two values that it can have.
CardValues: TypeAlias = Mapping[int, frozenset[int]]


def build_card_values(ranking: MappingNode) -> CardValues:
    """A number card is worth its number, unless the file says not."""
    given: dict[int, frozenset[int]] = {}
    for key, value in ranking.mapping("points").entries.values():
        rank = key.read(parse_rank)
        if rank in given:
            raise key.error(f"The points of {rank_symbol(rank)} are given twice.")
        given[rank] = as_scalar(value).read(_parse_values)
    values = {rank: frozenset([rank]) for rank in RANKS if rank <= _HIGHEST_NUMBER_CARD} | given
    if missing := [rank_symbol(rank) for rank in RANKS if rank not in values]:
        raise ranking.key("points").error(f"The points of {listing(missing)} are missing.")
    return values


def _parse_values(text: str) -> frozenset[int]:
    values = tidy(text).split(" or ")
    if len(values) > 2:
        raise InputError('A card has one value or two, as in "1 or 11".')
    return frozenset(parse_whole(value, 0, MOST_CARD_POINTS) for value in values)


def build_busting(node: MappingNode, ranking: PointsRanking, values: CardValues) -> Busting | None:
    """How the hands of a ranking bust. None where it has no `bust`."""
    soft_ranks = frozenset(rank for rank, both in values.items() if len(both) > 1)
    if "bust" not in node:
        _refuse_what_needs_a_bust(node, ranking, soft_ranks)
        return None
    if ranking.low_wins or ranking.melds or ranking.modulo:
        raise node.key("bust").error(
            'A ranking with a "bust" has "wins: high", and no "melds" or "modulo".'
        )
    if 0 in ranking.points.values():
        raise node.key("points").error("Where a hand can bust, every card counts 1 or more.")
    extras = {max(values[rank]) - min(values[rank]) for rank in soft_ranks}
    if len(extras) > 1:
        raise node.key("points").error("The two values of each card must be equally far apart.")
    return Busting(
        limit=node.scalar("bust").read(_parse_limit),
        soft_ranks=soft_ranks,
        soft_extra=max(extras, default=0),
        above_scores=_above_scores(node, ranking),
    )


def _refuse_what_needs_a_bust(
    node: MappingNode, ranking: PointsRanking, soft_ranks: frozenset[int]
) -> None:
    add_a_bust = 'Say when a hand busts, as in "bust: over 21".'
    if soft_ranks:
        raise node.key("points").error(f"A card with two values needs a limit. {add_a_bust}")
    if "above-scores" in node:
        raise node.key("above-scores").error(f'"above-scores" needs a limit. {add_a_bust}')
    if any(special.unsplit for special in ranking.specials):
        raise node.key("specials").error(f"Only a hand that can bust is split. {add_a_bust}")


def _parse_limit(text: str) -> int:
    words = tidy(text)
    if not words.startswith("over "):
        # A bare 21 could be the last good total or the first that busts.
        raise InputError(f'{quoted(text)} does not say which totals bust. Write as in "over 21".')
    return parse_whole(words.removeprefix("over "), 1, HIGHEST_LIMIT)


def _above_scores(node: MappingNode, ranking: PointsRanking) -> tuple[Special, ...]:
    what = "a special hand of this ranking"
    names = node.scalars("above-scores")
    return tuple(name.read(lambda text: look_up(text, ranking.named, what)) for name in names)


def parse_cards_or_none(text: str) -> int | None:
    """A number of cards that a hand may draw to, or "none"."""
    words = tidy(text)
    if words in ("none", "no"):
        return None
    number = re.sub(r"[ -]cards?$", "", words)
    if not number.isdigit():
        raise InputError(
            f'{quoted(text)} is not a number of cards. Write one such as 5, or "none".'
        )
    return parse_whole(number, FEWEST_AFTER_A_DRAW, HIGHEST_LIMIT)
