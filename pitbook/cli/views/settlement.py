"""A settlement in the terminal and as JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from pitbook.cli.views.output import table
from rules.equipment.cards import Card
from rules.referee.settlement import Settlement


def working(settlement: Settlement) -> str:
    return table(settlement.working(), align="lrlr", wrap=2)


def settlement_json(settlement: Settlement) -> dict[str, Any]:
    bets = {
        name: {
            "result": result.result,
            "stake": str(result.stake),
            "net": str(result.net),
            "why": settlement.why(name),
        }
        for name, result in settlement.bets.items()
    }
    return {
        "net": str(settlement.net),
        "bets": bets,
        "cards": cards_json(settlement.round.cards),
        "warnings": settlement.warnings,
    }


def cards_json(cards: Mapping[str, Sequence[Card]]) -> dict[str, list[str]]:
    return {place: list(map(str, held)) for place, held in cards.items()}
