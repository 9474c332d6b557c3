"""A piece of a reason, with what the rest of the reason needs to know so as not to repeat it."""

from collections.abc import Sequence
from typing import NamedTuple


class Clause(NamedTuple):
    """Some words of a reason, and the facts that they have already told."""

    # Empty where there is nothing worth saying.
    text: str
    # Whether it says that the player's hand loses.
    tells_of_loss: bool = False
    # Where it opens with the player's hand, each title of that hand which it thereby gives.
    opening_titles: tuple[str, ...] = ()


NOTHING_TO_SAY = Clause("")


def joined(clauses: Sequence[Clause]) -> Clause:
    """One or more clauses as one, with semicolons between them."""
    return Clause(
        text="; ".join(clause.text for clause in clauses),
        tells_of_loss=any(clause.tells_of_loss for clause in clauses),
        opening_titles=clauses[0].opening_titles,
    )
