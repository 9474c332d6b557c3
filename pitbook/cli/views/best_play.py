"""Best play, for a whole game or for the cards in view, in the terminal."""

from certification.analysis.starting_chart import Chart
from certification.analysis.strategy import Strategy
from certification.playing.advice import Advice
from certification.reports.presentation import FREQUENCY_HEADERS, frequency_rows
from pitbook.cli.views.output import WIDTH, heading, paragraph, say, table
from pitbook.cli.views.settlement import card_rows
from rules.basics.numbers import rounded
from rules.model.game import Game

# A chart with a column for each rank does not fit the usual width, as a list of hands does.
_GRID_WIDTH = 110
_COLUMNS_OF_A_LIST = 2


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
    columns = len(chart.headers)
    width = WIDTH if columns == _COLUMNS_OF_A_LIST else _GRID_WIDTH
    say(table(chart.rows, chart.headers, align="l" * columns, wrap=0, width=width))
    say()
    paragraph(chart.key, indent="  ")


def print_advice(game: Game, advice: Advice) -> None:
    position = card_rows(advice.seen)
    if advice.made:
        position.append(["Chosen", ", ".join(choice.name for choice in advice.made)])
    say(table(position, align="ll"))
    say()
    say(table(_choice_rows(advice), ["Choice", "Mean net", ""], align="lrl"))
    say()
    label = game.bets[advice.decision.bet].label
    paragraph(f"Best play: {advice.best.name}. Nets are per {label} bet, with best play after.")


def _choice_rows(advice: Advice) -> list[list[str]]:
    """Each choice and its mean net, from the best down."""
    rows = []
    for choice in sorted(advice.worth, key=lambda choice: advice.worth[choice], reverse=True):
        mark = "best" if choice == advice.best.name else ""
        rows.append([choice, f"{rounded(advice.worth[choice], 4):+f}", mark])
    return rows
