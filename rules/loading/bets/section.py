"""The `bets` section."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from rules.basics.currency import Currency
from rules.basics.errors import Faults, Location, build_both, build_each
from rules.basics.words import look_up, one_of
from rules.equipment.devices import Device
from rules.loading.bets.roles import BetRole, opening_bets
from rules.loading.bets.rules import RuleBuilder
from rules.loading.equipment.devices import build_spots
from rules.loading.payouts import build_commission, build_limits, parse_amount_or_none
from rules.model.bets import Bet, Limits, Role
from rules.model.steps import Decision, Offer
from rules.rankings.matchers import Score
from rules.rankings.values import Count
from rules.syntax.nodes import MappingNode, ScalarNode


@dataclass(frozen=True)
class BetBuilder:
    """A builder of bets, which holds all that they can refer to."""

    # The `bets` section and the `payouts` section.
    section: MappingNode
    payouts: MappingNode
    roles: Mapping[str, BetRole]
    decisions: Sequence[Decision]
    offers: Sequence[Offer]
    rule_builder: RuleBuilder
    currency: Currency
    table_limits: Limits
    device: Device | None
    faults: Faults

    def build_all(self) -> dict[str, Bet]:
        """Every bet by its name. If one cannot be built, the faults of all are raised."""
        bets = {}
        for name in self.section.entries:
            with self.faults.gathering():
                bets[name] = self._build(name)
        if len(bets) < len(self.section.entries):
            self.faults.raise_any()
        self.rule_builder.paytables.refuse_unused()
        self._refuse_shared_names(bets)
        return bets

    def _build(self, name: str) -> Bet:
        key = self.section.key(name)
        node = self.section.mapping(name)
        role, opener = self.roles[name]
        rules, _ = build_both(
            lambda: self.rule_builder.build(key, node), lambda: self._check_terms(name, node)
        )
        if role is Role.RAISE and name not in self._bets_placed_by_choices():
            raise key.error("No choice in the round places this bet.")
        needs = self._needed_bet(name, node)
        if role is Role.OFFERED:
            if all(offer.bet != name for offer in self.offers):
                raise key.error('No "offer" in the round is of this bet.')
            needs, opener = opener, name
        # A bet's own cap takes the place of the table's.
        capped_by = node if "cap" in node else self.payouts
        bet = Bet(
            name=name,
            label=node.read("label", str, name.replace("-", " ").title()),
            role=role,
            opened_by=opener,
            needs=needs,
            forfeited_by_fold=self._is_forfeited_by_fold(opener),
            rules=rules,
            limits=self._limits(node, role),
            cap=capped_by.read("cap", parse_amount_or_none, None),
            cap_location=capped_by.key("cap").location if "cap" in capped_by else None,
            commission=build_commission(node),
            pays_at=_location_of_own_pay(node),
            also_called=node.texts("also-called"),
        )
        spots = build_spots(node, self.device, needs_all=_asks_for(bet, Count.MISSING))
        bet = replace(bet, spots=spots)
        if self.device and self.device.has_signs and _asks_for(bet, Count.POINTS):
            raise key.error('A wheel of signs has no numbers to pay on. Use "wheel shows ...".')
        _check_spots(bet, key, node)
        if bet.commission and bet.commission.when_bet and "lasts" not in node:
            raise node.key("commission").error(
                "Only a bet that lasts from one spin or roll to the next can have its commission "
                'taken when it is made. Write "due: on a win".'
            )
        if node.given(["stake", "meter", "envy"]):
            from rules.loading.prizes.terms import with_prize_terms

            return with_prize_terms(bet, node, self.rule_builder, self.currency)
        return bet

    def _check_terms(self, name: str, node: MappingNode) -> None:
        """Raises together the faults of what a bet says apart from its rules."""
        role, opener = self.roles[name]
        checks: list[Callable[[], object]] = [
            lambda: self._needed_bet(name, node),
            lambda: self._is_forfeited_by_fold(name if role is Role.OFFERED else opener),
            lambda: self._limits(node, role),
            lambda: build_commission(node),
        ]
        build_each(checks, lambda check: check())

    def _bets_placed_by_choices(self) -> set[str]:
        names = set()
        for decision in self.decisions:
            for choice in decision.choices.values():
                if choice.raises:
                    names.add(choice.raises.bet)
        return names

    def _bets_that_can_fold(self) -> set[str]:
        names = set()
        for decision in self.decisions:
            if any(choice.folds for choice in decision.choices.values()):
                names.add(decision.bet)
        return names

    def _needed_bet(self, name: str, node: MappingNode) -> str | None:
        if "needs" not in node:
            return None
        others = [other for other in opening_bets(self.section) if other != name]
        return node.scalar("needs").read(lambda text: one_of(text, others, "another opening bet"))

    def _limits(self, node: MappingNode, role: Role) -> Limits:
        """Only an opening bet has limits, since the stakes of the others follow from it."""
        if role is not Role.OPENING:
            return Limits()
        if "stake" in node:
            return Limits()  # Its stake stands in for the table's limits.
        return build_limits(node.mapping("limits"), self.table_limits, self.currency)

    def _is_forfeited_by_fold(self, opener: str) -> bool:
        """Whether a fold loses an opening bet, and with it the bets that follow from it."""
        node = self.section.mapping(opener)
        can_fold = self._bets_that_can_fold()
        is_side_bet = opener not in can_fold
        if can_fold and is_side_bet and "after-fold" not in node:
            raise self.section.key(opener).error(
                'Say what a fold does to this bet: "after-fold: forfeited" or "after-fold: live".'
            )
        answers = {"forfeited": True}
        if is_side_bet:
            answers["live"] = False
        is_forfeited = node.read(
            "after-fold", lambda text: look_up(text, answers, "what a fold can do"), True
        )
        return is_forfeited and bool(can_fold)

    def _refuse_shared_names(self, bets: Mapping[str, Bet]) -> None:
        """Pays are changed by the name of a paytable or of a bet, so one name cannot be both."""
        paytable_names: set[str] = set()
        for bet in bets.values():
            paytable_names.update(lookup.table.name for lookup in bet.lookups())
        for name, bet in bets.items():
            if bet.winning_rule and name in paytable_names:
                message = 'A bet with its own "pays" cannot share its name with a paytable.'
                self.faults.add(self.section.key(name).error(message))


def _location_of_own_pay(node: MappingNode) -> Location | None:
    if "pays" not in node or "shared-between" in node:
        return None
    return node.scalar("pays").location


def _check_spots(bet: Bet, key: ScalarNode, node: MappingNode) -> None:
    if "shared-between" in node:
        return
    # A line that was left out for a fault of its own may be the one that asks.
    lines_were_left_out = len(bet.rules) < len(node.items("settle"))
    if _asks_for(bet, Count.HITS, Count.MISSING) != bool(bet.spots) and not lines_were_left_out:
        raise key.error('A bet has "spots" exactly when its rules ask about its own numbers.')


def _asks_for(bet: Bet, *counts: Count) -> bool:
    """Whether any of a bet's rules tests one of these counts."""
    return any(isinstance(test, Score) and test.of in counts for _, test in bet.tests())
