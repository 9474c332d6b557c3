"""Logs with a row for each bet."""

from pathlib import Path

import pytest

from certification.audit.auditor import audit_log
from rules.loading.loader import load_game

HEADER = "round,seat,player cards,dealer cards,choice,bet,amount,net\n"
# Three sevens beat a queen: 1 to 1 twice, an Ante Bonus of 4 to 1, and 30 to 1 on Pair Plus.
TRIPS = "1,1,7s 7h 7d,Qs 4h 2d,play,"
FOLDED = "2,1,Jc 8d 3s,Ks 4c 2c,fold,Ante,10,-10\n"


@pytest.fixture
def audit(run):
    def audit(text, game="three-card-poker"):
        Path("log.csv").write_text(text)
        return run("audit", game, "log.csv", "--format", "json").json

    return audit


def rows(*bets):
    return "".join(f"{TRIPS}{bet}\n" for bet in bets)


@pytest.mark.parametrize(
    "text",
    [
        rows("Ante,10,60", "Pair Plus,10,300"),
        rows("Ante,10,50", "Play,10,10"),
        rows("Ante,10,10", "Play,10,50"),
        rows("Ante Bonus,,40", "Play,10,10", "Ante,10,10", "Pair Plus,10,300"),
        rows("Ante,10,50") + FOLDED + rows("Play,10,10", "Pair Plus,10,300"),
        rows("Ante,10,50") + "1,1,,,,Play,10,10\n1,1,7s 7h 7d,,,Pair Plus,10,300\n",
        rows("Ante,10,50", "Play,10,10").replace("play,", ","),
        rows("Ante,10,60", "Pair Plus,10,300").replace("1,1,", "1,,"),
    ],
    ids=[
        "the ante carries its followers",
        "the ante carries the bonus",
        "the raise carries the bonus",
        "every bet has a row",
        "the rows lie apart",
        "the cards are given once",
        "a raise stands for the choice",
        "no seat is named",
    ],
)
def test_the_rows_of_a_seat_share_its_cards(audit, text):
    report = audit(HEADER + text)
    assert report["passed"]
    assert report["settled"] == report["rows"] == text.count("\n")


def test_mispays_on_two_bets_do_not_cancel(audit):
    report = audit(HEADER + rows("Ante,10,10", "Play,10,20", "Ante Bonus,,40", "Pair Plus,10,290"))
    found = [(mispay["row"], mispay["overpaid"]) for mispay in report["mispays"]]
    assert found == [(3, "10.00"), (5, "-10.00")]


@pytest.mark.parametrize("seats", [("1", "2"), ("", "")], ids=["named", "not named"])
def test_one_hand_at_two_seats_is_still_impossible(audit, seats):
    text = f"1,{seats[0]},7s 7h 7d,Qs 4h 2d,play,Ante,10,60\n"
    text += f"1,{seats[1]},7s 7h 7d,Qs 4h 2d,play,Ante,5,30\n"
    assert [problem["row"] for problem in audit(HEADER + text)["impossible"]] == [3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (rows("Play,10,10"), "is settled with the Ante"),
        (rows("Ante,10,60", "Ante,5,30"), "on more than one row"),
        (rows("Ante,10,50") + rows("Play,10,10").replace("play", "fold"), "different choices"),
        (rows("Ante,n/a,60"), "amount"),
        (rows(",10,60"), "bet"),
        (rows("Play,10,?", "Ante,10,50"), "net"),
    ],
    ids=["lone raise", "bet twice", "two choices", "no amount", "no bet", "half a seat"],
)
def test_what_cannot_be_settled_is_not_called_a_mispay(audit, text, cause):
    report = audit(HEADER + text)
    assert report["mispays"] == []
    assert len(report["rejected"]) == report["rows"]
    assert cause in report["rejected"][0]["why"]


@pytest.mark.parametrize(
    "rest",
    [FOLDED + rows("Play,10,?"), rows("Play,10,?").replace("1,1,", "01,01,")],
    ids=["after another round", "with its numbers padded"],
)
def test_a_seat_is_not_called_mispaid_for_want_of_an_unreadable_row(audit, rest):
    report = audit(HEADER + rows("Ante,10,50") + rest)
    assert report["mispays"] == []
    assert len(report["rejected"]) == 2


def test_mispays_that_cancel_out_are_still_mispays_to_the_return(write, warm):
    log = write(HEADER + rows("Ante,10,65", "Pair Plus,10,295"), "log.csv")
    audit = audit_log(load_game("three-card-poker"), log, warm)
    assert len(audit.mispays) == 2
    assert not audit.returns.was_paid_rightly


def test_a_raise_that_is_logged_for_a_seat_that_folded_is_pointed_out(audit):
    by_bet = audit(HEADER + FOLDED + FOLDED.replace("Ante,10,-10", "Play,10,0"))
    assert [place["row"] for place in by_bet["odd_stakes"]] == [3]
    header = "round,player cards,dealer cards,choice,ante,play,net\n"
    by_seat = audit(header + "1,Jc 8d 3s,Ks 4c 2c,fold,10,10,-10\n")
    assert [place["row"] for place in by_seat["odd_stakes"]] == [2]


@pytest.mark.slow
def test_a_bet_that_was_pulled_back_may_keep_its_stake_in_the_log(audit):
    text = "round,player cards,board cards,choice,main,first,second,net\n"
    report = audit(text + "1,Jc 8d 3s,Ks 4c,pull/pull,10,10,10,-10\n", "let-it-ride")
    assert report["settled"] == 1
    assert report["odd_stakes"] == []


@pytest.mark.slow
def test_poor_play_is_not_counted_as_more_rounds_than_there_were(audit):
    header = "round,seat,player cards,dealer cards,moves,bet,net\n"
    text = header + "1,1,5s 4h,Ts Kd,stand,10,-10\n1,2,5d 3h,Ts Kd,stand,10,-10\n"
    returns = audit(text, "blackjack")["return"]
    assert returns["rounds"] == 1
    assert "not best in 2 rows" in returns["notes"][-1]


def test_bets_on_a_wheel(audit):
    text = "round,spin,bet,amount,net\n1,14,Red,10,10\n1,14,split 14-17,5,85\n1,14,Red,5,10\n"
    report = audit(text, "roulette-single-zero")
    assert [(mispay["row"], mispay["correct"]) for mispay in report["mispays"]] == [(4, "5.00")]


def test_a_bet_that_needs_another_finds_it_on_its_own_row(audit):
    text = HEADER + "1,1,8c,8d,surrender,Tie,5,50\n1,1,8c,8d,surrender,Main,10,-5\n"
    assert audit(text, "casino-war")["passed"]


@pytest.mark.slow
def test_in_a_game_with_a_turn_the_cells_say_what_bet_heads(audit):
    names = HEADER + "1,1,Tc 9d,Ah Kc,,Main,20,-20\n1,1,Tc 9d,Ah Kc,,Insurance,10,20\n"
    assert audit(names, "blackjack")["passed"]
    stakes = audit(HEADER + "1,1,Tc 9d,Ah Kc,,20,0,-20\n", "blackjack")
    assert stakes["passed"]
    assert stakes["ignored_columns"] == ["amount"]
