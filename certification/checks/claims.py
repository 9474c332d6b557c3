"""Checks a claim against the exact figure."""

from dataclasses import dataclass, replace

from certification.analysis.analyser import Analyser
from certification.analysis.possible_lines import hands_making
from certification.checks import near_misses
from certification.checks.near_misses import TrueMeasure
from rules.basics.words import listing
from rules.model.claims import AnyClaim, FigureClaim, LineClaim, LineMeasure
from rules.model.paytables import pays_for
from rules.wording.bets import bet_pay_text

_PLACES = 4


@dataclass(frozen=True)
class ClaimCheck:
    claim: AnyClaim
    reproduced: bool
    # The exact figure, to at least the claim's digits.
    found: str
    explanations: tuple[str, ...] = ()
    nearest: tuple[TrueMeasure, ...] = ()


def check_claim(analyser: Analyser, claim: AnyClaim) -> ClaimCheck:
    if isinstance(claim, FigureClaim):
        return _check_figure(analyser, claim)
    return (
        _check_pay(analyser, claim)
        if claim.measure is LineMeasure.PAYS
        else _check_count(analyser, claim)
    )


def _check_figure(analyser: Analyser, claim: FigureClaim) -> ClaimCheck:
    figures = analyser.figures_for(claim)
    found = replace(claim, figure=figures.measured(claim.measure, max(claim.places, _PLACES))).text
    if figures.reproduces(claim):
        return ClaimCheck(claim, True, found)
    nearest = near_misses.nearest_measures(analyser.game, claim, figures)
    return ClaimCheck(
        claim, False, found, tuple(near_misses.explain(analyser, claim, nearest)), nearest
    )


def _check_pay(analyser: Analyser, claim: LineClaim) -> ClaimCheck:
    game = analyser.game
    bet = game.bets[claim.bet]
    pays = pays_for(game, bet, claim.line)
    found = sorted({bet_pay_text(bet, pay) for pay in pays})
    off_by_the_stake = any(pay and pay > 0 and abs(pay - claim.figure) == 1 for pay in pays)
    hint = ['It is off by one, as when "for 1" and "to 1" are mixed up.'] * (
        off_by_the_stake and len(pays) == 1
    )
    return ClaimCheck(
        claim, found == [bet_pay_text(bet, claim.figure)], listing(found), tuple(hint)
    )


def _check_count(analyser: Analyser, claim: LineClaim) -> ClaimCheck:
    """Tables count either the hands that make a line, or the whole deals in which it is paid."""
    game, bet = analyser.game, analyser.game.bets[claim.bet]
    deals = sum(
        outcome.combinations
        for outcome in analyser.analyse(bet.opened_by).outcomes
        if any(part.bet == bet.name and part.line == claim.line_name for part in outcome.parts)
    )
    if deals and claim.figure == deals:
        return ClaimCheck(claim, True, claim.text)
    if claim.line is None:
        return ClaimCheck(claim, claim.figure == deals, f"{deals:,}")
    lookup = game.lookup_of(bet)
    if claim.figure == (hands := hands_making(game, lookup, claim.line)):
        return ClaimCheck(claim, True, claim.text)
    also = [f"{hands:,} hands make this line, and it is paid in {deals:,} deals."] * (
        deals not in (0, hands)
    )
    bare = replace(lookup, table=replace(lookup.table, lines=()))
    if claim.figure == hands_making(game, bare, claim.line):
        also.append("It counts in the special hands, which this paytable pays on their own lines.")
    return ClaimCheck(claim, False, f"{hands:,}", tuple(also))
