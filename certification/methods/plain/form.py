"""Rewords a round so that it deals as few times as it can, and settles just as before.

Two cards are interchangeable if the same hands take them, the player sees them before the same
decision, and the same choices bring them. Such cards are dealt together, as one lot, whatever
their places and their order were. Cards that no hand takes and nobody sees are not dealt at all:
in a shuffled shoe, they change the chances of no other card.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

from certification.counting.questions import Questions
from rules.equipment.cards import Card, Cards
from rules.model.conditions import Condition
from rules.model.game import Game
from rules.model.hands import Hand, Span
from rules.model.steps import PLAYER, Deal, Decision, Step, conditions_of


@dataclass(frozen=True)
class PlainForm:
    """A game with its round in plain form. It lacks any hand that would split a lot."""

    game: Game
    # For each of its deals, those of the round as it was worded.
    sources: Mapping[Deal, tuple[Deal, ...]]

    def cards_seen(self, decision: Decision, cards: Cards) -> Cards:
        """What the player sees of a real table at a decision, as the plain round deals it."""
        seen: dict[str, tuple[Card, ...]] = {}
        for deal in self.game.seen_at(decision):
            for source in self.sources[deal]:
                seen[deal.to] = seen.get(deal.to, ()) + cards[source.to][source.start : source.stop]
        return seen


class _Lot(NamedTuple):
    """What some interchangeable cards have in common."""

    # The names of the hands that take them.
    takers: frozenset[str]
    # The number of decisions that are made without seeing them.
    unseen_for: int
    when: Condition
    # Their place if it draws, since a drawn card joins them there. Otherwise "".
    drawing_place: str


def plain_form(game: Game, hands: Iterable[Hand], *, with_decisions: bool) -> PlainForm:
    """The plain form for a count that looks at some hands, besides those that the steps look at.

    A spin, a roll, and a round that deals card after card are left as they are.
    """
    if game.device or game.hands_can_bust or game.deal_until:
        return _unchanged(game)
    decisions = game.decisions if with_decisions else ()
    names = {hand.name for hand in hands}
    names.update(draw.to for draw in game.draws)
    steps: list[Step] = [*decisions, *game.draws]
    for step in steps:
        names.update(hand.name for hand in Questions.about(game, conditions_of(step)).hands)
    return _plain_form(game, frozenset(names), with_decisions)


def _unchanged(game: Game) -> PlainForm:
    return PlainForm(game, {deal: (deal,) for deal in game.deals})


@lru_cache(maxsize=16)
def _plain_form(game: Game, names: frozenset[str], with_decisions: bool) -> PlainForm:
    """Cached, so that bets on the same hands have one game, and share what is counted of it."""
    decisions = game.decisions if with_decisions else ()
    lots = _lots(game, names, decisions)
    # The places of a showdown are tried first, since they keep a shared board in one piece.
    sides = names
    if game.showdown and {game.showdown.first, game.showdown.second} <= names:
        sides = frozenset([game.showdown.first, game.showdown.second])
    deals = _one_deal_each(game, lots, sides, len(decisions))
    if any(_hand_of(game.hands[name], lots, deals) is None for name in names):
        deals = _one_deal_each(game, lots, names, len(decisions))

    hands = {}
    for name, hand in game.hands.items():
        if plain_hand := _hand_of(hand, lots, deals):
            hands[name] = plain_hand
    if not names <= set(hands):
        # A place that draws is never split, so a hand's cards there may not lie side by side.
        return _unchanged(game)
    showdown = game.showdown
    if showdown and not {showdown.first, showdown.second} <= set(hands):
        showdown = None
    steps = (*_in_order(deals, decisions), *game.draws)
    sources = {deals[lot]: tuple(lots[lot]) for lot in lots}
    return PlainForm(replace(game, steps=steps, hands=hands, showdown=showdown), sources)


def _lots(
    game: Game, names: frozenset[str], decisions: Sequence[Decision]
) -> dict[_Lot, list[Deal]]:
    """The deals that make each lot, in the order that the player sees the lots."""
    drawing_places = {draw.to for draw in game.draws}
    lots: dict[_Lot, list[Deal]] = {}
    for deal in game.deals:
        takers = frozenset(name for name in names if game.hands[name].takes(deal))
        unseen_for = sum(deal not in game.seen_at(decision) for decision in decisions)
        if not takers and unseen_for == len(decisions):
            continue
        drawing_place = deal.to if deal.to in drawing_places else ""
        lots.setdefault(_Lot(takers, unseen_for, deal.when, drawing_place), []).append(deal)
    return dict(sorted(lots.items(), key=lambda item: item[0].unseen_for))


def _one_deal_each(
    game: Game, lots: Mapping[_Lot, list[Deal]], sides: frozenset[str], decision_count: int
) -> dict[_Lot, Deal]:
    """A deal for each lot. Lots go to one place if they are taken by the same of `sides`."""
    lots_by_place: dict[object, list[_Lot]] = {}
    for lot in lots:
        lots_by_place.setdefault(lot.drawing_place or lot.takers & sides, []).append(lot)

    names_in_use = {draw.to for draw in game.draws}
    deals = {}
    for together in lots_by_place.values():
        place = together[0].drawing_place
        if not place:
            places = [deal.to for lot in together for deal in lots[lot]]
            names = _names_for_a_place(places, together[0].takers & sides)
            place = next(name for name in names if name not in names_in_use)
            names_in_use.add(place)
        start = 0
        for lot in together:
            cards = sum(deal.cards for deal in lots[lot])
            deals[lot] = Deal(place, cards, lot.unseen_for < decision_count, start, lot.when)
            start += cards
    return deals


def _names_for_a_place(places: Sequence[str], takers: frozenset[str]) -> Iterator[str]:
    """What to call a place that stands for others, the best name first. Charts show it."""
    if PLAYER in places:
        yield PLAYER
    if len(set(places)) > 1 and len(takers) == 1:
        yield from takers
    yield from places
    for number in count(2):
        yield f"{places[0]} {number}"


def _hand_of(
    hand: Hand, lots: Mapping[_Lot, list[Deal]], deals: Mapping[_Lot, Deal]
) -> Hand | None:
    """The hand in the plain round, or None unless it is whole lots that lie side by side."""
    taken: dict[str, list[Deal]] = {}
    cards = 0
    for lot, sources in lots.items():
        if all(map(hand.takes, sources)):
            taken.setdefault(deals[lot].to, []).append(deals[lot])
            cards += deals[lot].cards
    if cards != hand.size:
        return None

    drawing_places = {lot.drawing_place for lot in lots}
    parts = []
    for place, its_deals in taken.items():
        if any(one.stop != following.start for one, following in pairwise(its_deals)):
            return None
        if place in drawing_places:
            takes_them_all = hand.span(place).stop is None
        else:
            takes_them_all = its_deals == [deal for deal in deals.values() if deal.to == place]
        if not takes_them_all:
            parts.append(Span(place, its_deals[0].start, its_deals[-1].stop))
    return replace(hand, places=tuple(sorted(taken)), parts=tuple(sorted(parts)))


def _in_order(deals: Mapping[_Lot, Deal], decisions: Sequence[Decision]) -> Iterator[Step]:
    """Each deal comes just before the decision at which it is first seen, the player's first."""
    for number in range(len(decisions) + 1):
        due = [deal for lot, deal in deals.items() if lot.unseen_for == number]
        yield from sorted(due, key=lambda deal: deal.to != PLAYER)
        yield from decisions[number : number + 1]
