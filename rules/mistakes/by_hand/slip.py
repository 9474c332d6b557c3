"""A mistake on one of the player's hands."""

from typing import NamedTuple

from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake
from rules.referee.settlement import HandResult, Settlement


class Slip(NamedTuple):
    """A mistake on one hand, and the net that the hand is then given."""

    mistake: Mistake
    net: Cents


def reason_for(right: Settlement, hand: HandResult) -> str:
    """Why a hand was rightly settled as it was, as a sentence."""
    return f"{sentence(right.why_hand(hand))}."
