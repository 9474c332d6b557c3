"""Drills and the course at a table with a cap on a hand and on the table."""

from random import Random

import pytest

from rules.loading.loader import load_game
from tests.support import SCENARIOS
from trainer.dealing.dealer import Dealer
from trainer.learning.outline import steps_of
from trainer.planner import every_topic

GAME = load_game(SCENARIOS / "variants" / "table-caps.yaml")
SEAT = "a seat reaches the cap"
TABLE = "the table reaches its cap"


def ask(skill, key, seed, game=GAME):
    (topic,) = [topic for topic in every_topic(game) if tuple(topic.id) == (skill, key)]
    return topic.ask(Dealer(game, 1, Random(seed)))


def winnings(dealt):
    return sum(net for net in dealt.nets.values() if net > 0)


@pytest.mark.parametrize("skill", ["settle", "payout"])
def test_a_seat_is_dealt_to_the_cap(skill):
    question = ask(skill, SEAT, 1)
    assert winnings(question.dealt) == 4000_00
    assert question.mark(question.expected).correct


def test_paying_pair_plus_in_full_is_called_a_forgotten_cap():
    question = ask("settle", SEAT, 1)
    cut = f"pair-plus: {question.dealt.bets['pair-plus'].net}"
    marking = question.mark(question.expected.replace(cut, "pair-plus: 4000"))
    assert marking.mistakes[0].kind == "cap-missed"


@pytest.mark.parametrize("skill", ["settle-table", "table"])
@pytest.mark.parametrize("seed", range(3))
def test_a_table_is_dealt_to_its_cap(skill, seed):
    question = ask(skill, TABLE, seed)
    assert sum(map(winnings, question.seats.values())) == 6000_00
    assert question.mark(question.expected).correct
    held = [card for dealt in question.seats.values() for card in dealt.round.cards["player"]]
    assert len(set(held)) == len(held)


def test_a_cap_that_the_limits_never_reach_is_told_and_not_drilled(variant):
    game = variant("payouts: {cap-per-table: 900000}")
    assert not [topic for topic in every_topic(game) if topic.id.key in (SEAT, TABLE)]
    assert [step.topics for step in steps_of(game) if "cap" in step.key] == [[], []]


def test_the_course_teaches_each_cap_after_its_plain_rounds():
    keys = [step.key for step in steps_of(GAME)]
    assert keys.index("caps") == keys.index("seat") + 1
    assert keys.index("table cap") == keys.index("table") + 1


def test_seats_around_a_layout_share_the_cap(variant):
    game = variant("payouts: {cap-per-table: 3000}", extends="roulette-single-zero")
    question = ask("settle-table", TABLE, 0, game)
    assert sum(map(winnings, question.seats.values())) == 3000_00
    assert question.mark(question.expected).correct
