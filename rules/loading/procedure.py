"""The `procedure` section."""

from collections.abc import Collection

from rules.basics.errors import build_both, build_each
from rules.basics.money import parse_positive
from rules.basics.numbers import parse_whole
from rules.basics.words import look_up, one_of, slug, tidy
from rules.equipment.chips import Chip
from rules.model.procedure import HouseQuestion, Procedure
from rules.model.vocabulary import Vocabulary
from rules.syntax.nodes import MappingNode, ScalarNode, parse_yes_no

MOST_SEATS = 7
MOST_CHIPS = 12
MOST_WRONG_ANSWERS = 5

_IS_THE_RIGHT = {"dealer's right": True, "dealer's left": False}


def build_procedure(
    node: MappingNode, bets: Collection[str], removed_bets: Collection[str], words: Vocabulary
) -> Procedure:
    order, questions = build_both(
        lambda: _order(node, bets, removed_bets), lambda: _questions(node.mapping("questions"))
    )
    return Procedure(
        seats=node.read("seats", parse_seats, MOST_SEATS),
        from_dealers_right=node.read("start", parse_start, True),
        losers_first=node.read("losers-first", parse_yes_no, True),
        order=order,
        chips=_chips(node),
        questions=tuple(questions),
        words=words,
    )


def parse_seats(text: str) -> int:
    return parse_whole(text, 1, MOST_SEATS)


def parse_start(text: str) -> bool:
    """Whether settling starts at the dealer's right."""
    return look_up(text, _IS_THE_RIGHT, "a side")


def _order(
    procedure: MappingNode, bets: Collection[str], removed_bets: Collection[str]
) -> tuple[str, ...]:
    """Every bet, in the order of settling.

    A variant can add or remove a bet and leave `order` alone: a bet that is not listed comes last,
    and one that was removed is passed over.
    """

    def bet_named(item: ScalarNode) -> str:
        return item.read(lambda text: one_of(text, bets, "a bet in this game"))

    items = [item for item in procedure.scalars("order") if slug(item.text) not in removed_bets]
    listed = build_each(items, bet_named)
    return tuple(dict.fromkeys([*listed, *bets]))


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


def _questions(section: MappingNode) -> list[HouseQuestion]:
    return build_each(sorted(section.entries), lambda name: _question(name, section.mapping(name)))


def _question(name: str, node: MappingNode) -> HouseQuestion:
    answer = node.scalar("answer")
    # Where a variant makes a wrong answer the right one, it need not rewrite the list.
    wrong = {tidy(item.text): item.text for item in node.scalars("wrong")}
    wrong.pop(tidy(answer.text), None)
    if not 1 <= len(wrong) <= MOST_WRONG_ANSWERS:
        raise node.error(f'A question needs 1 to {MOST_WRONG_ANSWERS} "wrong" answers.')
    ask = node.scalar("ask").text
    why = ""
    if _is_beside_answer(node, "why"):
        why = node.scalar("why").text
    typical = False
    if _is_beside_answer(node, "typical"):
        typical = node.scalar("typical").read(parse_yes_no)
    return HouseQuestion(name, ask, answer.text, tuple(wrong.values()), why, typical)


def _is_beside_answer(question: MappingNode, key: str) -> bool:
    """Whether a key is given in the same file as the answer.

    An inherited reason, or mark of typical practice, does not cover the house's own answer.
    """
    if key not in question:
        return False
    return question.key(key).location.file == question.scalar("answer").location.file
