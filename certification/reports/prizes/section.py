"""The report's part on a bet that pays money: its tables, and the chart of its meter."""

from collections.abc import Iterator

from certification.analysis.prizes.returns import PrizeReturns, full_table
from certification.reports.prizes.chart import meter_chart
from certification.reports.prizes.tables import prize_blocks
from documents.blocks import Block, Heading, Picture
from documents.colours import Colour
from rules.model.bets import Bet
from rules.model.game import Game


def prize_section(
    game: Game, bet: Bet, label: str, returns: PrizeReturns, colour: Colour
) -> Iterator[Block]:
    yield from prize_blocks(game, bet, returns)
    if returns.meter is None:
        return
    players = [returns.players]
    if returns.envy_each:
        # The lines lie too close together for more than two to be read.
        players = sorted({1, returns.players if returns.players > 1 else full_table(game)})
    yield Heading(f"{label}: the return at each meter", minor=True)
    description = f"The {bet.label} bet's return rises in a straight line with the meter."
    yield Picture(meter_chart(returns, players, game.currency, colour), description)
