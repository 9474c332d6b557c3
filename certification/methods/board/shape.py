"""Recognises a round in which two holdings of two cards share a board.

Certificates rest on which rounds these are: see `is_stud_or_board_round` in `choosing.py`.
"""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple

from certification.counting.grading import has_wild_cards, is_about_more_than_a_pick
from certification.counting.questions import Questions
from certification.methods.refusal import has_repeated_cards
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import PLAYER, Deal, Decision
from rules.rankings.matchers import Special, takes_any_cards
from rules.rankings.patterns import PatternRanking

HOLDING_SIZE = 2


class StagedDecision(NamedTuple):
    """A decision that comes before the board is whole."""

    # None in a round that has no such decision, since a method needs at least one stage.
    decision: Decision | None
    # The number of board cards that the player has seen by then.
    seen: int


class BoardShape(NamedTuple):
    """The parts of a round in which two holdings share a board."""

    player_hand: Hand
    rival_hand: Hand
    ranking: PatternRanking
    # The deal of the player's two cards.
    holding: Deal
    board: tuple[Deal, ...]
    staged: tuple[StagedDecision, ...]
    # The decision that is made on the whole board, if there is one.
    last: Decision | None

    @property
    def size(self) -> int:
        """The number of cards in a whole board."""
        return sum(deal.cards for deal in self.board)

    def orders(self, start: int, stop: int) -> int:
        """The ways in which given cards can be shared among the deals that bring them.

        Those are the deals that take the board from `start` cards to `stop`.
        """
        orders = factorial(stop - start)
        for deal in self.board:
            if start <= deal.start < stop:
                orders //= factorial(deal.cards)
        return orders

    def questions(self, game: Game, bets: Sequence[Bet]) -> Questions | None:
        """What these bets and the last decision ask, if the two hands' strengths can answer it."""
        conditions = self.last.conditions if self.last else ()
        questions = Questions.asked_by(game, bets, *conditions)
        if not questions.are_of_single_hands:
            return None
        for hand in questions.hands:
            if hand.name not in (self.player_hand.name, self.rival_hand.name):
                return None
        for _, matcher in questions.tests:
            if takes_any_cards(matcher) or is_about_more_than_a_pick(matcher):
                return None
            if isinstance(matcher, Special) and (matcher.suit_groups or matcher.holds):
                return None
        return questions


def board_shape(
    game: Game, bets: Sequence[Bet], decisions: Sequence[Decision | None]
) -> BoardShape | None:
    """The shape of the round that these bets turn on, or None where this method does not suit."""
    if has_wild_cards(game.hands.values()):
        return None
    shape = _shape_of_cards(game, Questions.asked_by(game, bets).hands)
    if shape is None:
        return None
    shape = _with_decisions(game, shape, decisions)
    if shape is None or shape.questions(game, bets) is None:
        return None
    if _asks_about_part_of_seen_board(game, shape):
        return None
    return shape


def _shape_of_cards(game: Game, hands: Sequence[Hand]) -> BoardShape | None:
    """The shape with no decisions in it, if these are two holdings that share a board."""
    if len(hands) != 2 or game.draws or has_repeated_cards(game):
        return None
    if PLAYER in hands[0].places:
        player, rival = hands
    else:
        rival, player = hands
    if player.parts or rival.parts:
        return None
    ranking = player.ranking
    if ranking is not rival.ranking or not isinstance(ranking, PatternRanking):
        return None

    board = tuple(deal for deal in game.deals if player.takes(deal) and rival.takes(deal))
    unshared = [deal for deal in game.deals if deal not in board]
    player_deals = list(filter(player.takes, unshared))
    rival_deals = list(filter(rival.takes, unshared))
    board_places = {deal.to for deal in board}
    if not _is_one_holding(player_deals) or not _is_one_holding(rival_deals):
        return None
    if len(board_places) != 1:
        return None
    return BoardShape(player, rival, ranking, player_deals[0], board, staged=(), last=None)


def _is_one_holding(deals: Sequence[Deal]) -> bool:
    return len(deals) == 1 and deals[0].cards == HOLDING_SIZE


def _with_decisions(
    game: Game, shape: BoardShape, decisions: Sequence[Decision | None]
) -> BoardShape | None:
    """None where the player sees other cards, or decides twice on the whole board."""
    staged = []
    last = None
    for decision in decisions:
        if decision is None:
            continue
        seen = _board_cards_seen(game, shape, decision)
        if seen is None:
            return None
        if seen < shape.size:
            staged.append(StagedDecision(decision, seen))
        elif last is None:
            last = decision
        else:
            return None
    if not staged:
        staged.append(StagedDecision(None, 0))
    return shape._replace(staged=tuple(staged), last=last)


def _board_cards_seen(game: Game, shape: BoardShape, decision: Decision) -> int | None:
    """None unless the player has seen the holding, the start of the board, and nothing else."""
    seen = game.seen_at(decision)
    others = tuple(deal for deal in seen if deal != shape.holding)
    if shape.holding not in seen or others != shape.board[: len(others)]:
        return None
    return sum(deal.cards for deal in others)


def _asks_about_part_of_seen_board(game: Game, shape: BoardShape) -> bool:
    """Whether a staged decision's conditions look at only some of the board cards seen by then.

    A stage forgets the order in which those cards came, so it could not tell which they are.
    """
    place = shape.board[0].to
    for decision, seen in shape.staged:
        if decision is None:
            continue
        for hand in Questions.about(game, decision.conditions).hands:
            if place in hand.places and hand.span(place) != slice(0, seen):
                return True
    return False
