"""Picks a way to count from the shape of the round, and never from its name."""

from collections.abc import Sequence
from dataclasses import dataclass

from certification.counting.questions import Questions
from certification.counting.tally import Tally
from certification.methods.at_once import drawing_tables as drawing
from certification.methods.at_once import pooled, rolls
from certification.methods.board.method import BoardMethod
from certification.methods.board.shape import board_shape
from certification.methods.refusal import too_large
from certification.methods.staged.listed import ListedMethod, ListedStage, needed_deals
from certification.methods.staged.stages import Method, Tallied
from certification.methods.staged.stud import StudMethod, StudShape, stud_shape
from certification.resources import Resources
from rules.equipment.devices import Spot
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import Deal, Decision

# Effort is the number of rows of cards that a count may look at.
FULL_EFFORT = 100_000_000


def method_for_play(game: Game, effort: int, resources: Resources) -> Method:
    """For the bet that the decisions are about."""
    bets = game.counted_with(game.decisions[0].bet)
    seen = [(decision, game.seen_at(decision)) for decision in game.decisions]
    return _by_shape(game, bets, seen, effort, resources)


def method_without_play(
    game: Game, bets: Sequence[Bet], effort: int, resources: Resources
) -> Method:
    questions = Questions.asked_by(game, bets)
    if tally := count_at_once(game, questions, bets[0].spots, effort):
        return _Counted(game, tally)
    return _by_shape(game, bets, [(None, needed_deals(game, questions)[:-1])], effort, resources)


def count_at_once(
    game: Game, questions: Questions, spots: Sequence[Spot], effort: int
) -> Tally | None:
    """For a wheel, dice, drawn cards or one pool of cards. None for a round of another shape."""
    if game.device:
        tally = rolls.count(game, questions, spots)
    elif any(hand.draws for hand in questions.hands):
        tally = drawing.count(game, questions, effort)
    else:
        return pooled.count(game, questions, effort)
    if tally is None:
        raise too_large(game)
    return tally


def _by_shape(
    game: Game,
    bets: Sequence[Bet],
    seen: Sequence[tuple[Decision | None, Sequence[Deal]]],
    effort: int,
    resources: Resources,
) -> Method:
    shape = stud_shape(game, bets, seen) or board_shape(game, bets, [each for each, _ in seen])
    if shape is None:
        return ListedMethod(game, seen, effort, resources)
    if effort < FULL_EFFORT:
        raise too_large(game)
    if isinstance(shape, StudShape):
        return StudMethod(game, shape, effort, resources)
    return BoardMethod(game, shape, bets, effort, resources)


@dataclass(frozen=True)
class _Counted(Method):
    game: Game
    tally: Tally

    @property
    def stages(self) -> list[ListedStage]:
        return [ListedStage(None, self.tally.positions)]

    def ending(self, bets: Sequence[Bet]) -> Tallied:
        return Tallied(self.game, self.stages, self.tally)
