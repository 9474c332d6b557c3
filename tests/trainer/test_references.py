"""What "?" shows for a question."""

import textwrap
from itertools import islice
from random import Random

import pytest

from pitbook.payloads.school.quiz import paytables_json
from tests.support import GAMES, POKER, RUMMY, SIX_CARD, THREE_CARD, ruled, settled, slow
from trainer.planner import Planner, syllabus
from trainer.questions.paying import PayoutQuestion
from trainer.reference import drawing_chart, order_of_hands, reference_for

BACCARAT = GAMES["baccarat"]


def asked(game, count, *skills):
    planner = Planner(game, syllabus(game, skills, None), 2, Random(1))
    return list(islice(planner.questions(), count))


def by_title(game, question):
    return {reference.title: reference for reference in reference_for(game, question)}


def test_counting_a_rummy_hand_needs_the_values_and_the_melds_and_no_pays():
    shown = by_title(RUMMY, *asked(RUMMY, 1, "hand"))
    assert list(shown) == ["Card values", "Melds"]
    assert shown["Card values"].rows == (("A", "1"), ("J, Q, K", "10"), ("others", "face value"))
    assert dict(shown["Melds"].rows) == {
        "pair": "Kh Ks",
        "three of a kind": "Kh Ks Kd",
        "suited run of 2": "6h 7h",
        "suited run of 3": "6h 7h 8h",
    }


def test_three_card_hands_are_listed_from_the_best_with_examples():
    assert order_of_hands(POKER, POKER.hands["player"]).rows == (
        ("straight flush", "6h 7h 8h"),
        ("three of a kind", "Kh Ks Kd"),
        ("straight", "6h 7s 8d"),
        ("flush", "Kh 9h 4h"),
        ("pair", "Kh Ks 9d"),
        ("high card", "Kh 9s 4d"),
    )


def test_the_references_do_not_show_whether_a_bonus_is_due():
    due = settled(POKER, "5c 6d 7h", "Kc 9d 2h", "play", ante=10)
    not_due = settled(POKER, "Ac 6d 7h", "Jc 9d 2h", "play", ante=10)
    shown = by_title(POKER, PayoutQuestion(None, not_due))
    assert shown == by_title(POKER, PayoutQuestion(None, due))
    assert ("Straight", "1 to 1") in shown["Ante Bonus"].rows
    assert "Pair Plus" not in shown


def test_the_bankers_chart_is_the_one_that_dealers_learn():
    assert drawing_chart(BACCARAT, BACCARAT.draws[1]).rows == (
        ("0-2", "draws against any card"),
        ("3", "draws against any card but 8"),
        ("4", "draws against 2 to 7"),
        ("5", "draws against 4 to 7"),
        ("6", "draws against 6 or 7"),
        ("7-9", "stands"),
    )


def test_a_bet_with_commission_shows_it():
    dealt = ruled(BACCARAT, {"banker": 20}, player="Kc 7d", banker="Js 9s")
    assert "5%" in by_title(BACCARAT, PayoutQuestion(None, dealt))["Banker"].as_paragraph


def test_a_bet_on_a_colour_shows_the_numbers_of_that_colour():
    game = GAMES["roulette-single-zero"]
    on_red = PayoutQuestion(None, ruled(game, {"red": 5}, wheel="17"))
    on_odd = PayoutQuestion(None, ruled(game, {"straight 17": 5}, wheel="17"))
    assert "red" in dict(by_title(game, on_red)["Numbers"].rows)
    assert "Numbers" not in by_title(game, on_odd)


def test_the_json_keeps_every_paytable_and_gains_the_references():
    reply = paytables_json(SIX_CARD, *asked(SIX_CARD, 1, "qualify"))
    assert set(reply["paytables"]) == {"ante-bonus", "pair-plus", "six-card-bonus"}
    assert reply["pays"] == {}
    assert reply["references"][0] == {
        "title": "Qualifier",
        "sentences": ["The dealer qualifies with queen high or better."],
        "rows": [],
    }


@pytest.mark.parametrize("name", [name if name in THREE_CARD else slow(name) for name in GAMES])
def test_every_question_has_something_to_look_up(name):
    game = GAMES[name]
    for question in asked(game, 60):
        references = reference_for(game, question)
        assert references, question.prompt
        assert all(reference.sentences or reference.rows for reference in references)
        assert not any("no example" in reference.as_paragraph for reference in references)


@pytest.mark.parametrize("game", [POKER, RUMMY], ids=["poker", "rummy"])
def test_the_references_leave_room_for_the_question(game):
    for question in asked(game, 60):
        paragraphs = [reference.as_paragraph for reference in reference_for(game, question)]
        assert sum(len(textwrap.wrap(text, 80)) for text in paragraphs) <= 14
