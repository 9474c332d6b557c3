"""Options: declared once with a type, set by variants, and used in the rules.

A rule takes an option's value as $name. A line with an `if-option` is there only for some values.
"""

import re
from collections.abc import Callable, Sequence
from typing import assert_never

from rules.basics.errors import Faults, FileError, InputError
from rules.basics.numbers import parse_number
from rules.basics.words import look_up, one_of, slug, tidy, unknown
from rules.loading.pays import check_pay
from rules.loading.points import parse_cards_or_none
from rules.loading.round.raise_sizes import parse_sizes
from rules.model.game import Option
from rules.rankings.score_names import parse_totals
from rules.syntax.nodes import (
    Entry,
    MappingNode,
    Node,
    ScalarNode,
    SequenceNode,
    as_mapping,
    as_scalar,
    is_blank,
    parse_yes_no,
)

MOST_LETTERS = 100

_REFERENCE = re.compile(r"\$([A-Za-z][\w-]*)")
IF_OPTION = "if-option"
_OPTION_TEST = re.compile(r"(?P<name>.+?) is (?P<negated>not )?(?P<value>.+)")
# An `if-option` may leave out an item of any list, a part of these sections, or one of these keys.
# It may not leave out a `when`, since its line would then apply always, and not never.
_SECTIONS_OF_PARTS = ("moves", "bets", "paytables")
_CONDITIONS_THAT_MAY_GO = ("free", "unless", "until", "lasts", "off-when")
# The keys under which a $ is only a dollar sign.
_FREE_TEXT = {"name", "label", "about", "extends", "procedure", "claims"}
# What checks a value of each type. A hand can be checked only by the rule that uses it.
_TYPES: dict[str, Callable[[str], object]] = {
    "cards": parse_cards_or_none,
    "choice": str,
    "hand": str,
    "number": parse_number,
    "pay": check_pay,
    "sizes": parse_sizes,
    "totals": parse_totals,
    "yes-no": parse_yes_no,
}


class Options:
    """The options of a game and its parents, with the last value given to each."""

    def __init__(self, files: Sequence[MappingNode], faults: Faults) -> None:
        self._faults = faults
        self._declarations: dict[str, MappingNode] = {}
        self._values: dict[str, ScalarNode] = {}
        self._used: set[str] = set()
        # The options that some rule takes as $name, and the values that each `if-option` names.
        self._taken: set[str] = set()
        self._values_tested: dict[str, set[str]] = {}
        self._own_file = files[-1]
        self._files = files
        for file in files:
            for name, entry in file.mapping("options").entries.items():
                with faults.gathering():
                    self._set(name, self._value_given(name, entry))

    def fill(self, node: MappingNode, section: str = "") -> MappingNode:
        """The same node with each $name replaced, and without the lines that options rule out.

        `section` is the key that the node stands under.
        """
        if section in _SECTIONS_OF_PARTS and IF_OPTION in node:
            raise _misplaced(node)
        entries = {}
        for name, entry in node.entries.items():
            if name in _FREE_TEXT:
                entries[name] = entry
            elif name != IF_OPTION and self._keeps(section, name, entry):
                entries[name] = Entry(entry.key, self._fill(entry.value, name))
        return MappingNode(node.location, entries)

    def described(self) -> dict[str, Option]:
        """The options that the rules use, as a game holds them."""
        options = {}
        for name, declaration in self._declarations.items():
            if name in self._used:
                options[name] = Option(
                    value=self._values[name].text,
                    about=declaration.read("about", str, ""),
                    offered=_offered(declaration),
                )
        return options

    def refuse_unused(self, file: MappingNode) -> None:
        """Adds a fault for each option that a file sets to no effect. Call it after `fill`."""
        for name, entry in file.mapping("options").entries.items():
            if name in self._values and name not in self._used:
                message = f"No rule uses ${name}, so setting it changes nothing."
                self._faults.add(entry.key.error(message))
            elif name in self._values and (twin := self._value_that_acts_alike(name)):
                self._faults.add(
                    entry.key.error(
                        f'No "{IF_OPTION}" names "{self._values[name].text}" or "{twin}", so they '
                        "would give the same rules."
                    )
                )

    def _value_that_acts_alike(self, name: str) -> str | None:
        """Another of an option's few values that no rule tells from the one that it has."""
        if name in self._taken:
            return None
        tested = self._values_tested[name]
        untested = [one for one in _offered(self._declarations[name]) if slug(one) not in tested]
        value = self._values[name].text
        if value not in untested:
            return None
        return next((other for other in untested if other != value), None)

    def _value_given(self, name: str, entry: Entry) -> ScalarNode:
        """The value that one entry gives an option, whether it declares it or only sets it."""
        key, value = entry
        is_declared = name in self._declarations
        if isinstance(value, SequenceNode) and is_declared:
            texts = [as_scalar(item).text for item in value.items]
            value = ScalarNode(value.location, ", ".join(texts))
        if not isinstance(value, ScalarNode):
            return self._declare(name, as_mapping(value))
        if not is_declared:
            message = unknown(key.text, "an option of this game", self._declarations)
            if not self._declarations:
                message += ' Declare it with a "type" and a "value".'
            raise key.error(message)
        if is_blank(value):
            raise key.error(f'No value is given for "{name}".')
        return value

    def _declare(self, name: str, node: MappingNode) -> ScalarNode:
        """Lays a declaration over any that is inherited, and gives the option's value."""
        entries = node.entries
        if name in self._declarations:
            entries = self._declarations[name].entries | entries
        self._declarations[name] = MappingNode(node.location, entries)
        if "value" not in node and name in self._values:
            return self._values[name]
        return self._declarations[name].scalar("value")

    def _set(self, name: str, value: ScalarNode) -> None:
        """Checks a value against the option's type, and keeps it."""
        if len(value.text) > MOST_LETTERS:
            raise value.error(f"An option's value may have {MOST_LETTERS} letters at most.")
        # Set first, so that a fault in the value is not reported again as a missing option.
        self._values.setdefault(name, value)
        spelled = value.read(lambda text: self._spelled(name, text))
        self._values[name] = ScalarNode(value.location, spelled)

    def _spelled(self, name: str, text: str) -> str:
        """A value that suits an option's type. One of a fixed few is given its own spelling."""
        declaration = self._declarations[name]
        kind = declaration.scalar("type").read(_parse_type)
        if kind == "totals" and tidy(text) in ("none", "no", "never"):
            self._refuse_no_totals(name, text)
        parsed = _TYPES[kind](text)
        if kind == "choice":
            return one_of(text, declaration.texts("one-of"), f"a value for {name}")
        if kind == "yes-no":
            return "yes" if parsed else "no"
        if kind == "cards":
            return str(parsed or "none")
        return text

    def _refuse_no_totals(self, name: str, text: str) -> None:
        """Says how to forbid the move whose totals an option gives."""
        for file in self._files:
            for move, entry in file.mapping("moves").entries.items():
                totals = entry.value.get("totals") if isinstance(entry.value, MappingNode) else None
                if isinstance(totals, ScalarNode) and totals.says(f"${name}"):
                    raise InputError(
                        f'"{text}" is not a total. To forbid the move, leave this option out and '
                        f'write "moves: {{{move}: removed}}".'
                    )

    def _keeps(self, section: str, name: str, entry: Entry) -> bool:
        """Whether a key of a section stays. Only some may be left out by an `if-option`."""
        node = entry.value
        if not isinstance(node, MappingNode) or IF_OPTION not in node:
            return True
        if section not in _SECTIONS_OF_PARTS and name not in _CONDITIONS_THAT_MAY_GO:
            raise _misplaced(node)
        if self.applies(node):
            return True
        self._refuse_change_in_vain(entry.key, node.scalar(IF_OPTION))
        return False

    def _refuse_change_in_vain(self, key: ScalarNode, test: ScalarNode) -> None:
        """A variant may change a part without knowing that its parent has switched it off."""
        own_path = self._own_file.location.file
        is_inherited = key.location.file == own_path and test.location.file != own_path
        name = slug(_parse_test(test.text)["name"])
        if is_inherited and name not in self._own_file.mapping("options").entries:
            raise key.error(
                f"This is in the game only if {test.text}, so changing it changes nothing. Set "
                f'"{name}" under "options", or add "{IF_OPTION}: removed" here.'
            )

    def applies(self, node: Node) -> bool:
        """Whether a line has no `if-option`, or one that holds."""
        if not isinstance(node, MappingNode) or IF_OPTION not in node:
            return True
        return node.scalar(IF_OPTION).read(self._test)

    def _test(self, text: str) -> bool:
        test = _parse_test(text)
        name = slug(test["name"])
        value = self._use(test["name"]).text
        named = slug(self._spelled(name, test["value"]))
        self._values_tested.setdefault(name, set()).add(named)
        is_that = slug(value) == named
        if test["negated"]:
            return not is_that
        return is_that

    def _fill(self, node: Node, key: str = "") -> Node:
        match node:
            case MappingNode():
                return self.fill(node, key)
            case SequenceNode():
                items = [self._fill(item) for item in node.items if self.applies(item)]
                if key in ("all", "any") and node.items and not items:
                    raise node.error(f'These options leave "{key}" with no condition.')
                return SequenceNode(node.location, tuple(items))
            case ScalarNode():
                return self._fill_text(node)
            case _:
                assert_never(node)

    def _fill_text(self, node: ScalarNode) -> ScalarNode:
        with node.blamed():
            if whole := _REFERENCE.fullmatch(node.text):
                # The value keeps its own position, so that a fault in it points to the option.
                return self._take(whole[1])
            text = _REFERENCE.sub(lambda reference: self._take(reference[1]).text, node.text)
        return ScalarNode(node.location, text)

    def _take(self, name: str) -> ScalarNode:
        self._taken.add(slug(name))
        return self._use(name)

    def _use(self, name: str) -> ScalarNode:
        """The value of an option, which from now on counts as used."""
        self._used.add(slug(name))
        return look_up(name, self._values, "an option of this game")


def _parse_test(text: str) -> re.Match[str]:
    test = _OPTION_TEST.fullmatch(tidy(text))
    if not test:
        raise InputError('Name an option and a value, as in "surrender is late".')
    return test


def _misplaced(node: MappingNode) -> FileError:
    return node.key(IF_OPTION).error(
        f'"{IF_OPTION}" cannot stand here. Put it on a whole step, line, move, bet or paytable, '
        "or on one condition of a list."
    )


def _parse_type(text: str) -> str:
    return one_of(text, _TYPES, "a type of option")


def _offered(declaration: MappingNode) -> tuple[str, ...]:
    if declaration.scalar("type").read(_parse_type) == "yes-no":
        return "yes", "no"
    return declaration.texts("one-of")
