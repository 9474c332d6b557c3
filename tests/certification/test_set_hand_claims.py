"""What a claim about the house way does, and does not, vouch for."""

import pytest

from certification.analysis.exposure import exposed
from certification.certify import Scope, certify
from certification.checks.verdict import Cause
from rules.basics.errors import InputError
from rules.loading.loader import load_game

DECK = "deck: {cards: Ad Ah As Kd Kh Ks Qd Qh Qs Jd Jh Js 9d 9h 9s 7d 7h 7s, jokers: 1}\n"
AT_BEST = "{bet: main, house-edge: -3.0945%}"
BY_HOUSE_WAY = "{bet: main, play: house way, house-edge: 3.4427%}"
CAP_WITH_NO_MAXIMUM = "limits: {maximum: none}\nbets: {main: {cap: 100}}\n"


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        (f"claims: [{BY_HOUSE_WAY}]", "no claim of its edge, only of house edge by the house way"),
        (f"{CAP_WITH_NO_MAXIMUM}claims: [{AT_BEST}, {BY_HOUSE_WAY}]", "a cap and no maximum"),
    ],
    ids=["best play", "a cap"],
)
def test_a_claim_of_the_house_way_covers_nothing_else(rules, warning, variant, warm):
    game = variant(DECK + rules, extends="pai-gow-poker")
    reasons = certify(game, Scope(bets=["main"]), warm).judgement.reasons
    (unclaimed,) = [reason for reason in reasons if reason.cause is Cause.EDGE_NOT_CLAIMED]
    assert warning in unclaimed.text


def test_a_seen_card_is_not_said_to_be_worth_nothing():
    with pytest.raises(InputError, match="cannot be exposed where hands are set"):
        exposed(load_game("pai-gow-poker"), {"dealer": 1})
