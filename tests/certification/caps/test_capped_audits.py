"""Audits share the table's cap across the rows of a round."""

import pytest

from tests.support import SCENARIOS

GAME = SCENARIOS / "variants" / "table-caps.yaml"
HEADER = "round,seat,player,dealer,ante,pair-plus,choice,net\n"
# The seats claim $4,000, $3,600 and $30 of $6,000. Another round lies between their rows.
ROWS = """\
1,1,9h Th Jh,Ks 7d 2c,100,100,play,{}
2,1,9h Th Jh,Ks 7d 2c,100,100,play,4000
1,2,5s 5h 5d,Ks 7d 2c,100,100,play,{}
1,3,8s 8h 3d,Ks 7d 2c,10,10,play,{}
"""


@pytest.fixture
def audit(run, write):
    return lambda text, game=GAME: (
        run("audit", game, write(text, "log.csv"), "--format", "json").json
    )


def test_right_shares_pass(audit):
    found = audit(HEADER + ROWS.format(3145, 2831, 24))
    assert found["passed"]
    assert "table-cap" not in [gap["what"] for gap in found["not_checked"]]


def test_seats_that_were_paid_as_if_alone_forgot_the_cap(audit):
    mispays = audit(HEADER + ROWS.format(4000, 3600, 30))["mispays"]
    assert [mispay["correct"] for mispay in mispays] == ["3145.00", "2831.00", "24.00"]
    assert all("cap-missed" in mispay.values() for mispay in mispays)


def test_no_seat_is_blamed_for_a_share_that_an_unreadable_row_may_explain(audit):
    found = audit(HEADER + ROWS.format(3145, 2831, 24).replace("5s 5h 5d", "5s 5h 5x"))
    assert not found["passed"]
    assert found["mispays"] == []


def test_a_log_with_no_seats_says_that_the_cap_may_be_unchecked(audit):
    found = audit("round,player,dealer,pair-plus,net\n1,9h Th Jh,Ks 7d 2c,100,4000\n")
    assert "table-cap" in [gap["what"] for gap in found["not_checked"]]


def test_a_seat_with_a_row_for_each_bet_shares_its_cap(audit, write):
    game = write("extends: roulette-single-zero\npayouts: {cap-per-hand: 400}")
    rows = "round,seat,spin,bet,stake,net\n1,1,17,straight 17,10,{}\n1,1,17,black,100,100\n"
    assert audit(rows.format(300), game)["passed"]
    assert len(audit(rows.format(350), game)["mispays"]) == 1
