"""Checks a claimed figure against the exact one, and finds what a false one is nearest to."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from certification.figures import Figures
from rules.claims import Claim, Measure
from rules.game import Game, Role
from rules.numbers import rounded, rounded_root
from rules.words import listing

_NEAREST = 3
_PLACES = 4


class TrueMeasure(NamedTuple):
    name: str
    figure: str
    # The claim would have been reproduced, had it been made of this measure.
    matches: bool


@dataclass(frozen=True)
class ClaimCheck:
    claim: Claim
    reproduced: bool
    # The exact figure, to at least the claim's digits.
    found: str
    nearest: tuple[TrueMeasure, ...]


def check_claim(game: Game, claim: Claim, figures: Figures) -> ClaimCheck:
    places = -int(claim.figure.as_tuple().exponent)
    reproduced = figures.measured(claim.measure, places) == claim.figure
    found = Claim(claim.bet, claim.measure, figures.measured(claim.measure, max(places, _PLACES)))
    nearest = () if reproduced else _nearest(game, claim, figures, places)
    return ClaimCheck(claim, reproduced, found.text, nearest)


def _nearest(game: Game, claim: Claim, figures: Figures, places: int) -> tuple[TrueMeasure, ...]:
    def quoted(digits: int) -> dict[str, Decimal]:
        if claim.measure is Measure.STANDARD_DEVIATION:
            return {
                "standard deviation": rounded_root(figures.variance, digits),
                "variance": rounded(figures.variance, digits),
            }
        shares = _shares(game, claim, figures)
        return {name: rounded(100 * share, digits) for name, share in shares.items()}

    unit = "" if claim.measure is Measure.STANDARD_DEVIATION else "%"
    shown, as_claimed = quoted(max(places, 2)), quoted(places)
    names = sorted(shown, key=lambda name: abs(shown[name] - claim.figure))[:_NEAREST]
    return tuple(
        TrueMeasure(name, f"{shown[name]:f}{unit}", as_claimed[name] == claim.figure)
        for name in names
    )


def _shares(game: Game, claim: Claim, figures: Figures) -> dict[str, Fraction]:
    """The percentages that people quote for a bet, each by what it is divided by."""
    label, edge = game.bets[claim.bet].label, figures.house_edge
    losses = {f"per {label} bet": edge}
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
