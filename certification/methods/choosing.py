"""The chooser of methods, which picks a way to count from the shape of a round, never its name.

Every choice between two ways of counting is made here. The ways themselves only say whether they
suit, and then count.

No method follows `game.steps` in order. Each reads the deals, the decisions and the draws as
separate lists, and takes it that the draws come last. A round in any other order is refused here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, assert_never

from certification.counting.errors import TooLargeError
from certification.counting.questions import Questions
from certification.methods.at_once import drawing_tables, pooled, rolls
from certification.methods.at_once.method import AtOnceMethod
from certification.methods.board.shape import board_shape
from certification.methods.board.staging import BoardStaging
from certification.methods.card_by_card import finishing
from certification.methods.card_by_card.method import TurnMethod
from certification.methods.card_by_card.shape import turn_shape
from certification.methods.fallback import WithFallback
from certification.methods.method import (
    HandsAlone,
    Method,
    Request,
    RestOfRound,
    RoundAtDecision,
    WithoutPlay,
    WithPlay,
)
from certification.methods.refusal import too_large
from certification.methods.staged import exhaustive, hidden_hand
from certification.methods.staged.listed import ListedStaging, only_position
from certification.methods.staged.method import StagedMethod
from certification.methods.staged.remainder import Remainder, needed_deals
from certification.methods.staged.stages import Ending, PlayerTurn, Staging
from certification.methods.staged.stud import StudStaging
from certification.methods.staged.stud_shape import stud_shape
from certification.methods.staged.tallied import Tallied
from certification.resources import Resources
from rules.equipment.devices import Spot
from rules.model.bets import Bet
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.steps import Deal, Decision, Draw, Offer, Turn

# Effort is the number of rows of cards that a count may look at.
FULL_EFFORT = 100_000_000
# Advice on one position is wanted at once, so its count gets this many times less.
_LESS_FOR_ONE_POSITION = 10


def choose_method(game: Game, request: Request, effort: int, resources: Resources) -> Method:
    """Gives the method that suits a request.

    Where none does, TooLargeError is raised, either here or by the method's first count.
    """
    shape = _shape_of_round(game)
    if not shape.draws_come_last:
        raise too_large(game)
    chooser = _Chooser(game, shape, effort, resources)
    match request:
        case WithPlay():
            return chooser.with_play(request)
        case RestOfRound():
            return chooser.rest_of_round(request)
        case WithoutPlay():
            return chooser.without_play(request)
        case HandsAlone():
            return chooser.hands_alone(request)
        case _:
            assert_never(request)


def is_stud_or_board_round(game: Game, bets: Sequence[Bet]) -> bool:
    """Whether the bets that the decisions are about make a stud round, or one with a shared board.

    FROZEN: certificates of format 1 tell best play in another way for these rounds. The answer for
    a game that can be counted must never change, whichever method comes to count it. So before
    `stud_shape` or `board_shape` takes more rounds or fewer, give this function its own copy.
    """
    shape = _shape_of_round(game)
    if shape.has_draws:
        return False
    if stud_shape(game, bets, shape.turns):
        return True
    return board_shape(game, bets, game.decisions) is not None


class _RoundShape(NamedTuple):
    """A summary of a round's steps, with all that bears on the choice of a method."""

    # Each decision, with the deals that the player has seen by then.
    turns: list[PlayerTurn]
    # Whether a hand may draw by a table.
    has_draws: bool
    # Whether no deal and no decision comes after a draw.
    draws_come_last: bool
    # Whether the player makes move after move. Such a round has no decision.
    has_turn: bool


def _shape_of_round(game: Game) -> _RoundShape:
    """Sums up the steps. A new kind of step must be given a method here, or be refused."""
    turns = []
    has_draws = False
    draws_come_last = True
    has_turn = False
    for step in game.steps:
        match step:
            case Deal() | Offer():
                pass
            case Turn():
                has_turn = True
            case Decision():
                turns.append(PlayerTurn(step, game.seen_at(step)))
            case Draw():
                has_draws = True
                continue
            case _:
                assert_never(step)
        if has_draws:
            draws_come_last = False
    return _RoundShape(turns, has_draws, draws_come_last, has_turn)


@dataclass(frozen=True)
class _Chooser:
    """A chooser of methods for one game and one limit on effort."""

    game: Game
    shape: _RoundShape
    effort: int
    resources: Resources

    def with_play(self, request: WithPlay) -> Method:
        if self.shape.has_turn:
            return self._of_turn()
        return self._staged(request.bets, self.shape.turns)

    def rest_of_round(self, request: RestOfRound) -> Method:
        """The method that lists the rest of a round if that is quick, or else solves the game."""
        if self.shape.has_turn:
            return self._of_turn()
        rest = self._listed_from(request.bets, request.start)
        return WithFallback(rest, request.solve_whole_game)

    def without_play(self, request: WithoutPlay) -> Method:
        bets = request.bets
        offer = self.game.offer_of(bets[0])
        questions = Questions.asked_by(self.game, bets, offer.when if offer else ALWAYS)
        if method := self._at_once(questions, bets[0].spots):
            return method
        # With nothing to decide, all the deals but the last make one stage.
        all_but_last = needed_deals(self.game, questions)[:-1]
        return self._staged(bets, [PlayerTurn(None, tuple(all_but_last))])

    def hands_alone(self, request: HandsAlone) -> Method:
        if method := self._at_once(request.questions, request.spots):
            return method
        raise too_large(self.game)

    def _of_turn(self) -> Method:
        return TurnMethod(turn_shape(self.game), self.effort, self.resources)

    def _at_once(self, questions: Questions, spots: Sequence[Spot]) -> Method | None:
        """The method for a wheel, dice, drawn cards or one pool of cards, or else None."""
        game = self.game
        if game.device:
            if not rolls.suits(game, spots):
                raise too_large(game)
            return AtOnceMethod(partial(rolls.count, game, questions, spots))
        if finishing.suits(game, questions):
            return AtOnceMethod(partial(finishing.count, game, questions))
        if _looks_at_drawn_cards(questions):
            if self.shape.has_turn:
                raise TooLargeError("The hands of a turn can be counted only as they are played.")
            if not drawing_tables.suits(game, questions, self.effort):
                raise too_large(game)
            return AtOnceMethod(partial(drawing_tables.count, game, questions))
        if pooled.suits(game, questions, self.effort):
            return AtOnceMethod(partial(pooled.count, game, questions))
        return None

    def _staged(self, bets: Sequence[Bet], turns: Sequence[PlayerTurn]) -> Method:
        if not self.shape.has_draws and (method := self._compiled(bets, turns)):
            return method
        listed = ListedStaging(self.game, turns)
        return StagedMethod(self.game, bets, listed, partial(self._tallied_ending, listed))

    def _compiled(self, bets: Sequence[Bet], turns: Sequence[PlayerTurn]) -> Method | None:
        """The method for a stud round or one with a shared board, or else None."""
        game = self.game
        if shape_of_stud := stud_shape(game, bets, turns):
            self._require_full_effort()
            stud = StudStaging(game, shape_of_stud, self.resources)
            return StagedMethod(game, bets, stud, partial(self._stud_ending, stud))
        if shape_of_board := board_shape(game, bets, [turn.decision for turn in turns]):
            self._require_full_effort()
            board = BoardStaging(game, shape_of_board, bets, self.resources)
            return StagedMethod(game, bets, board, partial(self._board_ending, board))
        return None

    def _listed_from(self, bets: Sequence[Bet], start: RoundAtDecision) -> Method:
        """The method that lists what is left of a round of any shape, if little enough is."""
        turns = self.shape.turns[start.decision.turn :]
        listed = ListedStaging(self.game, turns, only_position(turns[0].seen, start.cards))
        quick = replace(self, effort=self.effort // _LESS_FOR_ONE_POSITION)
        ending = partial(quick._tallied_ending, listed)
        return StagedMethod(self.game, bets, listed, ending, start.made)

    # The stages suit the method's own bets. A side bet on the same play may need another ending.

    def _stud_ending(self, stud: StudStaging, bets: Sequence[Bet]) -> Ending:
        if stud_shape(self.game, bets, [stud.shape.turn]) == stud.shape:
            return stud.ending(bets)
        return self._tallied_ending(stud, bets)

    def _board_ending(self, board: BoardStaging, bets: Sequence[Bet]) -> Ending:
        if questions := board.questions(bets):
            return board.ending(questions)
        if board.keeps_deals_apart:
            return self._tallied_ending(board, bets)
        raise too_large(self.game)

    def _tallied_ending(self, staging: Staging, bets: Sequence[Bet]) -> Ending:
        stages = staging.stages
        questions = Questions.asked_by(self.game, bets)
        if _looks_at_drawn_cards(questions):
            raise too_large(self.game)
        remainder = Remainder(self.game, questions, stages[-1].positions)
        if hidden_hand.suits(remainder, self.effort):
            tally = hidden_hand.count(remainder)
        elif exhaustive.suits(remainder, self.effort):
            tally = exhaustive.count(remainder, self.resources)
        else:
            raise too_large(self.game)
        return Tallied(self.game, stages, tally)

    def _require_full_effort(self) -> None:
        """Refuses a count that must be quick. A compiled one takes seconds on any deck."""
        if self.effort < FULL_EFFORT:
            raise too_large(self.game)


def _looks_at_drawn_cards(questions: Questions) -> bool:
    return any(hand.draws for hand in questions.hands)
