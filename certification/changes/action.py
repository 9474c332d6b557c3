"""How much more action would pay for a change, or how much the house could lose, in words."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from certification.changes.columns import AlikeBets, roll_word
from certification.comparison import BeforeAndAfter, GameComparison, HouseResult
from rules.basics.numbers import exact_text, percent, rounded
from rules.model.bets import Bet
from rules.model.game import Game

_PLACES = 2
# Players and rounds are averages, and are given to a tenth.
_TENTHS = 10


def action_text(comparison: GameComparison, alike: AlikeBets) -> str:
    """A sentence or two on the money that must be wagered on a bet, to keep the house's win."""
    before, after = alike.results
    if before is None:
        return (
            "The bet is new, so there is no earlier win to keep. Money that moves to it from "
            "other bets is not counted."
        )
    if after is None:
        return "The bet is taken away. Money that moves from it to other bets is not counted."
    rise = alike.results.action_to_keep_win
    if rise is None:
        return _why_no_figure(before.share_kept, after.share_kept)
    if rise == 0:
        return "The house keeps the same share of what is wagered, so it needs no more action."

    if rise > 0:
        text = f"To keep the house's win the same, {_share_text(rise)} more must be wagered on it."
    else:
        text = f"The house would win as much with {_share_text(-rise)} less wagered on it."
    # Wins in two currencies cannot be set against each other.
    if before.currency == after.currency and after.hourly:
        text += f" {_in_traffic(comparison, alike, before, after)}"
    if alike.results.is_only_bounded:
        text += " This is not exact: it rests on the least that the house wins in the long run."
    return text


def action_cell(bet: BeforeAndAfter) -> str:
    """The same figure for a table, or nothing where there is none."""
    rise = bet.action_to_keep_win
    if rise is None:
        return ""
    about = "about " if bet.is_only_bounded else ""
    return f"{about}{rounded(100 * rise, _PLACES):+f}%"


def _share_text(share: Fraction) -> str:
    if share < Fraction(1, 100 * 10**_PLACES):
        return "under 0.01%"
    return percent(share, _PLACES)


def _why_no_figure(old_edge: Fraction, new_edge: Fraction) -> str:
    if new_edge < 0:
        when = "before and after the change" if old_edge < 0 else "after the change"
        return (
            f"The player has the edge {when}, so no amount of action pays for it: the more that "
            "is wagered, the more the house loses."
        )
    if new_edge == 0 and old_edge > 0:
        return "The house has no edge after the change, so no amount of action pays for it."
    if new_edge == 0:
        return "The house has no edge after the change, and had no win to keep before it."
    return "The house had no edge before the change, so any action at all now wins it more."


def _in_traffic(
    comparison: GameComparison, alike: AlikeBets, before: HouseResult, after: HouseResult
) -> str:
    """The traffic at which the later game wins what the earlier one did."""
    ways = ", or ".join(_ways(comparison, alike, after, before.hourly / after.hourly))
    if before.wagered == after.wagered:
        return f"That is {ways}."
    return f"A player now puts up a different amount, and with that it takes {ways}."


def _ways(
    comparison: GameComparison, alike: AlikeBets, after: HouseResult, times: Fraction
) -> Iterator[str]:
    """Each measure of traffic that the win is in proportion to, multiplied and rounded up."""
    traffic = comparison.traffic
    currency = after.currency
    # Envy grows faster than the number of players does.
    if not (after.prizes and after.prizes.envy_each):
        yield f"{_average(traffic.seats * times, 'player')} in place of {traffic.seats:,}"
    has_set_stake = after.prizes or after.offered
    if not has_set_stake and not _turns_on_stake(comparison.new, alike.bet, after):
        stake = ceil(traffic.stake * times / currency.smallest) * currency.smallest
        way = f"bets of {currency.amount(stake)} in place of {currency.amount(traffic.stake)}"
        if breach := alike.bet.limits.breach(stake, currency):
            way += f" ({breach})"
        yield way
    unit = roll_word(comparison) if comparison.has_runs else "round"
    pace = traffic.rounds_an_hour
    yield f"{_average(pace * times, unit)} an hour in place of {pace:,}"


def _turns_on_stake(game: Game, bet: Bet, result: HouseResult) -> bool:
    """Whether another stake may have another edge, so that the win would not follow it."""
    if game.caps or result.edge_at_stake != result.figures.house_edge:
        return True
    settled_with_it = [other for other in game.bets.values() if other.opened_by == bet.kind]
    return any(other.cap or other.commission for other in settled_with_it)


def _average(number: Fraction, noun: str) -> str:
    rounded_up = Fraction(ceil(number * _TENTHS), _TENTHS)
    if rounded_up == 1:
        return f"1 {noun}"
    return f"{exact_text(rounded_up)} {noun}s"
