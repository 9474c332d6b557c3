"""A game as one self-contained document in the rules language, with no parent and no options."""

from collections.abc import Iterable
from typing import Any

from rules.basics.money import as_decimal
from rules.model.bets import Paytable
from rules.model.claims import AnyClaim, LineClaim
from rules.model.game import Game
from rules.model.pays import pay_text
from rules.syntax.document import FORMAT
from rules.syntax.nodes import Node, ScalarNode, SequenceNode, is_blank

_OF_PLAY = ["deck", "wheel", "dice", "limits", "payouts", "round", "hands", "showdown", "bets"]


def resolved_rules(game: Game, claims: Iterable[AnyClaim]) -> dict[str, Any]:
    merged = game.origin.merged
    rankings = dict.fromkeys(hand.ranking.name for hand in game.hands.values() if not game.device)
    return {
        "format": FORMAT,
        "name": game.name,
        **{section: _plain(node) for section in _OF_PLAY if (node := merged.get(section))},
        "rankings": {name: _plain(merged.mapping("rankings").mapping(name)) for name in rankings},
        "paytables": {name: _paytable(lookup.table) for name, lookup in game.paytables.items()},
        "claims": list(map(_claim, claims)),
    }


def _plain(node: Node) -> Any:
    if isinstance(node, ScalarNode):
        return node.text
    if isinstance(node, SequenceNode):
        return list(map(_plain, node.items))
    return {
        key.text: {} if is_blank(value) else _plain(value) for key, value in node.entries.values()
    }


def _paytable(table: Paytable) -> dict[str, str]:
    otherwise = {} if table.otherwise is None else {"otherwise": pay_text(table.otherwise)}
    return {line.name: pay_text(line.pay) for line in table.lines} | otherwise


def _claim(claim: AnyClaim) -> dict[str, str]:
    line = {"line": claim.line_name} if isinstance(claim, LineClaim) else {}
    stake = {"stake": str(as_decimal(claim.stake))} if claim.stake else {}
    return {"bet": claim.bet, **line, **stake, claim.measure.value: claim.text}
