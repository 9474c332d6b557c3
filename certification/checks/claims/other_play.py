"""False claims that come of assuming other play, or another deal."""

from dataclasses import replace
from fractions import Fraction
from typing import assert_never

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from rules.basics.numbers import percent
from rules.model.claims import FigureClaim, Measure

# What a cut card adds to the edge falls as the shoe grows: published figures are about 0.02% with
# six decks, and 0.11% with one. A claim is near enough within this, over the number of cards.
_MOST_FOR_A_CUT_CARD = Fraction(1, 10)


def true_of_the_chart(analyser: Analyser, claim: FigureClaim) -> str | None:
    """A sentence that says so, if a claim holds for a player who follows the chart of totals."""
    if not analyser.game.is_settled_by_hand(analyser.game.bets[claim.bet]):
        return None
    if not analyser.under_chart(claim.stake).reproduces(claim):
        return None
    return (
        f"{claim.text} is true of play by the chart of totals, which most published figures "
        "assume. Claims are held to best play, which looks at the exact cards."
    )


def may_be_a_cut_card(analyser: Analyser, claim: FigureClaim) -> str | None:
    """A sentence that says so, if a claim is a little worse for the player than the chart is."""
    game = analyser.game
    if not game.is_settled_by_hand(game.bets[claim.bet]):
        return None
    by_chart = analyser.under_chart(claim.stake)
    claimed_edge = _as_house_edge(claim, by_chart)
    if claimed_edge is None:
        return None
    if not 0 < claimed_edge - by_chart.house_edge <= _MOST_FOR_A_CUT_CARD / game.shoe.size:
        return None
    return (
        f"{claim.text} is a little worse for the player than play by the chart of totals, whose "
        f"house edge is {percent(by_chart.house_edge)}. Dealing to a cut card may be the cause. "
        "That is not counted here, where every round is off the top of a fresh shoe."
    )


def _as_house_edge(claim: FigureClaim, figures: Figures) -> Fraction | None:
    """The house edge that a claim amounts to, if it is about the mean loss."""
    share = Fraction(claim.figure) / 100
    match claim.measure:
        case Measure.HOUSE_EDGE:
            return share
        case Measure.RETURN:
            return 1 - share
        case Measure.ELEMENT_OF_RISK:
            return share * figures.mean_wager
        case Measure.HIT_FREQUENCY | Measure.STANDARD_DEVIATION:
            return None
        case Measure.FIXED_RETURN | Measure.METER_RETURN:
            return None
        case Measure.BREAK_EVEN_METER | Measure.LONG_RUN_RETURN:
            return None
        case _:
            assert_never(claim.measure)


def true_of_the_other_setting(analyser: Analyser, claim: FigureClaim) -> str | None:
    """A sentence that says so, if a claim takes best play for the house way, or the reverse."""
    game = analyser.game
    if game.setting is None or not game.decides(game.bets[claim.bet]):
        return None
    other = replace(claim, by_house_way=not claim.by_house_way)
    if not analyser.figures_for(other).reproduces(other):
        return None
    if claim.by_house_way:
        return f"{claim.text} is true of best play."
    return (
        f"{claim.text} is true of a player who sets the house way, as most published figures "
        "assume."
    )


def how_to_claim_the_other_setting(analyser: Analyser, claim: FigureClaim) -> str:
    """What to change in the file, if a claim is true of the other way of setting a hand."""
    if not true_of_the_other_setting(analyser, claim):
        return ""
    if claim.by_house_way:
        return 'To claim that, leave out "play".'
    return 'To claim that, add "play: house way".'
