"""The steps of a `round` at which the player chooses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.basics.words import one_of, tidy
from rules.loading.bets.roles import BetRole
from rules.loading.conditions.grammar import Grammar
from rules.loading.round.raise_sizes import sized_names
from rules.model.bets import Role
from rules.model.choices import Choice, Effect, Forfeit, Pull, Raise
from rules.model.conditions import ALWAYS, Condition
from rules.model.hands import Hand
from rules.model.pays import LOSES, LOSES_HALF
from rules.model.steps import Decision, Step, asks_the_player, deals_shown_by
from rules.syntax.nodes import Located, MappingNode, as_mapping


@dataclass(frozen=True)
class DecisionBuilder:
    """A builder of decisions, which holds all that their choices can refer to."""

    # The whole game file, since the name of a choice depends on its sizes in other decisions.
    root: MappingNode
    hands: Mapping[str, Hand]
    grammar: Grammar
    roles: Mapping[str, BetRole]

    def build(self, step: MappingNode, earlier: Sequence[Step]) -> Decision:
        """The decision of a `decide` step that comes after some other steps."""
        choices = self._choices(step.mapping("decide"), earlier)
        opening_bets = set()
        for choice in choices.values():
            for effect in choice.effects:
                opening_bets.add(self.roles[effect.bet].opened_by)
        if len(choices) < 2 or len(opening_bets) != 1:
            raise step.error(
                "A decision needs two or more choices, which raise on or forfeit one and the same "
                "bet."
            )
        if all(choice.when is not ALWAYS for choice in choices.values()):
            raise step.error('One choice must be open to every hand: leave out its "when".')
        return Decision(opening_bets.pop(), choices, self._condition(step, earlier))

    def _choices(self, section: MappingNode, earlier: Sequence[Step]) -> dict[str, Choice]:
        turn = sum(asks_the_player(step) for step in earlier)
        choices = {}
        for word, entry in section.entries.items():
            node = as_mapping(entry.value)
            things_done = [_is_raise(node), "forfeits" in node, "pulls" in node]
            if things_done.count(True) > 1:
                raise entry.key.error("A choice either forfeits, bets or pulls back, and only one.")
            when = self._condition(node, earlier)
            for name, size in sized_names(self.root, word, node).items():
                choices[name] = Choice(name, word, turn, self._effects(node, size), when)
        return choices

    def _effects(self, node: MappingNode, size: int) -> tuple[Effect, ...]:
        if "forfeits" in node:
            return (node.scalar("forfeits").read(self._forfeit),)
        if "pulls" in node:
            what = 'a bet that is made "beside" another'
            pulled = node.scalar("pulls").read(lambda text: self._bet(text, Role.COMPANION, what))
            return (Pull(pulled),)
        if _is_raise(node):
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
        """The name of the bet that a text stands for, among those of one role."""
        names = [name for name, bet in self.roles.items() if bet.role is role]
        return one_of(tidy(text), names, what)

    def _condition(self, node: MappingNode, earlier: Sequence[Step]) -> Condition:
        """The `when` of a decision or a choice, which must not give away a hidden card."""
        when = self.grammar.when(node)
        for name in self.grammar.hands_behind(when):
            check_seen(node.key("when"), self.hands[name], earlier)
        return when


def check_seen(asker: Located, hand: Hand, earlier: Sequence[Step]) -> None:
    """Refuses a condition on a hand that the player has not seen whole after some steps."""
    cards_seen = sum(deal.cards for deal in deals_shown_by(earlier) if hand.takes(deal))
    if cards_seen < hand.size + hand.draws:
        raise asker.error(f"The player has not seen all of the {hand.name} hand at this point.")


def _is_raise(choice: MappingNode) -> bool:
    return "bet" in choice or "times" in choice
