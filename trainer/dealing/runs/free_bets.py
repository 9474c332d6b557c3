"""Deals single rounds at a table that has a prison, leaving out each bet that would go there."""

from collections.abc import Mapping
from random import Random

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.equipment.cards import Cards
from rules.model.game import Game
from rules.model.lasting.one_roll import without_prison
from rules.referee.runs.rolling import Fate, effect_on
from rules.referee.runs.table import Standing
from trainer.dealing.dealer import Dealer


def _goes_to_prison(game: Game, name: str, stake: Cents, cards: Cards) -> bool:
    """Whether a new bet goes to prison, in a game with no marks."""
    assert game.device
    bet = game.bet(name)
    if not bet.lasting:
        return False
    faces = tuple(sorted(cards[game.device.name]))
    return effect_on(game, (), faces, Standing(bet.name, stake)).fate is Fate.IMPRISONED


class FreeBetDealer(Dealer):
    """A dealer whose rounds are settled at once, just as the game with the prison settles them."""

    def __init__(self, with_prison: Game, level: int, rng: Random) -> None:
        plain = without_prison(with_prison)
        assert plain
        super().__init__(plain, level, rng)
        self._with_prison = with_prison

    def on_spots(self, stakes: Mapping[str, Cents], cards: Cards) -> Mapping[str, Cents]:
        """A seat that would have no bet left makes one other instead."""
        if free := self._free(stakes, cards):
            return free
        for name in self.game.opening_bets:
            if free := self._free(self._bettor.staked([name]), cards):
                return free
        raise InputError(f"No round of {self.game.name} can be dealt: all its bets go to prison.")

    def _free(self, stakes: Mapping[str, Cents], cards: Cards) -> Mapping[str, Cents]:
        game = self._with_prison
        placed = super().on_spots(stakes, cards)
        held = set()
        for name, stake in placed.items():
            if _goes_to_prison(game, name, stake, cards):
                held.add(game.bet(name).kind)
        return {name: stake for name, stake in placed.items() if game.bet(name).kind not in held}
