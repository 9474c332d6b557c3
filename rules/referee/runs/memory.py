"""How a condition learns what earlier rolls have left."""

from typing import assert_never

from rules.equipment.devices import Spot
from rules.model.bets import By
from rules.model.conditions import Condition, Memory, Recalls
from rules.model.game import Game
from rules.model.lasting.marks import Change, Mark
from rules.rankings.values import NOT_DEALT, HandValue
from rules.referee.conditions import holds
from rules.referee.hands import Hands
from rules.referee.runs.table import Faces, Marks, Standing, Table, number_of, total_on


class Moment(Hands):
    """A roll as one bet sees it, with the marks as they were before it.

    Between rolls it has no faces, and for a question about the table alone it has no bet.
    """

    __slots__ = ("faces", "marks", "standing")

    def __init__(
        self, game: Game, marks: Marks, faces: Faces = (), standing: Standing | None = None
    ) -> None:
        assert game.device
        super().__init__(game, {game.device.name: faces})
        self.marks = marks
        self.faces = faces
        self.standing = standing

    @property
    def total(self) -> int:
        return sum(face.rank for face in self.faces)

    @property
    def number(self) -> int | None:
        assert self.standing
        return number_of(self.game, self.marks, self.standing)

    def fits(self, condition: Condition) -> bool:
        """Whether a condition holds, for the bet on its own spot."""
        spot = self.game.bet(self.standing.name).spot if self.standing else None
        if spot and self.faces:
            return holds(condition, self.for_a_bet_on(spot), ())
        return holds(condition, self, ())

    def change_of(self, mark: Mark) -> Change | None:
        """The change that this roll makes to a mark, if it makes one."""
        return next((change for change in mark.changes if holds(change.when, self, ())), None)

    def recalls(self, condition: Recalls) -> bool:
        standing = self.standing
        match condition.memory:
            case Memory.MARK_IS_SET:
                return total_on(self.game, self.marks, condition.name) is not None
            case Memory.TOTALS_MARK:
                return total_on(self.game, self.marks, condition.name) == self.total
            case Memory.CHANGE:
                changes = map(self.change_of, self.game.marks)
                return any(change and change.called == condition.name for change in changes)
            case Memory.HAS_NUMBER:
                return self.number is not None
            case Memory.TOTALS_ITS_NUMBER:
                return self.number == self.total
            case Memory.HAS_THEM_ALL:
                assert standing
                lasting = self.game.bet(standing.name).lasting
                assert lasting
                assert lasting.collects
                return standing.collected == lasting.collects.totals
            case Memory.IN_PRISON:
                assert standing
                return standing.in_prison
            case _:
                assert_never(condition.memory)

    def for_a_bet_on(self, spot: Spot) -> "Moment":
        moment = Moment(self.game, self.marks, self.faces, self.standing)
        moment.update(super().for_a_bet_on(spot))
        return moment

    def __missing__(self, name: str) -> HandValue:
        """A paytable may be read by the bet's number or its count, as if that were the total."""
        if name == By.ITS_NUMBER.name:
            return as_a_total(self.number)
        if name == By.COLLECTED.name:
            assert self.standing
            return as_a_total(len(self.standing.collected))
        return super().__missing__(name)


def as_a_total(number: int | None) -> HandValue:
    if number is None:
        return NOT_DEALT
    return HandValue((number,), str(number), number, ())


def is_off(game: Game, marks: Marks, standing: Standing) -> bool:
    """Whether the next roll passes a bet over. The player's call stands over the house's rule."""
    lasting = game.bet(standing.name).lasting
    if lasting is None:
        return False
    if standing.called_on is not None:
        return not standing.called_on
    return Moment(game, marks, (), standing).fits(lasting.off_when)


def bets_that_are_off(table: Table) -> list[str]:
    return [name for name, bet in table.standing.items() if is_off(table.game, table.marks, bet)]
