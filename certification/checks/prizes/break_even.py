"""Warnings about a bet that pays money, where the house does not keep its edge."""

from collections.abc import Iterator

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.analysis.prizes.returns import full_table
from certification.checks.warnings.together import warning_about
from rules.basics.errors import Fault
from rules.basics.numbers import percent
from rules.basics.words import counted
from rules.model.bets import Bet


def prizes_cost_too_much(analyser: Analyser, bet: Bet) -> Iterator[Fault]:
    """What is wrong with the terms themselves, whatever the meter stands at today."""
    game = analyser.game
    alone = analyser.analyse(bet.name).prizes
    assert alone
    locations = [line.location for line in bet.lines()]
    full = alone.among(full_table(game))
    among = f" with {counted(full.players, 'player')}" if alone.envy_each else ""
    if alone.total <= 1 < full.total:
        message = (
            f"Envy gives the players the edge on the {bet.label} bet at a full table: it returns "
            f"{percent(full.total)}{among}. Lower the envy or a pay."
        )
        yield game.origin.fault(message, *locations)
    if full.long_run and full.long_run.most > 1:
        loses = "loses" if full.long_run.least > 1 else "may lose"
        message = (
            f"The house {loses} on the {bet.label} bet in the long run: it returns "
            f"{full.long_run.text}{among}. Lower the contribution, the seed or a prize."
        )
        yield game.origin.fault(message, *locations)


def why_above_break_even(analyser: Analyser, analysis: BetAnalysis) -> str | None:
    """A warning, if the meter or the number of players asked for gives the player the edge."""
    game = analyser.game
    returns = analysis.prizes
    if returns is None:
        return None
    meter = returns.meter
    is_as_written = not returns.envy and (meter is None or meter.reading == meter.seed)
    if is_as_written:
        # The review of the game says so.
        return None
    if analysis.house_edge >= 0:
        together = analyser.side_bets.pair(analysis.bet)
        if meter is None or together is None or not together.gains:
            return None
        return f"At a meter of {game.currency.amount(meter.reading)}: {warning_about(together)}"
    money = game.currency.amount
    when = []
    if meter:
        when.append(f"at a meter of {money(meter.reading)}")
    if returns.envy:
        when.append(f"with {counted(returns.players, 'player')}")
    text = (
        f"The player has the edge on the {game.bets[analysis.bet].label} bet {' '.join(when)}: "
        f"it returns {percent(analysis.return_to_player)}."
    )
    if returns.break_even is not None:
        text += f" The break-even meter is {money(game.currency.nearest(returns.break_even))}."
    if returns.long_run and returns.long_run.most < 1:
        text += f" In the long run it returns {returns.long_run.text}."
    return text
