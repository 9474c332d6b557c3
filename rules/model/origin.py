"""Where a game came from. None of it affects play."""

from dataclasses import dataclass

from rules.basics.errors import Fault, Location
from rules.syntax.nodes import MappingNode

_LIKELY_CAUSES = ("options", "paytables", "bets", "deck")


@dataclass(frozen=True)
class Origin:
    # A bundled game's name or a full path, by which the game can be loaded again.
    source: str
    # The game's own file, and that file merged over its parents.
    own: MappingNode
    merged: MappingNode

    @property
    def parent(self) -> str | None:
        return self.own.read("extends", str, None)

    def inherits(self, section: str, key: str | None = None) -> bool:
        """Whether a variant leaves a section, or one key of it, to its parent."""
        stated = key in self.own.mapping(section) if key else section in self.own
        return bool(self.parent) and not stated

    def is_own(self, location: Location | None) -> bool:
        return location is not None and location.file == self.own.location.file

    def fault(self, message: str, *suspects: Location | None) -> Fault:
        """Points to the first suspect in the game's own file: its parents are not to blame."""
        sections = (self.own.key(name).location for name in _LIKELY_CAUSES if name in self.own)
        return Fault(message, next(filter(self.is_own, [*suspects, *sections]), self.own.location))
