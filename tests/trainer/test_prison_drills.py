"""A table with a prison has the drills of single spins, and those about prison."""

from random import Random

import pytest

import pitbook
from rules.referee.runs.run import settle_as_run
from tests.support import GAMES, SCENARIOS, slow
from trainer.dealing.dealer import Dealer
from trainer.learning.outline import steps_of
from trainer.planner import every_topic
from trainer.reference import reference_for

PARTAGE = GAMES["french-roulette"]
PRISON = pitbook.load(SCENARIOS / "variants" / "prison.yaml")


def titles_of(topics):
    return {topic.name.title for topic in topics}


def test_it_has_every_topic_of_partage_but_half_back():
    ids = {topic.id for topic in every_topic(PRISON)}
    missing = [topic for topic in every_topic(PARTAGE) if topic.id not in ids]
    assert len(titles_of(missing)) == 6
    assert all("green" in title.lower() for title in titles_of(missing))


@pytest.mark.slow
def test_a_change_to_prison_drills_prison():
    titles = titles_of(every_topic(PRISON, changed_from=PARTAGE))
    assert {title for title in titles if title.startswith("Red")} == {
        "Red: it goes to prison",
        "Red: in prison, it is freed",
        "Red: in prison, it loses",
    }


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, slow(2), slow(3)])
def test_a_single_spin_is_settled_as_the_table_with_the_prison_settles_it(level):
    dealer = Dealer(PRISON, level, Random(level))
    zeros = 0
    for topic in every_topic(PRISON, ["settle", "settle-table", "winners", "error"]):
        question = topic.ask(dealer)
        assert question.mark(question.expected).correct
        assert reference_for(PRISON, question)
        for dealt in question.working.values():
            run = settle_as_run(PRISON, dealt.round)
            assert run.nets == dealt.nets
            assert not run.standing
            zeros += run.rolls[0].total == 0
    assert zeros


def test_a_new_bet_and_one_in_prison_are_answered_apart():
    dealer = Dealer(PRISON, 2, Random(1))
    topic = every_topic(PRISON, ["settle"])[-1]
    questions = [topic.ask(dealer) for _ in range(20)]
    assert any(" in prison: " in question.expected for question in questions)
    assert all(question.mark(question.expected).correct for question in questions)


def test_the_course_has_every_step_of_partage_and_prison_too():
    keys = [step.key for step in steps_of(PRISON)]
    assert len(set(keys)) == len(keys)
    assert {"prison", *(step.key for step in steps_of(PARTAGE))} <= set(keys)
