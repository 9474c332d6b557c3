"""What a trainee may look up, made from a game's rules.

`reference_for` picks what one question needs. Each of the others gives a single reference, and
None where the game has nothing to say on that subject.
"""

from trainer.reference.bets import bet_rules, commission, pays, paytable
from trainer.reference.choosing import reference_for
from trainer.reference.hands import card_values, melds, order_of_hands, qualifier, who_wins
from trainer.reference.reference import Reference
from trainer.reference.table import chips, drawing_chart, moves, number_groups, order_of_settling

__all__ = [
    "Reference",
    "bet_rules",
    "card_values",
    "chips",
    "commission",
    "drawing_chart",
    "melds",
    "moves",
    "number_groups",
    "order_of_hands",
    "order_of_settling",
    "pays",
    "paytable",
    "qualifier",
    "reference_for",
    "who_wins",
]
