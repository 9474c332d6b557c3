"""A claimed edge that a cap or rounding makes untrue at the table's limits does not pass."""

import pytest

import pitbook

pytestmark = pytest.mark.usefixtures("warm")

# At $200 the cap takes 10 from each of the 48 straight flushes: (512 + 480) / 22,100 = 4.4887%.
CAPPED = "extends: three-card-poker\nbets: {pair-plus: {cap: 6000}}\n"
NO_MAXIMUM = "limits: {maximum: none}\n"


def with_a_claim_at(stake, edge):
    return f"""
claims:
  - {{bet: ante, house-edge: 3.37%}}
  - {{bet: pair-plus, house-edge: 2.32%}}
  - {{bet: pair-plus, stake: {stake}, house-edge: {edge}}}
"""


def certify(path):
    return pitbook.certify(pitbook.load(path))


@pytest.mark.parametrize(
    "claims", ["", with_a_claim_at(10, "2.32%")], ids=["inherited", "at a small stake"]
)
def test_a_cap_that_applies_at_the_maximum_needs_attention(write, claims):
    (warning,) = certify(write(CAPPED + claims)).warnings
    assert "At its limit of $200 the house edge is 4.4887%" in warning


@pytest.mark.parametrize("limits", ["", NO_MAXIMUM], ids=["maximum", "no maximum"])
def test_a_claim_at_the_capped_stake_is_enough(write, limits):
    assert certify(write(CAPPED + limits + with_a_claim_at(200, "4.49%"))).verdict == "passed"


def test_a_cap_that_no_allowed_stake_reaches_passes(write):
    assert certify(write(CAPPED + "limits: {maximum: 150}")).verdict == "passed"


def test_a_cap_with_no_maximum_needs_attention(write):
    (warning,) = certify(write(CAPPED + NO_MAXIMUM)).warnings
    assert "a cap and no maximum" in warning


def test_rounding_that_takes_a_win_at_the_minimum_needs_attention(write):
    # A $1 Banker win is paid nothing, so the edge is the chance that Player wins.
    game = "extends: baccarat\nlimits: {minimum: 1}\nbets: {banker: {commission-rounding: up to 1}}"
    (warning,) = certify(write(game)).warnings
    assert "At its limit of $1 the house edge is 44.6247%" in warning


def test_a_claim_at_a_stake_that_is_only_rounded_does_not_cover_a_cap(write):
    # At $1.50 each of the 3,744 pairs loses 50 cents: (512 + 3,744 / 3) / 22,100 = 7.9638%.
    rounding = "payouts: {smallest-chip: 1}\n"
    game = CAPPED + NO_MAXIMUM + rounding + with_a_claim_at(1.5, "7.96%")
    certification = certify(write(game))
    assert certification.verdict == "attention"
    assert any("a cap and no maximum" in warning for warning in certification.warnings)
