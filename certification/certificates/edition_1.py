"""Reads the rules of a certificate of the first edition, which lack what some warnings rest on."""

from typing import Any

from rules.basics.errors import Faults
from rules.loading.lineage import GAMES
from rules.syntax.document import read_nodes
from rules.writing.resolved_rules import plain_data

_CHIPS_FOR_ANY_AMOUNT = [{"value": "0.01", "colour": "copper"}, {"value": "1", "colour": "white"}]


def with_chips(rules: Any) -> Any:
    """The rules, with chips that can make any win, since the house's own are not known."""
    if not isinstance(rules, dict):
        return rules
    return {"procedure": {"chips": _CHIPS_FOR_ANY_AMOUNT}} | rules


def with_inherited_marks(rules: Any) -> Any:
    """The rules, with the marks that each paytable would inherit from a bundled one of its name.

    Without them, a pay that a bundled game has out of order on purpose would draw a warning.
    """
    if not isinstance(rules, dict) or not isinstance(rules.get("paytables"), dict):
        return rules
    tables = dict(rules["paytables"])
    for path in sorted(GAMES.glob("*.yaml")):
        bundled = plain_data(read_nodes(path, Faults()).mapping("paytables"))
        for name, pays in bundled.items():
            if "meant" in pays and isinstance(tables.get(name), dict):
                tables[name] = {"meant": pays["meant"]} | tables[name]
    return rules | {"paytables": tables}
