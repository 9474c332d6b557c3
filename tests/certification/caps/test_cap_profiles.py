"""Profiles that bar a cap, or tie its floor to the maximum bet and the odds."""

import pytest

HEAD = "jurisdiction: Test\ndated: 2026-01-31\nsource: None\n"
STATE = "caps: {barred-under: 50 to 1, cover-maximum-at: 50 to 1}"
# With this line the top odds are 200 to 1, and without it 40 to 1. The maximum is $200.
ROYAL = "paytables: {pair-plus: {mini royal: 200, flush: 3}}\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("requires", "rules", "met"),
    [
        ("caps: {barred: yes}", "", True),
        ("caps: {barred: yes}", "payouts: {cap-per-table: 900000}", False),
        ("bets: {ante: {caps: {barred: yes}}}", "bets: {pair-plus: {cap: 9000}}", True),
        (STATE, "", True),
        (STATE, "payouts: {cap-per-hand: 50000}", False),
        (STATE, ROYAL + "payouts: {cap-per-hand: 10000}", True),
        (STATE, ROYAL + "payouts: {cap-per-table: 9999}", False),
        (STATE, ROYAL + "bets: {ante-bonus: {cap: 10000}}", False),
        (STATE, ROYAL + "payouts: {cap-per-hand: 10000}\nlimits: {maximum: none}", False),
        ("caps: {cover-maximum-at: top odds}", "payouts: {cap-per-hand: 8000}", True),
        ("caps: {cover-maximum-at: top odds}", "payouts: {cap-per-hand: 7999}", False),
        ("least-cap: 5000", "payouts: {cap-per-table: 4999}", False),
        ("return: {minimum: 95%}", "payouts: {cap-per-hand: 8000}", True),
        ("return: {minimum: 95%}", "payouts: {cap-per-hand: 2000}", False),
    ],
)
def test_a_game_is_held_to_the_terms(run, write, requires, rules, met):
    game = write(f"extends: three-card-poker\n{rules}")
    found = run("certify", game, "--profile", write(HEAD + requires), "--format", "json")
    assert found.json["profile"]["passed"] is met


def test_odds_that_are_no_win_are_refused(run, write):
    profile = write(HEAD + "caps: {barred-under: push}")
    assert "odds of a win" in run("certify", "three-card-poker", "--profile", profile).err


PRIZE = """
bets: {{prize: {{stake: 1, cap: {cap}, after-fold: live, paytable: prize}}}}
paytables: {{prize: {{straight flush: $300}}}}
"""


@pytest.mark.parametrize(
    ("parent", "bet", "rules", "met"),
    [
        ("three-card-poker", "prize", PRIZE.format(cap=299), True),
        ("three-card-poker", "prize", PRIZE.format(cap=298), False),
        ("three-card-poker-progressive", "progressive", "bets: {progressive: {cap: 9000}}", False),
    ],
    ids=["the prize less the stake", "a dollar short", "a meter"],
)
def test_a_cap_that_must_cover_the_top_odds_covers_prizes(run, write, parent, bet, rules, met):
    game = write(f"extends: {parent}\n{rules}")
    profile = write(HEAD + "caps: {cover-maximum-at: top odds}")
    found = run("certify", game, "--bet", bet, "--profile", profile, "--format", "json")
    assert found.json["profile"]["passed"] is met


@pytest.mark.parametrize(("least", "met"), [("95%", True), ("96.5%", False)])
def test_a_whole_seat_must_make_the_least_return(run, write, least, met):
    """Alone, the Ante returns 96.63% and Pair Plus 97.68%. Under one cap they return 96.43%."""
    game = write(
        "extends: three-card-poker\nlimits: {maximum: 100}\n"
        "payouts: {cap-per-hand: 4000, cap-per-table: 6000}"
    )
    profile = write(f"{HEAD}return: {{minimum: {least}}}")
    found = run("certify", game, "--profile", profile, "--format", "json").json["profile"]
    unmet = [finding["bet"] for finding in found["requirements"] if not finding["met"]]
    assert unmet == ([] if met else ["all"])
