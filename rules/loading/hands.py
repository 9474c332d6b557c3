"""The `hands` and `showdown` sections."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from rules.basics.errors import Faults, InputError
from rules.basics.words import counted, listing, look_up, one_of, slug, tidy
from rules.loading.rankings import MOST_RANKED
from rules.model.hands import Hand, Showdown, Span
from rules.model.steps import Deal
from rules.rankings.matchers import Score
from rules.rankings.names import parse_threshold
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import CardRanking
from rules.syntax.nodes import MappingNode, ScalarNode


def build_hand(
    key: ScalarNode,
    node: MappingNode,
    deals: list[Deal],
    drawing: list[str],
    rankings: Mapping[str, CardRanking],
) -> Hand:
    """`drawing` lists a place for each card that it may draw."""
    taken = [each.read(lambda text: _cards(text, deals)) for each in node.scalars("cards") or [key]]
    places = sorted(each.place if isinstance(each, Span) else each for each in taken)
    if len(set(places)) < len(places):
        raise node.key("cards").error("The same cards are listed twice.")
    ranking = node.scalar("ranking").read(lambda text: look_up(text, rankings, "a ranking"))
    parts = tuple(sorted(each for each in taken if isinstance(each, Span)))
    hand = Hand(slug(key.text), tuple(places), 0, ranking, parts)
    size, draws = sum(d.cards for d in deals if hand.takes(d)), sum(at in taken for at in drawing)
    least = ranking.best_of if isinstance(ranking, PatternRanking) else 1
    if not least <= size <= MOST_RANKED - draws:
        raise key.error(
            f"This hand has {counted(size + draws, 'card')}, and the {ranking.name} ranking takes "
            f"{least} to {MOST_RANKED}."
        )
    return replace(hand, size=size, draws=draws, label=node.read("label", str, ""))


def _cards(text: str, deals: list[Deal]) -> str | Span:
    """All of a place's cards, or some by their numbers: "board 1-3"."""
    dealt = dict.fromkeys(deal.to for deal in deals)
    match = re.fullmatch(r"(.+?) ([0-9])(?: ?(?:-|to) ?([0-9]))?", tidy(text))
    if not match or slug(text) in dealt:
        return one_of(text, dealt, "dealt any cards")
    place = one_of(match[1], dealt, "dealt any cards")
    start, stop = int(match[2]) - 1, int(match[3] or match[2])
    ends = [0, *(deal.start + deal.cards for deal in deals if deal.to == place)]
    if start >= stop or start not in ends or stop not in ends:
        steps = listing(Score(low + 1, high).name for low, high in pairwise(ends))
        raise InputError(f"A hand takes whole deals, and the {place} gets its cards as {steps}.")
    return Span(place, start, stop)


def build_showdown(node: MappingNode, hands: Mapping[str, Hand], faults: Faults) -> Showdown:
    between = node.scalars("between")
    if len(between) != 2:
        raise node.error('A showdown needs "between" and two hands, as in [player, dealer].')
    first, second = (name.read(lambda text: look_up(text, hands, "a hand")) for name in between)
    if first is second or first.ranking is not second.ranking:
        raise node.key("between").error("A showdown compares two hands of the same ranking.")
    qualifier, ties = None, "push"
    with faults.gathering():
        if "qualifier" in node and not node.scalar("qualifier").says("none", "any", "any hand"):
            qualifier = node.scalar("qualifier").read(
                lambda text: parse_threshold(text, second.ranking)
            )
    with faults.gathering():
        sides = [ties, first.name, second.name]
        ties = node.read("ties", lambda text: one_of(text, sides, "a rule for ties"), ties)
    return Showdown(first.name, second.name, qualifier, ties)
