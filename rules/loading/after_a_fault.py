"""Checks of the sections that building never came to, because an earlier one had a fault."""

from collections.abc import Collection, Iterator

from rules.basics.errors import Faults
from rules.loading.bets.rules import RuleBuilder
from rules.loading.conditions.grammar import Grammar
from rules.loading.currency import build_currency
from rules.loading.equipment.deck import build_shoe
from rules.loading.payouts import build_limits, build_rounding
from rules.loading.procedure import build_procedure
from rules.model.bets import Limits
from rules.model.vocabulary import Vocabulary
from rules.syntax.nodes import MappingNode, Node, SequenceNode


def check_sections_apart_from_play(
    root: MappingNode, removed_bets: Collection[str], faults: Faults
) -> None:
    """Checks the sections that need no hand, step or bet to have been built."""
    with faults.gathering():
        build_shoe(root.mapping("deck"))
    with faults.gathering():
        build_rounding(root.mapping("payouts"))
    with faults.gathering():
        build_limits(root.mapping("limits"), Limits(), build_currency(root))
    with faults.gathering():
        build_procedure(
            root.mapping("procedure"), root.mapping("bets").entries, removed_bets, Vocabulary()
        )


def check_own_conditions(root: MappingNode, grammar: Grammar, faults: Faults) -> None:
    """Checks each `when` of the game's own file. An inherited one may only echo another fault."""
    for section in root.given(["round", "moves", "bets"]):
        for condition in _conditions_in(root.entries[section].value):
            if condition.location.file == root.location.file:
                with faults.gathering():
                    grammar.build(condition)


def check_own_bets(root: MappingNode, builder: RuleBuilder, faults: Faults) -> None:
    """Checks the rules of each bet that the game's own file names, with their paytables."""
    bets = root.mapping("bets")
    for name in bets.entries:
        if bets.key(name).location.file == root.location.file:
            with faults.gathering():
                builder.build(bets.key(name), bets.mapping(name))


def _conditions_in(node: Node) -> Iterator[Node]:
    if isinstance(node, SequenceNode):
        for item in node.items:
            yield from _conditions_in(item)
    elif isinstance(node, MappingNode):
        for name, entry in node.entries.items():
            if name == "when" and name in node:
                yield entry.value
            else:
                yield from _conditions_in(entry.value)
