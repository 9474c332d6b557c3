"""A YAML document as text and positions. Each field converts its own text."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

from rules.basics.errors import Fault, FileError, InputError, Location
from rules.basics.words import quoted, tidy

T = TypeVar("T")


@dataclass(frozen=True)
class Located:
    """What every node has: a position in its file, for errors to point to."""

    location: Location

    def error(self, message: str) -> FileError:
        return FileError(Fault(message, self.location))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Gives this node's position to an error that has none."""
        try:
            yield
        except FileError:
            raise
        except InputError as error:
            raise self.error(str(error)) from None


@dataclass(frozen=True)
class ScalarNode(Located):
    """A single value, as text."""

    text: str

    def read(self, parse: Callable[[str], T]) -> T:
        """The parsed text. An error in it points to this node."""
        with self.blamed():
            return parse(self.text)

    def says(self, *words: str) -> bool:
        """Whether the text is one of some words, in any case."""
        return tidy(self.text) in words


@dataclass(frozen=True)
class SequenceNode(Located):
    """A list of nodes."""

    items: tuple["Node", ...]


class Entry(NamedTuple):
    """One "name: value" of a mapping."""

    key: ScalarNode
    value: "Node"


@dataclass(frozen=True)
class MappingNode(Located):
    """A section made of "name: value" lines. A blank value counts as left out."""

    # Each is filed under the slug of its key.
    entries: dict[str, Entry]

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def get(self, key: str) -> "Node | None":
        entry = self.entries.get(key)
        if entry is None or is_blank(entry.value):
            return None
        return entry.value

    def given(self, keys: Iterable[str]) -> list[str]:
        """Those of some keys that have a value here."""
        return [key for key in keys if key in self]

    def key(self, key: str) -> ScalarNode:
        """The node of the key itself, and not of its value."""
        return self.entries[key].key

    def scalar(self, key: str) -> ScalarNode:
        """A single value that must be there."""
        node = self.get(key)
        if node is None:
            raise self.error(f'"{key}" is missing here.')
        return as_scalar(node)

    def read(self, key: str, parse: Callable[[str], T], default: T) -> T:
        """A single value, parsed, or the default where it is left out."""
        if key not in self:
            return default
        return self.scalar(key).read(parse)

    def mapping(self, key: str) -> "MappingNode":
        """A section inside this one. One that is left out is empty."""
        node = self.get(key)
        if node is None:
            return MappingNode(self.location, {})
        return as_mapping(node)

    def items(self, key: str) -> tuple["Node", ...]:
        """A list, in which a single item may stand without brackets."""
        node = self.get(key)
        if node is None:
            return ()
        if isinstance(node, SequenceNode):
            return node.items
        return (node,)

    def scalars(self, key: str) -> list[ScalarNode]:
        return [as_scalar(item) for item in self.items(key)]

    def texts(self, key: str) -> tuple[str, ...]:
        """The text of each item of a list."""
        return tuple(item.text for item in self.scalars(key))

    def joined_text(self, key: str) -> str:
        """The items of a list as one text, so that [Ah, Kd] reads as "Ah Kd" does."""
        return " ".join(self.texts(key))

    def mappings(self, key: str) -> list["MappingNode"]:
        return [as_mapping(item) for item in self.items(key)]


Node: TypeAlias = ScalarNode | SequenceNode | MappingNode


def is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.text


def as_scalar(node: Node) -> ScalarNode:
    if not isinstance(node, ScalarNode):
        raise node.error("A single value is needed here.")
    return node


def as_mapping(node: Node) -> MappingNode:
    if is_blank(node):
        return MappingNode(node.location, {})
    if not isinstance(node, MappingNode):
        raise node.error('Lines of "name: value" are needed here.')
    return node


def parse_yes_no(text: str) -> bool:
    word = tidy(text)
    if word in ("true", "yes"):
        return True
    if word in ("false", "no"):
        return False
    raise InputError(f'{quoted(text)} is neither true nor false. Write "yes" or "no".')
