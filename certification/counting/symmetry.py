"""Finds the suits that nothing tells apart, so that deals in them need be counted only once.

Two suits are alike if exchanging them changes neither the shoe nor any rule. A swap is any
rearrangement of suits that moves each only among those alike to it: a plain deck has 24 swaps.
Draws that a swap turns into one another make a class. They all settle in the same way, so one
example, weighted by the size of the class, can stand for them all.
"""

from collections.abc import Sequence
from itertools import permutations, product
from typing import TypeAlias

import numpy as np

from certification.counting.card_rows import (
    CARD_COUNT,
    JOKER_NUMBER,
    RANK_COUNT,
    SUIT_COUNT,
    Array,
    CardRows,
    rank_of,
    stock_of,
    suit_of,
)
from rules.equipment.cards import SUITS
from rules.model.game import Game
from rules.rankings.matchers import Special, holding_of

# The groups of suits in which one special hand may lie, such as {{"d", "h"}} for "all red".
SuitGroups: TypeAlias = set[frozenset[str]]


def named_suit_groups(game: Game) -> list[SuitGroups]:
    """The groups of suits of each special hand and each holding that the rules test for."""
    named = []
    for _, matcher in game.tests:
        if isinstance(matcher, Special):
            named.append({frozenset(group) for group in matcher.suit_groups})
            if matcher.beside:
                named.append({frozenset(group) for group in matcher.beside.suit_groups})
        if holding := holding_of(matcher):
            named.append({frozenset(group) for group in holding.suit_groups})
    return named


def alike_suits(game: Game) -> list[list[int]]:
    """The four suits in groups, within which any two can be exchanged."""
    stock = stock_of(game.shoe)[:CARD_COUNT].reshape(RANK_COUNT, SUIT_COUNT)
    named = named_suit_groups(game)

    def are_alike(one: int, other: int) -> bool:
        if not np.array_equal(stock[:, one], stock[:, other]):
            return False
        return all(_exchanged(groups, SUITS[one], SUITS[other]) == groups for groups in named)

    alike: list[list[int]] = []
    for suit in range(SUIT_COUNT):
        group = [other for other in range(SUIT_COUNT) if are_alike(suit, other)]
        if group not in alike:
            alike.append(group)
    return alike


def _exchanged(groups: SuitGroups, one: str, other: str) -> SuitGroups:
    """The groups as they would be if two suits changed places."""
    partner = {one: other, other: one}
    exchanged = set()
    for group in groups:
        exchanged.add(frozenset(partner.get(suit, suit) for suit in group))
    return exchanged


def card_swaps(game: Game) -> Array:
    """What each card becomes under each swap, as [swap, card]. The first swap changes nothing."""
    alike = alike_suits(game)
    cards = np.arange(len(stock_of(game.shoe)))
    swaps = []
    for orders in product(*map(permutations, alike)):
        new_suit = np.zeros(SUIT_COUNT, dtype=np.int64)
        for group, order in zip(alike, orders, strict=True):
            new_suit[group] = order
        swapped = rank_of(cards) * SUIT_COUNT + new_suit[suit_of(cards)]
        swaps.append(np.where(cards == JOKER_NUMBER, cards, swapped))
    return np.array(swaps, dtype=np.int8)


def one_of_each_class(draws: CardRows, alike: list[list[int]]) -> CardRows:
    """Keeps one draw of each class, with the ways of the whole class. `draws` must hold them all.

    What a draw holds in a suit is summed up as one number. A swap only rearranges those numbers
    among alike suits, so just one draw of a class has them in falling order, and that one is kept.
    The size of its class is the number of different arrangements.
    """
    contents = _suit_contents(draws.cards)
    rows = len(draws.cards)
    keep = np.ones(rows, dtype=bool)
    class_size: Array = np.ones(rows, dtype=np.int64)
    for suits in alike:
        # The number of suits so far, up to and with this one, whose contents equal this one's.
        equals: Array = np.ones(rows, dtype=np.int64)
        for place in range(1, len(suits)):
            previous = contents[suits[place - 1]]
            current = contents[suits[place]]
            keep &= previous >= current
            equals = np.where(previous == current, equals + 1, 1)
            # Step by step this makes n! divided by k! for each k suits that are equal.
            class_size = class_size * (place + 1) // equals
    return CardRows(draws.cards[keep], (draws.ways * class_size)[keep])


def _suit_contents(cards: Array) -> Sequence[Array]:
    """For each suit and row, a number whose digits are the copies held of each rank."""
    cards = cards.astype(np.int64)
    base = cards.shape[1] + 1
    digit_values = base ** rank_of(cards)
    contents = []
    for suit in range(SUIT_COUNT):
        in_suit = (suit_of(cards) == suit) & (cards != JOKER_NUMBER)
        contents.append((digit_values * in_suit).sum(axis=1))
    return contents
