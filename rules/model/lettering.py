"""Lettered paytables: several that are offered for one bet, of which a table uses one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.basics.errors import Location
from rules.model.bets import Bet, Paytable
from rules.model.claims import AnyClaim


@dataclass(frozen=True)
class Lettered:
    """The tables that are offered in the place of one paytable, or of one bet's own `pays`."""

    # The name of that paytable or that bet.
    name: str
    # By letter, in the order of the file: a paytable, or that bet with the letter's pay.
    tables: Mapping[str, Paytable | Bet]
    # The letter that is on the floor. None where the file does not say.
    in_play: str | None
    # The bets that lose on a hand with no line, unless the table has "otherwise".
    losing_unlisted: frozenset[str]
    location: Location = field(compare=False)

    @property
    def standing(self) -> str:
        """The letter whose pays the game's own bets hold: the one in play, or else the first."""
        return self.in_play or next(iter(self.tables))


@dataclass(frozen=True)
class Lettering:
    """All the lettered paytables of a game."""

    lists: Mapping[str, Lettered]
    # Those of every letter. The game's own `claims` are only those of its standing letters.
    claims: tuple[AnyClaim, ...] = ()
