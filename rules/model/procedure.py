"""How the house runs the table. None of it changes what a round pays."""

from dataclasses import dataclass

from rules.equipment.chips import Chip


@dataclass(frozen=True)
class HouseQuestion:
    """A question on procedure. A typical one is common practice, and not this house's own rule."""

    name: str
    ask: str
    answer: str
    wrong: tuple[str, ...]
    why: str
    typical: bool


@dataclass(frozen=True)
class Procedure:
    """Seats are numbered from the dealer's left. `order` lists every bet, as it is settled."""

    seats: int
    from_dealers_right: bool
    losers_first: bool
    order: tuple[str, ...]
    # The smallest first.
    chips: tuple[Chip, ...]
    questions: tuple[HouseQuestion, ...]
