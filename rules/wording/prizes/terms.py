"""The terms of a bet that pays money or envy, in plain words."""

from collections.abc import Iterator

from rules.basics.currency import Currency
from rules.basics.numbers import exact_percent
from rules.basics.words import listing
from rules.model.bets import Bet, Line
from rules.model.pays import pay_words
from rules.model.prizes.terms import Envy, Meter
from rules.wording.hand_titles import line_heading, line_title


def prizes_in_words(bet: Bet, currency: Currency) -> Iterator[str]:
    """Every sentence on a bet's prizes, its meter and its envy."""
    yield from prizes_for_players(bet, currency)
    if bet.meter:
        yield contribution_in_words(bet.meter)
        yield fixed_prizes_in_words(bet.meter)
    if bet.envy:
        amounts = [f"{amount} for {hand}" for hand, amount in envy_rows(bet.envy)]
        yield f"Envy is {listing(amounts)}."
        yield who_is_paid_envy(bet, bet.envy, currency)


def prizes_for_players(bet: Bet, currency: Currency) -> Iterator[str]:
    """What a player needs to know of the prizes and the meter."""
    if bet.stake:
        yield "A prize is paid in place of the stake, which is not returned."
    if bet.meter:
        seed = currency.amount(bet.meter.seed)
        yield f"The meter starts at {seed}, and is made up to that if a prize takes it lower."
        yield several_winners_in_words(bet.meter)


def contribution_in_words(meter: Meter) -> str:
    return f"{exact_percent(meter.contribution)} of each stake goes on the meter."


def fixed_prizes_in_words(meter: Meter) -> str:
    if meter.pays_fixed_prizes:
        return "Fixed prizes come off the meter."
    return "Fixed prizes are paid by the house, and do not come off the meter."


def several_winners_in_words(meter: Meter) -> str:
    if meter.is_shared:
        return (
            "If several seats win from the meter in one round, each gets its share of the same "
            "reading, cut in proportion if the shares come to more than 100%."
        )
    return (
        "If several seats win from the meter in one round, they are paid in the dealer's order, "
        "each from what the meter then shows."
    )


def envy_rows(envy: Envy) -> list[tuple[str, str]]:
    """Each hand that earns envy, and the amount."""
    return [(line_title(line.matcher), pay_words(line.pay)) for line in envy.lookup.table.lines]


def printed_envy_rows(envy: Envy) -> list[tuple[str, str]]:
    """The same rows for a printed page."""
    return [(line_heading(line.matcher), pay_words(line.pay)) for line in envy.lookup.table.lines]


def envy_to_the_others(bet: Bet, line: Line, currency: Currency) -> str:
    """What one seat's hand earns for the rest of the table."""
    assert bet.envy
    staked = _bet_that_is_paid(bet, bet.envy, currency)
    return f"Each other player with {staked} is paid envy of {pay_words(line.pay)}."


def _bet_that_is_paid(bet: Bet, envy: Envy, currency: Currency) -> str:
    if envy.from_stake:
        return f"{currency.amount(envy.from_stake)} or more on the {bet.label} bet"
    return f"the {bet.label} bet"


def who_is_paid_envy(bet: Bet, envy: Envy, currency: Currency) -> str:
    staked = _bet_that_is_paid(bet, envy, currency)
    holder = "another player"
    if envy.holder_must_bet:
        holder += " who has made the bet"
    return (
        f"Envy is paid to each player with {staked}, win or lose, for each such hand of {holder}. "
        "No player is paid envy for their own hand."
    )
