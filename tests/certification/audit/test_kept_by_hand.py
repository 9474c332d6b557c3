"""Logs with the habits of people who keep them by hand, or write them from a script."""

import pytest

POKER = "three-card-poker"
HEADER = "round,seat,player cards,dealer cards,choice,ante,net"
# Three of a kind wins the Ante, the Play and an Ante Bonus of 4 to 1.
TRIPS = "1,1,7s 7h 7d,Qs 4h 2d,play,10,60"


@pytest.fixture
def audit(run, write, warm):
    def audit(game, *lines):
        return run("audit", game, str(write("\n".join(lines), "log.csv")), "--format", "json")

    return audit


def not_checked(result):
    return {gap["what"]: gap["why"] for gap in result.json["not_checked"]}


def test_a_pass_does_not_vouch_for_money_in_ignored_columns(audit):
    result = audit(POKER, f"{HEADER},6 Card Bonus,Notes,Amount paid", f"{TRIPS},5,new dealer,880")
    why = not_checked(result)["columns"]
    assert why == '"6 Card Bonus" and "Amount paid" may hold money that was not read'


def test_a_pass_does_not_vouch_for_a_raise_of_the_wrong_size(audit):
    assert "stakes" in not_checked(audit(POKER, f"{HEADER},play", f"{TRIPS},50"))
    assert "stakes" not in not_checked(audit(POKER, f"{HEADER},play", f"{TRIPS},10"))


def test_a_column_of_wins_beside_one_of_losses_is_not_offered_as_the_net(audit):
    result = audit("roulette-single-zero", "round,spin,red,Win,Loss", "1,2,10,0,10")
    assert 'Add a column "net" with "Win" less "Loss".' in result.err
    assert "Win=net" not in result.err


def test_a_bet_on_a_side_may_be_its_initial(audit):
    header = "round,player cards,banker cards,bet,amount,net"
    rows = [f"1,2c 3c,9s Kd,{bet}" for bet in ("B,100,95", "p,10,-10", "T,5,-5")]
    assert audit("baccarat", header, *rows).json["passed"]


def test_an_initial_that_fits_two_bets_is_unreadable(audit):
    header = "round,dragon cards,tiger cards,bet,amount,net"
    result = audit("dragon-tiger", header, "1,2c,9s,T,10,10")
    assert [row["column"] for row in result.json["rejected"]] == ["bet"]
