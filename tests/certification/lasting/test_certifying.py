"""`certify` on games with bets that last: spots, bases, claims, refusals and certificates."""

import pytest

import pitbook
from rules.basics.errors import InputError
from tests.certification.lasting.dice_games import (
    CRAPLESS_NAME,
    CRAPS,
    CRAPS_NAME,
    PRISON_FILE,
    SMALL_DICE,
)
from tests.support import slow


@pytest.fixture
def claiming(write):
    def claiming(claim, more=""):
        return write(f"extends: {CRAPS_NAME}\n{more}\nclaims:\n  - {{{claim}}}\n")

    return claiming


@pytest.mark.parametrize("game", [slow(CRAPS_NAME), slow(CRAPLESS_NAME), PRISON_FILE])
def test_it_passes_and_its_certificate_verifies(run, game):
    assert run("certify", game, "--strict", "--certificate", "game.json").status == 0
    assert "VERIFIED" in run("verify", "game.json", "--strict").out


def test_a_spot_is_reported_under_its_name(run):
    bets = run("certify", CRAPS_NAME, "--bet", "Place 6", "--format", "json").json["bets"]
    assert list(bets) == ["place 6"]
    assert bets["place 6"]["house_edge"] == "1/66"
    assert bets["place 6"]["edge_per_resolved"] == "1/66"
    assert bets["place 6"]["edge_per_roll"] == "1/216"


def test_a_bet_stands_for_all_its_spots_and_a_stake_for_one_or_all(run):
    stakes = ["--stake", "place=5", "--stake", "place 6=6"]
    arguments = ["--bet", "place", *stakes, "--certificate", "place.json", "--format", "json"]
    bets = run("certify", CRAPS_NAME, *arguments).json["bets"]
    assert len(bets) == 6
    assert bets["place 6"]["house_edge"] == "1/66"
    assert bets["place 8"]["house_edge"] == "1/11"
    assert run("verify", "place.json").status == 0


def test_figures_for_several_spots_at_once_are_refused():
    with pytest.raises(InputError, match='Name one, as in "place 4"'):
        pitbook.analyse(CRAPS, "place")


def test_counts_that_a_float_cannot_hold_are_strings(run):
    bets = run("certify", CRAPS_NAME, "--bet", "fire", "--bet", "pass", "--format", "json").json
    assert int(bets["bets"]["fire"]["combinations"]) > 2**53
    assert isinstance(bets["bets"]["fire"]["combinations"], str)
    assert bets["bets"]["pass"]["combinations"] == 495


def test_spots_that_are_alike_share_a_line(run):
    words = run("certify", CRAPS_NAME).words
    assert "Per bet made Per bet resolved Per roll" in words
    assert "Place 6 and 8 1/66 1.5152% 1.5152% 0.4630%" in words
    assert "Pass Pass Odds 3.7778 0.3743% 7/1870" in words


@pytest.mark.parametrize(
    ("claim", "explanation"),
    [
        ("bet: dont-pass, house-edge: 1.40%", "the house edge per bet resolved"),
        ("bet: place 6, house-edge: 0.46%", "the house edge per roll"),
        ("bet: pass, per: roll, house-edge: 1.41%", "the house edge per bet made"),
        ("bet: place 5, house-edge: 1.52%", "1.52% is true of Place 6"),
        ("bet: place, house-edge: 6.67%", "It names no spot, and is false of Place 5"),
        ("bet: place 6, house-edge: 1.82%, stake: 30", "is not 1.82%"),
        ("bet: hard, line: 6, combinations: 1", "no one number of combinations"),
    ],
)
def test_a_false_claim_is_explained(run, claiming, claim, explanation):
    result = run("certify", claiming(claim), "--bet", "pass", "--bet", "dont-pass", *BY_SPOT)
    assert result.status == 1
    assert explanation in result.words


BY_SPOT = ["--bet", "place", "--bet", "hard"]


def test_a_claim_serves_only_for_spots_with_the_same_figures(run, claiming):
    game = claiming("bet: place 6, house-edge: 1.52%", "paytables: {place: {8: 1 to 1}}")
    warnings = run("certify", game, "--bet", "place", "--format", "json").json["warnings"]
    assert "The Place 8 bet has no claim. Its house edge comes to 9.0909%." in warnings
    assert not any("Place 6" in warning for warning in warnings)


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        ("bet: pass, per: hour, house-edge: 1%", "bet resolved"),
        ("bet: pass, per: roll, hit-frequency: 1%", "only per bet made"),
        ("bet: come 5, house-edge: 20%", "from when it is made"),
        ("bet: place 7, house-edge: 1%", "no Place bet on"),
    ],
)
def test_a_claim_that_cannot_be_meant_is_refused(claiming, claim, message):
    with pytest.raises(InputError, match=message):
        pitbook.load(claiming(claim))


@pytest.mark.slow
@pytest.mark.parametrize(
    "limits", ["{minimum: 5, maximum: 500}", slow("{minimum: 25, maximum: 5000}")]
)
def test_ordinary_limits_draw_no_warning(variant, limits):
    assert pitbook.certify(variant(f"limits: {limits}", extends=CRAPS_NAME)).warnings == []


def test_a_cap_at_the_limit_still_does(run, write):
    game = write(f"extends: {CRAPS_NAME}\nbets: {{place: {{cap: 100, limits: {{maximum: 500}}}}}}")
    assert "At its limit of $498" in run("certify", game, "--bet", "place 6").words


def test_rounding_up_on_free_odds_gives_the_player_the_edge(run, write):
    game = write(f"extends: {CRAPS_NAME}\npayouts: {{round: up}}")
    words = run("certify", game, "--bet", "pass-odds").words
    assert "Rounding gives the player the edge on a $1 Pass Odds bet" in words


@pytest.mark.parametrize(
    ("change", "bet", "warning"),
    [
        (
            "bets: {dont-pass: {lasts: {made-when: {any: [no point, point is set]}}}}",
            "dont-pass",
            "the house loses 33.3333% of it",
        ),
        (
            "paytables: {odds: {4: 1 to 1, 6: 7 to 5}}",
            "pass-odds",
            "made when the point is 6: the house loses 9.0909% of it",
        ),
        (
            # Its first roll wins 8 times in 36, and loses 4.
            "bets: {come: {lasts: {taken-down: {any: [it has no number, it has a number]}}}}",
            "come",
            "that allows it: the house loses 11.1111% of it",
        ),
    ],
    ids=["made late", "hidden in a mean", "taken down"],
)
def test_a_moment_that_favours_the_player_is_a_warning(run, write, change, bet, warning):
    assert warning in run("certify", write(f"extends: {CRAPS_NAME}\n{change}"), "--bet", bet).words


@pytest.mark.parametrize(
    ("bet", "cause"),
    [
        (
            "{lasts: {moves-to: box number}, when: it has no number and dice total 4, "
            "pays: 1 to 1, loses-when: it has no number and dice total 2}",
            "it may never end",
        ),
        (
            "{lasts: {made-when: point is set and no point}, when: dice total 2, pays: 1 to 1, "
            "loses-when: dice total 4}",
            "may never come to a moment at which it can be made",
        ),
    ],
)
def test_a_bet_with_no_figures_is_refused_with_the_cause(run, write, bet, cause):
    game = write(f"{SMALL_DICE}  odd: {bet}\n")
    result = run("certify", game)
    assert result.status == 2
    assert cause in " ".join(result.err.split())
    assert cause in " ".join("".join(run("validate", game)[1:]).split())


@pytest.mark.slow
def test_a_bet_with_too_many_states_is_refused(run, write):
    game = write("""
        format: 1
        name: Many numbers
        dice: {faces: 1 to 12}
        round: [{roll: 2}]
        table: {last: [{when: dice total 2 to 24, becomes: the total}]}
        bets:
          most:
            lasts: {collects: 3 to 14}
            when: it has them all
            pays: 9 to 1
            loses-when: dice total the last
        """)
    result = run("certify", game)
    assert result.status == 2
    assert "over 20,000 states" in " ".join(result.err.split())
