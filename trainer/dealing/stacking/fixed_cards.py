"""The cards that a case names by rank or by suit, which are set aside before a round is dealt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from rules.equipment.cards import FULL_DECK, RANKS, SUITS, Card
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import Matcher, Score, Special
from rules.rankings.points import PointsRanking
from trainer.dealing.card_picker import CardPicker
from trainer.dealing.case import Aim

# The card that is to come at a place, by its position there from 0.
FixedCards: TypeAlias = dict[tuple[str, int], Card]

_TRIES_FOR_A_TOTAL = 600
_TRIES_FOR_A_PATTERN = 60


def is_about_totals(game: Game, aim: Aim) -> bool:
    """Whether an aim can be reached by steering a hand that draws, with no card set aside."""
    names_cards = isinstance(aim.matcher, Special) and aim.matcher.names_cards
    return game.hands[aim.hand].draws > 0 and not names_cards


def fixed_cards(game: Game, aims: Sequence[Aim], rng: Random) -> FixedCards | None:
    """Cards for each aim that is not about totals. One that shares cards with another is left.

    None where no cards will do, as for two of a card that the shoe has only one of.
    """
    fixed: FixedCards = {}
    for aim in aims:
        if is_about_totals(game, aim):
            continue
        hand = game.hands[aim.hand]
        cards = _cards_for(game, hand, aim.matcher, fixed, rng)
        if cards is None:
            return None
        slots = _slots(game, hand)[: len(cards)]
        if fixed.keys().isdisjoint(slots):
            fixed.update(zip(slots, rng.sample(cards, len(cards)), strict=True))
    return fixed


def _slots(game: Game, hand: Hand) -> list[tuple[str, int]]:
    slots = []
    for place, span in hand.spans.items():
        slots += [(place, position) for position in range(game.places[place])[span]]
    return slots


def _cards_for(
    game: Game, hand: Hand, aim: Matcher, fixed: FixedCards, rng: Random
) -> tuple[Card, ...] | None:
    left = Counter(game.shoe.copies)
    left.subtract(fixed.values())
    if isinstance(aim, Special):
        # A trap may list its ranks in the order of a run, and a test needs them from the lowest.
        aim = replace(aim, ranks=tuple(sorted(aim.ranks)))
    is_by_points = isinstance(hand.ranking, PointsRanking)
    for _ in range(_TRIES_FOR_A_TOTAL if is_by_points else _TRIES_FOR_A_PATTERN):
        if is_by_points:
            cards = _likely_cards(hand, aim, rng)
        else:
            cards = tuple(CardPicker(game, rng, fixed.values()).aimed_at(hand, aim))
        are_in_the_shoe = all(left[card] >= cards.count(card) for card in cards)
        if are_in_the_shoe and aim.fits(hand.ranking.value(cards)):
            return cards
    return None


def _likely_cards(hand: Hand, aim: Matcher, rng: Random) -> tuple[Card, ...]:
    """Cards of the ranks and the suits that a test asks for. Their total is left to chance."""
    if not isinstance(aim, Special):
        return tuple(rng.choices(FULL_DECK, k=hand.size))
    suits = rng.choice(aim.suit_groups) if aim.suit_groups else SUITS
    size = _size(hand, aim.sizes)
    ranks = list(aim.ranks) or rng.choices(RANKS, k=size)
    if aim.alike and not aim.ranks:
        ranks = ranks[:1] * size
    return tuple(Card(rank, rng.choice(suits)) for rank in ranks)


def _size(hand: Hand, sizes: Score | None) -> int:
    if sizes is None or not hand.draws:
        return hand.size
    return sizes.low
