"""Rewording a title, or rephrasing a condition, loses no trainee's history."""

import inspect

import pytest

from rules.keys.conditions import condition_key
from tests.support import GAMES, POKER
from tests.trainer.quizzes import SAM
from tests.trainer.relabelling.histories import MUCH_LATER, all_that_is_kept, missed_keys
from trainer.dealing.runs.cases import cases_of
from trainer.planner import syllabus
from trainer.progress.cost import cost_of_mistakes
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.records.relabelling.labellings import labelling_of
from trainer.records.relabelling.readings import respelled
from trainer.titles import runs as run_titles
from trainer.titles import setting as set_titles
from trainer.titles import topics as topic_titles
from trainer.titles import turns as turn_titles


@pytest.fixture
def reword_every_title(monkeypatch):
    def in_other_words(make_name):
        def make_other_name(*arguments):
            name = make_name(*arguments)
            return name._replace(title=f"<{name.title[::-1]}>")

        return make_other_name

    def reword_every_title():
        cases_of.cache_clear()
        for module in (topic_titles, turn_titles, run_titles, set_titles):
            for name, function in inspect.getmembers(module, inspect.isfunction):
                if function.__module__ == module.__name__ and not name.startswith("_"):
                    monkeypatch.setattr(module, name, in_other_words(function))
        for module in (topic_titles, turn_titles):
            monkeypatch.setattr(module, "condition_title", lambda *_: "some condition")
        monkeypatch.setattr(topic_titles, "line_title", lambda _: "some line")

    yield reword_every_title
    cases_of.cache_clear()


@pytest.mark.slow
def test_every_title_comes_from_the_title_modules_and_no_key_leans_on_it(reword_every_title):
    before = {name: [topic.id for topic in syllabus(game)] for name, game in GAMES.items()}
    reword_every_title()
    for name, game in GAMES.items():
        topics = syllabus(game)
        assert all(topic.name.title.startswith("<") for topic in topics)
        assert [topic.id for topic in topics] == before[name]


def test_rewording_keeps_the_release_s_history_and_its_order(release_db, reword_every_title):
    trainee = Trainee.named("Trainee A")
    before = all_that_is_kept(release_db, trainee, POKER)
    order = History.at(release_db, trainee, POKER).due(MUCH_LATER)
    reword_every_title()
    assert all_that_is_kept(release_db, trainee, POKER) == before
    assert History.at(release_db, trainee, POKER).due(MUCH_LATER) == order


def test_rewording_keeps_new_history_and_shows_the_new_words(db, drill, reword_every_title):
    drill(POKER, "Ante: a fold", skill="payout")
    before = all_that_is_kept(db, SAM, POKER)
    reword_every_title()
    assert all_that_is_kept(db, SAM, POKER) == before
    assert list(History.at(db, SAM, POKER).titles().values()) == ["<dlof a :etnA>"]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_an_old_topic_gets_its_stable_key_with_no_key_to_match_it_to(name):
    labelling = labelling_of(GAMES[name])
    for topic in syllabus(GAMES[name]):
        assert respelled(topic.name.key.labelled, labelling) == topic.id.key


def side_bet(when):
    return f"bets:\n  side:\n    settle: [{{when: {when}, pays: 1 to 1}}, {{pays: loses}}]\n"


@pytest.mark.slow
@pytest.mark.parametrize("version", ["old_drill", "drill"])
@pytest.mark.parametrize(
    ("before", "after", "stable"),
    [
        ("player has a natural", "player has natural", "player has natural"),
        ("player has natural", "player has a natural", "player has natural"),
        ("{not: player drew}", "player stood", "player stood"),
        ("player stood", "{not: player drew}", "player stood"),
        (
            "{not: player has a natural}",
            "player does not have natural",
            "player does not have natural",
        ),
    ],
)
def test_history_follows_a_rephrased_condition(request, db, house, version, before, after, stable):
    game = house(side_bet(before), "baccarat")
    title = "Side: " + before.replace("{not: ", "not (").replace("}", ")")
    request.getfixturevalue(version)(game, title)
    rephrased = house(side_bet(after), "baccarat")
    assert missed_keys(db, rephrased) == {f"side: {stable}"}
    assert f"side: {stable}" in {topic.id.key for topic in syllabus(rephrased)}


@pytest.mark.slow
def test_old_payments_follow_a_rephrased_condition(db, old_drill, house):
    game = house(side_bet("player has a natural"), "baccarat")
    old_drill(game, "Side: player has a natural", skill="payout")
    cost = cost_of_mistakes(db, SAM, game, 1000)["side"]
    rephrased = house(side_bet("player has natural"), "baccarat")
    assert cost.covered > 0
    assert cost_of_mistakes(db, SAM, rephrased, 1000)["side"] == cost


@pytest.mark.parametrize("when", ["player has a natural", "{not: player drew}"])
def test_a_labelled_key_keeps_the_file_s_phrasing(house, when):
    game = house(side_bet(when), "baccarat")
    labelled = condition_key(game, game.bets["side"].rules[0].when).labelled
    assert labelled == when.replace("{not: ", "not (").replace("}", ")")
