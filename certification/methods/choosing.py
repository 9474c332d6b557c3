"""The chooser of methods, which counts a round by what it is, and not by how it was worded.

A round is counted in its plain form, by the method that `by_shape` picks. But certificates hold
numbers of combinations, which turn on the wording. So a round that they count as it is worded is
still counted in that way.

No method follows `game.steps` in order. Each reads the deals, the decisions and the draws as
separate lists, and takes it that the draws come last. A round in any other order is refused here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from certification.counting.errors import TooLargeError
from certification.counting.line_count import MOST_LINES, line_count
from certification.counting.questions import Questions
from certification.methods.at_once import drawing_tables
from certification.methods.at_once.rolls import count_together
from certification.methods.board.shape import board_shape
from certification.methods.by_shape import FULL_EFFORT, ByShape, looks_at_drawn_cards
from certification.methods.fallback import WithFallback
from certification.methods.first_suited import FirstSuited
from certification.methods.method import (
    HandsAlone,
    Method,
    Request,
    RestOfRound,
    WithoutPlay,
    WithPlay,
)
from certification.methods.plain.form import PlainForm, plain_form
from certification.methods.plain.method import PlainMethod, in_plain_form
from certification.methods.refusal import UnsuitedError, cannot_count, cannot_follow, too_many_deals
from certification.methods.round_shape import shape_of_round
from certification.methods.staged.stud_shape import stud_shape
from certification.resources import UNWATCHED, Resources
from rules.model.bets import Bet
from rules.model.conditions import ALWAYS
from rules.model.game import Game

__all__ = [
    "FULL_EFFORT",
    "choose_method",
    "count_together",
    "is_stud_or_board_round",
    "require_few_lines",
    "round_of_combinations",
]

# Advice on one position is wanted at once, so its count gets this many times less effort.
_LESS_FOR_ONE_POSITION = 10


def choose_method(game: Game, request: Request, effort: int, resources: Resources) -> Method:
    """Gives the method that suits a request, or raises TooLargeError with the cause."""
    if game.setting and isinstance(request, WithPlay | RestOfRound):
        # Imported late, so that a game with no such hands starts sooner.
        from certification.methods.set_hands.method import set_hands_method

        return set_hands_method(game, request, effort >= FULL_EFFORT, resources)
    if not shape_of_round(game).draws_come_last:
        raise TooLargeError("A round can be counted only if its draws come last.")
    chooser = _Chooser(game, effort, resources)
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


def require_few_lines(game: Game, bet: Bet) -> None:
    """Refuses a bet that turns on the play, where the lines of play are too many to price."""
    lines = line_count(game)
    if lines > MOST_LINES:
        raise cannot_count(
            bet, f"the decisions make {lines:,} lines of play, and the most is {MOST_LINES:,}"
        )


def is_stud_or_board_round(game: Game, bets: Sequence[Bet]) -> bool:
    """Whether the bets that the decisions are about make a stud round, or one with a shared board.

    FROZEN: certificates of format 1 tell best play in another way for these rounds. The answer for
    a game that can be counted must never change, whichever method comes to count it. So before
    `stud_shape` or `board_shape` takes more rounds or fewer, give this function its own copy.

    A round that is counted as it is worded is judged so. Any other is judged by its plain form.
    """
    if _has_stud_or_board_shape(game, bets):
        return True
    form = plain_form(game, Questions.asked_by(game, bets).hands, with_decisions=True)
    if not _has_stud_or_board_shape(form.game, bets):
        return False
    try:
        ByShape(game, FULL_EFFORT, UNWATCHED, as_worded=True).with_play(bets).require(bets)
    except UnsuitedError:
        return True
    return False


def round_of_combinations(game: Game, bets: Sequence[Bet]) -> Game:
    """The wording of the round whose cards make a combination, for bets counted without play.

    FROZEN: it is the game's own, unless the bets look at drawn cards and its tables cannot be
    followed as they are worded. Then it is the plain form, so that a burn card changes no count.
    """
    if not game.draws or game.hands_can_bust:
        return game
    questions = Questions.asked_by(game, bets)
    if not looks_at_drawn_cards(questions):
        return game
    if drawing_tables.can_count(game, questions, FULL_EFFORT):
        return game
    return plain_form(game, questions.hands, with_decisions=False).game


def _has_stud_or_board_shape(game: Game, bets: Sequence[Bet]) -> bool:
    if game.draws:
        return False
    if stud_shape(game, bets, shape_of_round(game).turns):
        return True
    return board_shape(game, bets, game.decisions) is not None


@dataclass(frozen=True)
class _Chooser:
    """A chooser of methods for one game and one limit on effort."""

    game: Game
    effort: int
    resources: Resources

    def with_play(self, request: WithPlay) -> Method:
        if self.game.turn:
            return self._of_turn()
        bets = request.bets
        require_few_lines(self.game, bets[0])
        makers = [
            partial(self._as_worded.with_play, bets),
            partial(self._plain_with_play, bets, bets, may_compile=True),
            # A side bet may need every position listed, or tell apart cards that these bets do not.
            partial(self._plain_with_play, bets, bets, may_compile=False),
        ]
        for side_bet in self.game.counted_bets:
            looking = [*bets, *self.game.counted_with(side_bet)]
            makers.append(partial(self._plain_with_play, bets, looking, may_compile=False))
        return FirstSuited(bets, makers, partial(self._refusal_with_play, bets))

    def rest_of_round(self, request: RestOfRound) -> Method:
        """The method that lists the rest of a round if that is quick, or else solves the game."""
        if self.game.turn:
            return self._of_turn()
        require_few_lines(self.game, request.bets[0])
        form = self._form_with_play(request.bets)
        quick = ByShape(form.game, self.effort // _LESS_FOR_ONE_POSITION, self.resources)
        rest = quick.listed_from(request.bets, in_plain_form(form, request.start))
        return WithFallback(PlainMethod(self.game, form, rest), request.solve_whole_game)

    def without_play(self, request: WithoutPlay) -> Method:
        bets = request.bets
        # A shared bet may stay up after a win, but every roll settles it.
        if bets[0].lasting and not bets[0].shares:
            return self._of_lasting_bet(bets)
        offer = self.game.offer_of(bets[0])
        offered = offer.when if offer else ALWAYS
        questions = Questions.asked_by(self.game, bets, offered)
        form = plain_form(self.game, questions.hands, with_decisions=False)
        plain_questions = Questions.asked_by(form.game, bets, offered)

        def plainly() -> Method:
            plain = ByShape(form.game, self.effort, self.resources)
            return PlainMethod(self.game, form, plain.without_play(bets, plain_questions))

        makers = [plainly]
        # The combinations of drawing tables are the same for any method.
        if not looks_at_drawn_cards(questions):
            makers.insert(0, partial(self._as_worded.without_play, bets, questions))
        return FirstSuited(
            bets, makers, lambda _: too_many_deals(form.game, bets[0], plain_questions)
        )

    def hands_alone(self, request: HandsAlone) -> Method:
        form = plain_form(self.game, request.questions.hands, with_decisions=False)
        hands = tuple(form.game.hands[hand.name] for hand in request.questions.hands)
        plain = ByShape(form.game, self.effort, self.resources)
        return plain.hands_alone(replace(request.questions, hands=hands), request.spots)

    @property
    def _as_worded(self) -> ByShape:
        return ByShape(self.game, self.effort, self.resources, as_worded=True)

    def _of_turn(self) -> Method:
        # Imported late, so that a game with no turn starts sooner.
        from certification.methods.card_by_card.method import TurnMethod
        from certification.methods.card_by_card.shape import turn_shape

        return TurnMethod(turn_shape(self.game), self.effort, self.resources)

    def _of_lasting_bet(self, bets: Sequence[Bet]) -> Method:
        # Imported late, so that a game with no such bet starts sooner.
        from certification.methods.lasting.method import ChainMethod

        if len(bets) > 1:
            raise cannot_follow(bets[0], f"it lasts, and the {bets[1].label} bet goes with it")
        return ChainMethod(self.game, bets[0])

    def _form_with_play(self, bets: Sequence[Bet]) -> PlainForm:
        hands = Questions.asked_by(self.game, bets).hands
        return plain_form(self.game, hands, with_decisions=True)

    def _plain_with_play(
        self, bets: Sequence[Bet], looking: Sequence[Bet], *, may_compile: bool
    ) -> Method:
        """A method for `bets`, in a plain form that has every hand at which `looking` look."""
        form = self._form_with_play(looking)
        plain = ByShape(form.game, self.effort, self.resources, may_compile=may_compile)
        return PlainMethod(self.game, form, plain.with_play(bets))

    def _refusal_with_play(self, own: Sequence[Bet], refused: Sequence[Bet]) -> TooLargeError:
        plain = self._form_with_play([*own, *refused]).game
        return too_many_deals(plain, refused[0], Questions.asked_by(plain, [*own, *refused]))
