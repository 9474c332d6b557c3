"""What `diff` adds for a bet that pays money: its rows in the table, and notes."""

from collections.abc import Iterator, Mapping

from certification.analysis.prizes.returns import METER_STEP, LongRun, PrizeReturns
from certification.changes.cells import Column
from certification.changes.section import in_points
from certification.comparison import BeforeAndAfter, HouseResult
from certification.reports.prizes.tables import long_run_text, meter_text
from rules.basics.currency import Currency
from rules.basics.money import as_decimal
from rules.basics.numbers import percent
from rules.basics.words import counted, listing


def with_prize_headings(headings: Column, bet: BeforeAndAfter) -> Column:
    """The headings, and one for each row of prizes that either game has something in."""
    headings = headings._replace(fixed_return="Fixed return")
    for result in bet.by_game.values():
        if result.prizes and result.prizes.envy_each:
            headings = headings._replace(envy="Envy")
        if result.prizes and result.prizes.meter:
            headings = headings._replace(
                meter_return=f"For {_meter_step_text(bet)} of meter",
                break_even="Break-even meter",
                long_run="Long-run return",
            )
    return headings


def _meter_step_text(bet: BeforeAndAfter) -> str:
    """The step has no sign where the games' currencies differ, since it stands for both."""
    steps = {result.currency.amount(METER_STEP) for result in bet.by_game.values()}
    if len(steps) == 1:
        return steps.pop()
    return f"{as_decimal(METER_STEP):,.0f}"


def with_prizes(column: Column, returns: PrizeReturns, currency: Currency) -> Column:
    column = column._replace(fixed_return=percent(returns.fixed))
    if returns.envy_each:
        column = column._replace(envy=percent(returns.envy))
    if returns.meter:
        column = column._replace(
            meter_return=percent(returns.per_step),
            break_even=meter_text(returns.break_even, currency),
            long_run=_long_run_cell(returns),
        )
    return column


def _long_run_cell(returns: PrizeReturns) -> str:
    """Bounds take two lines, so that the table keeps to the screen."""
    long_run = returns.long_run
    if long_run and long_run.exact is None:
        return f"{percent(long_run.least)} to\n{percent(long_run.most)}"
    return long_run_text(returns)


def with_prize_changes(
    column: Column, old: PrizeReturns, new: PrizeReturns, currency: Currency
) -> Column:
    column = column._replace(
        fixed_return=in_points(new.fixed - old.fixed),
        envy=in_points(new.envy - old.envy),
        meter_return=in_points(new.per_step - old.per_step),
    )
    if old.break_even is not None and new.break_even is not None:
        change = currency.nearest(new.break_even) - currency.nearest(old.break_even)
        column = column._replace(break_even=currency.signed(change))
    before = old.long_run.exact if old.long_run else None
    after = new.long_run.exact if new.long_run else None
    if before is not None and after is not None:
        column = column._replace(long_run=in_points(after - before))
    return column


def meter_in_short(label: str, results: Mapping[str, HouseResult]) -> Iterator[str]:
    """What the house really keeps of a bet with a meter, and where the player gains the edge."""
    for when, result in results.items():
        returns = result.prizes
        if returns is None or returns.long_run is None:
            continue
        players = f" with {counted(returns.players, 'player')}" if returns.envy_each else ""
        text = (
            f"{label}, {when} the change: in the long run{players}, the house keeps "
            f"{kept_text(returns.long_run)} of the stakes."
        )
        if returns.break_even:
            meter = meter_text(returns.break_even, result.currency)
            yield f"{text} The player has the edge above a meter of {meter}."
        else:
            yield f"{text} The player has the edge whatever the meter shows."


def kept_text(long_run: LongRun) -> str:
    """The share of the stakes that the house keeps, or its bounds."""
    if long_run.exact is None:
        return f"between {percent(1 - long_run.most)} and {percent(1 - long_run.least)}"
    return percent(1 - long_run.exact)


def prize_notes(results: Mapping[str, HouseResult]) -> Iterator[str]:
    """What the figures of either game suppose, each said once."""
    notes = {}
    for when, result in results.items():
        if result.prizes:
            notes[when] = _note(result.prizes, result.currency)
    if len(set(notes.values())) == 1:
        yield next(iter(notes.values()))
        return
    for when, note in notes.items():
        yield f"{when.capitalize()}: {note}"


def _note(returns: PrizeReturns, currency: Currency) -> str:
    edge_is = []
    if returns.meter:
        edge_is.append(f"at the seed of {currency.amount(returns.meter.seed)}")
    if returns.envy_each:
        edge_is.append("without envy")
    sentences = [f"The house edge is {listing(edge_is)}."] if edge_is else []
    hourly = f"The win an hour is for bets of {currency.amount(returns.stake)}"
    if returns.long_run:
        hourly += ", in the long run"
        if returns.long_run.exact is None:
            hourly += ", and is the least that it can be"
    sentences.append(f"{hourly}.")
    if returns.envy_each:
        sentences.append(
            f"Envy, and all that is below it, is for {counted(returns.players, 'player')}."
        )
    return " ".join(sentences)
