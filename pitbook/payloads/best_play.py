"""Best play, for a whole game or for the cards in view, as JSON."""

from typing import TYPE_CHECKING

from certification.analysis.charts.starting_chart import Chart
from certification.analysis.strategy import Strategy
from certification.certificates.format_1 import frequencies_json
from pitbook.payloads.values import Payload, cards_json
from rules.keys.conditions import condition_key
from rules.model.conditions import Not
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.playing.advice import Advice


def strategy_json(strategy: Strategy) -> Payload:
    return {
        "game": strategy.game.name,
        "best_play": strategy.key,
        "choices": frequencies_json(strategy),
        "chart": _chart_json(strategy.chart),
    }


def _chart_json(chart: Chart | None) -> Payload | None:
    if chart is None:
        return None
    return {"headers": chart.headers, "rows": chart.rows, "key": chart.key}


def advice_json(game: Game, advice: "Advice") -> Payload:
    payload: Payload = {
        "cards": cards_json(advice.seen),
        "chosen": [choice.name for choice in advice.made],
        "best": advice.best.name,
        "mean_net": {choice: str(worth) for choice, worth in advice.worth.items()},
    }
    if game.turn and advice.box:
        payload["hand"] = list(map(str, advice.box.cards))
        payload["given"] = None
        if peek := game.turn.peek:
            payload["given"] = condition_key(game, Not(peek, own_verb=True)).labelled
    return payload
