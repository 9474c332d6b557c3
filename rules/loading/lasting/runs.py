"""Adds to a game all that lasts from one roll or spin to the next."""

from collections.abc import Mapping

from rules.basics.errors import build_each
from rules.loading.conditions.grammar import Grammar
from rules.loading.lasting.checks import check_behind, check_lasting_bet, check_one_roll_bet
from rules.loading.lasting.marks import build_marks
from rules.loading.lasting.terms import TermsBuilder
from rules.loading.lasting.totals import Totals
from rules.model.bets import Bet
from rules.model.lasting.marks import Mark
from rules.syntax.nodes import MappingNode


def build_runs(
    root: MappingNode, bets: Mapping[str, Bet], grammar: Grammar, totals: Totals
) -> tuple[tuple[Mark, ...], dict[str, Bet]]:
    """The table's marks, and the bets with the terms on which they last."""
    marks = build_marks(root.mapping("table"), grammar, totals)
    builder = TermsBuilder(grammar, totals, marks, bets)
    section = root.mapping("bets")

    def build(name: str) -> Bet:
        node = section.mapping(name)
        if "lasts" not in node:
            check_one_roll_bet(bets[name], section.key(name), node)
            return bets[name]
        bet = builder.with_terms(bets[name], node)
        check_lasting_bet(bet, section.key(name), builder.numbers_of(bet))
        return bet

    built = dict(zip(bets, build_each(bets, build), strict=True))
    build_each(
        [bet for bet in built.values() if bet.lasting],
        lambda bet: check_behind(bet, built, section.mapping(bet.name).mapping("lasts")),
    )
    return marks, built
