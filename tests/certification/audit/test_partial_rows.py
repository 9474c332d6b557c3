"""Logs that leave out stakes or suits, or whose stakes are in doubt."""

import json
from pathlib import Path

import pytest

BACCARAT = "round,player cards,banker cards,"
AGAINST_A_DEALER = "round,player cards,dealer cards,"


@pytest.fixture
def audit(run):
    def audit(game, text, *options):
        Path("log.csv").write_text(text)
        return run("audit", game, "log.csv", *options)

    return audit


@pytest.fixture
def report(audit):
    return lambda game, text, *options: audit(game, text, "--format", "json", *options).json


def test_results_alone_pass_and_say_that_no_pay_was_checked(audit):
    text = BACCARAT + "winner\n1,Kc 2d 3h,Qs 7h,Banker\n2,K 9,4 4,P\n3,0 7,3 4,tie\n"
    result = audit("baccarat", text)
    assert result.status == 0
    assert "No pay was checked" in result.out
    assert "paid rightly" not in result.out


def test_a_wrong_winner_and_a_wrong_draw_are_told_apart(audit, report):
    text = BACCARAT + "winner\n1,Kc 2d 3h,Qs 7h,Player\n2,Kc 2d,Qs 7h,Banker\n"
    found = report("baccarat", text)
    assert [problem["row"] for problem in found["wrong_winners"]] == [2]
    assert [(problem["row"], problem["kind"]) for problem in found["impossible"]] == [(3, "draw")]
    assert "1 wrong winner" in audit("baccarat", text).out


@pytest.mark.parametrize(
    ("game", "cards", "winners"),
    [
        ("three-card-poker", "7s 7h 2d,Qs 4h 3d", {"player"}),
        ("three-card-poker", "5s 6h 7d,9c Td Jh", {"dealer"}),
        ("three-card-poker", "9s 4h 2d,Js 5h 3d", {"player", "dealer"}),
        ("three-card-rummy", "As 2h 4d,Ks 3h 5d", {"player"}),
        ("casino-war", "8c,8d", {"tie"}),
        ("casino-war", "8c Kd,8d 2c", {"tie", "player"}),
        ("blackjack", "T 2 6,9 9", {"tie"}),
        ("blackjack", "T 6 K,6 T", {"dealer"}),
        ("blackjack", "A K,9 2", {"player"}),
    ],
)
def test_the_winner_in_other_games(report, game, cards, winners):
    names = ["player", "dealer", "tie"]
    text = AGAINST_A_DEALER + "winner\n" + "".join(f"{name},{cards},{name}\n" for name in names)
    found = report(game, text)
    assert found["settled"] == 3
    assert {problem["round"] for problem in found["wrong_winners"]} == set(names) - winners


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("dragon-tiger", "round,dragon cards,tiger cards,winner\n1,Kc,2d,T\n", "more than one"),
        ("baccarat", BACCARAT + "winner\n1,Kc 9d,Qs 7h,\n", "does not say who won"),
        ("blackjack", AGAINST_A_DEALER + "winner\n1,8 8 2 3,9 T,dealer\n", "may have been split"),
        ("three-card-poker", AGAINST_A_DEALER + "winner\n1,K 2 3,Q 7 4,player\n", "on a suit"),
        ("three-card-rummy", AGAINST_A_DEALER + "choice,ante,net\n1,K 2 3,,fold,5,-5\n", "a suit"),
        ("baccarat", BACCARAT + "player-pair,net\n1,0 0 9,0 7,5,55\n", "10, J, Q or K"),
        ("spanish-21", AGAINST_A_DEALER + "choices,main,net\n1,K 9,K 8,stand,5,5\n", "a suit"),
        ("baccarat", BACCARAT + "banker,tie,net\n1,Kc 9d,Kd 3c,25,n/a,-30\n", '"n/a"'),
        ("baccarat", BACCARAT + "banker,tie,net\n1,Kc 9d,Kd 3c,25,?,-30\n", '"?"'),
    ],
)
def test_a_row_that_says_too_little_is_unreadable(report, game, text, cause):
    (problem,) = report(game, text)["rejected"]
    assert cause in problem["why"]


def test_a_bet_that_needs_no_suit_is_settled_without_one(report):
    text = BACCARAT + "banker,player-pair,net\n1,0 2 3,0 7,20,,19\n2,K K 9,0 7,,5,55\n"
    assert report("baccarat", text)["passed"]
    (mispay,) = report("baccarat", text.replace("K K", "K Q"))["mispays"]
    assert mispay["correct"] == "-5.00"


@pytest.mark.parametrize(
    ("first", "passes"), [("9 A", False), ("As 9s", False), ("Ts Ks", True), ("0 0", True)]
)
def test_cards_with_no_suit_are_counted_by_rank(report, first, passes):
    Path("one-deck.yaml").write_text("extends: blackjack\ndeck: {decks: 1}\n")
    hands = [first, "A 9", "A A A 7"]
    choices = ["stand", "stand", "hit hit stand"]
    text = AGAINST_A_DEALER + "choices,winner\n"
    for hand, choice in zip(hands, choices, strict=True):
        text += f"1,{hand},K 8,{choice},player\n"
    found = report("one-deck.yaml", text)
    assert found["passed"] is passes
    if not passes:
        assert "A is given 5 times" in json.dumps(found["impossible"])


IDS = "Round,Player,Player Cards,Banker Cards,Banker,Net\n1,100234,Kc 9d,Kd 3c,25,-25\n"


def test_a_column_of_ids_is_named(audit, report):
    result = audit("baccarat", IDS + "2,100871,Kc 7d,Kd 7c,25,0\n")
    assert result.status == 2
    assert '--column "Player=ignore"' in " ".join(result.err.split())
    assert report("baccarat", IDS, "--column", "Player=ignore")["passed"]
    assert len(report("baccarat", IDS, "--column", "Player=Player")["mispays"]) == 1
    assert len(report("baccarat", IDS, "--column", "#2=Player")["mispays"]) == 1


def test_a_column_of_ids_hides_no_mispay(audit):
    result = audit("baccarat", IDS + "2,100871,Kc 9d,Kd 3c,5,-5\n3,100871,Kc 9d,Kd 3c,5,500\n")
    assert result.status == 1
    assert '--column "Player=ignore"' in " ".join(result.err.split())


def test_a_bet_that_is_paid_elsewhere_is_not_doubted(report):
    text = IDS.replace("100234", "10") + "2,10,Kc 9d,Kd 3c,25,-15\n"
    assert [mispay["row"] for mispay in report("baccarat", text)["mispays"]] == [2]


def test_not_applicable_is_no_bet_where_the_net_shows_none(report):
    text = BACCARAT + "banker,tie,net\n1,Kc 9d,Kd 3c,25,n/a,-25\n2,Kc 9d,Kd 3c,25,n/a,25\n"
    found = report("baccarat", text)
    assert found["rejected"] == []
    assert [mispay["row"] for mispay in found["mispays"]] == [3]


def test_an_ignored_column_of_amounts_is_named_beside_a_mispay(audit):
    text = BACCARAT + "banker,Lucky,Notes,net\n1,Kc 9d,Kd 3c,25,5,late,-30\n"
    warning = " ".join(audit("baccarat", text).err.split())
    assert '"Lucky" is ignored, and holds an amount in 1 mispaid row' in warning
    assert '"Notes" is ignored, and' not in warning
