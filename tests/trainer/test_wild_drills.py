"""Drills, courses and worksheets of games with wild cards."""

from random import Random

import pytest

from rules.loading.loader import load_game
from rules.mistakes.diagnosis import diagnose
from tests.rules.wild.wild_games import BUG, BUG_GAME, load_text
from tests.support import SCENARIOS, pdf_text, ruled
from trainer.dealing.dealer import Dealer
from trainer.planner import every_topic

STUD = str(SCENARIOS / "variants" / "joker-stud.yaml")
VARIANT = "format: 1\nextends: {}\ndeck: {{jokers: {}}}\nrankings: {{{}: {{wild: {}}}}}\n"
THREE_CARD_BUG = VARIANT.format("three-card-poker", 1, "three-card", BUG)
WILD_HOLDEM = VARIANT.format("casino-holdem", 2, "five-card", "[joker, 2]")


def questions_of(game):
    dealer = Dealer(game, 3, Random(1))
    return [question for topic in every_topic(game) if (question := topic.ask(dealer))]


@pytest.mark.parametrize(
    "game",
    [load_game(STUD), pytest.param(BUG_GAME, marks=pytest.mark.slow)],
    ids=["five cards", "seven cards"],
)
def test_every_line_is_dealt(game):
    paid_on = set()
    for question in questions_of(game):
        assert question.mark(question.expected).correct
        if question.skill == "payout":
            paid_on.update(result.line for result in question.dealt.bets.values())
    assert paid_on >= {line for bet in game.bets.values() for line in bet.lines()}


@pytest.mark.slow
@pytest.mark.parametrize("text", [THREE_CARD_BUG, WILD_HOLDEM], ids=["bug", "shared cards"])
def test_a_showdown_with_wild_cards_is_drilled(text):
    questions = questions_of(load_text(text))
    assert all(each.mark(each.expected).correct and each.solution for each in questions)
    assert any("joker as" in each.why for each in questions if each.skill == "winner")


def test_a_payout_that_misses_the_joker_is_named():
    right = ruled(load_game(STUD), {"stud": 10}, player="5h 6c Jk 8d 9s")
    mistake = diagnose(right, -1000)[0]
    assert mistake.kind == "wild-card-missed"
    assert "The straight is 9s 8d Jk 6c 5h (joker as a seven)." in mistake.rule


def test_a_payout_that_pairs_the_bug_is_named():
    right = ruled(load_text(THREE_CARD_BUG), {"pair-plus": 10}, player="Kh Kc Jk")
    assert diagnose(right, 30000)[0].kind == "bug-taken-as-wild"


def test_the_joker_is_drawn_in_ascii(run):
    options = ["--kind", "hand", "--count", 14, "--seed", 1, "--ascii"]
    shown = run("drill", STUD, *options, answers=["pair"] * 14).out
    assert "|Jkr |" in shown
    assert shown.isascii()


@pytest.mark.slow
def test_the_joker_is_printed(run):
    assert run("worksheet", STUD, "--kind", "hand", "--count", 14, "--seed", 1).status == 0
    assert "Joker" in pdf_text("worksheet.pdf")


def test_a_course_has_a_step_on_wild_cards(run):
    assert "Wild cards" in run("learn", STUD, "--list").out
