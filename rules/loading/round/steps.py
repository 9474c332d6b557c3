"""The `round` section in order: its decisions, its drawing tables, and when each step comes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.basics.words import look_up, one_of, tidy
from rules.loading.conditions import Grammar
from rules.loading.round.deals import kind_of_step
from rules.loading.round.raise_sizes import sized_names
from rules.model.bets import Role
from rules.model.choices import Choice, Effect, Forfeit, Pull, Raise
from rules.model.conditions import ALWAYS, Condition, hands_in
from rules.model.hands import Hand
from rules.model.pays import LOSES, LOSES_HALF
from rules.model.steps import Deal, Decision, Draw, DrawRule, Step
from rules.rankings.points import PointsRanking
from rules.rankings.score_names import parse_score
from rules.syntax.nodes import MappingNode, as_mapping

MOST_DECISIONS = 6


@dataclass
class RoundBuilder:
    """`roles` gives each bet's role and its opening bet."""

    deals: list[Deal]
    hands: Mapping[str, Hand]
    grammar: Grammar
    roles: Mapping[str, tuple[Role, str]]
    _steps: list[Step] = field(default_factory=list)

    def build(self, root: MappingNode) -> list[Step]:
        deals = iter(self.deals)
        for node in root.mappings("round"):
            kind = kind_of_step(node)
            self._check_order(node, kind)
            if kind == "decide":
                self._steps.append(self._decision(root, node))
            else:
                self._steps.append(
                    self._draw(node) if kind == "draw" else self._deal(node, next(deals))
                )
        belong = [step.bet for step in self._steps if isinstance(step, Decision)]
        if len(set(belong)) > 1:
            raise root.key("round").error("Every decision must belong to the same opening bet.")
        if len(belong) > MOST_DECISIONS:
            raise root.key("round").error(f"A round may have {MOST_DECISIONS} decisions at most.")
        return self._steps

    def _check_order(self, node: MappingNode, kind: str) -> None:
        earlier = self._steps
        if kind != "draw" and any(isinstance(step, Draw) for step in earlier):
            raise node.error('Only another "draw" can come after a "draw".')
        if kind == "decide" and any(isinstance(s, Deal) and s.when is not ALWAYS for s in earlier):
            raise node.error('A decision cannot come after a deal that has a "when".')

    def _deal(self, node: MappingNode, deal: Deal) -> Deal:
        deal = replace(deal, when=self.grammar.when(node))
        if deal.when is ALWAYS:
            return deal
        if any(hands_in([deal.when])):
            raise node.key("when").error('A deal can turn only on a choice. For cards, use "draw".')
        if any(later.to == deal.to and later.start > deal.start for later in self.deals):
            raise node.key("when").error(f"This must be the last deal to the {deal.to}.")
        for hand in self.hands.values():
            if hand.takes(deal) and hand.span(deal.to).stop is None:
                raise node.key("when").error(
                    f"These cards may not come, so the {hand.name} hand must say which it takes, "
                    f'as in "cards: {deal.to} 1".'
                )
        return deal

    def _draw(self, node: MappingNode) -> Draw:
        hand = node.scalar("draw").read(lambda text: look_up(text, self.hands, "a hand"))
        if not isinstance(hand.ranking, PointsRanking) or hand.places != (hand.name,) or hand.parts:
            raise node.key("draw").error("A hand that draws is ranked by points, on its own cards.")
        rules: list[DrawRule] = []
        for line in node.mappings("table"):
            if rules and rules[-1].when is ALWAYS:
                raise line.error('This line is never reached: the one above has no "when".')
            scores = line.scalar("draws-on")
            on = None if scores.says("nothing", "none") else scores.read(parse_score)
            rules.append(DrawRule(self.grammar.when(line), on))
        if not rules:
            raise node.error('A draw needs a "table", whose lines say what the hand "draws-on".')
        return Draw(hand.name, tuple(rules))

    def _decision(self, root: MappingNode, step: MappingNode) -> Decision:
        turn = sum(isinstance(earlier, Decision) for earlier in self._steps)
        choices, opening_bets = {}, set()
        for word, (key, value) in step.mapping("decide").entries.items():
            node = as_mapping(value)
            if [_raises(node), "forfeits" in node, "pulls" in node].count(True) > 1:
                raise key.error("A choice either forfeits, bets or pulls back, and only one.")
            when = self._seen(node)
            for name, size in sized_names(root, word, node).items():
                effects = self._effects(node, size)
                choices[name] = Choice(name, word, turn, effects, when)
                opening_bets |= {self.roles[effect.bet][1] for effect in effects}
        if len(choices) < 2 or len(opening_bets) != 1:
            raise step.error(
                "A decision needs two or more choices, which raise on or forfeit one and the same "
                "bet."
            )
        if all(choice.when is not ALWAYS for choice in choices.values()):
            raise step.error('One choice must be open to every hand: leave out its "when".')
        return Decision(opening_bets.pop(), choices, self._seen(step))

    def _effects(self, node: MappingNode, size: int) -> tuple[Effect, ...]:
        if "forfeits" in node:
            return (node.scalar("forfeits").read(self._forfeit),)
        if "pulls" in node:
            what = 'a bet that is made "beside" another'
            pulled = node.scalar("pulls").read(lambda text: self._bet(text, Role.COMPANION, what))
            return (Pull(pulled),)
        if _raises(node):
            what = 'a bet that "follows" another'
            placed = node.scalar("bet").read(lambda text: self._bet(text, Role.RAISE, what))
            return (Raise(placed, size),)
        return ()

    def _forfeit(self, text: str) -> Forfeit:
        words = tidy(text)
        bet = self._bet(words.removeprefix("half of "), Role.OPENING, "an opening bet")
        if words.startswith("half of "):
            return Forfeit(bet, LOSES_HALF)
        return Forfeit(bet, LOSES)

    def _bet(self, text: str, role: Role, what: str) -> str:
        names = [name for name, (own_role, _) in self.roles.items() if own_role is role]
        return one_of(tidy(text), names, what)

    def _seen(self, node: MappingNode) -> Condition:
        """A condition on a decision, which must not tell the player of a hidden card."""
        when = self.grammar.when(node)
        seen = [step for step in self._steps if isinstance(step, Deal) and step.face_up]
        for hand in (self.hands[name] for name in self.grammar.hands_behind(when)):
            if sum(deal.cards for deal in seen if hand.takes(deal)) < hand.size + hand.draws:
                raise node.key("when").error(
                    f"The player has not seen all of the {hand.name} hand at this point."
                )
        return when


def _raises(choice: MappingNode) -> bool:
    return "bet" in choice or "times" in choice
