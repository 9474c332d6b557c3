"""The rules that settle a bet: its `settle` lines, its `paytable` or its own `pays`."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.basics.errors import Faults, build_both
from rules.basics.words import look_up
from rules.equipment.devices import Device
from rules.loading.conditions.grammar import Grammar
from rules.loading.pays import read_pay
from rules.loading.paytables import Paytables
from rules.model.bets import By, Lookup, Rule
from rules.model.conditions import ALWAYS
from rules.model.hands import Hand
from rules.model.pays import LOSES, Pay
from rules.model.steps import PLAYER
from rules.syntax.nodes import MappingNode, ScalarNode


@dataclass(frozen=True)
class RuleBuilder:
    """A builder of bets' rules, which holds all that they can refer to."""

    hands: Mapping[str, Hand]
    grammar: Grammar
    paytables: Paytables
    device: Device | None
    faults: Faults

    def build(self, key: ScalarNode, bet: MappingNode) -> tuple[Rule, ...]:
        """The rules of one bet, in the order in which they are tried. `key` is its name."""
        if "shared-between" in bet:
            return ()
        _check_keys(key, bet)
        _check_keys_of_lasting(bet)
        if "paytable" in bet:
            return (Rule(ALWAYS, self.lookup(bet, unlisted=LOSES)),)
        if "pays" in bet:
            return self._rules_of_own_pay(key, bet)
        return self._rules(bet.mappings("settle"))

    def _rules_of_own_pay(self, key: ScalarNode, bet: MappingNode) -> tuple[Rule, ...]:
        exceptions = self._rules(bet.mappings("unless"))
        if "when" not in bet or any(rule.when is ALWAYS for rule in exceptions):
            raise key.error('Say "when" this bet wins, and "when" on each line of "unless".')
        winning_rule = self._rule(bet)
        losing_rule = Rule(ALWAYS, LOSES)
        if losing := bet.get("loses-when"):
            losing_rule = Rule(self.grammar.build(losing), LOSES)
        return (*exceptions, winning_rule, losing_rule)

    def _rules(self, lines: list[MappingNode]) -> tuple[Rule, ...]:
        """A rule for each line. A line with a fault is reported and left out."""
        rules: list[Rule] = []
        for line in lines:
            with self.faults.gathering():
                if rules and rules[-1].when is ALWAYS:
                    raise line.error('This line is never reached: the one above has no "when".')
                rules.append(self._rule(line))
        return tuple(rules)

    def _rule(self, line: MappingNode) -> Rule:
        if len(line.given(["pays", "paytable"])) != 1:
            raise line.error('A settle line needs either "pays" or a "paytable", and not both.')
        _check_hand_has_paytable(line)
        pays, when = build_both(lambda: self._pays(line), lambda: self.grammar.when(line))
        first_stake_only = line.read("only", _parse_only, False)
        return Rule(when, pays, first_stake_only, written=line)

    def _pays(self, line: MappingNode) -> Pay | Lookup:
        if "pays" in line:
            return read_pay(line.scalar("pays"), self.paytables.currency)
        return self.lookup(line, unlisted=None)

    def lookup(self, node: MappingNode, unlisted: Pay | None) -> Lookup:
        """`unlisted` is the pay of a hand that has no line, unless the table has "otherwise"."""
        hand = self._hand_to_look_up(node)
        name = node.scalar("paytable")
        with name.blamed():
            table = self.paytables.get(name.text, hand.ranking)
            for line in table.lines:
                self.grammar.check_test(hand, line.matcher)
        by = node.read("by", _parse_by, None)
        if table.otherwise is None:
            return Lookup(table, hand.name, unlisted, by)
        return Lookup(table, hand.name, table.otherwise, by)

    def _hand_to_look_up(self, node: MappingNode) -> Hand:
        usual = self.device.name if self.device else PLAYER
        if "hand" not in node and usual in self.hands:
            return self.hands[usual]
        return node.scalar("hand").read(lambda text: look_up(text, self.hands, "a hand"))


def _check_keys(key: ScalarNode, bet: MappingNode) -> None:
    """Refuses a bet that does not keep to exactly one of the three ways of settling."""
    if stray := bet.given(["one-more-on", "pockets-each-side"]):
        raise bet.key(stray[0]).error(f'"{stray[0]}" belongs beside "shared-between".')
    ways = [bool(bet.items("settle")), "paytable" in bet, "pays" in bet]
    if ways.count(True) != 1:
        raise key.error(
            'A bet needs either "settle" lines, a "paytable" or its own "pays", and only one.'
        )
    conditions = bet.given(["when", "unless"])
    if conditions and "pays" not in bet:
        raise bet.key(conditions[0]).error(f'Here "{conditions[0]}" belongs beside "pays".')
    _check_hand_has_paytable(bet)


def _check_keys_of_lasting(bet: MappingNode) -> None:
    keys = [bet.key(key) for key in bet.given(["loses-when"])]
    if keys and "pays" not in bet:
        raise keys[0].error('Here "loses-when" belongs beside "pays".')
    for line in [*bet.mappings("settle"), *bet.mappings("unless")]:
        if "by" in line:
            keys.append(line.key("by"))
            if "paytable" not in line:
                raise keys[-1].error('"by" belongs beside a "paytable".')
    if keys and "lasts" not in bet:
        raise keys[0].error(f'Only a bet with a "lasts" section can have "{keys[0].text}".')


def _parse_by(text: str) -> By:
    ways = {"its number": By.ITS_NUMBER, "how many it has": By.COLLECTED}
    return look_up(text, ways, "a way to read a paytable")


def _check_hand_has_paytable(node: MappingNode) -> None:
    if "hand" in node and "paytable" not in node:
        raise node.key("hand").error('"hand" belongs beside a "paytable".')


def _parse_only(text: str) -> bool:
    return look_up(text, {"first stake": True}, "a part of a stake")
