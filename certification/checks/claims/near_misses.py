"""What a false claim would have been true of."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.checks.claims.other_play import (
    may_be_a_cut_card,
    true_of_the_chart,
    true_of_the_other_setting,
)
from certification.checks.claims.other_tables import true_of_the_other_odds
from rules.basics.money import Cents
from rules.basics.numbers import rounded, rounded_root
from rules.basics.words import listing
from rules.model.bets import Role
from rules.model.claims import FigureClaim, Measure, Per
from rules.model.game import Game
from rules.model.pays import PUSH, Pay, pay_words, prize_of, written_like
from rules.model.paytables import pay_lists, payer_of

_MEASURES_SHOWN = 3
_LEAST_PLACES_SHOWN = 2
# How much a line's pay differs between published tables, the commonest first.
_STEPS = (1, 5, 2, 10, 25, 50, 100)
# A step larger than this is tried only on a line that pays at least as much.
_LARGEST_SMALL_STEP = 2
# In a game with a turn, the pays that are tried first on a line that has one of them.
_SHORT_ODDS = (Fraction(3, 2), Fraction(6, 5), Fraction(7, 5), Fraction(1))


class TrueMeasure(NamedTuple):
    """A figure that is true of a bet, and that a false claim may have been meant as."""

    name: str
    figure: str
    # The claim would have been reproduced, had it been made of this measure.
    matches: bool


class _LineChange(NamedTuple):
    """Another pay for one line of a paytable, or for a bet that has its own `pays`."""

    table: str
    line: str
    old_pay: Pay
    new_pay: Pay


def explain(
    analyser: Analyser, claim: FigureClaim, nearest: Iterable[TrueMeasure]
) -> Iterator[str]:
    """Sentences that say how a false claim may have come about."""
    money = analyser.game.currency.amount
    exact = analyser.figures_for(claim).measured(claim.measure, claim.places, claim.per)
    assert exact is not None
    true_text = replace(claim, figure=exact).text
    is_off_in_last_digit = abs(exact - claim.figure) == Decimal(1).scaleb(-claim.places)
    if is_off_in_last_digit:
        yield f"It is off in the last digit: to these digits the figure is {true_text}."
    if exact == -claim.figure:
        yield f"Its sign is the wrong way round: the figure is {true_text}."

    other_play = true_of_the_chart(analyser, claim) or true_of_the_other_setting(analyser, claim)
    if other_play:
        yield other_play
        return
    other_measures = [measure.name for measure in nearest if measure.matches]
    if other_measures:
        yield f"{claim.text} is true of another measure: the {listing(other_measures)}."
    elif behind := _bet_behind_that_fits(analyser, claim):
        yield (
            f"{claim.text} is true of another measure: the edge on all that is staked, with the "
            f"most {behind} behind the bet."
        )
    elif spot := _other_spot_that_fits(analyser, claim):
        yield f"{claim.text} is true of {spot}."
    elif stake := _limit_that_fits(analyser, claim):
        yield f"{claim.text} is true at a stake of {money(stake)}, after caps and rounding."
    elif not is_off_in_last_digit and (other_pays := _true_of_other_pays(analyser, claim)):
        yield other_pays
    elif cut_card := may_be_a_cut_card(analyser, claim):
        yield cut_card


def _true_of_other_pays(analyser: Analyser, claim: FigureClaim) -> str | None:
    if other_odds := true_of_the_other_odds(analyser, claim):
        return other_odds
    if change := _change_that_fits(analyser, claim):
        return f"{claim.text} would hold if {_change_in_words(analyser.game, change)}."
    return None


def _bet_behind_that_fits(analyser: Analyser, claim: FigureClaim) -> str | None:
    """The label of a bet with the most of which, behind this one, the claimed edge is true."""
    game = analyser.game
    if not game.has_runs or claim.measure is not Measure.HOUSE_EDGE:
        return None
    for both in analyser.with_most_behind(analyser.analyse(game.figured_as(claim.name)[0].name)):
        if rounded(100 * both.edge, claim.places) == claim.figure:
            return game.bets[both.behind].label
    return None


def _other_spot_that_fits(analyser: Analyser, claim: FigureClaim) -> str | None:
    """The label of a spot of the same bet on which the claim is true."""
    for bet in analyser.game.figured_as(claim.bet):
        if bet.spot and analyser.figures_for(replace(claim, spot=bet.spot.name)).reproduces(claim):
            return bet.label
    return None


def _limit_that_fits(analyser: Analyser, claim: FigureClaim) -> Cents | None:
    """The table's maximum or minimum, if the claim is true at that stake."""
    if claim.measure is Measure.STANDARD_DEVIATION and analyser.figures_for(claim).split_hands:
        # Each stake would be another slow count.
        return None
    limits = analyser.game.bets[claim.bet].limits
    for stake in (limits.maximum, limits.minimum):
        if stake and analyser.figures_for(replace(claim, stake=stake)).reproduces(claim):
            return stake
    return None


def _change_that_fits(analyser: Analyser, claim: FigureClaim) -> _LineChange | None:
    """A change to one line that would make the claim true."""
    game = analyser.game
    figures = analyser.analyse(game.figured_as(claim.name)[0].name)
    # Where finding best play again is slow, it is done only once: for the first change that
    # fits under the present play.
    is_slow = figures.strategy is not None and not figures.strategy.is_simple
    for change in _likely_changes(game, claim.bet):
        pays = {change.line: change.new_pay}
        if is_slow and not figures.repriced(game, change.table, pays).reproduces(claim):
            continue
        if analyser.repriced(change.table, pays).figures_for(claim).reproduces(claim):
            return change
        if is_slow:
            return None
    return None


def _likely_changes(game: Game, opening: str) -> Iterator[_LineChange]:
    """Each way in which another casino's table might differ in one line, the likeliest first."""
    tables = pay_lists(game, game.counted_with(opening))
    if game.turn:
        yield from _other_short_odds(tables)
    for step in _STEPS:
        for table, lines in tables.items():
            for line, pay in lines.items():
                if prize_of(pay):
                    continue
                for new_pay in _a_step_away(pay, step):
                    yield _LineChange(table, line, pay, new_pay)


def _other_short_odds(tables: dict[str, dict[str, Pay]]) -> Iterator[_LineChange]:
    for table, lines in tables.items():
        for line, pay in lines.items():
            for new_pay in _SHORT_ODDS:
                if pay in _SHORT_ODDS and new_pay != pay:
                    yield _LineChange(table, line, pay, new_pay)


def _a_step_away(pay: Pay, step: int) -> list[Pay]:
    if step > _LARGEST_SMALL_STEP and step > pay:
        return []
    return [new_pay for new_pay in (pay + step, pay - step) if new_pay > 0]


def _change_in_words(game: Game, change: _LineChange) -> str:
    subject = payer_of(game, change.table).label
    if change.table in game.paytables:
        subject += f" {change.line}"
    new_pay = written_like(change.old_pay, change.new_pay)
    return f"the {subject} paid {pay_words(new_pay)}, and not {pay_words(change.old_pay)}"


def nearest_measures(game: Game, claim: FigureClaim, figures: Figures) -> tuple[TrueMeasure, ...]:
    """The few true figures of a bet that lie nearest to the one claimed."""
    shown = _quoted_measures(game, claim, figures, max(claim.places, _LEAST_PLACES_SHOWN))
    to_claimed_places = _quoted_measures(game, claim, figures, claim.places)
    by_nearness = sorted(shown, key=lambda name: abs(shown[name] - claim.figure))
    nearest = []
    for name in by_nearness[:_MEASURES_SHOWN]:
        figure = replace(claim, figure=shown[name]).text
        nearest.append(TrueMeasure(name, figure, matches=to_claimed_places[name] == claim.figure))
    return tuple(nearest)


def _quoted_measures(
    game: Game, claim: FigureClaim, figures: Figures, places: int
) -> dict[str, Decimal]:
    """Each measure that the claimed one could be mixed up with, as it would be quoted."""
    if game.has_runs:
        return _quoted_on_each_basis(claim, figures, places)
    if claim.measure is Measure.STANDARD_DEVIATION:
        assert figures.variance is not None
        return {
            "standard deviation": rounded_root(figures.variance, places),
            "variance": rounded(figures.variance, places),
        }
    losses = _mean_losses(game, claim.bet, figures)
    shares = {}
    for basis, loss in losses.items():
        shares[f"house edge {basis}"] = loss
    for basis, loss in losses.items():
        shares[f"return {basis}"] = 1 - loss
    if figures.hit_frequency is not None:
        shares["hit frequency"] = figures.hit_frequency
    return {name: rounded(100 * share, places) for name, share in shares.items()}


def _quoted_on_each_basis(claim: FigureClaim, figures: Figures, places: int) -> dict[str, Decimal]:
    """As `_quoted_measures`, for a game with bets that last."""
    quoted = {}
    is_of_the_spread = claim.measure is Measure.STANDARD_DEVIATION
    for per in Per:
        edge = figures.edge_per(per)
        variance = figures.variance_per(per)
        if edge is None or variance is None:
            continue
        if is_of_the_spread:
            quoted[f"standard deviation per {per}"] = rounded_root(variance, places)
            quoted[f"variance per {per}"] = rounded(variance, places)
        else:
            quoted[f"house edge per {per}"] = rounded(100 * edge, places)
            quoted[f"return per {per}"] = rounded(100 * (1 - edge), places)
    if not is_of_the_spread and figures.hit_frequency is not None:
        quoted["hit frequency"] = rounded(100 * figures.hit_frequency, places)
    return quoted


def _mean_losses(game: Game, opening: str, figures: Figures) -> dict[str, Fraction]:
    """A bet's mean loss, over each of the things that people divide it by."""
    edge = figures.house_edge
    losses = {f"per {game.bets[opening].label} bet": edge}
    if game.is_settled_by_hand(game.bets[opening]):
        losses["per total wagered"] = figures.element_of_risk
    elif figures.mean_wager == 1:
        assert figures.chances is not None
        chance_of_push = figures.chances.get(PUSH, 0)
        if 0 < chance_of_push < 1:
            losses["with pushes left out"] = edge / (1 - chance_of_push)
    else:
        staked = [bet.label for bet in game.counted_with(opening) if bet.role is not Role.BONUS]
        most_staked = max(outcome.staked for outcome in figures.outcomes)
        losses["per total wagered"] = figures.element_of_risk
        losses[f"per {listing(staked)} together"] = edge / most_staked
    return losses
