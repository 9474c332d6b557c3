"""The `set` steps of a round, and what such a round and its bets must keep to."""

from collections.abc import Mapping, Sequence

from rules.basics.words import listing, look_up
from rules.model.bets import Bet, Lookup, Role
from rules.model.conditions import ALWAYS, Fouls, WinsEveryPart, simple_parts
from rules.model.hands import Hand
from rules.model.setting.parts import Setting
from rules.model.steps import PLAYER, Arrange, Deal, Step
from rules.syntax.nodes import MappingNode

_BY_CHOICE = {"choice": True, "house way": False, "the house way": False}


def build_arrange(root: MappingNode, node: MappingNode, hands: Mapping[str, Hand]) -> Arrange:
    if "setting" not in root:
        raise node.error('A hand that is set needs a "setting", which gives its two parts.')
    hand = node.scalar("set").read(lambda text: look_up(text, hands, "a hand"))
    if "by" not in node:
        raise node.error('Say how it is set: "by: choice" or "by: house way".')
    by_choice = node.scalar("by").read(lambda text: look_up(text, _BY_CHOICE, "a way to set"))
    return Arrange(hand.name, by_choice)


def steps_with_their_bet(
    root: MappingNode, setting: Setting, steps: Sequence[Step], bets: Mapping[str, Bet]
) -> list[Step]:
    """The steps, once they and the bets are checked, with each `Arrange` told of its bet."""
    _check_round(root, setting, steps)
    _check_deals(root, setting, [step for step in steps if isinstance(step, Deal)])
    bet = _bet_on_the_parts(root, setting, bets)
    if any(isinstance(step, Arrange) and step.by_choice for step in steps):
        _check_foul(root.mapping("bets"), bet, setting.sides[0])
    return [step._replace(bet=bet.name) if isinstance(step, Arrange) else step for step in steps]


def _check_round(root: MappingNode, setting: Setting, steps: Sequence[Step]) -> None:
    first, second = setting.sides
    if first != PLAYER:
        between = root.mapping("showdown").key("between")
        raise between.error(f"Where hands are set, the first of the two is the {PLAYER}'s.")
    set_so_far: list[str] = []
    for node, step in zip(root.mappings("round"), steps, strict=False):
        if isinstance(step, Arrange):
            if step.by_choice and step.hand != first:
                raise node.error(f'Only the {first} can set a hand "by: choice".')
            set_so_far.append(step.hand)
        elif not isinstance(step, Deal) or step.when is not ALWAYS:
            raise node.error('A round in which hands are set has only "deal" and "set" steps.')
        elif step.to in set_so_far or first in set_so_far:
            raise node.error("These cards must be dealt before the hands are set.")
    if sorted(set_so_far) != sorted(setting.sides):
        raise root.key("round").error(
            f'The round needs one "set" step for the {first} and one for the {second}, as in '
            f'"{{set: {second}, by: house way}}", and no other.'
        )


def _check_deals(root: MappingNode, setting: Setting, deals: Sequence[Deal]) -> None:
    first, second = setting.sides
    if others := [deal.to for deal in deals if deal.to not in setting.sides]:
        raise root.key("round").error(
            f"Where hands are set, only the {first} and the {second} get cards, and not the "
            f"{others[0]}."
        )
    if not all(deal.face_up for deal in deals if deal.to == first):
        raise root.key("round").error(f"The {first} sees all the cards that are to be set.")
    if len({deal.face_up for deal in deals if deal.to == second}) > 1:
        raise root.key("round").error(f"The {second}'s cards are all face up, or all face down.")


def _asks_about_parts(bet: Bet, rules: int | None = None) -> bool:
    """Whether a bet's rules, or so many of its first, ask how a hand was set."""
    parts = simple_parts(rule.when for rule in bet.rules[:rules])
    return any(isinstance(part, Fouls | WinsEveryPart) for part in parts)


def _bet_on_the_parts(root: MappingNode, setting: Setting, bets: Mapping[str, Bet]) -> Bet:
    asking = [bet for bet in bets.values() if _asks_about_parts(bet)]
    if not asking:
        raise root.key("setting").error(
            f'No bet turns on the parts. Give one a line with "{setting.sides[0]} wins both".'
        )
    key = root.mapping("bets").key(asking[-1].name)
    if len(asking) > 1:
        names = listing(bet.name for bet in asking)
        raise key.error(f"Only one bet can turn on how the hands are set, and here {names} do.")
    if asking[0].role is not Role.OPENING:
        raise key.error("The bet on the parts is one that is made before the deal.")
    return asking[0]


def _check_foul(section: MappingNode, bet: Bet, hand: str) -> None:
    """Refuses a bet that would let a foul hand win, or that would make a foul worth setting."""
    key = section.key(bet.name)
    at = next((at for at, rule in enumerate(bet.rules) if rule.when == Fouls(hand)), None)
    if at is None or _asks_about_parts(bet, at):
        raise key.error(
            f"The {hand} may set a foul hand, so this bet needs the line "
            f'"{{when: {hand} fouls, pays: loses}}" above any other that asks about the parts.'
        )
    on_a_foul = bet.rules[at].pays
    if isinstance(on_a_foul, Lookup) or on_a_foul > min(bet.pays()):
        raise key.error("A foul hand cannot be paid more than the worst result of this bet.")
