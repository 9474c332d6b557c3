"""Builds the parts of a game that say how a round is played: all that the bets refer to."""

from typing import TYPE_CHECKING, NamedTuple

from rules.basics.errors import Faults, FileError, build_both
from rules.equipment.devices import DICE, Device
from rules.loading.after_a_fault import (
    check_own_bets,
    check_own_conditions,
)
from rules.loading.bets.roles import BetRole, build_roles
from rules.loading.bets.rules import RuleBuilder
from rules.loading.conditions.grammar import Grammar
from rules.loading.equipment.devices import build_device
from rules.loading.hands import build_hands, build_showdown
from rules.loading.paytables import Paytables
from rules.loading.rankings import build_rankings
from rules.loading.round.deals import build_deals
from rules.loading.round.raise_sizes import choice_names
from rules.loading.round.steps import build_steps
from rules.model.bets import Role
from rules.model.conditions import Condition
from rules.model.hands import Hand, Showdown
from rules.model.steps import Deal, Decision, Step
from rules.syntax.nodes import MappingNode

if TYPE_CHECKING:
    from rules.loading.lasting.totals import Totals
    from rules.model.setting.parts import Setting


class PlayParts(NamedTuple):
    """The parts of a game that say how a round is played. The bets are built from them."""

    device: Device | None
    roles: dict[str, BetRole]
    deals: list[Deal]
    hands: dict[str, Hand]
    showdown: Showdown | None
    grammar: Grammar
    steps: list[Step]
    decisions: list[Decision]
    # None in a game with no named totals, and nothing that lasts.
    totals: "Totals | None"
    setting: "Setting | None"


def build_play(root: MappingNode, paytables: Paytables, faults: Faults) -> PlayParts:
    """The equipment, the hands and the steps. After a faulty step it checks the bets too."""
    roles, table = build_both(lambda: build_roles(root), lambda: _table(root, faults))
    device, deals, hands, showdown = table
    raise_bets = [name for name, bet in roles.items() if bet.role is Role.RAISE]
    choices = [*choice_names(root), *root.mapping("moves").entries]
    totals, phrases = _words_of_runs(root, device, deals)
    setting = None
    if root.given(["setting", "house-way"]):
        from rules.loading.setting.parts import build_setting, phrases_of

        setting = build_setting(root, hands, showdown)
        showdown, phrases = None, phrases_of(setting)
    grammar = Grammar(hands, showdown, choices, raise_bets, phrases)
    try:
        steps = build_steps(root, deals, hands, grammar, roles)
    except FileError:
        check_own_conditions(root, grammar, faults)
        check_own_bets(root, RuleBuilder(hands, grammar, paytables, device, faults), faults)
        raise
    decisions = [step for step in steps if isinstance(step, Decision)]
    if device and decisions:
        raise root.key("round").error(f"A game of the {device.name} cannot have a decision.")
    return PlayParts(
        device, roles, deals, hands, showdown, grammar, steps, decisions, totals, setting
    )


def _words_of_runs(
    root: MappingNode, device: Device | None, deals: list[Deal]
) -> "tuple[Totals | None, dict[str, Condition]]":
    """The totals and the set phrases of a game that names totals, or in which something lasts."""
    bets = root.mapping("bets")
    keys = [root.key(key) for key in root.given(["table"])]
    for name in bets.entries:
        bet = bets.mapping(name)
        keys += [bet.key(key) for key in bet.given(["lasts", "on-totals"])]
    if not keys and "totals" not in root.mapping(DICE):
        return None, {}
    if device is None:
        raise keys[0].error("Only in a game of a wheel or dice can anything outlast a round.")
    from rules.loading.lasting.phrases import phrases_of
    from rules.loading.lasting.totals import Totals

    totals = Totals(root, device, deals)
    return totals, phrases_of(root.mapping("table"), totals)


def _table(
    root: MappingNode, faults: Faults
) -> tuple[Device | None, list[Deal], dict[str, Hand], Showdown | None]:
    """What is on the table: the equipment, the deals, and the hands that they make."""
    device = build_device(root)
    if device:
        deals = build_deals(root, device)
        return device, deals, build_hands(root, deals, {}, device), None
    deals, rankings = build_both(
        lambda: build_deals(root, device), lambda: build_rankings(root.mapping("rankings"))
    )
    hands = build_hands(root, deals, rankings, device)
    return device, deals, hands, build_showdown(root, hands, faults)
