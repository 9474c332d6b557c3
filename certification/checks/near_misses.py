"""What a false claim would have been true of."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from rules.basics.money import Cents, dollars
from rules.basics.numbers import rounded, rounded_root
from rules.basics.words import listing
from rules.model.bets import Role
from rules.model.claims import FigureClaim, Measure
from rules.model.game import Game
from rules.model.pays import Pay, pay_text
from rules.model.paytables import pay_lists, payer_of

_NEAREST = 3
# How published tables differ from each other, the commonest first.
_STEPS = (1, 5, 2, 10, 25, 50, 100)


class TrueMeasure(NamedTuple):
    name: str
    figure: str
    # The claim would have been reproduced, had it been made of this measure.
    matches: bool


def explain(
    analyser: Analyser, claim: FigureClaim, nearest: Iterable[TrueMeasure]
) -> Iterator[str]:
    true = replace(claim, figure=analyser.figures_for(claim).measured(claim.measure, claim.places))
    close = abs(true.figure - claim.figure) == Decimal(1).scaleb(-claim.places)
    if close:
        yield f"It is off in the last digit: to these digits the figure is {true.text}."
    if true.figure == -claim.figure:
        yield f"Its sign is the wrong way round: the figure is {true.text}."
    others = [measure.name for measure in nearest if measure.matches]
    if others:
        yield f"{claim.text} is true of another measure: the {listing(others)}."
    elif stake := _true_at_a_limit(analyser, claim):
        yield f"{claim.text} is true at a stake of {dollars(stake)}, after caps and rounding."
    elif not close and (change := _neighbouring_table(analyser, claim)):
        yield f"{claim.text} would hold if {change}."


def _true_at_a_limit(analyser: Analyser, claim: FigureClaim) -> Cents | None:
    limits = analyser.game.bets[claim.bet].limits
    stakes = (stake for stake in (limits.maximum, limits.minimum) if stake)
    return next(
        (s for s in stakes if analyser.figures_for(replace(claim, stake=s)).reproduces(claim)), None
    )


def _neighbouring_table(analyser: Analyser, claim: FigureClaim) -> str | None:
    game, figures = analyser.game, analyser.analyse(claim.bet)
    # Where finding best play again is slow, only what holds under the present play is tried.
    screened = figures.strategy and not figures.strategy.is_simple
    for table, line, old, pay in _one_line_changes(game, claim.bet):
        if screened and not figures.repriced(game, table, {line: pay}).reproduces(claim):
            continue
        if analyser.repriced(table, {line: pay}).figures_for(claim).reproduces(claim):
            what = payer_of(game, table).label + f" {line}" * (table in game.paytables)
            return f"the {what} paid {pay_text(pay)}, and not {pay_text(old)}"
        if screened:
            break
    return None


def _one_line_changes(game: Game, opening: str) -> Iterator[tuple[str, str, Pay, Pay]]:
    """A paytable, a line, its pay, and another pay."""
    tables = pay_lists(game, game.counted_with(opening))
    for step, (table, lines) in product(_STEPS, tables.items()):
        for line, old in (each for each in lines.items() if step <= 2 or step <= each[1]):
            yield from ((table, line, old, pay) for pay in (old + step, old - step) if pay > 0)


def nearest_measures(game: Game, claim: FigureClaim, figures: Figures) -> tuple[TrueMeasure, ...]:
    def quoted(digits: int) -> dict[str, Decimal]:
        if claim.measure is Measure.STANDARD_DEVIATION:
            return {
                "standard deviation": rounded_root(figures.variance, digits),
                "variance": rounded(figures.variance, digits),
            }
        shares = _shares(game, claim, figures)
        return {name: rounded(100 * share, digits) for name, share in shares.items()}

    shown, as_claimed = quoted(max(claim.places, 2)), quoted(claim.places)
    names = sorted(shown, key=lambda name: abs(shown[name] - claim.figure))[:_NEAREST]
    return tuple(
        TrueMeasure(name, replace(claim, figure=shown[name]).text, as_claimed[name] == claim.figure)
        for name in names
    )


def _shares(game: Game, claim: FigureClaim, figures: Figures) -> dict[str, Fraction]:
    """The percentages that people quote for a bet, each by what it is divided by."""
    label, edge = game.bets[claim.bet].label, figures.house_edge
    losses = {f"per {label} bet": edge}
    if figures.mean_wager == 1 and 0 < (pushed := figures.chances.get(Fraction(0), 0)) < 1:
        losses["with pushes left out"] = edge / (1 - pushed)
    if figures.mean_wager != 1:
        raises = [bet.label for bet in game.counted_with(claim.bet) if bet.role is not Role.BONUS]
        most = max(outcome.staked for outcome in figures.outcomes)
        losses["per total wagered"] = figures.element_of_risk
        losses[f"per {listing(raises)} together"] = edge / most
    return {
        **{f"house edge {per}": loss for per, loss in losses.items()},
        **{f"return {per}": 1 - loss for per, loss in losses.items()},
        "hit frequency": figures.hit_frequency,
    }
