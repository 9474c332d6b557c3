"""What each setting of one real hand is worth. It is counted directly, with no sweep."""

from fractions import Fraction
from math import comb

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Value
from certification.methods.set_hands.kinds import JOKER_RANK, NO_FLUSH, RANKS_WITH_JOKER
from certification.methods.set_hands.real_hands import RealHand, real_hand
from certification.methods.set_hands.rivals import Result
from certification.methods.set_hands.shape import SetShape
from certification.methods.set_hands.splits import FOUL
from certification.methods.set_hands.tables import Tables
from rules.equipment.cards import JOKER, SUITS, Cards

_CHOOSE = np.array([[comb(n, k) for k in range(len(SUITS) + 1)] for n in range(len(SUITS) + 1)])


def hand_of(tables: Tables, name: str, cards: Cards) -> RealHand:
    shape = tables.shape
    held = shape.game.hands[name].pick(cards)
    return real_hand(held, tables.kinds.codes, shape.setting.high.cards)


def worth_of_splits(tables: Tables, cards: Cards, value: Value) -> list[Fraction]:
    """For each split of the player's hand, its mean net over all that the dealer may hold."""
    shape, rivals = tables.shape, tables.rivals
    hand = hand_of(tables, shape.player, cards)
    if shape.sees_dealer:
        possible = np.array([hand_of(tables, shape.dealer, cards).kind])
        ways = np.array([1])
    else:
        ways = _dealer_hands(tables, hand)
        possible = np.flatnonzero(ways)
        ways = ways[possible]
    their_high, their_low = rivals.high[possible], rivals.low[possible]
    worths = []
    for high, low in zip(tables.splits.high[hand.kind], tables.splits.low[hand.kind], strict=True):
        results = results_of(shape, high - their_high, low - their_low)
        fouled = shape.player if high == FOUL else None
        net = Fraction(0)
        for group in rivals.groups:
            in_group = group.holds[possible]
            for result, facts in group.facts.items():
                if deals := int(ways[in_group & (results == result)].sum()):
                    net += deals * value(facts._replace(fouled=fouled), ())
        worths.append(net / int(ways.sum()))
    return worths


def results_of(shape: SetShape, high_lead: Array, low_lead: Array) -> Array:
    """The `Result` of each deal, from how far the player leads in each part."""
    least_to_win = 0 if shape.wins_ties(shape.player) else 1
    most_to_lose = 0 if shape.wins_ties(shape.dealer) else -1
    results = np.full(len(high_lead), Result.NEITHER)
    results[np.minimum(high_lead, low_lead) >= least_to_win] = Result.PLAYER
    results[np.maximum(high_lead, low_lead) <= most_to_lose] = Result.DEALER
    return results


def _dealer_hands(tables: Tables, hand: RealHand) -> Array:
    """[kind]: the number of its hands that share no card with this one."""
    kinds, shape = tables.kinds, tables.shape
    left = shape.deck.copies - kinds.counts[kinds.rank_set[hand.kind]]
    ways = np.zeros(len(kinds.cards), dtype=np.int64)
    flushes = np.flatnonzero(kinds.flush != NO_FLUSH)
    ranks = np.arange(RANKS_WITH_JOKER)
    off_suit = kinds.counts[kinds.rank_set[flushes]] - (kinds.flush[flushes, None] >> ranks & 1)
    in_the_deck = {card.suit for card in shape.game.shoe.contents if card != JOKER}
    for suit, mask in zip(SUITS, hand.masks, strict=True):
        if suit not in in_the_deck:
            continue
        held = mask | hand.jokers << JOKER_RANK
        left_in_suit = np.minimum(shape.deck.copies, 1) - (held >> ranks & 1)
        is_free = (kinds.flush[flushes] & held) == 0
        ways[flushes[is_free]] += _CHOOSE[left - left_in_suit, off_suit[is_free]].prod(axis=1)
    firsts = kinds.first_kind[:-1]
    ways[firsts] = _CHOOSE[left, kinds.counts].prod(axis=1) - np.add.reduceat(ways, firsts)
    return ways
