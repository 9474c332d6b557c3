"""What a schema check finds wrong with a file, said at the right line and without its jargon."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from jsonschema import ValidationError

from rules.basics.errors import FileError
from rules.basics.words import quoted, unknown
from rules.syntax.composer import STARTS_WITH_A_BRACE
from rules.syntax.nodes import MappingNode, Node, ScalarNode, SequenceNode, is_blank

_TYPES_IN_WORDS = {
    "object": 'lines of "name: value"',
    "array": 'a list, with "- " before each item',
    "string": "a single value",
}
# A colon straight after a word, inside what was read as one value: "flush:4".
_COLON_WITHOUT_SPACE = re.compile(r"[^:]*[a-z]:")


class _Subject(NamedTuple):
    """The node that an error is about, and what a message calls it."""

    node: Node
    name: str


def explain(error: ValidationError, root: MappingNode) -> Iterator[FileError]:
    """The faults that one error of the schema stands for."""
    node, name = _subject_at(error.absolute_path, root)
    schema: Any = error.schema
    if misread := _misread_wording(error, node):
        yield node.error(misread)
    elif error.validator == "additionalProperties" and isinstance(node, MappingNode):
        for key_name, entry in node.entries.items():
            if key_name not in schema["properties"]:
                message = unknown(entry.key.text, f"a setting of {name}", schema["properties"])
                yield entry.key.error(message)
    elif error.validator == "required" and isinstance(node, MappingNode):
        for required in schema["required"]:
            if required not in node.entries:
                yield node.error(f'"{required}" is missing from {name}.')
    elif is_blank(node):
        yield node.error(f"No value is given for {name}. Give it one, or delete the line.")
    elif error.validator == "type":
        yield node.error(_wrong_type(error, node, name))
    else:
        yield node.error(f"The value of {name} cannot be used: {error.message}.")


def _misread_wording(error: ValidationError, node: Node) -> str | None:
    """What to do about a sentence of a game's wording that YAML has not read as a text."""
    path = list(error.absolute_path)
    if path[:1] != ["wording"]:
        return None
    if error.validator == "pattern":
        return 'Write lines of "name: value" under this, or else "removed".'
    if len(path) == 1 or not isinstance(node, MappingNode) or node.given(["say", "if-option"]):
        return None
    if all(is_blank(entry.value) for entry in node.entries.values()) and _is_in_braces(node):
        return STARTS_WITH_A_BRACE
    return (
        'This is read as "name: value", and not as a sentence. Put quotes round a text that has '
        'a colon in it, and "- " before each item of a list.'
    )


def _is_in_braces(node: MappingNode) -> bool:
    return node.location.source[node.location.column - 1 :].startswith("{")


def _subject_at(path: Iterable[str | int], root: MappingNode) -> _Subject:
    subject = _Subject(root, "the file")
    for step in path:
        if isinstance(subject.node, MappingNode):
            entry = subject.node.entries[str(step)]
            subject = _Subject(entry.value, quoted(entry.key.text))
        elif isinstance(subject.node, SequenceNode):
            subject = _Subject(subject.node.items[int(step)], f"an item of {subject.name}")
    return subject


def _wrong_type(error: ValidationError, node: Node, name: str) -> str:
    """What to write in place of a value of the wrong type, with the likely slip if there is one."""
    schema: Any = error.schema
    allowed = [words for kind, words in _TYPES_IN_WORDS.items() if kind in schema["type"]]
    message = f"For {name}, write {allowed[0]}."
    if isinstance(node, ScalarNode) and _COLON_WITHOUT_SPACE.match(node.text):
        return f"{message} Put a space after each colon."
    path = error.absolute_path
    stands_for_a_paytable = len(path) == 2 and path[0] == "paytables"
    if stands_for_a_paytable:
        return f"{message} If it is a line of a paytable, indent it under that table's name."
    return message
