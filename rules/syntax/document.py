"""The one reader of YAML files: it decodes, composes, and checks against a published schema."""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, assert_never

from rules.basics.errors import Faults
from rules.basics.text_files import is_bundled, read_text
from rules.basics.words import quoted
from rules.syntax.composer import compose
from rules.syntax.nodes import Entry, MappingNode, Node, ScalarNode, SequenceNode, as_mapping

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator

FORMAT = "1"
# What a certificate says of itself, under "kind".
CERTIFICATE_KIND = "pitbook-certificate"
SCHEMAS = Path(__file__).parent.parent / "schema"

# The keys that only one kind of file has, in the order in which the kinds are tried.
_TELLING_KEYS = {
    "game": {"extends", "hands", "paytables", "lettered-paytables"},
    "profile": {"jurisdiction", "dated", "source"},
    "scenario": {"game", "rounds"},
    "exam": {"questions", "skills", "minutes", "seconds-a-question", "pass-mark", "fails-outright"},
}
_LETTERHEAD_KEYS = {"address", "logo", "colour", "color", "paper", "footer", "helpline"}
_KIND_TITLES = {
    "game": "a game",
    "profile": "a jurisdiction's profile",
    "scenario": "a scenario file",
    "exam": "an exam's blueprint",
    "letterhead": "a letterhead",
}
# The sections that the rest of a file can be checked without.
_SEPARABLE = {
    "name",
    "about",
    "deck",
    "limits",
    "payouts",
    "paytables",
    "claims",
    "rounds",
    "wording",
}

# The keys and list positions that lead down to a node. The top node's is empty.
_Route: TypeAlias = tuple[str | int, ...]


def read_nodes(path: Path, faults: Faults) -> MappingNode:
    """The nodes of a file, with no check against a schema."""
    return compose(read_text(path), str(path), faults, is_bundled=is_bundled(path))


def kind_of(path: Path) -> str:
    """Which schema a file is meant for, by the keys that only that kind has."""
    return _told_kind(read_nodes(path, Faults())) or "game"


def _told_kind(root: MappingNode) -> str | None:
    keys = set(root.entries)
    # A scenario file lists its rounds, and an exam names a file of them.
    if isinstance(root.get("rounds"), ScalarNode) and "game" not in keys:
        return "exam"
    for kind, telling_keys in _TELLING_KEYS.items():
        if keys & telling_keys:
            return kind
    if keys & _LETTERHEAD_KEYS and "bets" not in keys:
        return "letterhead"
    return None


def read_document(path: Path, schema: str, faults: Faults) -> MappingNode:
    """The nodes of a file, checked against the schema of this name."""
    root = read_nodes(path, faults)
    _check_kind(root, schema)
    return check_document(root, schema, faults)


def _check_kind(root: MappingNode, wanted: str) -> None:
    """Refuses a file of another kind in one message, and not key by key."""
    if found := _title_of_another_kind(root, wanted):
        raise root.error(f"This file is {found}, and {_KIND_TITLES[wanted]} is wanted here.")


def _title_of_another_kind(root: MappingNode, wanted: str) -> str | None:
    stated = root.get("kind")
    if isinstance(stated, ScalarNode) and stated.text == CERTIFICATE_KIND:
        return "a certificate"
    kind = _told_kind(root)
    if kind is None or kind == wanted:
        return None
    # One stray key does not make a file another kind.
    if _keys_known(root, kind) <= _keys_known(root, wanted):
        return None
    return _KIND_TITLES[kind]


def _keys_known(root: MappingNode, schema: str) -> int:
    return len(root.entries.keys() & _schema(schema)["properties"].keys())


def check_document(root: MappingNode, schema: str, faults: Faults) -> MappingNode:
    """A document without the values that its schema refuses, which are added to `faults`."""
    from rules.syntax.schema_faults import explain

    _check_format(root)
    refused: list[_Route] = []
    for error in _validator(schema).iter_errors(_as_data(root)):
        for fault in explain(error, root):
            faults.add(fault)
        # An unknown key can stay, since nothing will ask for it.
        if error.validator != "additionalProperties":
            refused.append(tuple(error.absolute_path))
    # Without a whole section or step of a game, its other parts would seem to be at fault.
    if not all(map(_is_separable, refused)):
        faults.raise_any()
    return as_mapping(_without(root, refused))


def _check_format(root: MappingNode) -> None:
    version = root.get("format")
    if isinstance(version, ScalarNode) and version.text not in (FORMAT, f"{FORMAT}.0"):
        raise version.error(
            f"This file is in format {quoted(version.text)}, and this Pitbook reads format "
            f"{FORMAT}. A later format needs a later Pitbook."
        )


@cache
def _validator(schema: str) -> "Draft202012Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(_schema(schema))


def _schema(name: str) -> Any:
    return json.loads((SCHEMAS / f"{name}.json").read_bytes())


def _as_data(node: Node) -> Any:
    """A node as the schema sees it: its keys are slugs, and a blank value is None."""
    match node:
        case ScalarNode():
            return node.text if node.text else None
        case SequenceNode():
            return [_as_data(item) for item in node.items]
        case MappingNode():
            return {name: _as_data(entry.value) for name, entry in node.entries.items()}
        case _:
            assert_never(node)


def _is_separable(route: _Route) -> bool:
    return len(route) > 0 and route[0] in _SEPARABLE


def _without(node: Node, routes: list[_Route]) -> Node:
    """A node without the values that some routes lead to."""
    if not routes:
        return node
    match node:
        case ScalarNode():
            return node
        case SequenceNode():
            items = []
            for position, item in enumerate(node.items):
                if (position,) not in routes:
                    items.append(_without(item, _onward_from(position, routes)))
            return SequenceNode(node.location, tuple(items))
        case MappingNode():
            entries = {}
            for name, (key, value) in node.entries.items():
                if (name,) not in routes:
                    entries[name] = Entry(key, _without(value, _onward_from(name, routes)))
            return MappingNode(node.location, entries)
        case _:
            assert_never(node)


def _onward_from(step: str | int, routes: list[_Route]) -> list[_Route]:
    """The rest of each route that starts with this step."""
    return [route[1:] for route in routes if route[0] == step]
