"""Settling a full table bet by bet, and where the bet-by-bet questions are asked."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import pitbook
from rules.basics.errors import InputError
from tests.support import POKER, RUMMY, ruled, settled
from tests.trainer.quizzes import FOUR_PAYOUTS, NOON, drill
from trainer.exams.blueprint import default_exam, load_blueprint
from trainer.exams.paper import set_paper
from trainer.exams.verdict import judge
from trainer.questions.settling.table import SettleTableQuestion
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import Feedback, Retry
from trainer.records.database import open_records

STILL = "Still to settle (this list is no guide to the order)"
JSON = ["--format", "json"]
DEALER = "Qs 7d 2c"
POKER_TABLE = SettleTableQuestion(
    "",
    {
        6: settled(POKER, "6h 5d 4c", DEALER, "play", ante=10),
        4: settled(POKER, "9h 5s 3c", DEALER, "fold", ante=15),
        1: settled(POKER, "Jh 9d 4s", DEALER, "play", ante=5, pair_plus=5),
    },
)
SIX, FOUR, ONE = "6: ante 10, play 10, bonus 10", "4: take", "1: take all"
COUP = {"player": "Kh 6d", "banker": "4s 4c"}
BACCARAT_TABLE = SettleTableQuestion(
    "",
    {
        5: ruled("baccarat", {"banker": 100, "tie": 5}, **COUP),
        3: ruled("baccarat", {"player": 25}, **COUP),
        2: ruled("baccarat", {"banker": 20}, **COUP),
    },
)


def mistake_in(question, *parts):
    marking = question.mark("; ".join(parts))
    return marking.mistakes[0].did if marking.mistakes else None


def test_the_order_of_seats_is_marked_and_folds_may_go_first():
    assert POKER_TABLE.mark(f"{SIX}; {FOUR}; {ONE}").correct
    assert POKER_TABLE.mark(f"{FOUR}; {SIX}; {ONE}").correct
    assert POKER_TABLE.mark("seat 6 ante 10 play 10 ab 10 seat 4 ante take seat 1 lose 15").correct
    assert mistake_in(POKER_TABLE, ONE, FOUR, SIX) == "took the seats out of order"


def test_a_correction_keeps_its_place():
    assert POKER_TABLE.mark(f"6: ante 5, play 10; {FOUR}; {ONE}; 6: ante 10, bonus 10").correct


def test_each_bet_is_marked_at_its_seat():
    marking = POKER_TABLE.mark(f"6: ante 10, play 10; {FOUR}; {ONE}")
    assert [(bet.seat, bet.name) for bet in marking.bets if not bet.correct] == [(6, "ante-bonus")]
    assert marking.mistakes[0].did == "left out the Ante Bonus at seat 6"


def test_a_wrong_order_fails_outright_beside_another_mistake():
    marking = POKER_TABLE.mark(f"{ONE}; {FOUR}; 6: ante 10, play 10")
    blueprint = replace(FOUR_PAYOUTS, pass_mark=0, fails_outright=frozenset(["wrong-order"]))
    assert not judge(blueprint, [marking]).passed


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (
            "6: ante 10",
            f"{STILL}: seat 1; seat 4; Play at seat 6.",
        ),
        (
            "6: ante 10, play 10",
            f"{STILL}: seat 1; seat 4.",
        ),
        ("5: take", "Seat 5 is empty."),
        ("ante 10", "Give the seat and then its bets"),
        ("6: 30", "Name Ante and Play"),
    ],
)
def test_a_table_says_what_it_still_needs(answer, message):
    with pytest.raises(InputError, match=re.escape(message)):
        POKER_TABLE.mark(answer)


def test_a_shared_layout_is_cleared_before_it_is_paid():
    table = BACCARAT_TABLE
    assert table.expected == "5: tie: lose; 3: player: lose; 5: banker: 95.00; 2: banker: 19.00"
    assert table.mark("3: take; 5: tie take; banker 95; 2: 19").correct
    seat_by_seat = mistake_in(table, "5: tie take, banker 95", "3: take", "2: 19")
    assert seat_by_seat == "paid a winner with a loser still up"
    backwards = mistake_in(table, "5: tie take", "3: take", "2: 19", "5: banker 95")
    assert backwards == "paid the seats out of order"


def test_a_wheel_may_be_paid_from_the_outside_in():
    seats = {
        4: ruled("roulette-single-zero", {"straight 17": 1}, wheel="17"),
        2: ruled("roulette-single-zero", {"black": 10, "dozen 1": 5}, wheel="17"),
    }
    table = SettleTableQuestion("", seats)
    assert table.mark("2: dozen 1: take; black 10; 4: 35").correct
    assert table.mark("2: dozen 1: take; 4: 35; 2: black 10").correct


def test_insurance_may_be_taken_before_the_hands_are_settled():
    dealer = "As 7h"
    seats = {
        5: ruled("blackjack", {"main": 10}, ["stand"], player="Th Td", dealer=dealer),
        2: ruled("blackjack", {"main": 20}, ["insure", "stand"], player="Tc 8d", dealer=dealer),
    }
    table = SettleTableQuestion("", seats)
    assert table.mark("2: insurance take; 5: 10; 2: main push").correct
    assert not table.mark("2: insurance take, main push; 5: 10").correct


def test_a_bet_to_a_line_leaves_room_for_a_bonus(tmp_path):
    with open_records(tmp_path / "records.db") as records:
        quiz = Quiz.start(drill(skills=["settle"], count=30, seed=1), records, NOON)
        bonuses = 0
        while quiz.question:
            parts = sorted(quiz.question.expected.split("; "), key=lambda part: "bonus" in part)
            bonuses += "bonus" in parts[-1]
            *earlier, reply = [quiz.submit(part, NOON) for part in parts]
            assert all(isinstance(waiting, Retry) for waiting in earlier)
            if isinstance(reply, Retry):
                reply = quiz.submit("", NOON)
            assert isinstance(reply, Feedback)
            assert reply.answer.marking.correct
    assert bonuses


def test_people_are_asked_bet_by_bet_and_programs_for_nets(run):
    options = ["drill", "three-card-poker", "--count", 12, "--seed", 1]
    shown = run(*options, answers=["show"] * 12).out
    assert "pay each bet" in shown
    assert "net result" not in shown
    kinds = {line.get("kind") for line in run(*options, *JSON, answers=["show"] * 12).lines}
    assert "payout" in kinds
    assert "settle" not in kinds


def test_a_users_blueprint_must_name_the_new_kinds():
    def skills(blueprint):
        return {question.skill for question in set_paper(POKER, blueprint, 1)}

    Path("own.yaml").write_text("questions: 25")
    assert skills(default_exam()) - skills(load_blueprint(Path("own.yaml"))) == {
        "settle",
        "settle-table",
    }


def test_the_json_has_a_verdict_for_each_bet(run):
    options = ["--kind", "settle", "--count", 1, "--level", 2, "--seed", 3, *JSON]
    asked, marked, _ = run("drill", "three-card-rummy", *options, answers=["all 1 each"]).lines
    right = pitbook.settle(RUMMY, asked["cards"], asked["bets"], asked["choices"])
    assert asked["chips_only"]
    assert {name: bet["expected"] for name, bet in marked["bets"].items()} == {
        name: str(result.net) for name, result in right.bets.items()
    }
    assert marked["why"].startswith("You paid")


def test_misses_come_back_bet_by_bet(run):
    run("drill", "three-card-poker", "--kind", "settle", "--count", 1, answers=["all 1 each"])
    assert "pay each bet" in run("drill", "three-card-poker", "--misses", answers=["q"]).out


@pytest.mark.parametrize(
    "answer",
    [
        f"{SIX} {FOUR} {ONE}",
        f"{SIX},{FOUR},{ONE}",
        "6: ante 10 play 10 bonus 10 4: ante lose 1: ante lose play lose pp lose",
    ],
)
def test_a_seats_number_is_never_read_as_an_amount_at_the_seat_before(answer):
    assert POKER_TABLE.mark(answer).correct


def test_the_numbers_of_a_bet_are_not_read_as_a_seat():
    seats = {3: ruled("roulette-double-zero", {"split 1-2": 5}, wheel="2")}
    assert SettleTableQuestion("", seats).mark("3: split 2 1: 85").correct
