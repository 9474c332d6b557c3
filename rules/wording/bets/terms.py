"""A bet's terms in words: its limits, its spots, and what is taken off a win."""

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.basics.numbers import exact_percent
from rules.basics.words import counted, listing
from rules.equipment.devices import Spot, numbers_text, spot_of
from rules.model.bets import Bet, Limits
from rules.model.rounding import Commission, Rounding

# A bet with more spots than this gives one as an example.
_MOST_SPOTS_LISTED = 4


def limits_text(limits: Limits, currency: Currency) -> str:
    if limits.minimum and limits.maximum:
        return f"{currency.amount(limits.minimum)} to {currency.amount(limits.maximum)}"
    if limits.minimum:
        return f"{currency.amount(limits.minimum)} or more"
    if limits.maximum:
        return f"up to {currency.amount(limits.maximum)}"
    return "none"


def proper_stakes_in_words(bet: Bet, stake: Cents, unit: Cents, currency: Currency) -> str:
    """A sentence for a stake that is no multiple of its unit, with the nearest that are."""
    below = stake - stake % unit
    nearest = [near for near in (below, below + unit) if near and bet.limits.allow(near)]
    proper = f"a multiple of {currency.amount(unit)}"
    if nearest:
        proper += f", such as {listing(map(currency.amount, nearest), 'or')}"
    return f"A proper stake is {proper}."


def commission_text(bet: Bet, currency: Currency) -> str:
    commission = bet.commission
    if commission is None:
        return "none"
    terms = [commission_rate(commission)]
    if commission.rounding:
        terms.append(f"rounded {rounding_in_words(commission.rounding, currency)}")
    if commission.least:
        terms.append(f"and at least {currency.amount(commission.least)}")
    if commission.when_bet:
        terms.append("taken when the bet is made")
    return ", ".join(terms)


def commission_rate(commission: Commission) -> str:
    """The rate, and what it is of where that could be in doubt: "5%" or "5% of the stake"."""
    rate = exact_percent(commission.rate)
    if commission.is_plain:
        return rate
    if commission.of_the_stake:
        return f"{rate} of the stake"
    return f"{rate} of the win"


def rounding_in_words(rounding: Rounding, currency: Currency) -> str:
    """The words that follow "rounded", such as "down to a multiple of $0.25"."""
    unit = currency.least_unit
    if rounding.chip > currency.smallest:
        unit = f"multiple of {currency.amount(rounding.chip)}"
    if rounding.direction == "nearest":
        return f"to the nearest {unit}"
    return f"{rounding.direction} to a {unit}"


def spots_in_words(bet: Bet) -> list[str]:
    """A sentence on where the bet can go on the layout, if it names numbers."""
    if not bet.spots or bet.shares:
        return []
    if bet.spots[0].total is not None:
        return []  # The terms on which it lasts give its totals.
    size = counted(len(bet.spots[0].numbers), "number")
    if len(bet.spots) > _MOST_SPOTS_LISTED:
        example = bet.spots[len(bet.spots) // 2]
        return [f"It names {size} on the layout, such as {spot_title(example)}."]
    return [f"It names {size}: {listing(map(spot_title, bet.spots), 'or')}."]


def spot_title(spot: Spot) -> str:
    is_named_for_its_numbers = spot.total is not None or spot == spot_of(spot.numbers)
    if is_named_for_its_numbers:
        return spot.name
    if spot.repeats:
        return f"{spot.name} ({spot_of(spot.numbers).name})"
    return f"{spot.name} ({numbers_text(spot.faces)})"


def deductions_in_words(bet: Bet, currency: Currency, *, of_each_bet: bool = False) -> list[str]:
    """The sentences on the bet's commission and its cap, as far as it has them.

    Under a list of pays that may serve several bets, the cap is said to be that `of_each_bet`.
    """
    sentences = []
    if bet.commission and bet.commission.when_bet:
        sentences.append(f"The commission is {commission_text(bet, currency)}.")
    elif bet.commission:
        sentences.append(f"The commission on a win is {commission_text(bet, currency)}.")
    if bet.cap and of_each_bet:
        sentences.append(f"It wins {currency.amount(bet.cap)} at most on each bet.")
    elif bet.cap:
        sentences.append(f"It wins {currency.amount(bet.cap)} at most.")
    return sentences
