"""Which moves a hand may make, and what stands in the way of any other."""

from rules.basics.errors import InputError
from rules.equipment.cards import Cards
from rules.model.conditions import Condition, parts_of
from rules.model.game import Game
from rules.model.moves import Move, Splitting, is_left_after
from rules.model.steps import Turn
from rules.rankings.points import PointsRanking
from rules.rankings.values import Count
from rules.referee.boxes import Box, Boxes
from rules.referee.conditions import holds
from rules.referee.hands import Hands, hands_with_box
from rules.wording.turns import moves as words


class WrongMoveError(InputError):
    """A choice can be read, but the rules do not allow it at that point."""


def moves_on_offer(game: Game, turn: Turn, cards: Cards, boxes: Boxes) -> dict[str, Move]:
    """The moves of the hand in play, by name. There are none where it can only stand."""
    box = boxes.all[boxes.finished]
    hands = hands_with_box(game, cards, box)
    if Count.BUST in hands[turn.hand].counts or _end_reached(turn, hands, box):
        return {}
    offered = {}
    for move in turn.moves.values():
        if not is_left_after(box.moves, move) or not holds(move.when, hands, box.moves):
            continue
        if move.splits and not _can_split(game, turn, move.splits, box, boxes):
            continue
        if move.free_when and holds(move.free_when, hands, box.moves):
            move = move.free_form
        offered[move.name] = move
    if all(move.stands for move in offered.values()):
        return {}
    return offered


def why_not(game: Game, turn: Turn, cards: Cards, boxes: Boxes, box: Box, move: Move) -> str:
    """What keeps a hand from a move, in words that can follow a colon."""
    hands = hands_with_box(game, cards, box)
    if boxes.cut_short and turn.peek:
        return words.cut_short(game, turn.peek)
    if Count.BUST in hands[turn.hand].counts:
        return words.HAS_BUST
    if end := _end_reached(turn, hands, box):
        return words.ended_by(game, end)
    for made in box.moves:
        if isinstance(made, Move) and (made.ends_the_hand or not is_left_after((made,), move)):
            return words.left_after(game, made)
    if move.splits and not _is_a_pair(game, turn, move.splits, box):
        return words.needs_a_pair(move.splits)
    for part in parts_of(move.when):
        if not holds(part, hands, box.moves):
            return words.allowed_only(game, part)
    if move.splits and len(boxes.all) >= move.splits.most_hands:
        return words.limit_on_hands(move.splits)
    return words.IS_FINISHED


def _end_reached(turn: Turn, hands: Hands, box: Box) -> Condition | None:
    for end in turn.until:
        if holds(end, hands, box.moves):
            return end
    return None


def _can_split(game: Game, turn: Turn, splits: Splitting, box: Box, boxes: Boxes) -> bool:
    return len(boxes.all) < splits.most_hands and _is_a_pair(game, turn, splits, box)


def _is_a_pair(game: Game, turn: Turn, splits: Splitting, box: Box) -> bool:
    if len(box.cards) != 2:
        return False
    first, second = box.cards
    if splits.by_rank:
        return first.rank == second.rank
    ranking = game.hands[turn.hand].ranking
    assert isinstance(ranking, PointsRanking)
    return ranking.values_of(first.rank) == ranking.values_of(second.rank)
