"""Tests of one hand that can bust, which serve for a real hand and for a position alike."""

from collections.abc import Sequence

from rules.equipment.cards import Card
from rules.model.moves import Move, moves_in
from rules.rankings.points import PointsRanking
from rules.rankings.values import Count, HandValue
from rules.referee.boxes import Box


def has_bust(value: HandValue) -> bool:
    return Count.BUST in value.counts


def is_soft(value: HandValue) -> bool:
    return Count.SOFT in value.counts


def is_top_total(ranking: PointsRanking, value: HandValue) -> bool:
    """Whether a hand has the highest total, and is not one of those that beat it."""
    return ranking.busting is not None and value.strength == (ranking.busting.limit,)


def soft_cards_in(ranking: PointsRanking, cards: Sequence[Card]) -> int:
    """The number of cards that have two values."""
    return sum(len(ranking.values_of(card.rank)) > 1 for card in cards)


def is_hardened(ranking: PointsRanking, cards: Sequence[Card], value: HandValue) -> bool:
    """Whether a total is hard, though some card in it has a higher value."""
    return Count.HARD in value.counts and soft_cards_in(ranking, cards) > 0


def has_made(box: Box, move: Move) -> bool:
    """Whether a hand has made a move in this form, free or paid for.

    Both hands of a free split have made the plain move, though only one has the free stake.
    """
    if move.splits and not move.is_free:
        return box.is_split
    return any(made.name == move.name for made in box.moves)


def was_given_up(box: Box) -> bool:
    return any(move.gives_up for move in moves_in(box.moves))
