"""The `round` section in order: its decisions, its drawing tables, and when each step comes."""

from collections.abc import Mapping as Named
from dataclasses import dataclass, field, replace

from rules.basics.words import look_up, one_of, tidy
from rules.loading.conditions import Grammar
from rules.loading.deals import kind_of_step
from rules.loading.raise_sizes import sized_names
from rules.model.bets import Role
from rules.model.conditions import ALWAYS, Condition, hands_in
from rules.model.hands import Hand
from rules.model.pays import LOSES, LOSES_HALF
from rules.model.steps import Choice, Deal, Decision, Draw, DrawRule, Step
from rules.rankings.names import parse_score
from rules.rankings.points import PointsRanking
from rules.syntax.nodes import Mapping, as_mapping

MOST_DECISIONS = 6


@dataclass
class RoundBuilder:
    """`roles` gives each bet's role and its opening bet."""

    deals: list[Deal]
    hands: Named[str, Hand]
    grammar: Grammar
    roles: Named[str, tuple[Role, str]]
    _steps: list[Step] = field(default_factory=list)

    def build(self, root: Mapping) -> list[Step]:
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

    def _check_order(self, node: Mapping, kind: str) -> None:
        earlier = self._steps
        if kind != "draw" and any(isinstance(step, Draw) for step in earlier):
            raise node.error('Only another "draw" can come after a "draw".')
        if kind == "decide" and any(isinstance(s, Deal) and s.when is not ALWAYS for s in earlier):
            raise node.error('A decision cannot come after a deal that has a "when".')

    def _deal(self, node: Mapping, deal: Deal) -> Deal:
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

    def _draw(self, node: Mapping) -> Draw:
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

    def _decision(self, root: Mapping, step: Mapping) -> Decision:
        turn, choices, belongs_to = sum(isinstance(s, Decision) for s in self._steps), {}, set()
        for word, (key, value) in step.mapping("decide").entries.items():
            node = as_mapping(value)
            if ("bet" in node or "times" in node) + ("forfeits" in node) + ("pulls" in node) > 1:
                raise key.error("A choice either forfeits, bets or pulls back, and only one.")
            choice, about = self._choice(Choice(word, turn, word, when=self._seen(node)), node)
            belongs_to |= {self.roles[about][1]} if about else set()
            for name, size in sized_names(root, word, node).items():
                choices[name] = replace(choice, name=name, times=size if choice.bet else 0)
        if len(choices) < 2 or len(belongs_to) != 1:
            raise step.error(
                "A decision needs two or more choices, which raise on or forfeit one and the same "
                "bet."
            )
        if all(choice.when is not ALWAYS for choice in choices.values()):
            raise step.error('One choice must be open to every hand: leave out its "when".')
        return Decision(belongs_to.pop(), choices, self._seen(step))

    def _choice(self, plain: Choice, node: Mapping) -> tuple[Choice, str | None]:
        """The choice, and the bet that it acts on."""

        def bet(key: str, role: Role, what: str) -> str:
            names = [name for name, (own, _) in self.roles.items() if own is role]
            half = "half of " * (key == "forfeits")
            return node.scalar(key).read(lambda t: one_of(tidy(t).removeprefix(half), names, what))

        if "forfeits" in node:
            half = tidy(node.scalar("forfeits").text).startswith("half of ")
            given_up = bet("forfeits", Role.OPENING, "an opening bet")
            return replace(plain, forfeit=LOSES_HALF if half else LOSES), given_up
        if "pulls" in node:
            pulled = bet("pulls", Role.COMPANION, 'a bet that is made "beside" another')
            return replace(plain, pulls=pulled), pulled
        if "bet" in node or "times" in node:
            placed = bet("bet", Role.RAISE, 'a bet that "follows" another')
            return replace(plain, bet=placed), placed
        return plain, None

    def _seen(self, node: Mapping) -> Condition:
        """A condition on a decision, which must not tell the player of a hidden card."""
        when = self.grammar.when(node)
        seen = [step for step in self._steps if isinstance(step, Deal) and step.face_up]
        for hand in (self.hands[name] for name in self.grammar.hands_behind(when)):
            if sum(deal.cards for deal in seen if hand.takes(deal)) < hand.size + hand.draws:
                raise node.key("when").error(
                    f"The player has not seen all of the {hand.name} hand at this point."
                )
        return when
