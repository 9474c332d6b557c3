"""Best play and estimates, in the terminal and as JSON."""

from typing import Any

from certification.analysis.starting_chart import Chart
from certification.analysis.strategy import Strategy
from certification.certificates.format_1 import frequencies_json
from certification.playing.advice import Advice
from certification.playing.estimate import Estimate
from certification.reports.presentation import FREQUENCY_HEADERS, frequency_rows
from pitbook.cli.views.output import WIDTH, heading, paragraph, say, table
from pitbook.cli.views.settlement import cards_json
from rules.basics.numbers import percent, rounded
from rules.basics.words import sentence
from rules.equipment.cards import cards_text
from rules.model.game import Game

# A column for each rank does not fit the usual width.
_WIDE = 110


def print_strategy(strategy: Strategy) -> None:
    say(strategy.game.name)
    if strategy.is_simple:
        paragraph(f"Best play: {strategy.title}.")
    if strategy.chart:
        heading("The first decision")
        print_chart(strategy.chart)
    heading("How often each choice is made")
    say(table(frequency_rows(strategy), FREQUENCY_HEADERS, align="llr"))


def print_chart(chart: Chart) -> None:
    say(
        table(
            chart.rows,
            chart.headers,
            align="l" * len(chart.headers),
            wrap=0,
            width=WIDTH if len(chart.headers) == 2 else _WIDE,
        )
    )
    say()
    paragraph(chart.key, "  ")


def strategy_json(strategy: Strategy) -> dict[str, Any]:
    return {
        "game": strategy.game.name,
        "best_play": strategy.key,
        "choices": frequencies_json(strategy),
        "chart": strategy.chart and strategy.chart._asdict(),
    }


def print_advice(game: Game, advice: Advice) -> None:
    seen = [[sentence(place), cards_text(held)] for place, held in advice.seen.items()]
    seen += [["Chosen", ", ".join(choice.name for choice in advice.made)]] * bool(advice.made)
    rows = [
        [name, f"{rounded(worth, 4):+f}", "best" * (name == advice.best.name)]
        for name, worth in sorted(advice.worth.items(), key=lambda each: -each[1])
    ]
    say(f"{table(seen, align='ll')}\n\n{table(rows, ['Choice', 'Mean net', ''], align='lrl')}\n")
    label = game.bets[advice.decision.bet].label
    paragraph(f"Best play: {advice.best.name}. Nets are per {label} bet, with best play after.")


def advice_json(advice: Advice) -> dict[str, Any]:
    return {
        "cards": cards_json(advice.seen),
        "chosen": [choice.name for choice in advice.made],
        "best": advice.best.name,
        "mean_net": {name: str(worth) for name, worth in advice.worth.items()},
    }


def print_estimate(found: Estimate) -> None:
    say(f"{found.game.name}\nESTIMATE from {found.rounds:,} random rounds, seed {found.seed}\n")
    rows = [
        [found.game.bets[bet].label, *(percent(each, 2) for each in figures)]
        for bet, figures in found.bets.items()
    ]
    say(table(rows, ["Bet", "House edge, about", "Give or take", "Hit frequency"], align="lrrr"))
    say()
    paragraph(
        "These figures are not exact, and cannot be certified. The margin is for 95% confidence, "
        "and is too small where a rare award did not come."
    )
    if found.play:
        paragraph(f"The play was to {found.play}. Under best play the main edge may be far lower.")


def estimate_json(found: Estimate) -> dict[str, Any]:
    bets = {
        bet: {name: f"{rounded(each, 6):f}" for name, each in figures._asdict().items()}
        for bet, figures in found.bets.items()
    }
    terms = {"rounds": found.rounds, "seed": found.seed, "play": found.play}
    return {"game": found.game.name, "estimate": True, **terms, "bets": bets}
