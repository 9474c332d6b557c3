"""Picks a way to count one wording of a round, from its shape and never its name.

The ways themselves only say whether they suit, and then count. Where none does, UnsuitedError is
raised before any long work.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from certification.counting.errors import TooLargeError
from certification.counting.positions import Positions
from certification.counting.questions import Questions
from certification.methods.at_once import drawing_tables, pooled, rolls
from certification.methods.at_once.method import AtOnceMethod
from certification.methods.board.shape import board_shape
from certification.methods.board.staging import BoardStaging
from certification.methods.method import (
    Method,
    RoundAtDecision,
    Way,
)
from certification.methods.refusal import UnsuitedError
from certification.methods.round_shape import shape_of_round
from certification.methods.staged import exhaustive, hidden_hand, last_resort
from certification.methods.staged.listed import ListedStaging, only_position
from certification.methods.staged.method import StagedMethod
from certification.methods.staged.remainder import Remainder, needed_deals
from certification.methods.staged.sizes import blank_positions, could_be_listed
from certification.methods.staged.stages import Ending, PlayerTurn, Staging
from certification.methods.staged.stud import StudStaging
from certification.methods.staged.stud_shape import stud_shape
from certification.methods.staged.tallied import Tallied
from certification.resources import Resources
from rules.equipment.devices import Spot
from rules.model.bets import Bet
from rules.model.game import Game
from rules.rankings.deal_lengths import THE_DEAL

# Effort is the number of rows of cards that a count may look at.
FULL_EFFORT = 100_000_000


@dataclass(frozen=True)
class ByShape:
    """A chooser of methods for one wording of a game, and one limit on effort."""

    game: Game
    effort: int
    resources: Resources
    # FROZEN: whether to take only the rounds that certificates of format 1 count as worded.
    as_worded: bool = False
    may_compile: bool = True

    def with_play(self, bets: Sequence[Bet]) -> Method:
        return self._staged(bets, shape_of_round(self.game).turns)

    def without_play(self, bets: Sequence[Bet], questions: Questions) -> Method:
        if method := self._at_once(questions, bets[0].spots):
            return method
        # With nothing to decide, all the deals but the last make one stage.
        all_but_last = needed_deals(self.game, questions)[:-1]
        return self._staged(bets, [PlayerTurn(None, tuple(all_but_last))])

    def hands_alone(self, questions: Questions, spots: Sequence[Spot]) -> Method:
        if method := self._at_once(questions, spots):
            return method
        raise UnsuitedError

    def listed_from(self, bets: Sequence[Bet], start: RoundAtDecision) -> Method:
        """The method that lists what is left of a round of any shape, if little enough is."""
        turns = shape_of_round(self.game).turns[start.decision.turn :]
        listed = ListedStaging(self.game, turns, only_position(turns[0].seen, start.cards))
        return StagedMethod(self.game, bets, listed, partial(self._ending, listed), start.made)

    def _at_once(self, questions: Questions, spots: Sequence[Spot]) -> Method | None:
        """The method for a wheel, dice, drawn cards or one pool of cards, or else None."""
        game = self.game
        if game.device:
            if not rolls.can_count(game, spots):
                raise UnsuitedError
            return AtOnceMethod(Way.SPINS_AND_ROLLS, partial(rolls.count, game, questions, spots))
        if game.deal_until and any(hand.name == THE_DEAL for hand in questions.hands):
            from certification.methods.at_once import first_match

            count = partial(first_match.count, game.shoe, game.deal_until, questions)
            return AtOnceMethod(Way.FIRST_MATCH, count)
        if game.repeating_draw:
            # Imported late, so that a game with no such draw starts sooner.
            from certification.methods.card_by_card import finishing

            if finishing.can_count(game, questions):
                return AtOnceMethod(Way.REPEATING_DRAW, partial(finishing.count, game, questions))
        if looks_at_drawn_cards(questions):
            if game.turn:
                raise TooLargeError("The hands of a turn can be counted only as they are played.")
            if not drawing_tables.can_count(game, questions, self.effort):
                return None
            return AtOnceMethod(Way.DRAWING_TABLES, partial(drawing_tables.count, game, questions))
        if pooled.can_count(game, questions, self.effort):
            return AtOnceMethod(Way.POOLED_CARDS, partial(pooled.count, game, questions))
        return None

    def _staged(self, bets: Sequence[Bet], turns: Sequence[PlayerTurn]) -> Method:
        if self.may_compile and not self.game.draws and (method := self._compiled(bets, turns)):
            return method
        if not could_be_listed(self.game, turns):
            raise UnsuitedError
        listed = ListedStaging(self.game, turns)
        plan_ending = partial(self._ending_after, listed, turns[-1])
        return StagedMethod(self.game, bets, listed, plan_ending)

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
            return StagedMethod(game, bets, board, partial(self._board_ending, board, turns[-1]))
        return None

    # The stages suit the method's own bets. A side bet on the same play may need another ending.

    def _stud_ending(self, stud: StudStaging, bets: Sequence[Bet]) -> Callable[[], Ending]:
        if stud_shape(self.game, bets, [stud.shape.turn]) == stud.shape:
            return partial(stud.ending, bets)
        return self._ending_after(stud, stud.shape.turn, bets)

    def _board_ending(
        self, board: BoardStaging, last: PlayerTurn, bets: Sequence[Bet]
    ) -> Callable[[], Ending]:
        if questions := board.questions(bets):
            return partial(board.ending, bets[0], questions)
        if board.keeps_deals_apart:
            return self._ending_after(board, last, bets)
        raise UnsuitedError

    def _ending_after(
        self, staging: Staging, last: PlayerTurn, bets: Sequence[Bet]
    ) -> Callable[[], Ending]:
        """As `_ending`, but a count that is sure to be too large is refused with nothing listed."""
        self._ending_from(staging, blank_positions(self.game, last.seen), bets)
        return self._ending(staging, bets)

    def _ending(self, staging: Staging, bets: Sequence[Bet]) -> Callable[[], Ending]:
        return self._ending_from(staging, staging.stages[-1].positions, bets)

    def _ending_from(
        self, staging: Staging, known: Positions, bets: Sequence[Bet]
    ) -> Callable[[], Ending]:
        game = self.game
        remainder = Remainder(game, Questions.asked_by(game, bets), known)
        if not looks_at_drawn_cards(remainder.questions):
            can_be_finished = exhaustive.can_count(remainder, self.effort)
            # Certificates rest on which rounds are counted as worded, not on how they are.
            may_be_taken = can_be_finished or len(remainder.hidden) == 1 or not self.as_worded
            if may_be_taken and hidden_hand.can_count(remainder, self.effort):
                return lambda: Tallied(game, staging.stages, hidden_hand.count(remainder))
            if can_be_finished:
                count = partial(exhaustive.count, remainder, self.resources)
                return lambda: Tallied(game, staging.stages, count())
        if self.as_worded or not last_resort.can_count(remainder, self.effort):
            raise UnsuitedError
        return lambda: last_resort.LastResort(staging.stages, remainder)

    def _require_full_effort(self) -> None:
        """Refuses a count that must be quick. A compiled one takes seconds on any deck."""
        if self.effort < FULL_EFFORT:
            raise UnsuitedError


def looks_at_drawn_cards(questions: Questions) -> bool:
    return any(hand.draws for hand in questions.hands)
