"""Logs with the habits of people who keep them by hand, or write them from a script."""

import pytest

POKER = "three-card-poker"
HEADER = "round,seat,player cards,dealer cards,choice,ante,net"
# Three of a kind wins the Ante, the Play and an Ante Bonus of 4 to 1.
TRIPS = "1,1,7s 7h 7d,Qs 4h 2d,play,10,60"
OTHER_DEAL = "1,1,7s 5d 2h,Ks 4h 2d,fold,10,-10"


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


CARD_COLUMNS = "round,P1,P2,P3,B1,B2,B3,winner"


@pytest.mark.parametrize(
    "rows",
    [
        # A natural 9 beats 5. Then 3 draws a 3, and loses to a banker who stands on 7.
        ["1,9,K,0,2,3,0,P", "2,A,2,3,10,7,0,B"],
        ["1,9s,Kd,0,2c,3c,0,P", "2,As,2d,3d,10c,7c,0,B"],
        ["1,9,0,-1,2,3,-1,P", "2,1,2,3,0,7,-1,B"],
        ["1,9,0,NaN,2,3,NULL,P", "2,1,2,3.0,0,7,NaN,B"],
        # Here the player draws a ten.
        ["1,9,0,,2,3,,P", "2,1,2,0,0,7,,B"],
    ],
)
def test_a_card_that_was_not_drawn_may_be_marked(audit, rows):
    assert audit("baccarat", CARD_COLUMNS, *rows).json["passed"]


def test_a_zero_for_no_card_does_not_hide_a_missed_draw(audit):
    result = audit("baccarat", CARD_COLUMNS, "1,A,2,0,K,7,0,B")
    assert "The player should have drawn" in result.json["impossible"][0]["why"]


@pytest.mark.parametrize(
    "rows", [["1,9,0,0,2,3,0,P", "2,1,2,0,0,7,0,B"], ["1,9,K,0,2,3,,P", "2,A,2,0,K,7,,B"]]
)
def test_a_zero_that_may_be_a_ten_or_no_card_accuses_nobody(audit, rows):
    result = audit("baccarat", CARD_COLUMNS, *rows).json
    assert result["impossible"] == []
    assert len(result["rejected"]) == 2
    assert "could be a ten-value card or no card" in result["rejected"][0]["why"]


def test_the_column_that_holds_no_card_is_the_one_named(audit):
    (row,) = audit("baccarat", CARD_COLUMNS, "1,9,K,,2,3,x,P").json["rejected"]
    assert row["why"].startswith('B3: "x" is not a card.')


@pytest.mark.parametrize("missing", ["n/a", "NaN", "-"])
def test_a_mark_for_no_round_is_not_a_rounds_name(audit, missing):
    result = audit(POKER, HEADER, missing + TRIPS[1:], missing + OTHER_DEAL[1:]).json
    assert result["impossible"] == []
    assert len(result["rejected"]) == 2


@pytest.mark.parametrize(
    ("first", "second", "detail"),
    [
        ("Table 4", "Table 5", "table"),
        ("Table:,4", "Table:,5", "table"),
        ("--- TABLE A ---", "--- TABLE B ---", "table"),
        ("Table 4 / Shoe 1", "Table 4 / Shoe 2", "shoe"),
    ],
)
def test_a_line_that_names_a_table_or_a_shoe_parts_the_rounds(audit, first, second, detail):
    result = audit(POKER, first, HEADER, TRIPS, second, OTHER_DEAL).json
    assert result["passed"]
    assert result["read_as"]["rounds_told_apart_by"] == ["round", detail]


@pytest.mark.parametrize(
    "lines", [["Table 4 (continued)"], ["Table 6 lent us chips"], ["Table 5", "Table 4"]]
)
def test_a_line_that_changes_no_table_hides_no_impossible_deal(audit, lines):
    result = audit(POKER, "Table 4", HEADER, TRIPS, *lines, OTHER_DEAL).json
    assert len(result["impossible"]) == 1


def test_two_tables_may_deal_one_round_number_in_the_same_minute(audit):
    lines = [f"{HEADER},time", "Table 4", f"{TRIPS},21:15", "Table 5", f"{OTHER_DEAL},21:15"]
    assert audit(POKER, *lines).json["passed"]


def test_a_round_in_wide_digits_is_the_same_round(audit):
    wide_one = "\N{FULLWIDTH DIGIT ONE}"
    assert len(audit(POKER, HEADER, TRIPS, wide_one + OTHER_DEAL[1:]).json["impossible"]) == 1
