"""Recognises a round in which two holdings of two cards share a board."""

from collections.abc import Sequence
from math import factorial, prod
from typing import NamedTuple

from certification.counting.questions import Questions
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import PLAYER, Deal, Decision
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking


class BoardShape(NamedTuple):
    """`staged` decisions come before the board is whole, each with the board cards seen by then."""

    near: Hand
    far: Hand
    ranking: PatternRanking
    own: Deal
    board: tuple[Deal, ...]
    staged: tuple[tuple[Decision | None, int], ...]
    last: Decision | None

    @property
    def size(self) -> int:
        return sum(deal.cards for deal in self.board)

    def orders(self, start: int, stop: int) -> int:
        """The ways in which the deals between two points can bring the same cards."""
        between = (deal.cards for deal in self.board if start <= deal.start < stop)
        return factorial(stop - start) // prod(map(factorial, between))

    def questions(self, game: Game, bets: Sequence[Bet]) -> Questions | None:
        """What these bets and the last decision ask, if strength alone can answer it."""
        asked = Questions.asked_by(game, bets, *(self.last.conditions if self.last else ()))
        specials = (test for _, test in asked.tests if isinstance(test, Special))
        plain = asked.are_of_single_hands and not any(each.suit_groups for each in specials)
        return (
            asked if plain and set(map(id, asked.hands)) <= {id(self.near), id(self.far)} else None
        )


def board_shape(
    game: Game, bets: Sequence[Bet], decisions: Sequence[Decision | None]
) -> BoardShape | None:
    """None where the round has another shape."""
    hands = Questions.asked_by(game, bets).hands
    if len(hands) != 2 or game.draws or max(game.shoe.copies.values()) > 1:
        return None
    near, far = hands if PLAYER in hands[0].places else hands[::-1]
    board = [deal for deal in game.deals if near.takes(deal) and far.takes(deal)]
    own, theirs = ([d for d in game.deals if h.takes(d) and d not in board] for h in (near, far))
    if (
        [deal.cards for deal in (*own, *theirs)] != [2, 2]
        or len({deal.to for deal in board}) != 1
        or near.parts
        or far.parts
        or near.ranking is not far.ranking
        or not isinstance(near.ranking, PatternRanking)
    ):
        return None
    seen = [_board_seen(game, each, own[0], board) for each in decisions if each]
    size = sum(deal.cards for deal in board)
    if -1 in seen or seen.count(size) > 1:
        return None
    staged = [(each, n) for each, n in zip(decisions, seen, strict=False) if n < size]
    last = decisions[-1] if size in seen else None
    shape = BoardShape(
        near, far, near.ranking, own[0], tuple(board), (*staged,) or ((None, 0),), last
    )
    return shape if shape.questions(game, bets) and _gates_are_whole(game, shape) else None


def _board_seen(game: Game, decision: Decision, own: Deal, board: list[Deal]) -> int:
    """The number of board cards, or -1 if the player has seen more than those and the holding."""
    shown = game.seen_at(decision)
    others = [deal for deal in shown if deal != own]
    in_order = own in shown and others == board[: len(others)]
    return sum(deal.cards for deal in others) if in_order else -1


def _gates_are_whole(game: Game, shape: BoardShape) -> bool:
    """A stage forgets the order of the board, so no hand may ask about a part of what is seen."""
    place = shape.board[0].to
    return all(
        hand.span(place) == slice(0, seen) or place not in hand.places
        for decision, seen in shape.staged
        if decision
        for hand in Questions.about(game, decision.conditions).hands
    )
