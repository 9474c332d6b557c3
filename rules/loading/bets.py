"""The `bets`, `limits` and `payouts` sections."""

from collections.abc import Mapping as Named
from dataclasses import dataclass

from rules.conditions import ALWAYS
from rules.errors import Faults
from rules.game import PLAYER, Bet, Decision, Hand, Limits, Lookup, Role, Rounding, Rule
from rules.loading.conditions import Grammar
from rules.loading.paytables import Paytables
from rules.money import Cents, dollars, parse_positive
from rules.pays import LOSES, Pay, parse_pay
from rules.reading.nodes import Mapping, Scalar, as_mapping
from rules.words import look_up, one_of, tidy

_ROLES = {"follows": Role.RAISE, "paid-on": Role.BONUS}


def opening_bets(bets: Mapping) -> list[str]:
    return [name for name in bets.entries if not any(key in bets.mapping(name) for key in _ROLES)]


def opened_by(name: str, bets: Mapping) -> tuple[Role, str]:
    node = bets.mapping(name)
    keys = [key for key in _ROLES if key in node]
    if not keys:
        return Role.OPENING, name
    if len(keys) > 1:
        raise node.error('A bet "follows" another or is "paid-on" it, and not both.')
    for key in ("needs", "after-fold", "limits"):
        if key in node:
            raise node.key(key).error(
                f'"{key}" belongs only to a bet that is made before the deal.'
            )
    opener = node.scalar(keys[0])
    return _ROLES[keys[0]], opener.read(
        lambda text: one_of(text, opening_bets(bets), "an opening bet")
    )


def build_rounding(payouts: Mapping) -> Rounding:
    ways = ["down", "up", "nearest"]
    return Rounding(
        payouts.read("smallest-chip", parse_positive, 1),
        payouts.read("round", lambda text: one_of(text, ways, "a way to round"), "down"),
    )


def build_limits(node: Mapping, table: Limits) -> Limits:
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

    bets: Mapping
    hands: Named[str, Hand]
    decisions: list[Decision]
    grammar: Grammar
    paytables: Paytables
    limits: Limits
    payouts: Mapping
    faults: Faults

    def build(self, name: str) -> Bet:
        key, node = self.bets.key(name), self.bets.mapping(name)
        rules = self._rules(key, node)
        role, opener = opened_by(name, self.bets)
        placed = [choice.bet for each in self.decisions for choice in each.choices.values()]
        if role is Role.RAISE and name not in placed:
            raise key.error("No choice in the round places this bet.")
        others = [other for other in opening_bets(self.bets) if other != name]
        capped = node if "cap" in node else self.payouts
        return Bet(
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
        )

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

    def _rules(self, key: Scalar, node: Mapping) -> tuple[Rule, ...]:
        if bool(node.items("settle")) == ("paytable" in node):
            raise key.error('A bet needs either "settle" lines or a "paytable", and not both.')
        if "paytable" in node:
            return (Rule(ALWAYS, self._lookup(node, LOSES)),)
        if "hand" in node:
            raise node.key("hand").error('"hand" belongs beside a "paytable".')
        rules: list[Rule] = []
        for line in map(as_mapping, node.items("settle")):
            with self.faults.gathering():
                if rules and rules[-1].when is ALWAYS:
                    raise line.error('This line is never reached: the one above has no "when".')
                rules.append(self._rule(line))
        return tuple(rules)

    def _rule(self, line: Mapping) -> Rule:
        if ("pays" in line) == ("paytable" in line):
            raise line.error('A settle line needs either "pays" or a "paytable", and not both.')
        if "pays" in line and "hand" in line:
            raise line.key("hand").error('"hand" belongs beside a "paytable".')
        pays = line.scalar("pays").read(parse_pay) if "pays" in line else self._lookup(line, None)
        when = line.get("when")
        return Rule(self.grammar.build(when) if when else ALWAYS, pays)

    def _lookup(self, node: Mapping, unlisted: Pay | None) -> Lookup:
        if "hand" in node or PLAYER not in self.hands:
            hand = node.scalar("hand").read(lambda text: look_up(text, self.hands, "a hand"))
        else:
            hand = self.hands[PLAYER]
        table = node.scalar("paytable").read(lambda text: self.paytables.get(text, hand.ranking))
        return Lookup(table, hand.name, unlisted if table.otherwise is None else table.otherwise)
