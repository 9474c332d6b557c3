"""Checks a claim against the exact figure."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, assert_never

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.analysis.possible_lines import hands_making
from certification.checks.claims import near_misses
from certification.checks.claims.near_misses import TrueMeasure
from certification.checks.claims.other_play import how_to_claim_the_other_setting
from certification.checks.pays import pay_alike
from rules.basics.numbers import rounded
from rules.basics.words import listing
from rules.keys.pays import pays_key
from rules.model.claims import (
    METER_MEASURES,
    AnyClaim,
    FigureClaim,
    LineClaim,
    LineMeasure,
    Measure,
    Per,
    SeatClaim,
)
from rules.model.game import Game
from rules.model.pays import Pay
from rules.model.paytables import pays_for
from rules.wording.bets.rows import bet_pay_text

if TYPE_CHECKING:
    from certification.analysis.prizes.returns import PrizeReturns

# A figure that is found is given to at least this many decimal places.
_LEAST_PLACES = 4
_PLACES_OF_MONEY = 2
_PLACES_OF_A_FREQUENCY = 8

_NO_HIT_FREQUENCY = (
    "Where hands are split, the chance that a whole round wins is not counted. Take the claim out, "
    "or claim another measure."
)
_NOTHING_TO_DIVIDE_BY = "The bet is never won or lost, so it has no such figure."
_NO_COMBINATIONS = (
    "A bet that lasts, or whose spots differ, has no one number of combinations. Claim its house "
    "edge or its hit frequency."
)


@dataclass(frozen=True)
class ClaimCheck:
    """The verdict on one claim, with the reasons if it is false."""

    claim: AnyClaim
    reproduced: bool
    # The exact figure, to at least the claim's digits. Certificates store it, so its spelling is
    # frozen, and none of it may come from `rules.wording`. None where the figure cannot be counted.
    found: str | None
    # Sentences that say how a false claim may have come about.
    explanations: tuple[str, ...] = ()
    # The true figures that lie nearest to a false one.
    nearest: tuple[TrueMeasure, ...] = ()
    # For a claim of a pay: what was found, as the game's file writes it.
    pays_in_words: str | None = None
    # How to mend the claim in its file. It follows the explanations, but not on a printed page.
    advice: str = ""

    @property
    def explanations_and_advice(self) -> list[str]:
        return list(filter(None, [*self.explanations, self.advice]))

    @property
    def found_in_words(self) -> str | None:
        """What was found, for a person to read."""
        return self.pays_in_words or self.found


def check_claim(analyser: Analyser, claim: AnyClaim) -> ClaimCheck:
    if isinstance(claim, FigureClaim):
        return _check_figure(analyser, claim)
    if isinstance(claim, SeatClaim):
        return _check_ceiling(analyser, claim)
    match claim.measure:
        case LineMeasure.PAYS:
            return _check_pay(analyser.game, claim)
        case LineMeasure.COMBINATIONS:
            return _check_count(analyser, claim)
        case _:
            assert_never(claim.measure)


def _check_figure(analyser: Analyser, claim: FigureClaim) -> ClaimCheck:
    figures = analyser.figures_for(claim)
    places = _PLACES_OF_MONEY if claim.measure is Measure.BREAK_EVEN_METER else _LEAST_PLACES
    exact = figures.measured(claim.measure, max(claim.places, places), claim.per)
    if exact is None and figures.prizes:
        return _check_within_bounds(claim, figures, figures.prizes)
    if exact is None:
        why = _NO_HIT_FREQUENCY if claim.per is Per.MADE else _NOTHING_TO_DIVIDE_BY
        return ClaimCheck(claim, reproduced=False, found=None, explanations=(why,))
    found = replace(claim, figure=exact).text
    if figures.reproduces(claim):
        return ClaimCheck(claim, reproduced=True, found=found)
    if figures.prizes:
        from certification.checks.prizes.near_misses import explain_prize_claim

        if sentences := tuple(explain_prize_claim(analyser, claim, figures.prizes)):
            return ClaimCheck(claim, reproduced=False, found=found, explanations=sentences)
    if claim.measure in METER_MEASURES:
        return ClaimCheck(claim, reproduced=False, found=found)
    nearest = near_misses.nearest_measures(analyser.game, claim, figures)
    explanations = tuple(near_misses.explain(analyser, claim, nearest))
    if figures.bet != claim.name:
        label = analyser.game.figured_bets[figures.bet].label
        explanations = (f"It names no spot, and is false of {label}.", *explanations)
    return ClaimCheck(
        claim,
        reproduced=False,
        found=found,
        explanations=explanations,
        nearest=nearest,
        advice=how_to_claim_the_other_setting(analyser, claim),
    )


def _check_within_bounds(
    claim: FigureClaim, figures: Figures, returns: "PrizeReturns"
) -> ClaimCheck:
    """A long-run return that is only bounded is reproduced if both bounds round to the claim."""
    if returns.long_run is None:
        why = "The meter is never won, so it has no such figure."
        return ClaimCheck(claim, reproduced=False, found=None, explanations=(why,))
    if figures.reproduces(claim):
        return ClaimCheck(claim, reproduced=True, found=claim.text)
    why = (
        f"It is known only to lie from {returns.long_run.text}, and a claim must be true of both "
        "to its own digits."
    )
    return ClaimCheck(claim, reproduced=False, found=None, explanations=(why,))


def _check_ceiling(analyser: Analyser, claim: SeatClaim) -> ClaimCheck:
    from certification.checks.shared_caps import ceiling_of

    ceiling = ceiling_of(analyser, claim.measure, max(claim.places, _LEAST_PLACES))
    found = replace(claim, figure=ceiling).text
    if ceiling <= claim.figure:
        return ClaimCheck(claim, reproduced=True, found=found)
    why = f"The edge may be as much as {found}, and a ceiling is rounded up."
    return ClaimCheck(claim, reproduced=False, found=found, explanations=(why,))


def _check_pay(game: Game, claim: LineClaim) -> ClaimCheck:
    """A range of points may span several lines, and then the claim must be true of them all."""
    bet = game.bets[claim.bet]
    pays = pays_for(game, bet, claim.line)
    reproduced = bool(pays) and all(pay_alike(bet, pay, claim.figure) for pay in pays)
    explanations = []
    if _is_off_by_the_stake(pays, claim.figure):
        explanations.append('It is off by one, as when "for 1" and "to 1" are mixed up.')
    found = pays_key(bet, pays)
    words = listing(sorted({bet_pay_text(bet, pay) for pay in pays})) if pays else found
    return ClaimCheck(claim, reproduced, found, tuple(explanations), pays_in_words=words)


def _is_off_by_the_stake(pays: list[Pay | None], claimed: Pay) -> bool:
    if len(pays) != 1:
        return False
    (pay,) = pays
    return pay is not None and pay > 0 and abs(pay - claimed) == 1


def _check_count(analyser: Analyser, claim: LineClaim) -> ClaimCheck:
    """Tables count either the hands that make a line, or the whole deals in which it is paid."""
    game = analyser.game
    if game.bets[claim.bet].lasting or len(game.figured_as(game.bets[claim.bet].opened_by)) > 1:
        return ClaimCheck(claim, reproduced=False, found=None, explanations=(_NO_COMBINATIONS,))
    deals = _deals_paid_on_line(analyser, claim)
    if deals and claim.figure == deals:
        return ClaimCheck(claim, reproduced=True, found=claim.text)
    if _has_no_fixed_cards(game, claim):
        why = _why_no_combinations(analyser, claim, deals)
        return ClaimCheck(claim, reproduced=False, found=None, explanations=(why,))
    if claim.line is None:
        # The win of a bet with its own `pays` has no hands to count.
        return ClaimCheck(claim, reproduced=claim.figure == deals, found=f"{deals:,}")

    lookup = game.lookup_of(game.bets[claim.bet])
    hands = hands_making(game, lookup, claim.line)
    if claim.figure == hands:
        return ClaimCheck(claim, reproduced=True, found=claim.text)

    explanations = []
    if deals not in (0, hands):
        explanations.append(f"{hands:,} hands make this line, and it is paid in {deals:,} deals.")
    without_lines = replace(lookup, table=replace(lookup.table, lines=()))
    if claim.figure == hands_making(game, without_lines, claim.line):
        explanations.append(
            "It counts in the special hands, which this paytable pays on their own lines."
        )
    return ClaimCheck(claim, reproduced=False, found=f"{hands:,}", explanations=tuple(explanations))


def _has_no_fixed_cards(game: Game, claim: LineClaim) -> bool:
    """Whether a claim's line is about a hand that takes card after card."""
    bet = game.bets[claim.bet]
    if game.is_settled_by_hand(bet):
        return True
    if claim.line is None or game.repeating_draw is None:
        return False
    return game.hands[game.lookup_of(bet).hand].only_place == game.repeating_draw.to


def _why_no_combinations(analyser: Analyser, claim: LineClaim, deals: int) -> str:
    figures = analyser.analyse(analyser.game.bets[claim.bet].opened_by)
    per_round = rounded(Fraction(deals, figures.combinations), _PLACES_OF_A_FREQUENCY)
    return (
        "A hand that takes card after card has no one number of combinations. This line is paid "
        f"{per_round:f} times in a round."
    )


def _deals_paid_on_line(analyser: Analyser, claim: LineClaim) -> int:
    bet = analyser.game.bets[claim.bet]
    deals = 0
    for outcome in analyser.analyse(bet.opened_by).outcomes:
        if any(part.bet == bet.name and part.line == claim.line_name for part in outcome.parts):
            deals += outcome.combinations
    return deals
