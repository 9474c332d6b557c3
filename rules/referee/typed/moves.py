"""The choices of a round that has a turn, as people name them: "insure 4", "split", "hit"."""

from collections.abc import Collection

from rules.basics.errors import InputError
from rules.basics.words import listing
from rules.model.choices import Accept, Choice
from rules.model.game import Game
from rules.model.moves import Move, moves_in
from rules.model.steps import DECLINE, PLAYER, Offer, Turn
from rules.rankings.values import Count
from rules.referee.boxes import Box, Boxes, most_to_add
from rules.referee.hands import hands_with_box
from rules.referee.moves import WrongMoveError, why_not
from rules.referee.settlement import Round
from rules.referee.state import NeedsChoice, RoundSoFar
from rules.referee.typed.move_names import TypedMove, read_moves
from rules.referee.wagers import most_on_offer
from rules.wording.conditions import condition_in_words
from rules.wording.turns.moves import hand_called


def not_offered(game: Game, offer: Offer, so_far: RoundSoFar) -> WrongMoveError:
    """The error for a bet that was taken up in a round where its offer did not come."""
    bet = f"The {game.bets[offer.bet].label} bet"
    if offer.goes_with not in so_far.wagers:
        return WrongMoveError(
            f"{bet} is offered only with the {game.bets[offer.goes_with].label} bet."
        )
    return WrongMoveError(f"{bet} is offered only if {condition_in_words(game, offer.when)}.")


class GivenMoves:
    """The choices of a given round, read one at a time as the offers and the moves come up.

    A hand that has no choice left needs none, and one that has a choice must make it. People
    write more and less than that. So for each hand in `loosely`, counted from 0, a "stand" is
    passed over if it was not needed, and understood if the only other choice was to give up.
    """

    def __init__(self, game: Game, round: Round, loosely: Collection[int] = ()) -> None:
        assert game.turn
        self._game = game
        self._turn: Turn = game.turn
        self._stakes = round.stakes
        self._unread = read_moves(game, round.choices)
        self._loosely = loosely
        self._hands_passed = 0
        self._given = len(self._unread)
        self._all_were_made = False

    @property
    def progress(self) -> tuple[int, bool]:
        """How far the reading has come. Of several that fail, the furthest has the real fault."""
        return self._given - len(self._unread), self._all_were_made

    @property
    def most_hands(self) -> int:
        """The most hands that the choices still to be read could make."""
        split = self._turn.split
        if split is None:
            return 1
        splits = [typed for typed in self._unread if typed.word == split.word]
        return min(1 + len(splits), self._turn.most_hands)

    def next_choice(self, state: NeedsChoice) -> Choice | None:
        """None where all have been read."""
        if state.box is None or state.so_far.boxes is None:
            return self._answer_to_offer(state)
        boxes = state.so_far.boxes
        self._pass_needless_stands(state.so_far, boxes)
        if boxes.finished in self._loosely and (stand := self._understood_stand(state)):
            return stand
        if not self._unread:
            return None
        typed = self._unread[0]
        for move in state.offered.values():
            if isinstance(move, Move) and move.word == typed.word:
                return self._as_made(move, self._unread.pop(0), boxes, state.box)
        raise self._refusal(typed, state.so_far, boxes.finished)

    def one_is_missing(self, state: NeedsChoice) -> InputError:
        assert state.so_far.boxes
        hand = self._called(state.so_far.boxes, state.so_far.boxes.finished)
        words = listing((move.word for move in state.offered.values()), "or")
        return InputError(f"With {hand} the player must choose {words}.")

    def check_all_were_made(self, so_far: RoundSoFar) -> None:
        if so_far.boxes:
            self._pass_needless_stands(so_far, so_far.boxes)
        if not self._unread:
            self._all_were_made = True
            return
        if so_far.boxes is None:
            label = self._game.bets[self._turn.bet].label
            raise InputError(f"Without the {label} bet the player has nothing to choose.")
        raise self._refusal(self._unread[0], so_far, len(so_far.boxes.all) - 1)

    # Offers.

    def _answer_to_offer(self, state: NeedsChoice) -> Choice:
        """An offer is declined, unless the next choice takes it or its bet is given a stake."""
        money = self._game.currency.amount
        offer = next(offer for offer in self._game.offers if offer.decision is state.decision)
        amount = self._stakes.get(offer.bet)
        if self._unread and self._unread[0].word in state.offered:
            typed = self._unread.pop(0)
            if typed.word == DECLINE:
                return offer.decline
            amount = typed.amount or amount
        elif not amount:
            return offer.decline
        most = most_on_offer(self._game, state.so_far.wagers, Accept(offer.bet, offer.share))
        if not amount or amount == most:
            return offer.accept
        if amount > most:
            label = self._game.bets[offer.bet].label
            raise WrongMoveError(
                f"The {label} bet can be {money(most)} at most, not {money(amount)}."
            )
        return offer.accept.at(amount)

    def _offer_answered_by(self, word: str) -> Offer | None:
        return next((offer for offer in self._game.offers if word in offer.decision.choices), None)

    def _out_of_place(self, offer: Offer, so_far: RoundSoFar) -> WrongMoveError:
        bet = f"The {self._game.bets[offer.bet].label} bet"
        if any(state.decision is offer.decision for state in so_far.asked):
            return WrongMoveError(f"{bet} is made or declined once, before any move.")
        return not_offered(self._game, offer, so_far)

    # Moves.

    def _as_made(self, move: Move, typed: TypedMove, boxes: Boxes, box: Box) -> Move:
        money = self._game.currency.amount
        hand = self._called(boxes, boxes.finished)
        if typed.is_said_to_be_free and not move.is_free:
            raise WrongMoveError(f'With {hand}, "{move.word}" is not free.')
        most = box.stake.total if move.splits else most_to_add(box, move)
        if typed.amount is None or typed.amount == most:
            return move
        if not move.wager:
            raise InputError(f'"{move.word}" adds no stake, and so takes no amount.')
        allows_less = move.for_less and not move.is_free
        if typed.amount > most or not allows_less:
            allowed = f"{money(most)} at most" if allows_less else f"exactly {money(most)}"
            raise WrongMoveError(
                f'With {hand}, "{move.word}" adds {allowed}, not {money(typed.amount)}.'
            )
        return move.at(typed.amount)

    def _refusal(self, typed: TypedMove, so_far: RoundSoFar, number: int) -> WrongMoveError:
        """The error for a choice that the hand of this number, from 0, cannot make."""
        if offer := self._offer_answered_by(typed.word):
            return self._out_of_place(offer, so_far)
        boxes = so_far.boxes
        assert boxes
        move = self._turn.moves[typed.word]
        why = why_not(self._game, self._turn, so_far.cards, boxes, boxes.all[number], move)
        hand = self._called(boxes, number)
        return WrongMoveError(f'With {hand}, "{typed.word}" is not allowed: {why}.')

    def _pass_needless_stands(self, so_far: RoundSoFar, boxes: Boxes) -> None:
        """Goes over the hands that have finished since the last choice was read."""
        for number in range(self._hands_passed, boxes.finished):
            box = boxes.all[number]
            if number not in self._loosely or not self._next_is_a_stand():
                continue
            has_bust = Count.BUST in hands_with_box(self._game, so_far.cards, box)[PLAYER].counts
            was_ended = any(move.ends_the_hand for move in moves_in(box.moves))
            if not has_bust and not was_ended:
                self._unread.pop(0)
        self._hands_passed = boxes.finished

    def _next_is_a_stand(self) -> bool:
        move = self._turn.moves.get(self._unread[0].word) if self._unread else None
        return move is not None and move.stands

    def _understood_stand(self, state: NeedsChoice) -> Move | None:
        moves = moves_in(tuple(state.offered.values()))
        if not all(move.stands or move.gives_up for move in moves):
            return None
        next_word = self._unread[0].word if self._unread else None
        if any(move.gives_up and move.word == next_word for move in moves):
            return None
        return next((move for move in moves if move.stands), None)

    def _called(self, boxes: Boxes, number: int) -> str:
        return hand_called(boxes.all[number].cards, number, len(boxes.all))
