"""Relabelling a bet or a hand loses no trainee's history."""

import json

import pytest

from rules.keys.outcomes import outcome_key
from rules.model.outcomes import BetEnding, Fate, OnLine
from tests.release.pinned import INPUTS, differences, read_fixture, unpack
from tests.support import GAMES
from tests.trainer.quizzes import SAM, WRONG
from tests.trainer.relabelling.histories import MUCH_LATER, all_that_is_kept, labels, missed_keys
from trainer.progress.cost import cost_of_mistakes
from trainer.progress.report import progress_report
from trainer.records.database import open_records
from trainer.records.identity import Trainee
from trainer.records.transfer import transfer

HARBOUR = (INPUTS / "harbour.yaml").read_text("utf-8")
PINNED = {record["command"]: record for record in read_fixture("records")}


def reworded(text, changes):
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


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
