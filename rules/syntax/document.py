"""The one reader of YAML files: it decodes, composes, and checks against a published schema."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from rules.basics.errors import Faults, FileError
from rules.basics.text_files import read_text
from rules.basics.words import quoted, unknown
from rules.syntax.composer import compose
from rules.syntax.nodes import (
    Entry,
    MappingNode,
    Node,
    ScalarNode,
    SequenceNode,
    as_mapping,
    is_blank,
)

FORMAT = "1"
SCHEMAS = Path(__file__).parent.parent / "schema"

_MARKS = {
    "profile": {"jurisdiction", "dated", "source"},
    "scenario": {"game", "rounds"},
    "exam": {"questions", "skills", "minutes", "pass-mark", "fails-outright"},
}
_STAND_ALONE = {"name", "about", "deck", "limits", "payouts", "paytables", "claims", "rounds"}
_KINDS = {
    "object": 'lines of "name: value"',
    "array": 'a list, with "- " before each item',
    "string": "a single value",
}


def read_nodes(path: Path, faults: Faults) -> MappingNode:
    return compose(read_text(path), str(path), faults)


def kind_of(path: Path) -> str:
    """Which schema a file is meant for, by the keys that only that kind has."""
    keys = read_nodes(path, Faults()).entries.keys()
    if keys & {"extends", "hands", "paytables"}:
        return "game"
    return next((kind for kind, marks in _MARKS.items() if keys & marks), "game")


def read_document(path: Path, schema: str, faults: Faults) -> MappingNode:
    return check_document(read_nodes(path, faults), schema, faults)


def check_document(root: MappingNode, schema: str, faults: Faults) -> MappingNode:
    """What the schema refuses joins `faults` and is left out, so that the rest can be checked."""
    version = root.get("format")
    if isinstance(version, ScalarNode) and version.text not in (FORMAT, f"{FORMAT}.0"):
        raise version.error(
            f"This file is in format {quoted(version.text)}, and this Pitbook reads format "
            f"{FORMAT}. A later format needs a later Pitbook."
        )
    refused = []
    for error in _validator(schema).iter_errors(_plain(root)):
        for fault in _explain(error, root):
            faults.add(fault)
        if error.validator != "additionalProperties":
            refused.append(tuple(error.absolute_path))
    # Without a whole section or step of a game, its other parts would seem to be at fault.
    if any(not path or path[0] not in _STAND_ALONE for path in refused):
        faults.raise_any()
    return as_mapping(_without(root, refused))


def _without(node: Node, paths: list[tuple[str | int, ...]]) -> Node:
    def below(step: str | int) -> list[tuple[str | int, ...]]:
        return [path[1:] for path in paths if path[0] == step]

    if not paths or isinstance(node, ScalarNode):
        return node
    if isinstance(node, SequenceNode):
        items = (
            _without(item, below(n)) for n, item in enumerate(node.items) if () not in below(n)
        )
        return SequenceNode(node.location, tuple(items))
    kept = ((name, entry) for name, entry in node.entries.items() if () not in below(name))
    return MappingNode(
        node.location,
        {name: Entry(key, _without(value, below(name))) for name, (key, value) in kept},
    )


@cache
def _validator(schema: str) -> Draft202012Validator:
    return Draft202012Validator(json.loads((SCHEMAS / f"{schema}.json").read_bytes()))


def _plain(node: Node) -> Any:
    if isinstance(node, ScalarNode):
        return node.text or None
    if isinstance(node, SequenceNode):
        return [_plain(item) for item in node.items]
    return {key: _plain(entry.value) for key, entry in node.entries.items()}


def _explain(error: ValidationError, root: MappingNode) -> Iterator[FileError]:
    """Say what the schema found, at the right line and without its jargon."""
    node: Node = root
    name = "the file"
    for step in error.absolute_path:
        if isinstance(node, MappingNode):
            key, node = node.entries[str(step)]
            name = quoted(key.text)
        elif isinstance(node, SequenceNode):
            node, name = node.items[int(step)], f"an item of {name}"
    schema: Any = error.schema
    if error.validator == "additionalProperties" and isinstance(node, MappingNode):
        for key, _ in (node.entries[extra] for extra in node.entries.keys() - schema["properties"]):
            yield key.error(unknown(key.text, f"a setting of {name}", schema["properties"]))
    elif error.validator == "required" and isinstance(node, MappingNode):
        for missing in (key for key in schema["required"] if key not in node.entries):
            yield node.error(f'"{missing}" is missing from {name}.')
    elif is_blank(node):
        yield node.error(f"No value is given for {name}. Give it one, or delete the line.")
    elif error.validator == "type":
        needed = next(_KINDS[kind] for kind in _KINDS if kind in schema["type"])
        yield node.error(f"For {name}, write {needed}.{_hint(node, list(error.absolute_path))}")
    else:
        yield node.error(f"The value of {name} cannot be used: {error.message}.")


def _hint(node: Node, path: list[str | int]) -> str:
    if isinstance(node, ScalarNode) and re.match(r"[^:]*[a-z]:", node.text):
        return " Put a space after each colon."
    if len(path) == 2 and path[0] == "paytables":
        return " If it is a line of a paytable, indent it under that table's name."
    return ""
