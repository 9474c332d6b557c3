"""Pays as they are written back into YAML.

A win of less than the stake keeps the file's own spelling. "2 to 3 odds-on" is in no doubt, but
the same pay written as "2 to 3" draws a warning.
"""

from collections.abc import Callable
from typing import TypeAlias

from rules.model.bets import Bet, Line
from rules.model.pays import Pay, parse_pay, prize_of
from rules.syntax.nodes import Node, ScalarNode

# A function that writes a pay: `pay_words` for a person to edit, or `pay_text` in a certificate.
Spell: TypeAlias = Callable[[Pay], str]


def written_line_pay(line: Line, spell: Spell) -> str:
    if line.written is None:
        return spell(line.pay)
    return _written_pay(line.pay, line.written.value, spell)


def written_own_pay(bet: Bet, spell: Spell) -> str:
    """The pay of a bet that has its own `pays`."""
    rule = bet.winning_rule
    assert rule
    assert bet.own_pay is not None
    if rule.written is None:
        return spell(bet.own_pay)
    return _written_pay(bet.own_pay, rule.written.get("pays"), spell)


def _written_pay(pay: Pay, node: Node | None, spell: Spell) -> str:
    if prize_of(pay):
        return spell(pay)
    # A line that has been repriced still holds the words of its old pay.
    if 0 < pay < 1 and isinstance(node, ScalarNode) and parse_pay(node.text) == pay:
        return node.text
    return spell(pay)
