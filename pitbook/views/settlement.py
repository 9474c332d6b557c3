"""A settlement in the terminal and as JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from pitbook.views.output import table
from rules.cards import Card
from rules.money import dollars, signed_dollars
from rules.settlement import Settlement


def working(settlement: Settlement) -> str:
    """A line for each bet, in the house's order: its stake, the reason, and its result."""
    rows = [
        [
            result.bet.label,
            dollars(result.stake_cents) if result.stake else "",
            settlement.why(result.bet.name),
            signed_dollars(result.net_cents),
        ]
        for result in settlement.in_house_order()
    ]
    return table(rows, align="lrlr", wrap=2)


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
