"""A YAML document as text and positions. Each field converts its own text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

from rules.basics.errors import Fault, FileError, InputError, Location
from rules.basics.words import quoted, tidy

T = TypeVar("T")


@dataclass(frozen=True)
class Located:
    location: Location

    def error(self, message: str) -> FileError:
        return FileError(Fault(message, self.location))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this node's position to an error that has none."""
        try:
            yield
        except FileError:
            raise
        except InputError as error:
            raise self.error(str(error)) from None


@dataclass(frozen=True)
class ScalarNode(Located):
    text: str

    def read(self, parse: Callable[[str], T]) -> T:
        with self.blamed():
            return parse(self.text)

    def says(self, *words: str) -> bool:
        return tidy(self.text) in words


@dataclass(frozen=True)
class SequenceNode(Located):
    items: tuple["Node", ...]


class Entry(NamedTuple):
    key: ScalarNode
    value: "Node"


@dataclass(frozen=True)
class MappingNode(Located):
    """Entries are filed under the slug of their key. A blank value counts as left out."""

    entries: dict[str, Entry]

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def get(self, key: str) -> "Node | None":
        entry = self.entries.get(key)
        return None if entry is None or is_blank(entry.value) else entry.value

    def key(self, key: str) -> ScalarNode:
        return self.entries[key].key

    def scalar(self, key: str) -> ScalarNode:
        node = self.get(key)
        if node is None:
            raise self.error(f'"{key}" is missing here.')
        return as_scalar(node)

    def read(self, key: str, parse: Callable[[str], T], default: T) -> T:
        return self.scalar(key).read(parse) if key in self else default

    def mapping(self, key: str) -> "MappingNode":
        return as_mapping(self.get(key) or MappingNode(self.location, {}))

    def items(self, key: str) -> tuple["Node", ...]:
        """A list, in which a single item may stand without brackets."""
        node = self.get(key)
        if node is None:
            return ()
        return node.items if isinstance(node, SequenceNode) else (node,)

    def scalars(self, key: str) -> list[ScalarNode]:
        return [as_scalar(item) for item in self.items(key)]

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
    if tidy(text) not in ("true", "yes", "false", "no"):
        raise InputError(f"{quoted(text)} is neither true nor false.")
    return tidy(text) in ("true", "yes")
