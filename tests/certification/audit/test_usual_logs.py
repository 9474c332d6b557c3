"""Logs as casinos keep them, each taken through the command to its right result."""

from pathlib import Path

import pytest

WHEEL, BACCARAT, POKER = "roulette-double-zero", "baccarat", "three-card-poker"
HANDS = "round,player cards,dealer cards,choice,ante,pair-plus,net\n"
CARD_COLUMNS = ",".join(f"{side} card {n}" for side in ("player", "banker") for n in (1, 2, 3))
FLUSHES = ["3d8dQd", "♦3 ♦8 ♦Q", "\"['3d', '8d', 'Qd']\"", "D3 D8 DQ"]
PASSED = "PASSED: every row was paid rightly."
UNREADABLE = "FAILED: 1 unreadable row."

# The game, the log, the exit status, and some words that are printed.
LOGS = {
    "a negative pocket": (WHEEL, "round,spin,odd,net\n8,-1,5,5\n", 1, [UNREADABLE, '"-1"']),
    "a row twice": (WHEEL, "round,seat,spin,odd,net\n" + "8,2,9,5,5\n" * 2, 0, ["is repeated"]),
    "a bet as the felt names it": (WHEEL, "round,spin,2nd 12,odd,net\n8,15,5,5,15\n", 0, [PASSED]),
    "a bet and its amount": (WHEEL, "round,spin,bet,amount,net\n8,15,2nd 12,5,10\n", 0, [PASSED]),
    "a row above the header": (
        WHEEL,
        "7,4,5,200\nround,spin,odd,net\n8,9,5,5\n",
        1,
        [UNREADABLE, "Row 1"],
    ),
    "an open quote": (
        WHEEL,
        'round,spin,odd,net,note\n7,9,5,5,"called late\n8,4,5,200\n',
        1,
        ["Row 2", "Row 3", "quote"],
    ),
    "three decimals after a comma": (
        BACCARAT,
        "round;player cards;banker cards;banker;net\n8;Qh 4s;Jh 8s;2,5;2,375\n",
        1,
        [UNREADABLE, "--decimal-mark"],
    ),
    "no suits": (
        BACCARAT,
        "round,player cards,banker cards,player,net\n7,J 4 4,K 6,5,5\n8,0 4 4,0 6,5,5\n",
        0,
        [PASSED],
    ),
    "a column for each card": (
        BACCARAT,
        f"round,{CARD_COLUMNS},player,net\n8,Jh,4s,4d,Kh,6c,,5,5\n",
        0,
        [PASSED],
    ),
    "a totals row": (
        POKER,
        HANDS + "8,Tc 7d 2s,Ks 4c 3h,fold,5,,-5\nTotal,,,,5,,-5\n",
        0,
        [PASSED, "totals row"],
    ),
    "pounds": (
        POKER,
        HANDS.replace(",", ";")
        + "7;9s 9h 9d;Ks 4c 3h;play;£5.00;£50.00;£1,530.00\n"
        + "8;Tc 7d 2s;Ks 4c 3h;fold;£5.00;;£(5.00)\n",
        0,
        [PASSED, "a decimal point"],
    ),
    "notations of cards": (
        POKER,
        HANDS + "".join(f"{n},{cards},,,,5,20\n" for n, cards in enumerate(FLUSHES, start=1)),
        0,
        [PASSED, "4 settled"],
    ),
}


@pytest.mark.parametrize(("game", "text", "status", "words"), LOGS.values(), ids=LOGS)
def test_a_log_has_its_right_result(run, game, text, status, words):
    Path("log.csv").write_text(text, encoding="utf-8")
    result = run("audit", game, "log.csv")
    assert result.status == status
    printed = " ".join((result.out + result.err).split())
    for expected in words:
        assert expected in printed


def test_names_in_another_encoding(run):
    text = "staff," + HANDS + "李明,8,Tc 7d 2s,Ks 4c 3h,fold,5,,-5\n"
    Path("log.csv").write_text(text, encoding="gbk")
    assert "--encoding gbk" in " ".join(run("audit", POKER, "log.csv").out.split())
    report = run("audit", POKER, "log.csv", "--encoding", "gbk", "--format", "json").json
    assert list(report["staff"]) == ["李明"]


def test_seven_seats_that_win_a_side_bet_together_raise_no_alert(run):
    # The banker wins with a three-card 7 in 2.25% of rounds: 3.2 of these 143, and 8 is no wonder.
    lines = ["round,seat,player cards,banker cards,dragon-7,net"]
    for number in range(143):
        coup = "Kc 6d,Qs 2h 5c,5,200" if number < 8 else "Kc 9d,Qs 2h,5,-5"
        lines += [f"{number},{seat},{coup}" for seat in range(1, 8)]
    Path("log.csv").write_text("\n".join(lines))
    report = run("audit", "ez-baccarat", "log.csv", "--format", "json").json
    assert report["settled"] == 1001
    assert report["passed"]
