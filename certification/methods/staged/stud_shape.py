"""Recognises a round in which a seen hand meets a large hidden one, with one card shown or none.

Certificates rest on which rounds these are: see `is_stud_or_board_round` in `choosing.py`.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from certification.counting.grading import has_wild_cards
from certification.counting.questions import Questions
from certification.counting.symmetry import card_swaps
from certification.methods.deal_rows import cards_in
from certification.methods.refusal import has_repeated_cards
from certification.methods.staged.hidden_hand import MOST_HIDDEN_CARDS, faces_one_hidden_hand
from certification.methods.staged.remainder import needed_deals
from certification.methods.staged.stages import PlayerTurn
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import Deal, Decision

_MOST_CARDS = 6
_MOST_POSITIONS = 14_000_000


class StudShape(NamedTuple):
    """The one decision of a stud round, and its three deals."""

    decision: Decision | None
    # The player's cards.
    own: Deal
    # The card of the hidden hand that the player sees, if there is one.
    shown: Deal | None
    # The rest of the hidden hand.
    hidden: Deal

    @property
    def hidden_size(self) -> int:
        """The number of cards in the hidden hand, with the one that is shown."""
        if self.shown:
            return self.hidden.cards + self.shown.cards
        return self.hidden.cards

    @property
    def turn(self) -> PlayerTurn:
        if self.shown:
            return PlayerTurn(self.decision, (self.own, self.shown))
        return PlayerTurn(self.decision, (self.own,))


def stud_shape(game: Game, bets: Sequence[Bet], turns: Sequence[PlayerTurn]) -> StudShape | None:
    """The round as these bets see it, or None where it has another shape or is too large."""
    questions = Questions.asked_by(game, bets)
    if len(turns) > 1 or has_repeated_cards(game) or has_wild_cards(game.hands.values()):
        return None
    decision, seen = turns[0]
    hidden = [deal for deal in needed_deals(game, questions) if deal not in seen]
    if len(hidden) != 1:
        return None
    hidden_hands = [hand for hand in questions.hands if hand.takes(hidden[0])]
    hidden_hand = hidden_hands[0]
    own = [deal for deal in seen if not hidden_hand.takes(deal)]
    shown = [deal for deal in seen if hidden_hand.takes(deal)]
    if len(own) != 1 or cards_in(shown) > 1:
        return None

    shape = StudShape(decision, own[0], shown[0] if shown else None, hidden[0])
    if not faces_one_hidden_hand(questions, hidden_hands) or _shares_shown_card(questions, shape):
        return None
    # A smaller hidden hand is counted as quickly without compiling.
    is_worth_compiling = MOST_HIDDEN_CARDS < hidden_hand.size <= _MOST_CARDS
    if is_worth_compiling and _has_few_enough_positions(game, shape):
        return shape
    return None


def _shares_shown_card(questions: Questions, shape: StudShape) -> bool:
    """Whether the shown card is part of some hand besides the hidden one."""
    if shape.shown is None:
        return False
    return any(hand.takes(shape.shown) and not hand.takes(shape.hidden) for hand in questions.hands)


def _has_few_enough_positions(game: Game, shape: StudShape) -> bool:
    own_cards = shape.own.cards
    classes_of_hand = comb(game.shoe.size, own_cards) // len(card_swaps(game))
    cards_left = game.shoe.size - own_cards
    return own_cards <= _MOST_CARDS and classes_of_hand * cards_left <= _MOST_POSITIONS
