"""Relabelling a bet or a hand, or rewording a title, loses no trainee's history."""

import inspect
import json
from itertools import count, islice
from random import Random

import pytest

from rules.keys.conditions import condition_key
from rules.keys.key import Key
from rules.keys.outcomes import outcome_key
from rules.loading.loader import load_game
from rules.model.outcomes import BetEnding, Fate, OnLine
from tests.release.pinned import INPUTS, differences, read_fixture, unpack
from tests.support import GAMES, POKER
from tests.trainer.quizzes import NOON, SAM, WRONG
from trainer.dealing.runs.cases import cases_of
from trainer.planner import Planner, syllabus
from trainer.progress.cost import cost_of_mistakes
from trainer.progress.report import progress_report
from trainer.records.database import open_records
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.records.relabelling.labellings import labelling_of
from trainer.records.relabelling.readings import respelled
from trainer.records.sitting import Answer, Mode, Sitting, new_sitting_id
from trainer.records.transfer import transfer
from trainer.titles import runs as run_titles
from trainer.titles import setting as set_titles
from trainer.titles import topics as topic_titles
from trainer.titles import turns as turn_titles

YEAR = 365 * 86_400_000
# Every topic in these tests is due by then.
MUCH_LATER = NOON + 20 * YEAR

HARBOUR = (INPUTS / "harbour.yaml").read_text("utf-8")
PINNED = {record["command"]: record for record in read_fixture("records")}
# Stands in for a key's stable spelling, and ignores the one that the key is made with.
LABELLED = property(lambda key: key.labelled, lambda key, stable: None)


def labels(**by_bet):
    """The `bets` section of a variant that only relabels."""
    lines = [f"  {bet.replace('_', '-')}: {{label: {label}}}" for bet, label in by_bet.items()]
    return "\n".join(["bets:", *lines, ""])


def reworded(text, changes):
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


def all_that_is_kept(db, trainee, game):
    history = History.at(db, trainee, game)
    return {
        "memories": history.memories(),
        "due": set(history.due(MUCH_LATER)),
        "misses": history.misses(),
        "level": history.level(),
        "costs": cost_of_mistakes(db, trainee, game, 1000),
    }


def missed_keys(db, game):
    return {topic.key for topic in History.at(db, SAM, game).misses()}


@pytest.fixture
def db():
    with open_records(":memory:") as db:
        yield db


@pytest.fixture
def release_db(home):
    with open_records(unpack("training.sqlite3", home / "training.sqlite3")) as db:
        yield db


@pytest.fixture
def house(write):
    """Writes the house's one file afresh, and loads it."""

    def house(text, extends="three-card-poker"):
        return load_game(write(f"extends: {extends}\nname: House\n{text}", "house.yaml"))

    return house


@pytest.fixture
def drill(db):
    """One sitting, a little later than the last, with one question on each topic that is named."""
    times = count(NOON, 1000)

    def drill(game, *titles, skill="bet", right=False):
        topics = syllabus(game, [skill])
        if titles:
            topics = [topic for topic in topics if topic.name.title in titles]
            assert len(topics) == len(titles)
        now = next(times)
        sitting = Sitting(db, new_sitting_id(), SAM, game, Mode.PRACTICE, 1, now)
        questions = Planner(game, topics, 2, Random(1)).questions()
        for number, question in enumerate(islice(questions, len(topics)), start=1):
            given = question.expected if right else WRONG
            sitting.record(Answer(number, question, given, question.mark(given), 3000), now)

    return drill


@pytest.fixture
def old_drill(db, drill, monkeypatch):
    """As `drill`, stored as version 1 stored it: by label, with no titles and no labellings."""

    def old_drill(*arguments, **options):
        with monkeypatch.context() as patch:
            patch.setattr("trainer.records.sitting._VERSION", 1)
            patch.setattr(Key, "stable", LABELLED, raising=False)
            drill(*arguments, **options)
        db.execute("UPDATE schedule SET title = NULL")
        db.execute("DELETE FROM labellings")

    return old_drill


# The database that the release wrote.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trainee", "name", "relabelling"),
    [
        ("Trainee A", "three-card-poker", labels(ante="Start", play="Go", ante_bonus="Extra")),
        ("Trainee A", "three-card-poker", labels(ante="Play", play="Ante", pair_plus="Pairs")),
        ("Trainee A", "three-card-poker", labels(ante_bonus="Pair Plus", pair_plus="Ante Bonus")),
        ("Trainee A", "three-card-rummy", labels(ante="Raise", bonus="Ante", **{"raise": "Bonus"})),
        (
            "Trainee B",
            "baccarat",
            labels(banker="Banco", player="Punto", banker_pair="Twins")
            + "hands:\n  banker-pair: {label: first two}\n  player: {label: punto}\n",
        ),
        ("Trainee B", "roulette-double-zero", labels(split="Six Line", six_line="Split")),
    ],
    ids=["new", "main-swapped", "tables-swapped", "rotated", "hands", "twins-swapped"],
)
def test_the_release_s_history_follows_new_labels(release_db, house, trainee, name, relabelling):
    trainee = Trainee.named(trainee)
    before = all_that_is_kept(release_db, trainee, GAMES[name])
    assert all_that_is_kept(release_db, trainee, house(relabelling, name)) == before


@pytest.mark.parametrize(
    "changes",
    [
        {"Opener": "First", "Stay": "Go On", "Harbour Bonus": "Extra", "Pairs or Better": "Pairs"},
        {"Harbour Bonus": "?", "Pairs or Better": "Harbour Bonus", "?": "Pairs or Better"},
    ],
    ids=["new", "swapped"],
)
@pytest.mark.usefixtures("release_db")
def test_the_release_s_progress_is_the_same_when_a_house_changes_its_own_labels(
    run, write, changes
):
    pinned = PINNED['progress harbour.yaml --trainee "Trainee C"']["json"]["games"][0]
    file = write(reworded(HARBOUR, changes), "harbour.yaml")
    game = run("progress", file, "--trainee", "Trainee C", "--format", "json").json["games"][0]
    due = [(due["skill"], due["topic"]) for due in game["due"]]
    expected = [(due["skill"], reworded(due["topic"], changes)) for due in pinned["due"]]
    assert sorted(due) == sorted(expected)
    costs = "cost_per_1000_hands"
    assert differences(pinned[costs], game[costs], costs) == []
    assert game["level"] == pinned["level"]


@pytest.mark.usefixtures("release_db")
def test_the_release_s_misses_are_drilled_under_the_new_labels(run, write):
    changes = {"Opener": "First", "Harbour Bonus": "Extra", "Pairs or Better": "Pairs"}
    misses = {(missed["game"], missed["skill"]): missed for missed in read_fixture("misses")}
    expected = [reworded(title, changes) for title in misses["harbour.yaml", "payout"]["topics"]]
    file = write(reworded(HARBOUR, changes), "harbour.yaml")
    options = ["--misses", "--kind", "payout", "--trainee", "Trainee C", "--format", "json"]
    lines = run("drill", file, *options, answers=[WRONG] * 20).lines
    assert sorted(line["topic"] for line in lines if line["type"] == "feedback") == sorted(expected)


@pytest.mark.slow
def test_an_old_export_adds_nothing_after_its_labels_have_changed(run, write, home, tmp_path):
    export = unpack("class.pitbook", tmp_path / "class.pitbook")
    run("records", "merge", export)
    file = write(reworded(HARBOUR, {"Opener": "First"}), "harbour.yaml")
    whose = [file, "--trainee", "Trainee C", "--format", "json"]
    run("drill", *whose, "--misses", "--kind", "payout", answers=[WRONG] * 20)
    before = run("progress", *whose).json
    added = transfer(export, home / "training.sqlite3")
    assert (added.answers, added.exams) == (0, 0)
    assert run("progress", *whose).json == before


# History that is written now.


@pytest.mark.slow
def test_new_history_follows_new_labels(db, drill, house):
    game = house(labels(ante="Opener", play="Stay", ante_bonus="Extra"))
    drill(game, skill="payout")
    before = all_that_is_kept(db, SAM, game)
    swapped = house(labels(ante="Stay", play="Extra", ante_bonus="Opener"))
    assert all_that_is_kept(db, SAM, swapped) == before


@pytest.mark.slow
@pytest.mark.parametrize("version", ["old_drill", "drill"])
def test_history_follows_a_hand_whose_own_label_changes(request, db, house, version):
    hands = "hands:\n  player-war: {{label: {}}}\n  dealer-war: {{label: {}}}\n"
    titles = ["Main: mine beats yours", "Main: yours beats mine", "Raise: mine beats yours"]
    game = house(hands.format("mine", "yours"), "casino-war")
    request.getfixturevalue(version)(game, *titles, skill="payout")
    costs = cost_of_mistakes(db, SAM, game, 1000)
    swapped = house(hands.format("yours", "mine"), "casino-war")
    assert missed_keys(db, swapped) == {
        "main: player-war beats dealer-war",
        "main: dealer-war beats player-war",
        "raise: player-war beats dealer-war",
    }
    assert costs["main"].covered > 0
    assert cost_of_mistakes(db, SAM, swapped, 1000) == costs


def test_progress_shows_titles_when_the_game_s_file_is_gone(db, drill, old_drill, house, tmp_path):
    game = house(labels(pair_plus="Pairs"))
    old_drill(game, "Pairs: flush", "Pairs: pair")
    drill(game, "Pairs: flush", "Ante: tie")
    (tmp_path / "house.yaml").unlink()
    (report,) = progress_report(db, SAM, None, 1000, MUCH_LATER).games
    titles = sorted(topic.title for topic in report.progress.due)
    assert titles == ["Ante: tie", "Pairs: flush", "Pairs: pair"]


def test_titles_and_labellings_travel_with_an_export(run, home, tmp_path):
    run("drill", "three-card-poker", "--kind", "payout", "--count", 1, answers=[WRONG])
    transfer(home / "training.sqlite3", tmp_path / "export")
    with open_records(tmp_path / "export") as export:
        assert export.execute("SELECT count(title) FROM schedule").fetchone() == (1,)
        assert export.execute("SELECT count(*) FROM labellings").fetchone() == (1,)


# Other words for every title.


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


# Other ways of putting a condition.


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


# Two bets with one label.


def test_a_shared_label_changes_no_stable_key_of_an_outcome(house):
    game = house(labels(play="Extra", ante_bonus="Extra"))
    line = list(game.bets["ante-bonus"].lines())[-1]
    grounds = (OnLine(game.bets["play"], line), OnLine(game.bets["ante-bonus"], line))
    key = outcome_key(game, BetEnding(Fate.SETTLED, (), grounds))
    assert key.stable == "play on straight; ante-bonus on straight"
    assert key.labelled == "Extra on straight"


def test_a_shared_label_is_not_stored_as_either_bet_s(db, drill, house):
    drill(house(labels(play="Ante")), "Pair Plus: pair")
    (stored,) = db.execute("SELECT labels FROM labellings").fetchone()
    bets = [text for owner, text, _ in json.loads(stored) if owner == "bet"]
    assert bets == ["Ante Bonus", "Pair Plus"]


def test_an_old_row_under_a_shared_label_is_not_guessed(db, old_drill, house):
    old_drill(house(labels(play="Main")), "Main: tie")
    assert missed_keys(db, house(labels(ante="Main", play="Main"))) == {"Main: tie"}


# How old labels are told apart.


def test_a_label_is_known_from_the_game_that_is_extended(db, old_drill, house, write):
    parent = write(f"extends: three-card-poker\n{labels(play='Stay')}", "parent.yaml")
    old_drill(house("", parent.name), "Stay: tie")
    assert missed_keys(db, house(labels(play="Go"), parent.name)) == {"play: tie"}


def test_a_label_is_known_from_a_game_that_shares_the_history(db, old_drill, house):
    old_drill(house(labels(play="Stay")), "Stay: tie")
    assert missed_keys(db, POKER) == {"play: tie"}


def test_a_label_is_known_from_a_later_drill(db, old_drill, drill, house):
    game = house(labels(play="Stay"))
    old_drill(game, "Stay: tie")
    drill(game, "Pair Plus: pair", right=True)
    assert missed_keys(db, house(labels(play="Go"))) == {"play: tie"}


def test_the_package_s_worked_example(db, old_drill, house):
    game = house(labels(ante="Opener", play="Stay"))
    old_drill(game, "Opener: a fold", "Opener: tie", "Stay: tie")
    assert missed_keys(db, house("")) == {"ante: a fold", "ante: tie", "play: tie"}


def test_a_topic_that_only_one_bet_has_tells_all_of_a_label_s_rows(db, old_drill, house):
    old_drill(house(labels(ante="Opener")), "Opener: tie", "Opener: a fold")
    assert missed_keys(db, house("")) == {"ante: tie", "ante: a fold"}


def test_two_labels_in_one_sitting_are_two_bets(db, old_drill, house):
    old_drill(house(labels(play="Stay")), "Stay: tie", "Ante: player wins")
    assert missed_keys(db, house("")) == {"play: tie", "ante: player wins"}


def test_payments_tell_twin_bets_apart(db, old_drill, house):
    wheel = "roulette-double-zero"
    game = house(labels(split="Cheval"), wheel)
    old_drill(game, "Cheval: wheel shows its number", "Cheval: otherwise", skill="payout")
    assert missed_keys(db, house("", wheel)) == {
        "split: wheel shows its number",
        "split: otherwise",
    }


def test_new_sittings_do_not_crowd_out_old_ones(db, old_drill, drill, house, monkeypatch):
    monkeypatch.setattr("trainer.records.relabelling.old_rows._MOST_SITTINGS", 1)
    drill(house(""), "Pair Plus: pair", right=True)
    old_drill(house(labels(play="Stay")), "Stay: tie", "Ante: player wins")
    assert missed_keys(db, house("")) == {"play: tie", "ante: player wins"}


def test_a_hand_s_label_tells_which_bet_it_is(db, old_drill, house):
    game = house(labels(banker_pair="Twins"), "baccarat")
    old_drill(game, "Twins: banker's two-card hand has a pair", "Twins: otherwise")
    assert missed_keys(db, house("", "baccarat")) == {
        "banker-pair: banker-pair has pair",
        "banker-pair: otherwise",
    }


def test_an_outcome_tells_a_bonus_from_a_side_bet(db, old_drill, house):
    old_drill(house(labels(ante_bonus="Extra")), "Extra: straight", skill="payout")
    assert missed_keys(db, house("")) == {"ante-bonus: straight"}


def test_one_bet_may_have_had_several_labels_and_the_later_review_wins(db, old_drill, house):
    old_drill(house(labels(pair_plus="Pairs")), "Pairs: flush", "Pairs: pair")
    old_drill(house(labels(pair_plus="Twins")), "Twins: flush", right=True)
    assert missed_keys(db, house("")) == {"pair-plus: pair"}


def test_a_new_review_follows_on_from_an_old_one(db, old_drill, drill, house):
    old_drill(POKER, "Pair Plus: flush")
    game = house(labels(pair_plus="Pairs"))
    drill(game, "Pairs: flush", right=True)
    (memory,) = History.at(db, SAM, game).memories().values()
    assert not memory.missed
    # FSRS starts a topic whose first answer is fluent at the least difficulty, which is 1.
    assert memory.difficulty > 4


def test_a_label_that_could_be_either_bet_s_is_kept_and_not_guessed(db, old_drill, house):
    old_drill(house(labels(play="Stay")), "Stay: tie")
    old_drill(house(""), "Ante: tie", right=True)
    game = house("")
    (report,) = progress_report(db, SAM, game, 1000, NOON + 5000).games
    assert report.progress.due == [("bet", "Stay: tie")]
    assert report.progress.total.answers == 2
    assert missed_keys(db, game).isdisjoint(topic.id.key for topic in syllabus(game))


def test_a_swap_is_not_crossed_where_only_one_half_is_known(db, old_drill, house):
    game = house(labels(ante="Opener", play="Stay"))
    old_drill(game, "Opener: a fold")
    old_drill(game, "Stay: tie")
    assert missed_keys(db, house(labels(ante="Stay", play="Opener"))) == {
        "ante: a fold",
        "Stay: tie",
    }


# Rows from earlier rules.


NEW_PAY = "paytables:\n  pair-plus: {flush: 3 to 1}\n"


def test_a_label_is_followed_across_a_change_of_pay(db, old_drill, house):
    game = house(labels(pair_plus="Pairs"))
    old_drill(game, "Pairs: flush", "Pairs: straight", "Ante: a fold", skill="payout")
    assert missed_keys(db, house(NEW_PAY)) == {
        "pair-plus: flush",
        "pair-plus: straight",
        "ante: a fold",
    }


def test_labels_noted_under_later_rules_outweigh_a_swap(db, old_drill, drill, house):
    old_drill(house(labels(ante="Opener", play="Stay")), "Stay: tie")
    drill(house(labels(ante="Opener", play="Stay") + NEW_PAY), "Pair Plus: pair", right=True)
    assert missed_keys(db, house(labels(ante="Stay", play="Opener") + NEW_PAY)) == {"play: tie"}


def test_a_bet_that_is_gone_gives_its_history_to_no_other(db, old_drill, house):
    six_card = "three-card-poker-six-card-bonus"
    old_drill(house(labels(six_card_bonus="Sixes"), six_card), "Sixes: flush", skill="payout")
    assert missed_keys(db, house("")) == {"Sixes: flush"}


def test_new_payments_do_not_show_that_old_rows_were_of_the_same_bets(db, old_drill, drill, house):
    game = house(labels(pair_plus="Pairs"))
    old_drill(game, "Pairs: flush")
    drill(game, "Pairs: straight", "Ante: a fold", skill="payout", right=True)
    db.execute("DELETE FROM labellings")
    assert missed_keys(db, house(NEW_PAY)) == {"Pairs: flush"}


def test_a_line_that_is_gone_moves_no_label_to_another_bet(db, old_drill, house):
    old_drill(house("paytables:\n  ante-bonus: {flush: 1 to 1}\n"), "Ante Bonus: flush")
    assert missed_keys(db, house("")) == {"ante-bonus: flush"}


def test_a_dropped_line_keeps_its_key_in_a_drill_of_changes(db, house):
    game = house(labels(ante_bonus="Extra") + "paytables:\n  ante-bonus: {straight: removed}\n")
    topics = syllabus(game, ["bet"], changed_from=POKER)
    (dropped,) = [topic for topic in topics if topic.name.title.endswith("no longer listed")]
    question = next(Planner(game, [dropped], 2, Random(1)).questions())
    sitting = Sitting(db, new_sitting_id(), SAM, game, Mode.CHANGES, 1, NOON)
    sitting.record(Answer(1, question, WRONG, question.mark(WRONG), 3000), NOON)
    db.execute("UPDATE schedule SET title = NULL, topic = 'Ante Bonus: straight, no longer listed'")
    assert History.at(db, SAM, game).misses() == {dropped.id}
