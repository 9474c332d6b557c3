"""Best play, for a whole game or for the cards in view, in the terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from certification.analysis.charts.starting_chart import Chart
from certification.analysis.strategy import Strategy
from certification.analysis.turns.keys import suits_bear_on_the_hand
from certification.reports.presentation import FREQUENCY_HEADERS, frequency_rows
from pitbook.cli.views.output import WIDTH, heading, paragraph, say, table
from pitbook.cli.views.places import card_rows
from rules.basics.numbers import rounded
from rules.equipment.cards import cards_text
from rules.model.conditions import Not
from rules.model.game import Game
from rules.model.steps import Turn
from rules.wording.conditions import condition_in_words

if TYPE_CHECKING:
    from certification.playing.advice import Advice

# A chart with a column for each rank does not fit the usual width, as a list of hands does.
_GRID_WIDTH = 110
_COLUMNS_OF_A_LIST = 2
_PLACES_OF_A_CHOICE = 4
# Published tables of moves have this many, and two moves can be very close.
_PLACES_OF_A_MOVE = 9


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


def print_advice(game: Game, advice: "Advice") -> None:
    position = card_rows(advice.seen)
    if advice.box and advice.box.is_split:
        position.append(["This hand", cards_text(advice.box.cards)])
    if advice.made:
        position.append(["Chosen", ", ".join(choice.name for choice in advice.made)])
    say(table(position, align="ll"))
    say()
    say(table(_choice_rows(advice), ["Choice", "Mean net", ""], align="lrl"))
    say()
    label = game.bets[advice.decision.bet].label
    paragraph(f"Best play: {advice.best.name}. Nets are per {label} bet, with best play after.")
    if game.turn and (basis := list(_basis_in_a_turn(game, game.turn, advice))):
        paragraph(" ".join(basis))


def _basis_in_a_turn(game: Game, turn: Turn, advice: "Advice") -> Iterator[str]:
    """Sentences on what the worth of a move takes for granted."""
    if turn.peek:
        nothing_found = condition_in_words(game, Not(turn.peek, own_verb=True))
        yield f"They are given that {nothing_found}."
    if advice.box and advice.box.is_split:
        yield "They are for this hand alone, as if the other hands' cards were still in the shoe."
    if advice.may_split_again:
        yield (
            "Splitting again is priced as if this pair had been dealt, and best play always splits "
            "again a pair that it splits."
        )
    if suits_bear_on_the_hand(game):
        yield "They are the mean over all the suits that these ranks could have."


def _choice_rows(advice: "Advice") -> list[list[str]]:
    """Each choice and its mean net, from the best down."""
    places = _PLACES_OF_A_MOVE if advice.box else _PLACES_OF_A_CHOICE
    rows = []
    for choice in sorted(advice.worth, key=lambda choice: advice.worth[choice], reverse=True):
        mark = "best" if choice == advice.best.name else ""
        rows.append([choice, f"{rounded(advice.worth[choice], places):+f}", mark])
    return rows
