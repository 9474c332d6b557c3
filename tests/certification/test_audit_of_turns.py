"""Audits of games with a turn. Most use a shoe without small cards, which is quick to solve."""

import csv
from fractions import Fraction
from math import log, sqrt
from pathlib import Path
from random import Random

import pytest

from certification.analysis.analyser import Analyser
from certification.audit.statistics.bounded_band import half_of_band, variance_at_stake
from certification.playing.players import best_player
from certification.playing.rounds import played_rounds
from rules.equipment.cards import cards_text
from rules.loading.loader import load_game
from tests.support import SCENARIOS

HEADER = "round,seat,player cards,dealer cards,choices,main,insurance,net"
SHORT_SHOE = "deck: {decks: 2, remove: [2, 3, 4]}\n"


@pytest.fixture
def game_file(write):
    def game_file(rules="", extends="blackjack"):
        return write(f"extends: {extends}\n{SHORT_SHOE}{rules}")

    return game_file


@pytest.fixture
def audit(run, game_file):
    def audit(*rows, header=HEADER, rules="", extends="blackjack", output="json"):
        Path("log.csv").write_text("\n".join([header, *rows]), "utf-8")
        return run("audit", game_file(rules, extends), "log.csv", "--format", output)

    return audit


def test_moves_are_read_as_people_write_them(audit):
    cells = ["split, hit, stand", "Split Hit STAND", "P H S", "P/H/S", "split -> hit → stay"]
    cells.append("split\nhit\nstand")
    rows = [f'{n},1,8c 8d 6h Ks Ac,9s Th,"{cell}",10,,-10' for n, cell in enumerate(cells)]
    rows.append('10,1,6s 5d 9h,Ac 6d,"insurance 2,50, double down for $7,50",10,,15')
    rows.append("11,1,As Kd,Ac Qd,even money,10,,10")
    result = audit(*rows)
    assert (result.json["settled"], result.json["passed"]) == (8, True)


def test_a_word_that_is_no_move_leaves_its_row_unread(audit):
    (problem,) = audit('1,1,Ks 6c 8d,9s Th,"hit, fold",10,,-10').json["rejected"]
    assert '"fold" is not a choice' in problem["why"]


def test_rounds_that_were_paid_rightly_pass(audit):
    result = audit(
        '1,1,8c 8d 6h Ks Ac,9s Th,"split, hit, stand",10,,-10',
        "1,2,As Kd,9s Th,,35,,52.50",
        "2,1,6s 5d 9h,7c Qd,double 15,25,,40",
        "3,1,Td 9c,Ah Kc,,25,10,-5",
        "4,1,Td 9c,Ah Kc,insure 10,25,,-5",
        "5,1,Td 9c,Ah 7c,insure; stand,20,10,10",
        "6,1,Tc 6d 8s,5h Js,hit,15,,-15",
        "7,1,Tc 6d 8s,5h,hit,15,-,-15",
        "8,1,Ac Jd,5h 6s,,10,,15",
    )
    assert (result.json["settled"], result.json["passed"]) == (9, True)


@pytest.mark.slow
def test_a_mispay_gives_each_hand_with_its_reason(audit):
    row = "1,1,Ad Ah Kh 7s,Ts 8h,split,20,,30"
    (mispay,) = audit(row).json["mispays"]
    hands = mispay["bets"]["main"]["hands"]
    assert (mispay["correct"], mispay["overpaid"]) == ("20.00", "10.00")
    assert "blackjack" in mispay["mistake"].lower()
    assert [hand["cards"] for hand in hands] == [["Ad", "Kh"], ["Ah", "7s"]]
    assert [hand["result"] for hand in hands] == ["win", "push"]
    # A long reason wraps, and its result stands at the end of the first line.
    text = audit(row, output="text")
    assert any("Main, hand 1" in line and line.endswith("+$20") for line in text.out.splitlines())
    assert f"Main, hand 1 $20 Ad Kh: {hands[0]['why']}" in text.words.replace(" +$20", "")


@pytest.mark.parametrize(
    ("row", "kind", "why"),
    [
        ("1,1,5d 5c 6s 5h,9d Tc,hit double,10,,20", "move", '"double" is not allowed'),
        ("1,1,9d 8c 6s 5h,9d Tc,split,10,,20", "move", '"split" is not allowed'),
        ("1,1,6d 5c 9s,9d Tc,double 15,10,,25", "move", "$10 at most"),
        ("1,1,Td 9c,Ah Kc,,20,15,10", "move", "$10 at most"),
        ("1,1,Td 9c,9h Kc,stand,20,10,-10", "move", "offered only"),
        ("1,1,Ks Qc,As 6c 5h,stand,10,,10", "draw", "should not have drawn 5h"),
        ("1,1,Ks Qc,Ts 6c,stand,10,,10", "draw", "should have drawn"),
        ("1,1,Ks Ks,Ks 7c,stand,10,,10", "cards", "Ks"),
    ],
)
def test_a_broken_rule_fails_the_audit_and_is_named(audit, row, kind, why):
    result = audit(row)
    (finding,) = result.json["impossible"]
    assert result.status == 1
    assert finding["kind"] == kind
    assert why in finding["why"]


def test_seats_must_agree_on_the_order_of_the_dealers_cards(audit):
    result = audit("1,1,Ks Qc,9s Th,stand,10,,10", "1,2,Kd Qd,Th 9s,stand,10,,10")
    assert [finding["row"] for finding in result.json["impossible"]] == [3]


def test_a_dealer_must_finish_for_a_side_bet_on_the_bust(audit):
    header = "round,player cards,dealer cards,moves,stake,buster,net"
    rows = ["1,Tc 6d 8s,5h Js,hit,10,,-10", "2,Tc 6d 8s,5h Js,hit,10,5,-15"]
    result = audit(*rows, header=header, extends="blackjack-side-bets")
    assert [finding["round"] for finding in result.json["impossible"]] == ["2"]


@pytest.mark.parametrize(
    ("header", "missing"),
    [
        ("round,player cards,dealer cards,main,net", '"choice"'),
        ("round,player cards,dealer cards,choice,insurance,net", '"main"'),
        ("round,player cards,dealer cards,choice,main,insurence,net", '"insurance"'),
    ],
)
def test_a_header_that_lacks_a_column_is_refused(audit, header, missing):
    result = audit("1", header=header)
    assert result.status == 2
    assert f"has no column {missing}" in result.err


@pytest.mark.slow
def test_the_return_is_on_the_opening_stake_and_prices_insurance(audit, game_file):
    limits = "limits: {minimum: 10, maximum: 25}\n"
    rows = ["1,1,6s 5d 9h,7c Qd,double,25,,50", "2,1,Td 9c,Ah Kc,,25,5,-15"]
    found = audit(*rows, rules=limits).json
    main_edge = Analyser(load_game(game_file())).analyse("main").house_edge
    # Of the 79 cards left, 32 are worth ten.
    insurance_edge = 1 - 3 * Fraction(32, 79)
    assert found["return"]["staked"] == "50.00"
    assert Fraction(found["return"]["actual"]) == Fraction(85, 50)
    assert Fraction(found["return"]["theoretical"]) == 1 - main_edge - insurance_edge / 10
    assert found["stakes_outside_limits"] == 0


def test_a_short_log_says_that_its_return_is_not_checked(audit):
    returns = audit("1,1,Ks Qc,9s Th,stand,10,,10").json["return"]
    assert (returns["band"], returns["alert"]) == (None, False)
    assert "not checked" in returns["notes"][0]


@pytest.mark.parametrize(
    ("row", "not_best"),
    [
        ("1,1,6s 5d 9h,7c Qd,double,10,,20", 0),
        ("1,1,6s 5d 9h,7c Qd,double 5,10,,15", 1),
        ("1,1,6s 5d,7c Qd,stand,10,,-10", 1),
        ("1,1,Ks Qd 5h,7c Qh,hit,10,,-10", 1),
        ("1,1,Ks Qd,Ah 7c,insure stand,10,,5", 0),
    ],
    ids=["best", "for less", "stood on 11", "hit 20", "insured"],
)
def test_rounds_that_were_not_played_at_best_are_counted(audit, row, not_best):
    assert audit(row).json["return"]["not_best"] == not_best


def test_the_band_is_where_bernsteins_bound_comes_to_one_in_twenty():
    variance, reach = 13_000, 8
    half = float(half_of_band(Fraction(variance), Fraction(reach)))
    assert half**2 / (2 * (variance + reach * half / 3)) == pytest.approx(log(40), rel=1e-4)
    assert half > 1.96 * sqrt(variance)


@pytest.mark.slow
def test_the_variance_that_is_used_at_a_rounded_stake_is_no_less_than_the_true_one(game_file):
    game = load_game(game_file("payouts: {smallest-chip: 1, round: up}\n"))
    analyser = Analyser(game)
    headline = analyser.with_variance("main")
    used = variance_at_stake(game, headline, headline.at_stake(game, 300))
    true = analyser.with_variance("main", {"main": 300}).variance
    assert headline.variance < true <= used < Fraction(5, 4) * true


@pytest.mark.slow
@pytest.mark.parametrize(("kept", "alert"), [("all", False), ("wins", True), ("losses", True)])
def test_a_long_log_of_picked_rounds_raises_an_alert(run, game_file, warm, kept, alert):
    path = game_file()
    game = load_game(path)
    player = best_player(Analyser(game), {})
    rows = [["round", "player cards", "dealer cards", "choices", "main", "net"]]
    for number, dealt in enumerate(played_rounds(game, player, {"main": 1000}, 3000, Random(5))):
        is_left_out = {"all": False, "wins": dealt.net < 0, "losses": dealt.net > 0}[kept]
        if not (is_left_out and number % 2):
            cards = map(cards_text, dealt.round.cards.values())
            rows.append([number, *cards, ", ".join(dealt.round.choices), 10, dealt.net])
    with Path("log.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    found = run("audit", path, "log.csv", "--format", "json").json
    assert (found["mispays"], found["return"]["not_best"]) == ([], 0)
    assert found["return"]["alert"] is alert
    assert found["passed"] is not alert


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_bare_totals_are_held_to_the_bound(run):
    totals = ["audit", "blackjack", "--bet", "main", "--rounds", 10**6, "--stake", 10]
    # From the known standard deviation, with 8.004 bets as the furthest that a round can stray.
    for_large_results = 8.004 * log(40) / 3
    half = for_large_results + sqrt(for_large_results**2 + 2 * log(40) * 10**6 * 1.1540246737**2)
    result = run(*totals, "--net", "-40000", "--format", "json")
    low, high = map(float, result.json["return"]["band"])
    assert result.status == 0
    assert (high - low) / 2 == pytest.approx(half / 10**6, abs=2e-6)
    assert run(*totals, "--net", "0").status == 1
    assert "cannot come to" in run(*totals, "--net", "80000001").err


def test_what_was_returned_cannot_stand_for_the_net_where_stakes_are_added(run):
    totals = ["--bet", "main", "--rounds", 100, "--stake", 10, "--returned", 990]
    assert "Give --net" in run("audit", "blackjack", *totals).err


@pytest.mark.slow
def test_the_bundled_log(run):
    result = run("audit", "blackjack", SCENARIOS / "logs" / "blackjack.csv")
    assert "FAILED: 1 mispay, 1 impossible deal, 1 move not allowed." in result.out


@pytest.mark.parametrize("order", [1, -1])
def test_a_seat_cannot_hit_where_another_shows_that_the_peek_found_blackjack(audit, order):
    rows = ["1,1,Td 6c 9h,Ah,hit,20,10,-30", "1,2,Td 9c,Ah Kc,,20,10,0"]
    result = audit(*rows[::order])
    (finding,) = result.json["impossible"]
    assert (result.status, result.json["settled"], finding["kind"]) == (1, 1, "move")
    assert "Another seat gives the dealer as Ah Kc." in finding["why"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_seat_is_paid_on_the_fuller_cards_of_another(audit, order):
    rows = ["1,1,Td 9c,6h,stand,20,,20", "1,2,Ts 8c,6h 5c Kd,stand,20,,-20"]
    rows += ["2,1,Td 6c 9h,7h,hit,20,,-20", "2,2,Ts 8c,7h Kd,stand,20,,20"]
    result = audit(*rows[::order]).json
    assert result["settled"] == 4
    assert [mispay["correct"] for mispay in result["mispays"]] == ["-20.00"]
