"""The `hands` and `showdown` sections."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rules.basics.errors import Faults, InputError, build_each
from rules.basics.words import counted, listing, look_up, one_of, slug, tidy
from rules.equipment.devices import Device
from rules.loading.rankings import MOST_RANKED
from rules.loading.round.deals import drawing_places, find_deal_until, open_ended_places
from rules.model.hands import Hand, Showdown, Span
from rules.model.steps import Deal
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, Score
from rules.rankings.names import parse_threshold
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import CardRanking
from rules.syntax.nodes import MappingNode, ScalarNode

# "board 4", "board 1-3" or "board 1 to 3".
_SOME_CARDS = re.compile(r"(?P<place>.+?) (?P<first>[0-9])(?: ?(?:-|to) ?(?P<last>[0-9]))?")


def build_hands(
    root: MappingNode, deals: list[Deal], rankings: Mapping[str, CardRanking], device: Device | None
) -> dict[str, Hand]:
    """Every hand by its name. In a game of a wheel or of dice, the result is the only hand."""
    if device:
        return {device.name: _hand_of_device(root, deals, device)}
    section = root.mapping("hands")
    deal_until = find_deal_until(root, deals)
    if not section.entries and not deal_until:
        raise root.error('A game of cards needs one or more "hands".')
    draws_to = drawing_places(root, deals)
    open_ended = open_ended_places(root, deals)

    def build(name: str) -> Hand:
        key = section.key(name)
        _check_still_dealt(root, key, section.mapping(name), deals)
        hand = _hand(key, section.mapping(name), deals, draws_to, rankings)
        for place in open_ended:
            if place in hand.places and hand.span(place).stop is None:
                hand = _open_ended(key, hand, place)
        return hand

    hands = dict(zip(section.entries, build_each(section.entries, build), strict=True))
    if deal_until:
        from rules.loading.until.cards import hand_of_the_deal

        of_the_deal = hand_of_the_deal(root, deal_until)
        hands[of_the_deal.name] = of_the_deal
    return hands


def _check_still_dealt(
    root: MappingNode, key: ScalarNode, hand: MappingNode, deals: list[Deal]
) -> None:
    """Blames a variant's own round, where that no longer deals the cards of an inherited hand."""
    own_file = root.location.file
    if "round" not in root or root.key("round").location.file != own_file:
        return
    for item in hand.scalars("cards"):
        if item.location.file == own_file:
            continue
        try:
            _parse_place_or_part(item.text, deals)
        except InputError as error:
            removals = [f'"hands: {{{key.text}: removed}}"']
            if bets := [f"{name}: removed" for name in _bets_no_longer_offered(root)]:
                removals.append(f'"bets: {{{", ".join(bets)}}}"')
            raise root.key("round").error(
                f'This round does not suit the inherited hand "{key.text}", which takes '
                f'"{item.text}". {error} Deal that in a step of its own, or add '
                f"{listing(removals)}."
            ) from None


def _bets_no_longer_offered(root: MappingNode) -> list[str]:
    offered = [step.read("offer", slug, "") for step in root.mappings("round")]
    bets = root.mapping("bets")
    names = [name for name in bets.entries if "offered-with" in bets.mapping(name)]
    return [name for name in names if name not in offered]


def _open_ended(key: ScalarNode, hand: Hand, place: str) -> Hand:
    """A hand that takes all the cards of a place that has no fixed number of them."""
    if hand.name != place or hand.only_place != place:
        raise key.error(
            f"The {place} may take any number of cards, so this hand must say which are its own, "
            f'as in "cards: {place} 1-2".'
        )
    ranking = hand.ranking
    if not isinstance(ranking, PointsRanking) or not ranking.busting:
        raise key.error('A hand that takes card after card needs a ranking that has a "bust".')
    most_cards = ranking.busting.limit // min(ranking.points.values()) + 1
    return replace(hand, draws=max(1, most_cards - hand.size))


def _hand_of_device(root: MappingNode, deals: list[Deal], device: Device) -> Hand:
    if misplaced := root.given(["hands", "showdown"]):
        raise root.key(misplaced[0]).error(f'A game of the {device.name} has no "{misplaced[0]}".')
    return Hand(device.name, (device.name,), deals[0].cards, FacesRanking(device))


def _hand(
    key: ScalarNode,
    node: MappingNode,
    deals: list[Deal],
    draws_to: list[str],
    rankings: Mapping[str, CardRanking],
) -> Hand:
    """One hand of cards. `draws_to` has the place of each draw in the round."""
    whole_places, parts = _cards_taken(key, node, deals)
    places = sorted(whole_places + [part.place for part in parts])
    if len(set(places)) < len(places):
        raise node.key("cards").error("The same cards are listed twice.")
    ranking = node.scalar("ranking").read(lambda text: look_up(text, rankings, "a ranking"))
    unsized = Hand(slug(key.text), tuple(places), 0, ranking, tuple(sorted(parts)))
    size = sum(deal.cards for deal in deals if unsized.takes(deal))
    draws = sum(place in whole_places for place in draws_to)
    fewest = ranking.best_of if isinstance(ranking, PatternRanking) else 1
    if size < fewest or size + draws > MOST_RANKED:
        raise key.error(
            f"This hand has {counted(size + draws, 'card')}, and the {ranking.name} ranking takes "
            f"{fewest} to {MOST_RANKED}."
        )
    return replace(unsized, size=size, draws=draws, label=node.read("label", str, ""))


def _cards_taken(
    key: ScalarNode, node: MappingNode, deals: list[Deal]
) -> tuple[list[str], list[Span]]:
    """The places of which a hand takes every card, and the parts that it takes of others."""
    items = node.scalars("cards")
    if not items:
        # It takes the cards of the place that has its own name.
        items = [key]
    whole_places = []
    parts = []
    for item in items:
        taken = item.read(lambda text: _parse_place_or_part(text, deals))
        if isinstance(taken, Span):
            parts.append(taken)
        else:
            whole_places.append(taken)
    return whole_places, parts


def _parse_place_or_part(text: str, deals: list[Deal]) -> str | Span:
    """A place by its name, or some of its cards by their numbers: "board 1-3"."""
    places = [deal.to for deal in deals]
    part = _SOME_CARDS.fullmatch(tidy(text))
    if not part or slug(text) in places:
        return one_of(text, places, "dealt any cards")
    place = one_of(part["place"], places, "dealt any cards")
    first = int(part["first"])
    last = int(part["last"]) if part["last"] else first
    its_deals = [deal for deal in deals if deal.to == place]
    starts_a_deal = any(deal.start + 1 == first for deal in its_deals)
    ends_a_deal = any(deal.stop == last for deal in its_deals)
    if first > last or not starts_a_deal or not ends_a_deal:
        dealt_as = listing(Score(deal.start + 1, deal.stop).name for deal in its_deals)
        raise InputError(f"A hand takes whole deals, and the {place} gets its cards as {dealt_as}.")
    return Span(place, first - 1, last)


def build_showdown(root: MappingNode, hands: Mapping[str, Hand], faults: Faults) -> Showdown | None:
    """The game's showdown, or None if it has none."""
    if "showdown" not in root:
        return None
    node = root.mapping("showdown")
    between = node.scalars("between")
    if len(between) != 2:
        raise node.error('A showdown needs "between" and two hands, as in [player, dealer].')
    first, second = [name.read(lambda text: look_up(text, hands, "a hand")) for name in between]
    if first is second or first.ranking is not second.ranking:
        raise node.key("between").error("A showdown compares two hands of the same ranking.")
    qualifier = None
    with faults.gathering():
        qualifier = _qualifier(node, second)
    ties = "push"
    with faults.gathering():
        rules = ["push", first.name, second.name]
        ties = node.read("ties", lambda text: one_of(text, rules, "a rule for ties"), "push")
    return Showdown(first.name, second.name, qualifier, ties)


def _qualifier(showdown: MappingNode, hand: Hand) -> AtLeast | Score | None:
    if "qualifier" not in showdown:
        return None
    written = showdown.scalar("qualifier")
    if written.says("none", "any", "any hand"):
        return None
    return written.read(lambda text: parse_threshold(text, hand.ranking))
