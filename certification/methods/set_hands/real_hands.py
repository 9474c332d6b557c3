"""Finds the kind and the class of some real cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.set_hands.kinds import JOKER_RANK, NO_FLUSH, kind_code
from rules.equipment.cards import JOKER, RANKS, SUITS, Card
from rules.model.choices import Choice
from rules.model.setting.parts import PutsLow
from rules.model.steps import Decision


class RealHand(NamedTuple):
    """Some real cards, as the tables know them."""

    # In the order of its kind's cards, so that a split names the same places in both.
    cards: tuple[Card, ...]
    kind: int
    # The ranks that it holds in each suit, without any joker.
    masks: list[int]
    jokers: int


def real_hand(cards: Sequence[Card], codes: Array, flush_size: int) -> RealHand:
    """`codes` are those of every kind."""
    masks = dict.fromkeys(SUITS, 0)
    for card in cards:
        if card != JOKER:
            masks[card.suit] |= 1 << rank_number(card)
    jokers = cards.count(JOKER)
    longest = max(SUITS, key=lambda suit: masks[suit].bit_count())
    flush = masks[longest] | jokers << JOKER_RANK
    if flush.bit_count() < flush_size:
        flush = NO_FLUSH
    in_order = sorted(cards, key=lambda card: (card.rank, card.suit != longest))
    code = kind_code([rank_number(card) for card in in_order], flush)
    return RealHand(tuple(in_order), int(np.searchsorted(codes, code)), [*masks.values()], jokers)


def rank_number(card: Card) -> int:
    return card.rank - RANKS.start


def choice_with_low(decision: Decision, low: Sequence[Card]) -> Choice:
    """The choice that names these cards for the low part."""
    wanted = set(low)
    for choice in decision.choices.values():
        if isinstance(choice, PutsLow) and set(choice.low) == wanted:
            return choice
    raise AssertionError("Every setting is offered.")
