"""The `procedure` section."""

from collections.abc import Collection

from rules.basics.money import parse_positive
from rules.basics.numbers import parse_whole
from rules.basics.words import look_up, one_of, slug, tidy
from rules.equipment.chips import Chip
from rules.model.procedure import HouseQuestion, Procedure
from rules.syntax.nodes import MappingNode, parse_yes_no

MOST_SEATS = 7
MOST_CHIPS = 12
MOST_WRONG_ANSWERS = 5

_SIDES = {"dealer's right": True, "dealer's left": False}


def build_procedure(
    node: MappingNode, bets: Collection[str], removed: Collection[str]
) -> Procedure:
    """Bets that `order` leaves out come last, so that a variant can add one and say no more."""
    order = [
        item.read(lambda text: one_of(text, bets, "a bet in this game"))
        for item in node.scalars("order")
        if slug(item.text) not in removed
    ]
    questions = node.mapping("questions")
    return Procedure(
        seats=node.read("seats", lambda text: parse_whole(text, 1, MOST_SEATS), MOST_SEATS),
        from_dealers_right=node.read("start", lambda text: look_up(text, _SIDES, "a side"), True),
        losers_first=node.read("losers-first", parse_yes_no, True),
        order=tuple(dict.fromkeys([*order, *bets])),
        chips=_chips(node),
        questions=tuple(
            _question(name, questions.mapping(name)) for name in sorted(questions.entries)
        ),
    )


def _chips(procedure: MappingNode) -> tuple[Chip, ...]:
    chips: list[Chip] = []
    for node in procedure.mappings("chips"):
        chip = Chip(node.scalar("value").read(parse_positive), tidy(node.scalar("colour").text))
        if any(chip.cents == other.cents or chip.colour == other.colour for other in chips):
            raise node.error("Another chip has this value or this colour.")
        chips.append(chip)
    if not 1 <= len(chips) <= MOST_CHIPS:
        raise procedure.error(f"A table needs from 1 to {MOST_CHIPS} kinds of chip.")
    return tuple(sorted(chips))


def _question(name: str, node: MappingNode) -> HouseQuestion:
    answer = node.scalar("answer")
    # Where a variant makes a wrong answer the right one, it need not rewrite the list.
    wrong = {tidy(item.text): item.text for item in node.scalars("wrong")}
    wrong.pop(tidy(answer.text), None)
    if not 1 <= len(wrong) <= MOST_WRONG_ANSWERS:
        raise node.error(f'A question needs 1 to {MOST_WRONG_ANSWERS} "wrong" answers.')

    def beside_answer(key: str) -> bool:
        """An inherited reason or mark of typical practice does not cover the house's own answer."""
        return key in node and node.key(key).location.file == answer.location.file

    return HouseQuestion(
        name=name,
        ask=node.scalar("ask").text,
        answer=answer.text,
        wrong=tuple(wrong.values()),
        why=node.scalar("why").text if beside_answer("why") else "",
        typical=beside_answer("typical") and node.scalar("typical").read(parse_yes_no),
    )
