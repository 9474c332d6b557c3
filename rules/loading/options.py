"""Options: declared once with a type, set by variants, and used in the rules as $name."""

import re
from collections.abc import Callable, Sequence

from rules.basics.errors import Faults
from rules.basics.numbers import parse_number
from rules.basics.words import look_up, one_of, slug, unknown
from rules.loading.round.raise_sizes import parse_sizes
from rules.model.game import Option
from rules.model.pays import parse_pay
from rules.syntax.nodes import (
    Entry,
    MappingNode,
    Node,
    ScalarNode,
    SequenceNode,
    as_mapping,
    as_scalar,
    is_blank,
)

MOST_LETTERS = 100

_REFERENCE = re.compile(r"\$([A-Za-z][\w-]*)")
_FREE_TEXT = {"name", "label", "about", "extends", "procedure", "claims"}
# A hand can be read only against the ranking of the rule that uses it.
_TYPES: dict[str, Callable[[str], object]] = {
    "choice": str,
    "hand": str,
    "number": parse_number,
    "pay": parse_pay,
    "sizes": parse_sizes,
}


class Options:
    """The options of a game and its parents, with the last value given to each."""

    def __init__(self, files: Sequence[MappingNode], faults: Faults) -> None:
        self._faults = faults
        self._declared: dict[str, MappingNode] = {}
        self._used: set[str] = set()
        self.values: dict[str, ScalarNode] = {}
        for file in files:
            for name, entry in file.mapping("options").entries.items():
                with faults.gathering():
                    self._set(name, entry)

    def fill(self, node: MappingNode) -> MappingNode:
        """The same node, with each $name replaced by the option's value."""
        entries = {
            name: Entry(key, value if name in _FREE_TEXT else self._fill(value))
            for name, (key, value) in node.entries.items()
        }
        return MappingNode(node.location, entries)

    def described(self) -> dict[str, Option]:
        """Those that the rules use."""
        return {
            name: Option(
                self.values[name].text,
                node.read("about", str, ""),
                tuple(each.text for each in node.scalars("one-of")),
            )
            for name, node in self._declared.items()
            if name in self._used
        }

    def refuse_unused(self, file: MappingNode) -> None:
        for name, (key, _) in file.mapping("options").entries.items():
            if name in self.values and name not in self._used:
                self._faults.add(key.error(f"No rule uses ${name}, so setting it changes nothing."))

    def _set(self, name: str, entry: Entry) -> None:
        key, value = entry
        if isinstance(value, SequenceNode) and name in self._declared:
            value = ScalarNode(
                value.location, ", ".join(as_scalar(each).text for each in value.items)
            )
        if not isinstance(value, ScalarNode):
            inherited = self._declared[name].entries if name in self._declared else {}
            self._declared[name] = MappingNode(
                value.location, inherited | as_mapping(value).entries
            )
            given = "value" in as_mapping(value) or name not in self.values
            value = self._declared[name].scalar("value") if given else self.values[name]
        elif name not in self._declared:
            hint = "" if self._declared else ' Declare it with a "type" and a "value".'
            raise key.error(unknown(key.text, "an option of this game", self._declared) + hint)
        elif is_blank(value):
            raise key.error(f'No value is given for "{name}".')
        if len(value.text) > MOST_LETTERS:
            raise value.error(f"An option's value may have {MOST_LETTERS} letters at most.")
        declared = self._declared[name]
        # Set first, so that a fault in the value is not reported again as a missing option.
        self.values.setdefault(name, value)
        kind = declared.scalar("type").read(lambda text: one_of(text, _TYPES, "a type of option"))
        value.read(_TYPES[kind])
        if kind == "choice":
            offered = [each.text for each in declared.scalars("one-of")]
            chosen = value.read(lambda text: one_of(text, offered, f"a value for {name}"))
            value = ScalarNode(value.location, chosen)
        self.values[name] = value

    def _fill(self, node: Node) -> Node:
        if isinstance(node, MappingNode):
            return self.fill(node)
        if isinstance(node, SequenceNode):
            return SequenceNode(node.location, tuple(map(self._fill, node.items)))
        with node.blamed():
            if whole := _REFERENCE.fullmatch(node.text):
                return self._value(whole[1])
            text = _REFERENCE.sub(lambda match: self._value(match[1]).text, node.text)
        return ScalarNode(node.location, text)

    def _value(self, name: str) -> ScalarNode:
        self._used.add(slug(name))
        return look_up(name, self.values, "an option of this game")
