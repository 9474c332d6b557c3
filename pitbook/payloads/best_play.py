"""Best play, for a whole game or for the cards in view, as JSON."""

from certification.analysis.starting_chart import Chart
from certification.analysis.strategy import Strategy
from certification.certificates.format_1 import frequencies_json
from certification.playing.advice import Advice
from pitbook.payloads.values import Payload, cards_json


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


def advice_json(advice: Advice) -> Payload:
    return {
        "cards": cards_json(advice.seen),
        "chosen": [choice.name for choice in advice.made],
        "best": advice.best.name,
        "mean_net": {choice: str(worth) for choice, worth in advice.worth.items()},
    }
