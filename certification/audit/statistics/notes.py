"""What an auditor should be told of a return, in sentences."""

from math import floor
from typing import assert_never

from certification.audit.statistics.fits import (
    Fit,
    LinePay,
    NoCommission,
    OtherLetter,
    OtherPay,
    ParentTable,
)
from certification.audit.statistics.returns import LEAST_CHANCE, LEAST_ROUNDS, Distance, Returns
from rules.basics.numbers import percent, rounded
from rules.basics.words import counted, listing
from rules.model.pays import pay_words, written_like

_FIGURES_OF_ODDS = 2


def notes_on_returns(returns: Returns) -> list[str]:
    """Any alert with what would explain it, and how far the band can be relied on."""
    notes = []
    if returns.alert:
        notes.append(_alert(returns))
        if not returns.is_roll_by_roll:
            notes.append(_on_fits(returns))
        if returns.was_paid_rightly:
            notes.append(
                "No settled row was mispaid, so the pays are not the cause. Look to chance, to "
                "the cards or equipment, or to rounds that the log leaves out."
            )
    notes += map(_on_line_pay, returns.line_pays)
    if returns.is_roll_by_roll:
        notes.append(
            "The theory is worked out round by round, from the bets that were up. It moves with "
            "the run, and is not the house edge of any bet."
        )
    if returns.band is None:
        notes.append(f"The return is not checked, since the log has under {LEAST_ROUNDS:,} rounds.")
    elif returns.is_a_bound:
        notes.append(
            "Hands may be split, so the chance of each net is not known. The band is Bernstein's "
            "bound, from the variance and the most that a round can win or lose."
        )
    elif not returns.enough:
        rounds = counted(returns.rounds, "round")
        notes.append(f"The sample of {rounds} is too small for the band to be trusted.")
    elif returns.is_estimated:
        notes.append("How the bets of one round swing together is estimated from the log.")
    if returns.not_best:
        notes.append(_on_poor_play(returns))
    return notes


def how_far_out(distance: Distance) -> str:
    """How far the return lies from the theory, and how often chance alone goes so far."""
    side = "below" if distance.deviations < 0 else "above"
    deviations = rounded(abs(distance.deviations), 1)
    sentence = f"The return is {deviations:,} standard deviations {side} the theory."
    times = one_time_in(distance)
    if times is None or times == 1:
        return sentence
    if distance.is_at_most:
        return f"{sentence} Chance alone goes this far {side} it at most 1 time in {times:,}."
    return f"{sentence} Chance alone goes this far, either way, about 1 time in {times:,}."


def one_time_in(distance: Distance) -> int | None:
    """The chance as 1 time in so many, to two figures. A bound is rounded so that it still holds.

    >>> from fractions import Fraction
    >>> one_time_in(Distance(Fraction(4), 1 / 1299)), one_time_in(Distance(Fraction(40), 0.0))
    (1200, 1000000000)
    """
    if distance.chance is None:
        return None
    if distance.chance <= LEAST_CHANCE:
        return round(1 / LEAST_CHANCE)
    if not distance.is_at_most:
        return round(1 / distance.chance)
    times = floor(1 / distance.chance)
    step: int = 10 ** max(0, len(str(times)) - _FIGURES_OF_ODDS)
    return times // step * step


def fit_in_words(fit: Fit) -> str:
    match fit.change:
        case OtherLetter(letter):
            return f"{fit.table} paytable {letter}"
        case ParentTable(parent):
            return f"{fit.table} as {parent} pays it"
        case NoCommission(bet):
            return f"no commission on {bet}"
        case OtherPay() as change:
            return f"{_line_in_words(fit.table, change)} at {_other_pay(change)}"
        case _:
            assert_never(fit.change)


def _on_fits(returns: Returns) -> str:
    if not returns.fits:
        return "No other paytable of the game would fit it, and no usual pay on one line."
    fits = [f"{fit_in_words(fit)} ({percent(fit.theoretical, 2)})" for fit in returns.fits]
    return f"It would be inside the band with {listing(fits, 'or')}."


def _other_pay(change: OtherPay) -> str:
    return pay_words(written_like(change.in_place_of, change.pay))


def _on_line_pay(found: LinePay) -> str:
    change = found.change
    return (
        f"Of {counted(found.wins, 'row')} that won on {_line_in_words(found.table, change)}, "
        f"{found.mispays:,} were mispaid. All of those fit a pay of {_other_pay(change)}, in "
        f"place of {pay_words(change.in_place_of)}."
    )


def _line_in_words(table: str, change: OtherPay) -> str:
    if change.title is None:
        return table
    return f'the {table} line "{change.title}"'


def _on_poor_play(returns: Returns) -> str:
    found = f"The play was not best in {counted(returns.not_best, 'row')}."
    if returns.band is None:
        return f"{found} The theory assumes best play."
    return f"{found} The theory assumes best play, so a return below the band raises no alert."


def _alert(returns: Returns) -> str:
    side = "above" if returns.actual > returns.theoretical else "below"
    alert = f"ALERT: the return is {side} its band."
    if returns.is_a_bound:
        return f"{alert} Chance alone leaves the band at most 1 time in 20."
    if returns.enough:
        return f"{alert} Chance alone leaves the band about 1 time in 20."
    return f"{alert} Chance alone goes so far under 1 time in a million."
