"""A printed warning says what was found, and nothing of how to mend a file."""

import pytest

from certification.certify import Scope, certify
from rules.loading.loader import load_submission

pytestmark = pytest.mark.slow

SIDE = "bets: {side: {after-fold: live, %s}}"
CASES = {
    "edge": ("paytables: {pair-plus: {straight: 7}}", "pitbook", "loses 0.9412% of each bet."),
    "order": (
        "paytables: {pair-plus: {straight: 3}}",
        "meant:",
        'In the Pair Plus paytable, "straight" is a better hand than "flush" but gets less',
    ),
    "letter": (
        "lettered-paytables:\n"
        "  pair-plus: {A: {based-on: pair-plus}, B: {based-on: A, straight: 3}}",
        "meant:",
        "With Pair Plus table B: In the Pair Plus paytable",
    ),
    "unreached": (
        SIDE % "settle: [{when: player has pair or better, pays: 2}, "
        "{when: player has flush or better, pays: 9}, {pays: loses}]",
        "This line",
        "The Side bet's rule for when the player has flush or better is never reached",
    ),
    "two readings": (
        SIDE % "when: player has a pair, pays: 4",
        "write",
        "It could also mean that hand or any better.",
    ),
    "currency": ("limits: {minimum: £5}", "currency: GBP", "One amount is written with £"),
    "cap": (
        "limits: {maximum: 100}\npayouts: {cap: 2000}\n"
        "claims: [{bet: pair-plus, house-edge: 2.32%}]",
        "stake:",
        "At its limit of $100 the house edge is",
    ),
    "shared cap": (
        "limits: {maximum: 100}\npayouts: {cap-per-hand: 4000}",
        "bet: all",
        "for a seat alone.",
    ),
}


@pytest.mark.parametrize(("rules", "advice", "finding"), CASES.values(), ids=CASES)
def test_advice_is_for_the_terminal_alone(write, rules, advice, finding):
    game = load_submission(str(write(f"extends: three-card-poker\n{rules}\n")))
    judgement = certify(game, Scope()).judgement
    printed = " ".join(judgement.printed_warnings)
    assert advice in " ".join(judgement.warnings)
    assert advice not in printed
    assert finding in printed
    assert "pair-plus" not in printed
