"""The steps of a `round` in their order, with the rules about what may follow what."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import assert_never

from rules.basics.words import look_up
from rules.loading.conditions import Grammar
from rules.loading.roles import BetRole
from rules.loading.round.decisions import DecisionBuilder
from rules.loading.round.step_kinds import StepKind, kind_of_step
from rules.model.conditions import ALWAYS, hands_in
from rules.model.hands import Hand
from rules.model.steps import Deal, Decision, Draw, DrawRule, Step
from rules.rankings.points import PointsRanking
from rules.rankings.score_names import parse_score
from rules.syntax.nodes import MappingNode

MOST_DECISIONS = 6


def build_steps(
    root: MappingNode,
    deals: Sequence[Deal],
    hands: Mapping[str, Hand],
    grammar: Grammar,
    roles: Mapping[str, BetRole],
) -> list[Step]:
    """Every step of the round. Its `deals` have been read already, all but their conditions."""
    decision_builder = DecisionBuilder(root, hands, grammar, roles)
    deals_to_come = list(deals)
    steps: list[Step] = []
    for node in root.mappings("round"):
        kind = kind_of_step(node)
        _check_order(node, kind, steps)
        match kind:
            case StepKind.DEAL | StepKind.SPIN | StepKind.ROLL:
                deal = replace(deals_to_come.pop(0), when=grammar.when(node))
                if deal.when is not ALWAYS:
                    _check_conditional_deal(node, deal, deals_to_come, hands)
                steps.append(deal)
            case StepKind.DECIDE:
                steps.append(decision_builder.build(node, steps))
            case StepKind.DRAW:
                steps.append(_draw(node, hands, grammar))
            case _:
                assert_never(kind)
    _check_decisions(root, steps)
    return steps


def _check_order(node: MappingNode, kind: StepKind, earlier: Sequence[Step]) -> None:
    """Refuses an order that the analyser cannot count. The referee could walk any."""
    for step in reversed(earlier):
        match step:
            case Draw():
                if kind is not StepKind.DRAW:
                    raise node.error('Only another "draw" can come after a "draw".')
            case Deal():
                if step.when is not ALWAYS and kind is StepKind.DECIDE:
                    raise node.error('A decision cannot come after a deal that has a "when".')
            case Decision():
                pass
            case _:
                assert_never(step)


def _check_decisions(root: MappingNode, steps: Sequence[Step]) -> None:
    decisions = [step for step in steps if isinstance(step, Decision)]
    opening_bets = {decision.bet for decision in decisions}
    if len(opening_bets) > 1:
        raise root.key("round").error("Every decision must belong to the same opening bet.")
    if len(decisions) > MOST_DECISIONS:
        raise root.key("round").error(f"A round may have {MOST_DECISIONS} decisions at most.")


def _check_conditional_deal(
    node: MappingNode, deal: Deal, later_deals: Sequence[Deal], hands: Mapping[str, Hand]
) -> None:
    """Refuses a deal that may not come, if that would leave in doubt which cards a hand has."""
    when = node.key("when")
    if any(hands_in([deal.when])):
        raise when.error('A deal can turn only on a choice. For cards, use "draw".')
    if any(later.to == deal.to for later in later_deals):
        raise when.error(f"This must be the last deal to the {deal.to}.")
    for hand in hands.values():
        takes_the_whole_place = hand.takes(deal) and hand.span(deal.to).stop is None
        if takes_the_whole_place:
            raise when.error(
                f"These cards may not come, so the {hand.name} hand must say which it takes, "
                f'as in "cards: {deal.to} 1".'
            )


def _draw(node: MappingNode, hands: Mapping[str, Hand], grammar: Grammar) -> Draw:
    hand = node.scalar("draw").read(lambda text: look_up(text, hands, "a hand"))
    is_all_of_its_own_place = hand.places == (hand.name,) and not hand.parts
    if not isinstance(hand.ranking, PointsRanking) or not is_all_of_its_own_place:
        raise node.key("draw").error("A hand that draws is ranked by points, on its own cards.")
    rules: list[DrawRule] = []
    for line in node.mappings("table"):
        if rules and rules[-1].when is ALWAYS:
            raise line.error('This line is never reached: the one above has no "when".')
        rules.append(_draw_rule(line, grammar))
    if not rules:
        raise node.error('A draw needs a "table", whose lines say what the hand "draws-on".')
    return Draw(hand.name, tuple(rules))


def _draw_rule(line: MappingNode, grammar: Grammar) -> DrawRule:
    draws_on = line.scalar("draws-on")
    if draws_on.says("nothing", "none"):
        return DrawRule(grammar.when(line), None)
    scores = draws_on.read(parse_score)
    return DrawRule(grammar.when(line), scores)
