"""Merges the cards that some questions cannot tell apart, so that far fewer hands are listed.

A bet on colours sees two kinds of card, one on runs thirteen, and one on holding an ace two.
"""

from collections.abc import Hashable
from typing import assert_never

import numpy as np

from certification.counting.card_rows import NUMBERED_CARDS, Array
from certification.counting.grading import has_wild_cards, is_about_more_than_a_pick
from certification.counting.questions import Questions
from rules.equipment.cards import JOKER, Card
from rules.model.hands import Hand
from rules.rankings.holdings import RED, Feature, Holding
from rules.rankings.matchers import Matcher, Special, holding_of
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import shapes_of


def merged_stock(stock: Array, questions: Questions) -> Array:
    """The stock with all the cards of a kind taken to be copies of the first of them."""
    if not asks_of_each_hand_alone(questions):
        return stock
    hands = {hand.name: hand for hand in questions.hands}
    first_of_kind: dict[Hashable, int] = {}
    merged = np.zeros_like(stock)
    for number in np.flatnonzero(stock).tolist():
        card = NUMBERED_CARDS[number]
        kind = tuple(_seen_by_test(hands[name], test, card) for name, test in questions.tests)
        merged[first_of_kind.setdefault(kind, number)] += stock[number]
    return merged


def asks_of_each_hand_alone(questions: Questions) -> bool:
    """Whether no hand is compared with another, or measured against one."""
    return questions.are_of_single_hands and not questions.compared


def is_of_suits_alone(hand: Hand, test: Matcher) -> bool:
    """Whether a test is a special that asks only for suits, of cards that no ranking chooses."""
    if not isinstance(test, Special) or test != _only_its_suits(test):
        return False
    if not isinstance(hand.ranking, PatternRanking):
        return True
    return test.from_any_cards or hand.ranking.best_of == hand.size


def _only_its_suits(special: Special) -> Special:
    return Special("", suit_groups=special.suit_groups, from_any_cards=special.from_any_cards)


def _seen_by_test(hand: Hand, test: Matcher, card: Card) -> Hashable:
    """All that a test can learn from one card."""
    if card == JOKER:
        return "joker"
    if holding := holding_of(test):
        return _seen_by_holding(holding, card)
    if has_wild_cards([hand]) or is_about_more_than_a_pick(test):
        return card
    groups: tuple[bool, ...] = ()
    if isinstance(test, Special):
        groups = tuple(card.suit in group for group in test.suit_groups)
    if is_of_suits_alone(hand, test):
        return groups
    if any(shape.suited for shape in shapes_of(hand.ranking)):
        return card
    return card.rank, groups


def _seen_by_holding(holding: Holding, card: Card) -> Hashable:
    match holding.feature:
        case Feature.CARDS:
            return card.rank in holding.ranks, card.suit in holding.suits
        case Feature.ONE_RANK | Feature.RUN | Feature.GAP:
            return card.rank
        case Feature.ONE_SUIT:
            return card.suit
        case Feature.ONE_COLOUR:
            return card.suit in RED
        case Feature.SUITED_RUN:
            return card
        case _:
            assert_never(holding.feature)
