"""Pays as they are written back into YAML.

A win of less than the stake keeps the file's own spelling. "2 to 3 odds-on" is in no doubt, but
the same pay written as "2 to 3" draws a warning.
"""

from rules.model.bets import Bet, Line
from rules.model.pays import Pay, parse_pay, pay_text, prize_of
from rules.syntax.nodes import Node, ScalarNode


def written_line_pay(line: Line) -> str:
    if line.written is None:
        return pay_text(line.pay)
    return _written_pay(line.pay, line.written.value)


def written_own_pay(bet: Bet) -> str:
    """The pay of a bet that has its own `pays`."""
    rule = bet.winning_rule
    assert rule
    assert bet.own_pay is not None
    if rule.written is None:
        return pay_text(bet.own_pay)
    return _written_pay(bet.own_pay, rule.written.get("pays"))


def _written_pay(pay: Pay, node: Node | None) -> str:
    if prize_of(pay):
        return pay_text(pay)
    # A line that has been repriced still holds the words of its old pay.
    if 0 < pay < 1 and isinstance(node, ScalarNode) and parse_pay(node.text) == pay:
        return node.text
    return pay_text(pay)
