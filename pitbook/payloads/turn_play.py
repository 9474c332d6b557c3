"""Best play in a turn, as JSON: the chart of totals, and where the exact cards change it."""

from certification.analysis.analyser import Analyser
from certification.analysis.charts.move_codes import MoveCodes
from certification.analysis.charts.totals_chart import place_in_the_charts, totals_chart
from certification.analysis.strategy import bet_to_decide
from certification.analysis.turns.keys import assumption_keys, heading_key, ranks_key
from certification.analysis.turns.strategy import TurnStrategy
from certification.counting.by_totals import Cell
from pitbook.payloads.best_play import strategy_json
from pitbook.payloads.values import Payload
from rules.model.game import Game


def turn_play_json(analyser: Analyser) -> Payload:
    strategy = analyser.turn_strategy()
    game = strategy.game
    return {
        **strategy_json(strategy),
        "best_play_assumes": assumption_keys(game),
        "house_edge": str(analyser.analyse(bet_to_decide(game).name).house_edge),
        "chart_of_totals": {
            "house_edge": str(analyser.under_chart().house_edge),
            "key": totals_chart(strategy).key,
            "cells": _cells_json(strategy),
            "departures": _departures_json(strategy),
        },
    }


def _cells_json(strategy: TurnStrategy) -> list[Payload]:
    assert strategy.game.turn
    codes = MoveCodes(strategy.game.turn)
    cells = strategy.by_totals.cells
    payloads = []
    for cell in sorted(cells, key=place_in_the_charts):
        moves = [move.name for move in cells[cell]]
        payloads.append(
            {**_square_json(strategy.game, cell), "moves": moves, "code": codes.code(cells[cell])}
        )
    return payloads


def _departures_json(strategy: TurnStrategy) -> list[Payload]:
    departures = strategy.by_totals.departures
    payloads = []
    for departure in sorted(departures, key=lambda one: place_in_the_charts(one.cell)):
        payloads.append(
            {
                **_square_json(strategy.game, departure.cell),
                "move": departure.move.name,
                "hands": [ranks_key(strategy.game, ranks) for ranks in departure.hands],
                "share": str(departure.share),
            }
        )
    return payloads


def _square_json(game: Game, cell: Cell) -> Payload:
    return {
        "after": [move.name for move in cell.after],
        "hand": heading_key(game, cell.hand),
        "against": heading_key(game, cell.dealer),
    }
