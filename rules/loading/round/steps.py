"""The steps of a `round` in their order, with the rules about what may follow what."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import assert_never

from rules.basics.words import look_up
from rules.loading.bets.roles import BetRole
from rules.loading.conditions.grammar import Grammar
from rules.loading.round.deals import draw_repeats, find_deal_until
from rules.loading.round.decisions import DecisionBuilder
from rules.loading.round.offers import build_offer
from rules.loading.round.step_kinds import StepKind, deals_until, kind_of_step
from rules.loading.round.turns import TurnBuilder
from rules.model.conditions import ALWAYS, hands_in, turn_on_choices
from rules.model.hands import Hand
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, DrawRule, Offer, Step, Turn
from rules.rankings.points import PointsRanking
from rules.rankings.score_names import parse_score
from rules.syntax.nodes import MappingNode

MOST_DECISIONS = 6


def build_steps(  # noqa: C901 (one plain case for each kind of step)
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
    peek: MappingNode | None = None
    for node in root.mappings("round"):
        kind = kind_of_step(node)
        _check_order(node, kind, steps)
        if peek and kind is not StepKind.TURN:
            break
        match kind:
            case StepKind.DEAL if deals_until(node):
                deal_until = find_deal_until(root, list(deals))
                assert deal_until
                steps.append(deal_until)
            case StepKind.DEAL | StepKind.SPIN | StepKind.ROLL:
                deal = replace(deals_to_come.pop(0), when=grammar.when(node))
                if deal.when is not ALWAYS:
                    _check_conditional_deal(node, deal, deals_to_come, hands)
                if "until" in node:
                    from rules.loading.until.devices import build_until

                    deal = replace(deal, until=build_until(root, node, hands[deal.to], grammar))
                steps.append(deal)
            case StepKind.DECIDE:
                steps.append(decision_builder.build(node, steps))
            case StepKind.OFFER:
                steps.append(build_offer(node, steps, hands, grammar, roles))
            case StepKind.PEEK:
                peek = node
            case StepKind.TURN:
                turn_builder = TurnBuilder(root.mapping("moves"), hands, grammar, roles, steps)
                steps.append(turn_builder.build(node, peek))
                peek = None
            case StepKind.DRAW:
                steps.append(_draw(node, hands, grammar))
            case StepKind.SET:
                from rules.loading.setting.steps import build_arrange

                steps.append(build_arrange(root, node, hands))
            case _:
                assert_never(kind)
    if peek:
        raise peek.error('A "peek" comes just before the "turn" that it may cut short.')
    _check_decisions(root, steps)
    _check_open_ended_steps(root, steps, hands)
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
            case Turn():
                if kind not in (StepKind.DEAL, StepKind.DRAW):
                    raise node.error('Only a "deal" or a "draw" can come after the "turn".')
            case DealUntil() | Decision() | Offer() | Arrange():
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


def _check_open_ended_steps(
    root: MappingNode, steps: Sequence[Step], hands: Mapping[str, Hand]
) -> None:
    """Refuses what cannot share a round with a turn or a draw that repeats, or needs a turn."""
    round = root.key("round")
    turns = [step for step in steps if isinstance(step, Turn)]
    draws = [step for step in steps if isinstance(step, Draw)]
    if not turns and any(isinstance(step, Offer) for step in steps):
        raise round.error('A bet can be offered only in a round that has a "turn".')
    if not turns and root.mapping("moves").entries:
        raise root.key("moves").error('The round has no "turn" in which to make these moves.')
    if not turns and not any(draw.repeats for draw in draws):
        return
    if any(isinstance(step, Decision) for step in steps):
        raise round.error(
            'A round with a "turn", or with a draw that "repeats", cannot also "decide". '
            'Make the choice a move or an "offer".'
        )
    if any(isinstance(step, Deal) and step.when is not ALWAYS for step in steps):
        raise round.error('In this round no deal can have a "when". Take cards by moves or a draw.')
    if len(draws) > 1 or not all(draw.repeats for draw in draws):
        raise round.error('This round can have only one draw, which must have "repeats: yes".')
    if turns and draws:
        drawing, playing = hands[draws[0].to], hands[turns[0].hand]
        if drawing is playing or drawing.ranking is not playing.ranking:
            raise round.error("After a turn, the hand that draws is another of the same ranking.")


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
    if not draw_repeats(node):
        return Draw(hand.name, tuple(rules))
    conditions = [rule.when for rule in rules]
    if set(hands_in(conditions)) - {hand.name} or turn_on_choices(conditions):
        raise node.key("table").error("A draw that repeats can look only at its own hand.")
    return Draw(hand.name, tuple(rules), repeats=True, most_cards=hand.draws)


def _draw_rule(line: MappingNode, grammar: Grammar) -> DrawRule:
    draws_on = line.scalar("draws-on")
    if draws_on.says("nothing", "none"):
        return DrawRule(grammar.when(line), None)
    scores = draws_on.read(parse_score)
    return DrawRule(grammar.when(line), scores)
