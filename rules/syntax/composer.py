"""Builds nodes from PyYAML's events.

PyYAML's own loaders read 4:1 as 241 and let a repeated key replace the first. Working from
events keeps every scalar as text, constructs no object, and bounds the work.
"""

import re

import yaml

from rules.basics.errors import Fault, Faults, FileError, InputError, Location
from rules.basics.words import quoted, slug
from rules.syntax.nodes import Entry, MappingNode, Node, ScalarNode, SequenceNode, is_blank

MOST_DEPTH = 30
MOST_NODES = 50_000
MOST_KEYS = 500
MOST_LETTERS = 2000

_CURLY = re.compile("[“„”](.*)[”“]|[‘’](.*)’")
_WORD_BULLET = re.compile(r"^( *)[–—•](?= )")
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


def compose(text: str, file: str, faults: Faults) -> MappingNode:
    """The file's top-level mapping. Faults that reading can go on after are added to `faults`."""
    composer = _Composer(text, file, faults)
    try:
        root = composer.document()
    except yaml.MarkedYAMLError as error:
        raise composer.syntax_error(error) from None
    except yaml.reader.ReaderError as error:
        line = composer.text.count("\n", 0, error.position)
        column = error.position - composer.text.rfind("\n", 0, error.position) - 1
        message = "A control character stands here. Delete it."
        raise FileError(Fault(message, composer.at(line, column, 1))) from None
    if root is None or is_blank(root):
        raise InputError(f"{file} is empty.")
    if not isinstance(root, MappingNode):
        raise root.error('The file must be made of lines such as "name: value".')
    return root


class _Composer:
    def __init__(self, text: str, file: str, faults: Faults) -> None:
        self._file = file
        self._faults = faults
        self._lines = text.split("\n")
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._nodes = 0
        self._deepest = 0
        self.text = "\n".join(map(self._plain_line, range(len(self._lines))))
        self._events = yaml.parse(self.text, yaml.BaseLoader)

    def at(self, line: int, column: int, width: int) -> Location:
        line = min(line, len(self._lines) - 1)
        return Location(self._file, line + 1, column + 1, width, self._lines[line])

    def document(self) -> Node | None:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if root is not None and not is_blank(node):
                    raise node.error('A second document starts here. Remove the "---" above it.')
                root = root or node
        return root

    def syntax_error(self, error: yaml.MarkedYAMLError) -> FileError:
        problem = error.problem or "it is not valid"
        hint = next((hint for start, hint in _HINTS.items() if problem.startswith(start)), None)
        starts_earlier = problem.startswith(("could not find", "expected ','", "found unexpected"))
        mark = (starts_earlier and error.context_mark) or error.problem_mark
        location = self.at(mark.line, mark.column, 1) if mark else self.at(0, 0, 1)
        return FileError(Fault(hint or f"This cannot be read as YAML: {problem}.", location))

    def _plain_line(self, number: int) -> str:
        line = self._lines[number]
        content = line.lstrip()
        indent = line[: len(line) - len(content)]
        if "\t" in indent and content and not content.startswith("#"):
            message = "This line is indented with a tab. Use spaces."
            raise FileError(Fault(message, self.at(number, indent.index("\t"), 1)))
        return _WORD_BULLET.sub(r"\1-", line.replace("\t", " "))

    def _location(self, event: yaml.Event) -> Location:
        start, end = event.start_mark, event.end_mark
        assert start is not None
        assert end is not None
        width = (
            end.column - start.column if end.line == start.line else len(self._lines[start.line])
        )
        return self.at(start.line, start.column, width)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        location = self._location(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise FileError(Fault(f"No &{event.anchor} is marked above this.", location))
            node, size, height = self._anchors[event.anchor]
            self._spend(size, depth + height, location)
            return node
        if getattr(event, "tag", None):
            raise FileError(Fault("YAML tags are not allowed. Remove the tag.", location))
        before, deepest, self._deepest = self._nodes, self._deepest, depth
        self._spend(1, depth, location)
        if isinstance(event, yaml.ScalarEvent):
            node = _scalar(location, event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = SequenceNode(location, tuple(self._children(depth)))
        else:
            node = self._mapping(
                location, self._children(depth), getattr(event, "flow_style", False)
            )
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - before, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return node

    def _spend(self, nodes: int, depth: int, location: Location) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH:
            raise FileError(Fault(f"This is nested more than {MOST_DEPTH} deep.", location))
        if self._nodes > MOST_NODES:
            message = (
                f"The file has more than {MOST_NODES:,} values, counting each use of an alias."
            )
            raise FileError(Fault(message, location))

    def _children(self, depth: int) -> list[Node]:
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _mapping(self, location: Location, children: list[Node], in_braces: bool) -> MappingNode:
        if len(children) > 2 * MOST_KEYS:
            raise FileError(Fault(f"This section has more than {MOST_KEYS} lines.", location))
        entries: dict[str, Entry] = {}
        last = None
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, ScalarNode):
                raise key.error("A name is needed before the colon.")
            if in_braces and last and (whole := _rejoined(entries[last].value, key, value)):
                entries[last] = Entry(entries[last].key, whole)
                continue
            last = slug(key.text)
            if last in entries:
                first = entries[last].key.location.line
                message = f"{quoted(key.text)} is given twice: see line {first}. Keep one of them."
                self._faults.add(key.error(message))
            if is_blank(value):
                value = ScalarNode(key.location, "")
            entries[last] = Entry(key, value)
        if entries and not in_braces:
            location = children[0].location
        return MappingNode(location, entries)


def _scalar(location: Location, text: str) -> ScalarNode:
    text = text.strip()
    if len(text) > MOST_LETTERS:
        raise FileError(Fault(f"This value has more than {MOST_LETTERS:,} letters.", location))
    if match := _CURLY.fullmatch(text):
        text = (match[1] or match[2] or "").strip()
    # An escape such as "\ud800" makes text that can be neither printed nor stored.
    return ScalarNode(location, text.encode(errors="replace").decode())


def _rejoined(before: Node, key: ScalarNode, value: Node) -> ScalarNode | None:
    """Inside braces a comma cuts "1,000 to 1" in two, and the tail looks like a bare key."""
    start, end = before.location, key.location
    if not isinstance(before, ScalarNode) or not is_blank(value) or start.line != end.line:
        return None
    stop = end.column - 1 + end.width
    if end.source[stop:].lstrip().startswith(":"):
        return None
    text = start.source[start.column - 1 : stop]
    return _scalar(Location(start.file, start.line, start.column, len(text), start.source), text)
