"""A game as one self-contained document in the rules language, with no parent and no options."""

from collections.abc import Iterable
from typing import Any, assert_never

from rules.basics.money import as_decimal
from rules.model.bets import Paytable
from rules.model.claims import HOUSE_WAY_PLAY, AnyClaim, FigureClaim, LineClaim, Per
from rules.model.game import Game
from rules.model.pays import pay_text
from rules.model.versions import lettered_in
from rules.rankings.ranking import CardRanking
from rules.syntax.document import FORMAT
from rules.syntax.nodes import MappingNode, Node, ScalarNode, SequenceNode, is_blank
from rules.writing.pays import written_line_pay, written_own_pay

# The sections that are copied as they stand, once the files are merged and the options filled in.
COPIED = [
    "currency",
    "deck",
    "wheel",
    "dice",
    "limits",
    "payouts",
    "round",
    "table",
    "moves",
    "hands",
    "setting",
    "house-way",
    "showdown",
    "bets",
]


def resolved_rules(game: Game, claims: Iterable[AnyClaim]) -> dict[str, Any]:
    """The rules of a game and some claims, as plain data from which it can be loaded again."""
    document: dict[str, Any] = {"format": FORMAT, "name": game.name}
    for section in COPIED:
        if node := game.origin.merged.get(section):
            document[section] = plain_data(node)
    document["rankings"] = _rankings_in_use(game)
    document["paytables"] = {}
    for name, lookup in game.paytables.items():
        if name not in lettered_in(game):
            document["paytables"][name] = _paytable(lookup.table)
    for bet in game.bets.values():
        if bet.envy:
            table = bet.envy.lookup.table
            document["paytables"][table.name] = _paytable(table)
    document |= _lettered_sections(game)
    # The chips settle no round, but some warnings rest on them.
    chips = game.procedure.chips
    document["procedure"] = {
        "chips": [{"value": str(as_decimal(chip.cents)), "colour": chip.colour} for chip in chips]
    }
    document["claims"] = [written_claim(claim) for claim in claims]
    return document


def _lettered_sections(game: Game) -> dict[str, Any]:
    """Every letter written whole, and those that are in play."""
    paytables = {}
    in_play = {}
    for name, lettered in lettered_in(game).items():
        tables: dict[str, Any] = {}
        for letter, table in lettered.tables.items():
            if isinstance(table, Paytable):
                tables[letter] = _paytable(table)
            else:
                tables[letter] = written_own_pay(table, pay_text)
        paytables[name] = tables
        if lettered.in_play:
            in_play[name] = lettered.in_play
    sections = {"lettered-paytables": paytables, "in-play": in_play}
    return {key: section for key, section in sections.items() if section}


def _rankings_in_use(game: Game) -> dict[str, Any]:
    if game.device:
        return {}
    section = game.origin.merged.mapping("rankings")
    rankings = [hand.ranking for hand in game.hands.values()]
    if game.setting:
        rankings += [part.ranking for part in game.setting.parts]
    names = [ranking.name for ranking in rankings if isinstance(ranking, CardRanking)]
    return {name: plain_data(section.mapping(name)) for name in names}


def plain_data(node: Node) -> Any:
    """A node as text, lists and dictionaries, with its keys spelled as the file has them."""
    match node:
        case ScalarNode():
            return node.text
        case SequenceNode():
            return [plain_data(item) for item in node.items]
        case MappingNode():
            plain: dict[str, Any] = {}
            for key, value in node.entries.values():
                plain[key.text] = {} if is_blank(value) else plain_data(value)
            return plain
        case _:
            assert_never(node)


def _paytable(table: Paytable) -> dict[str, Any]:
    pays: dict[str, Any] = {line.name: written_line_pay(line, pay_text) for line in table.lines}
    if table.otherwise is not None:
        pays["otherwise"] = pay_text(table.otherwise)
    if table.by_best_line:
        pays["paid-by"] = "best line"
    if table.meant:
        pays["meant"] = [hand.name for hand in table.meant]
    return pays


def written_claim(claim: AnyClaim) -> dict[str, Any]:
    """A claim as an item of the `claims` section."""
    written: dict[str, Any] = {"bet": claim.name}
    if claim.letters:
        written["paytable"] = dict(claim.letters)
    if isinstance(claim, LineClaim):
        written["line"] = claim.line_name
    elif isinstance(claim, FigureClaim) and claim.per is not Per.MADE:
        written["per"] = claim.per.value
    if claim.stake:
        written["stake"] = str(as_decimal(claim.stake))
    if claim.meter is not None:
        written["meter"] = str(as_decimal(claim.meter))
    if isinstance(claim, FigureClaim) and claim.by_house_way:
        written["play"] = HOUSE_WAY_PLAY
    if claim.players > 1:
        written["players"] = str(claim.players)
    written[claim.measure.value] = claim.text
    return written
