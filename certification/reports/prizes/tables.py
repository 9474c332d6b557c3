"""A bet's return in its parts, as blocks for the terminal and for every report."""

from collections.abc import Iterator
from fractions import Fraction

from certification.analysis.prizes.returns import (
    METER_STEP,
    LongRun,
    PrizeReturns,
    numbers_of_players,
)
from documents.blocks import Heading, Paragraph, Table
from rules.basics.currency import Currency
from rules.basics.numbers import percent
from rules.basics.words import counted
from rules.model.bets import Bet
from rules.model.game import Game

_TWO_WINNERS = (
    "Not counted: two winners of the meter in one round, who would share it or be paid in turn, "
    "and tax or payment by instalments. Each winner is taken to be paid from the whole meter."
)
_OWN_HAND = (
    "Envy is in the house edge and the return, for players who all make the bet and qualify for "
    "it. The hit frequency, standard deviation, top award and return bands are those of the "
    "player's own hand: how the seats' hands fall together is not counted."
)
_LONG_RUN = "In the long run, all that goes on the meter is won."
_TOP_UPS = (
    "The house also makes the meter up to its seed when a lesser prize takes it lower. That cost "
    "turns on the meter's whole history, so it is bounded and not counted exactly."
)


def prize_blocks(
    game: Game, bet: Bet, returns: PrizeReturns
) -> Iterator[Heading | Paragraph | Table]:
    """The parts of the return, the long run, the figures by players, and what is not counted."""
    label = bet.label
    currency = game.currency
    yield Heading(f"{label}: the parts of the return", minor=True)
    yield Table(["Measure", "Figure", "Basis"], list(_measure_rows(returns, currency)), "lrl")
    if bet.cap:
        yield Paragraph("These parts, and all that follows from them, leave out the payout cap.")
    if bet.envy and not returns.envy_each:
        yield Paragraph(f"A bet of {currency.amount(returns.stake)} draws no envy.")
    if returns.meter:
        yield Paragraph(_TWO_WINNERS)
        yield Heading(f"{label}: the long run", minor=True)
        yield from _long_run(returns, currency)
    if returns.envy_each:
        yield Heading(f"{label}: by the number of players", minor=True)
        yield _by_players(game, returns)
        yield Paragraph(_OWN_HAND)


def _measure_rows(returns: PrizeReturns, currency: Currency) -> Iterator[list[str]]:
    money = currency.amount
    meter = returns.meter
    stake = f"on a bet of {money(returns.stake)}"
    yield ["Fixed return", percent(returns.fixed), f"the player's own hand, {stake}"]
    if meter:
        from_meter = percent(returns.from_meter(meter.reading))
        yield ["From the meter", from_meter, f"at {money(meter.reading)}"]
    if returns.envy_each:
        each = f"{percent(returns.envy_each)} from each other player"
        yield ["Envy", percent(returns.envy), f"{counted(returns.players, 'player')}; {each}"]
    yield ["Return", percent(returns.total), "these together"]
    if meter:
        yield [f"For each {money(METER_STEP)} of meter", percent(returns.per_step), "more return"]
        break_even = meter_text(returns.break_even, currency)
        yield ["Break-even meter", break_even, "above it, the player has the edge"]


def _long_run(returns: PrizeReturns, currency: Currency) -> Iterator[Paragraph | Table]:
    meter = returns.meter
    assert meter
    if returns.long_run is None:
        yield Paragraph("The meter is never won, so there is no long-run return.")
        return
    rows = _long_run_rows(returns, returns.long_run, currency)
    yield Table(["Paid for by the house", "Of each stake"], rows, "lr", ends_in_total=True)
    source = "Fixed prizes do not come off the meter."
    if meter.fixed_taken:
        source = (
            f"Fixed prizes come off the meter, so the contribution pays their "
            f"{percent(meter.fixed_taken)}, and they are not added again."
        )
    level = _TOP_UPS
    if returns.mean_meter is not None:
        level = f"The meter stands at {meter_text(returns.mean_meter, currency)} on average."
    yield Paragraph(f"{source} {_LONG_RUN} {level}")


def _long_run_rows(returns: PrizeReturns, parts: LongRun, currency: Currency) -> list[list[str]]:
    assert returns.meter
    rows = [
        ["fixed return, not from the meter", percent(parts.fixed)],
        ["contribution to the meter", percent(parts.contribution)],
        [f"reseeding at {currency.amount(returns.meter.seed)}", percent(parts.reseeding)],
    ]
    if returns.envy_each:
        rows.append([f"envy, with {counted(returns.players, 'player')}", percent(parts.envy)])
    if parts.most_top_up:
        top_up = percent(parts.most_top_up)
        if parts.exact is None:
            top_up = f"{percent(parts.least_top_up)} to {top_up}"
        rows.append(["making it up to the seed", top_up])
    return [*rows, ["long-run return", parts.text]]


def _by_players(game: Game, returns: PrizeReturns) -> Table:
    headers = ["Players", "Envy", "Return", "House edge"]
    if returns.meter:
        headers += ["Break-even meter", "Long-run return"]
    rows = []
    for players in numbers_of_players(game, returns):
        among = returns.among(players)
        row = [str(players), percent(among.envy), percent(among.total), percent(1 - among.total)]
        if returns.meter:
            row += [meter_text(among.break_even, game.currency), long_run_text(among)]
        rows.append(row)
    return Table(headers, rows, "r" * len(headers))


def long_run_text(returns: PrizeReturns) -> str:
    if returns.long_run is None:
        return "none"
    return returns.long_run.text


def meter_text(cents: Fraction | None, currency: Currency) -> str:
    if cents is None:
        return "none"
    return currency.amount(currency.nearest(cents))
