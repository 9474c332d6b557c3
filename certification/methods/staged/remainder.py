"""What is left to count once the last stage is reached."""

from dataclasses import dataclass
from functools import cached_property

from certification.counting.positions import Positions
from certification.counting.questions import Questions
from rules.model.game import Game
from rules.model.steps import Deal


@dataclass(frozen=True)
class Remainder:
    """Some known positions, and the questions to be answered once the other cards are dealt."""

    game: Game
    questions: Questions
    known: Positions

    @cached_property
    def hidden(self) -> list[Deal]:
        """The deals that the questions look at, and that the positions do not hold."""
        needed = needed_deals(self.game, self.questions)
        return [deal for deal in needed if not self._is_known(deal)]

    def _is_known(self, deal: Deal) -> bool:
        # A stage may hold several deals to one place as one.
        for known in self.known.deals:
            if known.to == deal.to and known.start <= deal.start < known.stop:
                return True
        return False


def needed_deals(game: Game, questions: Questions) -> list[Deal]:
    """The deals that some hand in the questions takes."""
    needed = []
    for deal in game.deals:
        if any(hand.takes(deal) for hand in questions.hands):
            needed.append(deal)
    return needed
