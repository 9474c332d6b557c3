"""Builds nodes from PyYAML's events.

PyYAML's own loaders read 4:1 as 241 and let a repeated key replace the first. Working from
events keeps every scalar as text, constructs no object, and bounds the work.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import yaml

from rules.basics.errors import Fault, Faults, FileError, InputError, Location
from rules.basics.words import quoted, slug
from rules.syntax.nodes import Entry, MappingNode, Node, ScalarNode, SequenceNode, is_blank

MOST_DEPTH = 30
MOST_NODES = 50_000
MOST_KEYS = 500
MOST_LETTERS = 2000

# A word processor curls the quotes round a value, and makes a bullet of a list's hyphen.
_CURLY_QUOTES = re.compile("[“„”].*[”“]|[‘’].*’")
_BULLET = re.compile(r"^( *)[–—•](?= )")
# A sentence that starts with a blank, as in "- {ante} comes first", which YAML takes for a mapping.
_BLANK_FIRST = re.compile(r"(?: *- +| *[^{:]+: +| +)(?P<blank>\{[^{}:]*\}) *[^ #]")
STARTS_WITH_A_BRACE = 'A text that starts with { needs quotes round it, as in "{name} is easy."'
# Plain words for PyYAML's problems, by how its own message starts.
_HINTS = {
    "mapping values are not allowed": (
        "A colon is not expected here. Line this up with its neighbours, check that the line "
        "above has its colon and a space after it, or put quotes round a text with a colon."
    ),
    "could not find expected ':'": 'This line needs a colon and then a space, as in "flush: 4".',
    "expected <block end>": "This line is not lined up with its neighbours. Check its indentation.",
    "expected ',' or ']'": "This [ is never closed, or a comma is missing inside it.",
    "expected ',' or '}'": (
        "This { is never closed, or inside it a comma is missing or a text needs quotes."
    ),
    "found unexpected end of stream": "This quote is never closed.",
    "found unknown escape": "A backslash inside double quotes is an escape. Use single quotes.",
}
# PyYAML notices these only later, so it is their context that points to the faulty line.
_NOTICED_LATE = ("could not find", "expected ','", "found unexpected")
# libyaml parses ten times as fast, but words its errors otherwise and is not in every build.
_QUICK_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def compose(text: str, file: str, faults: Faults, *, is_bundled: bool = False) -> MappingNode:
    """The file's top-level mapping. Faults that reading can go on after are added to `faults`."""
    source = _Source(text, file)
    loader = _QUICK_LOADER if is_bundled else yaml.BaseLoader
    try:
        root = _Composer(source, yaml.parse(source.plain_text, loader), faults).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, source) from None
    except yaml.reader.ReaderError as error:
        location = source.location_of_character(error.position)
        raise _error("A control character stands here. Delete it.", location) from None
    if root is None or is_blank(root):
        raise InputError(f"{file} is empty.")
    if not isinstance(root, MappingNode):
        raise root.error('The file must be made of lines such as "name: value".')
    return root


class _Source:
    """The text of a file, and locations in it. Here lines and columns count from 0."""

    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self._lines = text.split("\n")
        # What PyYAML reads. Every character keeps its line and column.
        self.plain_text = "\n".join(map(self._plain_line, range(len(self._lines))))

    def location(self, line: int, column: int, width: int = 1) -> Location:
        line = min(line, len(self._lines) - 1)
        return Location(self._file, line + 1, column + 1, width, self._lines[line])

    def location_of_character(self, position: int) -> Location:
        line = self.plain_text.count("\n", 0, position)
        start_of_line = self.plain_text.rfind("\n", 0, position) + 1
        return self.location(line, position - start_of_line)

    def location_of_event(self, event: yaml.Event) -> Location:
        start = event.start_mark
        end = event.end_mark
        assert start is not None
        assert end is not None
        if end.line == start.line:
            return self.location(start.line, start.column, end.column - start.column)
        return self.location(start.line, start.column, len(self._lines[start.line]))

    def _plain_line(self, number: int) -> str:
        """A line with spaces for its tabs and a hyphen for a bullet. Refuses a tab that indents."""
        line = self._lines[number]
        content = line.lstrip()
        indent = line.removesuffix(content)
        if "\t" in indent and content and not content.startswith("#"):
            location = self.location(number, indent.index("\t"))
            raise _error("This line is indented with a tab. Use spaces.", location)
        return _BULLET.sub(r"\1-", line.replace("\t", " "))


class _Anchored(NamedTuple):
    """A node that an &anchor marks, and what each use of it counts towards the limits."""

    node: Node
    # The number of nodes in it, and how deep they are nested below it.
    size: int
    height: int


class _Composer:
    """A reader of one file's events, which counts its nodes and their depth as it goes."""

    def __init__(self, source: _Source, events: Iterator[yaml.Event], faults: Faults) -> None:
        self._source = source
        self._faults = faults
        self._events = events
        self._anchors: dict[str, _Anchored] = {}
        self._node_count = 0
        # The greatest depth reached inside the node that is being read.
        self._deepest = 0

    def document(self) -> Node | None:
        """The node at the top of the file, or None if it has only comments."""
        root = None
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._node(event, 0)
            if root is None:
                root = node
            elif not is_blank(node):
                raise node.error('A second document starts here. Remove the "---" above it.')
        return root

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        """The node that starts with an event. Reads on to the end of that node."""
        location = self._source.location_of_event(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth, location)
        if getattr(event, "tag", None):
            raise _error("YAML tags are not allowed. Remove the tag.", location)
        count_before = self._node_count
        deepest_before = self._deepest
        self._deepest = depth
        self._count(1, depth, location)
        node = self._contents(event, depth, location)
        if event.anchor:
            size = self._node_count - count_before
            self._anchors[event.anchor] = _Anchored(node, size, self._deepest - depth)
        self._deepest = max(deepest_before, self._deepest)
        return node

    def _alias(self, event: yaml.AliasEvent, depth: int, location: Location) -> Node:
        if event.anchor not in self._anchors:
            raise _error(f"No &{event.anchor} is marked above this.", location)
        anchored = self._anchors[event.anchor]
        self._count(anchored.size, depth + anchored.height, location)
        return anchored.node

    def _contents(self, event: yaml.NodeEvent, depth: int, location: Location) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            return _scalar(location, event.value)
        children = self._children(depth)
        if isinstance(event, yaml.SequenceStartEvent):
            return SequenceNode(location, tuple(children))
        assert isinstance(event, yaml.MappingStartEvent)
        return self._mapping(location, children, in_braces=bool(event.flow_style))

    def _count(self, nodes: int, depth: int, location: Location) -> None:
        """Counts some nodes, and refuses a file that has grown past the limits."""
        self._node_count += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH:
            raise _error(f"This is nested more than {MOST_DEPTH} deep.", location)
        if self._node_count > MOST_NODES:
            raise _error(
                f"The file has more than {MOST_NODES:,} values, counting each use of an alias.",
                location,
            )

    def _children(self, depth: int) -> list[Node]:
        """The nodes up to the end of the list or mapping that is being read."""
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _mapping(self, location: Location, children: list[Node], in_braces: bool) -> MappingNode:
        """A mapping from its children, which are a key and a value by turns."""
        keys = children[::2]
        values = children[1::2]
        if len(keys) > MOST_KEYS:
            raise _error(f"This section has more than {MOST_KEYS} lines.", location)
        entries: dict[str, Entry] = {}
        name = ""
        for key, value in zip(keys, values, strict=True):
            if not isinstance(key, ScalarNode):
                raise key.error("A name is needed before the colon.")
            if in_braces and name:
                previous = entries[name]
                if whole_value := _rejoined(previous.value, key, value):
                    entries[name] = Entry(previous.key, whole_value)
                    continue
            name = slug(key.text)
            if name in entries:
                self._faults.add(_repeated_key(key, entries[name].key))
            if is_blank(value):
                # It has no text to point to, so errors point to its key.
                value = ScalarNode(key.location, "")
            entries[name] = Entry(key, value)
        if entries and not in_braces:
            location = keys[0].location
        return MappingNode(location, entries)


def _scalar(location: Location, text: str) -> ScalarNode:
    text = text.strip()
    if len(text) > MOST_LETTERS:
        raise _error(f"This value has more than {MOST_LETTERS:,} letters.", location)
    if _CURLY_QUOTES.fullmatch(text):
        text = text[1:-1].strip()
    # An escape such as "\ud800" makes text that can be neither printed nor stored.
    return ScalarNode(location, text.encode(errors="replace").decode())


def _rejoined(previous_value: Node, key: ScalarNode, value: Node) -> ScalarNode | None:
    """A value that a comma cut in two, made whole. None where `key` is truly a key.

    Inside braces, YAML reads "1,000 to 1" as the value "1" and then a key with no value.
    """
    head = previous_value.location
    tail = key.location
    if not isinstance(previous_value, ScalarNode) or not is_blank(value) or head.line != tail.line:
        return None
    end_of_tail = tail.column - 1 + tail.width
    has_a_colon = tail.source[end_of_tail:].lstrip().startswith(":")
    if has_a_colon:
        return None
    text = head.source[head.column - 1 : end_of_tail]
    return _scalar(replace(head, width=len(text)), text)


def _error(message: str, location: Location) -> FileError:
    return FileError(Fault(message, location))


def _repeated_key(key: ScalarNode, earlier: ScalarNode) -> FileError:
    line = earlier.location.line
    return key.error(f"{quoted(key.text)} is given twice: see line {line}. Keep one of them.")


def _syntax_error(error: yaml.MarkedYAMLError, source: _Source) -> FileError:
    problem = error.problem or "it is not valid"
    mark = error.problem_mark
    if mark and (text := _BLANK_FIRST.match(source.location(mark.line, 0).source)):
        blank = source.location(mark.line, text.start("blank"), len(text["blank"]))
        return _error(STARTS_WITH_A_BRACE, blank)
    if problem.startswith(_NOTICED_LATE) and error.context_mark:
        mark = error.context_mark
    if mark is None:
        return _error(_in_plain_words(problem), source.location(0, 0))
    return _error(_in_plain_words(problem), source.location(mark.line, mark.column))


def _in_plain_words(problem: str) -> str:
    for start, hint in _HINTS.items():
        if problem.startswith(start):
            return hint
    return f"This cannot be read as YAML: {problem}."
