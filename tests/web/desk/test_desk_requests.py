"""A desk refuses bad requests."""

import pytest

from pitbook.web.desk import ACTIONS
from rules.basics.errors import InputError
from tests.web.desk_phones import GAME

START = {"game": GAME, "mode": "drill", "request": "a"}
NOT_TEXT_OR_A_NUMBER = [True, 1.0, -1, 10**30, [], {}, "x" * 2001, "\ud800", "a\0"]


@pytest.mark.parametrize("action", [name for name, action in ACTIONS.items() if action.needs])
def test_each_argument_is_checked(phone, action):
    good = {**START, "quiz": phone.start()["quiz"], "number": 1, "step": 1, "text": "5"}
    needs, may_have = ACTIONS[action]
    arguments = {name: good[name] for name in needs}
    for name in needs + may_have:
        for value in NOT_TEXT_OR_A_NUMBER:
            with pytest.raises(InputError, match=f'^"{name}"'):
                phone.send(action, **{**arguments, name: value})
    for name in needs:
        with pytest.raises(InputError, match=f'needs "{name}"'):
            phone.send(action, **{**arguments, name: None})


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("stat", {}, 'Did you mean "state"'),
        ("state", [], "must be an object"),
        ("home", {"trainee": "Kim"}, 'takes no "trainee"'),
        ("start", {**START, "seed": 1}, 'takes no "seed"'),
        ("start", {**START, "mode": "exam"}, "not a mode to start"),
        ("start", {**START, "game": "three-card-rummy"}, "not a game that is served"),
        ("start", {**START, "kind": "insurance"}, "has no insurance questions"),
        ("start", {**START, "level": 4}, "from 1 to 3"),
        ("start", {**START, "step": 1}, "Only a lesson"),
        ("start", {**START, "mode": "learn"}, 'needs a "step"'),
        ("start", {**START, "mode": "learn", "step": 999}, "no step 999"),
        ("lesson", {"game": GAME, "step": 999}, "no step 999"),
        ("progress", {"game": "other"}, "not a game that is served"),
    ],
)
def test_a_bad_request_leaves_the_drill_as_it_was(phone, action, arguments, message):
    question = phone.start()
    with pytest.raises(InputError, match=message):
        phone.desk.act(action, arguments, phone.now)
    assert phone.send("state") == question


def test_a_drill_is_not_left_by_an_answer_or_answered_ahead(phone):
    question = phone.start()
    with pytest.raises(InputError, match="no answer"):
        phone.answer(question, "q")
    with pytest.raises(InputError, match="Question 2 has not been asked"):
        phone.answer({**question, "number": 2}, "5")
    with pytest.raises(InputError, match="is not an exam"):
        phone.send("begin-exam", quiz=question["quiz"])
    assert phone.send("state") == question
