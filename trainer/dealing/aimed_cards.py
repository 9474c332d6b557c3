"""Lays out the cards of a whole round so that a case is likely to come."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.equipment.cards import Card, Cards
from rules.model.game import Game
from rules.model.hands import Hand
from trainer.dealing.board import board_of
from trainer.dealing.card_picker import CardPicker
from trainer.dealing.case import Aim

_SHARE_JUST_QUALIFYING = 0.25
_SHARE_LIKE_A_RIVAL = 0.7
_SHARE_RELATED = 0.6


class _Slot(NamedTuple):
    """Where one card lies."""

    place: str
    # From 0, in the order of dealing.
    position: int


def aimed_cards(game: Game, aims: Sequence[Aim], rng: Random, *, fair: bool) -> Cards:
    """Cards for every place: the aimed hands first, and then the rest.

    If `fair`, the rest are left to chance. If not, they are picked to make close calls.
    """
    picker = CardPicker(game, rng)
    if not aims and not fair:
        aims = _perhaps_both_just_qualify(game, rng)
    aimed = _aimed_slots(game, aims, picker, rng)
    aimed_places = {slot.place for slot in aimed}
    cards: dict[str, tuple[Card, ...]] = {}
    for place, size in game.places.items():
        if place in aimed_places:
            cards[place] = _filled_in(place, size, aimed, picker)
    for place, size in game.places.items():
        if place in aimed_places:
            continue
        held = picker.at_random(size) if fair else _close_call(game, size, cards, picker, rng)
        cards[place] = tuple(rng.sample(held, size))
    return {place: cards[place] for place in game.places}


def _perhaps_both_just_qualify(game: Game, rng: Random) -> list[Aim]:
    showdown = game.showdown
    if not showdown or not showdown.qualifier:
        return []
    if rng.random() > _SHARE_JUST_QUALIFYING:
        return []
    return [Aim(showdown.first, showdown.qualifier), Aim(showdown.second, showdown.qualifier)]


def _aimed_slots(
    game: Game, aims: Sequence[Aim], picker: CardPicker, rng: Random
) -> dict[_Slot, Card]:
    """The cards of the aimed hands. One that shares cards with an earlier one makes do."""
    aimed: dict[_Slot, Card] = {}
    for aim in aims:
        hand = game.hands[aim.hand] if aim.hand in game.hands else board_of(game)
        assert hand
        slots = _slots_of(game, hand)
        if aimed.keys().isdisjoint(slots):
            shuffled = rng.sample(slots, len(slots))
            if aim.off_the_board and (board := board_of(game)):
                # The cards that make the hand are picked first, and so take the first slots.
                shuffled.sort(key=lambda slot: slot.place in board.places)
            aimed.update(zip(shuffled, picker.aimed_at(hand, aim.matcher), strict=True))
        else:
            shared = [aimed[slot] for slot in slots if slot in aimed]
            free = [slot for slot in slots if slot not in aimed]
            rest = picker.completing(hand, aim.matcher, shared, len(free))
            aimed.update(zip(free, rest, strict=False))
    return aimed


def _slots_of(game: Game, hand: Hand) -> list[_Slot]:
    slots = []
    for place in hand.places:
        for position in range(game.places[place])[hand.span(place)]:
            slots.append(_Slot(place, position))
    return slots


def _filled_in(
    place: str, size: int, aimed: dict[_Slot, Card], picker: CardPicker
) -> tuple[Card, ...]:
    """A place's aimed cards, with any cards in its other slots."""
    held = []
    for position in range(size):
        slot = _Slot(place, position)
        if slot in aimed:
            held.append(aimed[slot])
        else:
            held += picker.at_random(1)
    return tuple(held)


def _close_call(game: Game, size: int, dealt: Cards, picker: CardPicker, rng: Random) -> list[Card]:
    """Cards that are often much like another place's, or else go well with the board."""
    rivals = [held for held in dealt.values() if size - 1 <= len(held) <= size]
    if rivals and rng.random() < _SHARE_LIKE_A_RIVAL:
        return picker.like(rivals[0]) + picker.at_random(size - len(rivals[0]))
    if rng.random() >= _SHARE_RELATED:
        return picker.at_random(size)
    if board := board_of(game):
        return picker.related(size, to=dealt.get(board.name, ()))
    return picker.related(size)
