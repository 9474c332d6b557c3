"""Lettered paytables, side bets played for together, and marked pays, each with the others."""

from fractions import Fraction
from pathlib import Path

import pytest

import pitbook
from certification.checks.review import review, review_every_letter
from rules.basics.errors import InputError
from rules.loading.loader import load_submission
from rules.model.versions import choices_to_check

POKER = "extends: three-card-poker\n"
HANDS = 22_100


def test_a_letter_may_add_a_line_that_another_bet_already_has(write):
    # The Ante Bonus pays on a straight, so both letters make the same tests of the game as a whole.
    text = """
lettered-paytables:
  pair-plus:
    A: {straight flush: 40, three of a kind: 30, flush: 4, pair: 1}
    B: {based-on: A, straight: 9}
"""
    versions = pitbook.certify(pitbook.load(write(POKER + text))).versions
    without, with_straight = (version.certification.bets["pair-plus"] for version in versions)
    # The published table loses 512 units in all, and pays 6 on each of 720 straights.
    assert without.house_edge == Fraction(512 + 720 * 7, HANDS)
    assert with_straight.house_edge == Fraction(512 - 720 * 3, HANDS)


def colour_bets(letters, after_fold="forfeited"):
    """A game with a bet on one colour for each name, which has these lettered pays."""
    bet = (
        f"{{when: player has one colour, pays: 2, needs: ante, after-fold: {after_fold}, "
        "limits: {minimum: 1, maximum: 5}}"
    )
    lines = [
        "limits: {minimum: 25}",
        "rankings: {three-card: {specials: {one colour: {colour: same}}}}",
        "bets:",
        *(f"  {name}: {bet}" for name in letters),
        "lettered-paytables:",
        *(f"  {name}: {{{pays}}}" for name, pays in letters.items()),
    ]
    return POKER + "\n".join(lines)


TWO_OF_EACH = {"colour": "A: 2, B: 4", "again": "A: 2, B: 4"}


@pytest.mark.slow
def test_two_side_bets_may_gain_together_under_just_one_pair_of_letters(write):
    game = load_submission(write(colour_bets(TWO_OF_EACH)))
    [warning] = [warning for warning in pitbook.certify(game).warnings if "together" in warning]
    assert warning.startswith("With Colour table B and Again table B: The player has the edge")
    assert any(fault.message == warning for fault in review_every_letter(game).warnings)


def test_side_bets_that_no_play_bears_on_are_not_tried_in_every_pairing(write):
    game = load_submission(write(colour_bets(TWO_OF_EACH, after_fold="live")))
    assert {"colour": "B", "again": "B"} not in choices_to_check(game)


def test_too_many_pairings_are_refused(write):
    pays = ", ".join(f"T{number}: 2" for number in range(15))
    with pytest.raises(InputError, match="225 versions"):
        load_submission(write(colour_bets({"colour": pays, "again": pays})))


def doubts(warnings):
    return [warning for warning in warnings if "less than the stake" in warning]


ODDS_ON = {
    "marked": POKER + "paytables: {pair-plus: {pair: 3 to 4 odds-on}}",
    "decimal": POKER + "paytables: {pair-plus: {pair: 0.75 to 1}}",
    "own pay": "extends: roulette-single-zero\nbets: {split: {pays: 3 to 4 odds-on}}",
    "letter": "extends: roulette-single-zero\nlettered-paytables: {split: {A: 3 to 4 odds-on}}",
}


@pytest.mark.parametrize("kind", ODDS_ON)
def test_a_pay_that_was_in_no_doubt_is_in_none_when_verified(run, write, kind):
    certified = run("certify", write(ODDS_ON[kind]), "--certificate", "c.json", "--format", "json")
    verified = run("verify", "c.json", "--format", "json")
    assert not doubts(certified.json["warnings"])
    assert not doubts(verified.json["warnings"])


@pytest.mark.parametrize("kind", ["marked", "own pay"])
def test_nor_in_a_new_variant(run, write, kind):
    assert run("new", write(ODDS_ON[kind]), "house.yaml").status == 0
    warnings = review(load_submission(Path("house.yaml"))).warnings
    assert not doubts(fault.message for fault in warnings)


def test_a_doubtful_pay_stays_so_when_verified(run, write):
    run(
        "certify",
        write(POKER + "paytables: {pair-plus: {pair: 3 to 4}}"),
        "--certificate",
        "c.json",
    )
    assert len(doubts(run("verify", "c.json", "--format", "json").json["warnings"])) == 1
