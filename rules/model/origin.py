"""Where a game came from. None of it affects play."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.basics.errors import Fault, Location, inherited_fault
from rules.model.conditions import Condition
from rules.syntax.nodes import MappingNode

# The sections of a variant that most often bring a fault about, the likeliest first.
_LIKELY_CAUSES = (
    "options",
    "lettered-paytables",
    "paytables",
    "bets",
    "deck",
    "house-way",
    "rankings",
    "hands",
    "round",
    "dice",
    "wheel",
)


class Clause(NamedTuple):
    """One clause of a condition, as a file put it and as it was read."""

    location: Location
    words: str
    condition: Condition


@dataclass(frozen=True)
class Origin:
    """The files that a game was loaded from, kept so that a message can point to a line."""

    # A bundled game's name or a full path, by which the game can be loaded again.
    source: str
    # The game's own file.
    own: MappingNode
    # That file merged over its parents.
    merged: MappingNode
    # The moves and offers that its options leave out: the word of each, by the slug of any name.
    switched_off: Mapping[str, str]
    # Every clause of its conditions. Each holds the very object that the game's rules hold.
    clauses: tuple[Clause, ...] = ()
    # Its own file and all that it extends, the oldest first.
    files: tuple[MappingNode, ...] = ()

    @property
    def parent(self) -> str | None:
        """The game that this one extends, as its file names it."""
        return self.own.read("extends", str, None)

    def inherits(self, section: str, key: str | None = None) -> bool:
        """Whether a variant leaves a section, or one key of it, to its parent."""
        if not self.parent:
            return False
        if key:
            return key not in self.own.mapping(section)
        return section not in self.own

    def is_own(self, location: Location | None) -> bool:
        """Whether a location is in the game's own file, and not in a parent's."""
        return location is not None and location.file == self.own.location.file

    def fault(self, message: str, *suspects: Location | None) -> Fault:
        """A fault at the first suspect in the game's own file. Its parents are not to blame."""
        for location in suspects:
            if self.is_own(location):
                return Fault(message, location)
        for section in _LIKELY_CAUSES:
            if section in self.own:
                return Fault(message, self.own.key(section).location)
        return Fault(message, self.own.location)

    def fault_about(self, message: str, location: Location) -> Fault:
        """A fault of one line. Where that is inherited, it is named beside the game's own."""
        if self.is_own(location):
            return Fault(message, location)
        return inherited_fault(Fault(message, location), self.fault(message).location)
