"""Suits that neither the shoe nor any rule tells apart need be counted only once."""

from itertools import chain, permutations, product

import numpy as np

from certification.counting.card_rows import RANK_COUNT, SUIT_COUNT, Array, Draws, stock_of
from rules.equipment.cards import SUITS
from rules.model.game import Game
from rules.rankings.matchers import Special


def named_suit_groups(game: Game) -> list[set[frozenset[str]]]:
    specials = (test for _, test in game.tests if isinstance(test, Special))
    return [set(map(frozenset, special.suit_groups)) for special in specials]


def alike_suits(game: Game) -> list[list[int]]:
    """The suits in groups, within which any two can be swapped."""
    by_suit = stock_of(game.shoe).reshape(RANK_COUNT, SUIT_COUNT).T
    named = named_suit_groups(game)

    def swappable(one: int, other: int) -> bool:
        swap = {SUITS[one]: SUITS[other], SUITS[other]: SUITS[one]}
        return np.array_equal(by_suit[one], by_suit[other]) and all(
            groups == {frozenset(swap.get(suit, suit) for suit in group) for group in groups}
            for groups in named
        )

    alike = {tuple(b for b in range(SUIT_COUNT) if swappable(a, b)) for a in range(SUIT_COUNT)}
    return sorted(map(list, alike))


def card_swaps(game: Game) -> Array:
    """For each way to swap alike suits, what each card becomes. The first swaps none."""
    alike, cards = alike_suits(game), np.arange(RANK_COUNT * SUIT_COUNT)
    swaps = []
    for orders in product(*map(permutations, alike)):
        suits = np.zeros(SUIT_COUNT, dtype=np.int64)
        suits[list(chain(*alike))] = list(chain(*orders))
        swaps.append(cards - cards % SUIT_COUNT + suits[cards % SUIT_COUNT])
    return np.array(swaps, dtype=np.int8)


def one_of_each_class(draws: Draws, alike: list[list[int]]) -> Draws:
    """Keep the draw whose alike suits are in falling order, weighted by the size of its class."""
    cards = draws.cards.astype(np.int64)
    marks = (cards.shape[1] + 1) ** (cards // SUIT_COUNT)
    holding = [(marks * (cards % SUIT_COUNT == suit)).sum(axis=1) for suit in range(SUIT_COUNT)]
    keep = np.ones(len(cards), dtype=bool)
    class_size: Array = np.ones(len(cards), dtype=np.int64)
    for suits in alike:
        repeats: Array = np.ones(len(cards), dtype=np.int64)
        for place in range(1, len(suits)):
            before, this = holding[suits[place - 1]], holding[suits[place]]
            keep &= before >= this
            repeats = np.where(before == this, repeats + 1, 1)
            class_size = class_size * (place + 1) // repeats
    return Draws(draws.cards[keep], (draws.ways * class_size)[keep])
