"""The `bets`, `limits` and `payouts` sections."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules.basics.errors import Faults, InputError
from rules.basics.money import Cents, dollars, parse_positive
from rules.basics.numbers import parse_percentage
from rules.basics.words import look_up, one_of, quoted, tidy
from rules.equipment.devices import Device
from rules.loading.conditions import Grammar
from rules.loading.devices import build_spots
from rules.loading.paytables import Paytables
from rules.model.bets import Bet, Limits, Lookup, Role, Rule
from rules.model.conditions import ALWAYS
from rules.model.hands import Hand
from rules.model.pays import LOSES, Pay, parse_pay
from rules.model.rounding import Commission, Direction, Rounding
from rules.model.steps import PLAYER, Decision
from rules.rankings.matchers import Score
from rules.syntax.nodes import MappingNode, ScalarNode

_ROLES = {"follows": Role.RAISE, "paid-on": Role.BONUS, "beside": Role.COMPANION}
_WAYS: dict[str, Direction] = {"down": "down", "up": "up", "nearest": "nearest"}


def opening_bets(bets: MappingNode) -> list[str]:
    return [name for name in bets.entries if not any(key in bets.mapping(name) for key in _ROLES)]


def opened_by(name: str, bets: MappingNode) -> tuple[Role, str]:
    node = bets.mapping(name)
    keys = [key for key in _ROLES if key in node]
    if not keys:
        return Role.OPENING, name
    if len(keys) > 1:
        raise node.error(f'A bet has "{keys[0]}" or "{keys[1]}", and not both.')
    for key in ("needs", "after-fold", "limits", "spots"):
        if key in node:
            raise node.key(key).error(
                f'"{key}" belongs only to a bet that is made before the deal.'
            )
    opener = node.scalar(keys[0])
    openers = [each for each in opening_bets(bets) if "spots" not in bets.mapping(each)]
    return _ROLES[keys[0]], opener.read(lambda text: one_of(text, openers, "an opening bet"))


def build_rounding(payouts: MappingNode) -> Rounding:

    return Rounding(
        payouts.read("smallest-chip", parse_positive, 1),
        payouts.read("round", lambda text: look_up(text, _WAYS, "a way to round"), "down"),
    )


def build_commission(bet: MappingNode) -> Commission | None:
    if "commission" not in bet or bet.scalar("commission").says("none", "0", "0%"):
        return None
    rate = Fraction(bet.scalar("commission").read(parse_percentage)) / 100
    if not 0 < rate < 1:
        raise bet.scalar("commission").error('A commission is above 0% and below 100%, or "none".')
    return Commission(rate, bet.read("commission-rounding", _commission_rounding, None))


def _commission_rounding(text: str) -> Rounding | None:
    match = re.fullmatch(r"(up|down) to (.+)|(?:to )?(?:the )?(nearest) (.+)", tidy(text))
    if match:
        return Rounding(parse_positive(match[2] or match[4]), _WAYS[match[1] or match[3]])
    if tidy(text) != "none":
        raise InputError(f'{quoted(text)} is not a way to round. Write "up to 0.25", or "none".')
    return None


def build_limits(node: MappingNode, table: Limits) -> Limits:
    minimum = node.read("minimum", parse_amount_or_none, table.minimum)
    maximum = node.read("maximum", parse_amount_or_none, table.maximum)
    if minimum and maximum and minimum > maximum:
        raise node.error(
            f"The minimum of {dollars(minimum)} is above the maximum of {dollars(maximum)}. "
            "Lower the one, or raise the other."
        )
    return Limits(minimum, maximum)


def parse_amount_or_none(text: str) -> Cents | None:
    return None if tidy(text) in ("none", "no limit") else parse_positive(text)


@dataclass(frozen=True)
class BetBuilder:
    """Everything that a bet's lines can refer to."""

    bets: MappingNode
    hands: Mapping[str, Hand]
    decisions: list[Decision]
    grammar: Grammar
    paytables: Paytables
    limits: Limits
    payouts: MappingNode
    device: Device | None
    faults: Faults

    def build(self, name: str) -> Bet:
        key, node = self.bets.key(name), self.bets.mapping(name)
        rules = self._rules(key, node)
        role, opener = opened_by(name, self.bets)
        placed = [
            c.raises.bet for each in self.decisions for c in each.choices.values() if c.raises
        ]
        if role is Role.RAISE and name not in placed:
            raise key.error("No choice in the round places this bet.")
        others = [other for other in opening_bets(self.bets) if other != name]
        capped = node if "cap" in node else self.payouts
        bet = Bet(
            name=name,
            label=node.read("label", str, name.replace("-", " ").title()),
            role=role,
            opened_by=opener,
            needs=node.read(
                "needs", lambda text: one_of(text, others, "another opening bet"), None
            ),
            forfeited_by_fold=self._forfeited(opener),
            rules=rules,
            limits=build_limits(node.mapping("limits"), self.limits)
            if role is Role.OPENING
            else Limits(),
            cap=capped.read("cap", parse_amount_or_none, None),
            cap_location=capped.key("cap").location if "cap" in capped else None,
            commission=build_commission(node),
            pays_at=node.scalar("pays").location if "pays" in node else None,
            spots=build_spots(node, self.device),
            also_called=tuple(each.text for each in node.scalars("also-called")),
        )
        own = (t for _, t in bet.tests() if isinstance(t, Score) and t.of in ("hits", "missing"))
        if any(own) != bool(bet.spots) and len(rules) >= len(node.items("settle")):
            raise key.error('A bet has "spots" exactly when its rules ask about its own numbers.')
        return bet

    def _forfeited(self, opener: str) -> bool:
        node = self.bets.mapping(opener)
        folding = [
            each.bet for each in self.decisions if any(c.folds for c in each.choices.values())
        ]
        fates = {"forfeited": True} if opener in folding else {"forfeited": True, "live": False}
        if folding and opener not in folding and "after-fold" not in node:
            raise self.bets.key(opener).error(
                'Say what a fold does to this bet: "after-fold: forfeited" or "after-fold: live".'
            )
        said = node.read(
            "after-fold", lambda text: look_up(text, fates, "what a fold can do"), True
        )
        return said and bool(folding)

    def _rules(self, key: ScalarNode, node: MappingNode) -> tuple[Rule, ...]:
        if bool(node.items("settle")) + ("paytable" in node) + ("pays" in node) != 1:
            raise key.error(
                'A bet needs either "settle" lines, a "paytable" or its own "pays", and only one.'
            )
        for word in (word for word in ("when", "unless") if word in node and "pays" not in node):
            raise node.key(word).error(f'Here "{word}" belongs beside "pays".')
        if "paytable" in node:
            return (Rule(ALWAYS, self._lookup(node, LOSES)),)
        if "hand" in node:
            raise node.key("hand").error('"hand" belongs beside a "paytable".')
        if "pays" not in node:
            return self._lines(node.mappings("settle"))
        first = self._lines(node.mappings("unless"))
        if "when" not in node or any(rule.when is ALWAYS for rule in first):
            raise key.error('Say "when" this bet wins, and "when" on each line of "unless".')
        return *first, self._rule(node), Rule(ALWAYS, LOSES)

    def _lines(self, lines: list[MappingNode]) -> tuple[Rule, ...]:
        rules: list[Rule] = []
        for line in lines:
            with self.faults.gathering():
                if rules and rules[-1].when is ALWAYS:
                    raise line.error('This line is never reached: the one above has no "when".')
                rules.append(self._rule(line))
        return tuple(rules)

    def _rule(self, line: MappingNode) -> Rule:
        if ("pays" in line) == ("paytable" in line):
            raise line.error('A settle line needs either "pays" or a "paytable", and not both.')
        if "pays" in line and "hand" in line:
            raise line.key("hand").error('"hand" belongs beside a "paytable".')
        pays = line.scalar("pays").read(parse_pay) if "pays" in line else self._lookup(line, None)
        return Rule(self.grammar.when(line), pays)

    def _lookup(self, node: MappingNode, unlisted: Pay | None) -> Lookup:
        usual = self.device.name if self.device else PLAYER
        if "hand" in node or usual not in self.hands:
            hand = node.scalar("hand").read(lambda text: look_up(text, self.hands, "a hand"))
        else:
            hand = self.hands[usual]
        table = node.scalar("paytable").read(lambda text: self.paytables.get(text, hand.ranking))
        with node.scalar("paytable").blamed():
            for line in table.lines:
                self.grammar.check_test(hand, line.matcher)
        return Lookup(table, hand.name, unlisted if table.otherwise is None else table.otherwise)
