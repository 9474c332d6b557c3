"""A training database and an export that the release wrote keep their whole history."""

from pathlib import Path

import pytest

from tests.release.pinned import (
    check_command,
    command_of,
    copy_inputs,
    differences,
    read_fixture,
    unpack,
)

RECORDS = read_fixture("records")
BY_COMMAND = {record["command"]: record for record in RECORDS}
WHOLE = {"files": [{"answers": 270, "exams": 4}]}
NOTHING = {"files": [{"answers": 0, "exams": 0}]}
# Every kind of question but a full table can read one of these, and asks again after the others.
GUESSES = ["987654", "7", "yes", "player", "pair", "a", "none", "1 red"]


@pytest.fixture
def database(home):
    return unpack("training.sqlite3", home / "training.sqlite3")


@pytest.fixture
def export():
    return unpack("class.pitbook", Path("class.pitbook"))


@pytest.fixture
def merge(run):
    def merge(file):
        return run("records", "merge", file, "--format", "json").json

    return merge


@pytest.mark.parametrize("record", RECORDS, ids=command_of)
@pytest.mark.usefixtures("database")
def test_the_database_gives_the_same_figures(run, record):
    check_command(run, record)


def test_the_export_merges_whole(merge, export):
    assert differences(WHOLE, merge(export), "records") == []


def test_merging_twice_adds_nothing(merge, export):
    merge(export)
    assert differences(NOTHING, merge(export), "records") == []


@pytest.mark.usefixtures("database")
def test_the_export_adds_nothing_to_the_database_that_it_came_from(merge, export):
    assert differences(NOTHING, merge(export), "records") == []


@pytest.mark.usefixtures("database")
def test_the_export_can_be_added_to(run, export):
    result = run("records", "export", export, "--format", "json")
    assert differences(NOTHING, result.json, "records") == []


def test_merging_leaves_the_export_as_it_was(merge, export):
    before = export.read_bytes()
    merge(export)
    assert export.read_bytes() == before


@pytest.mark.parametrize("command", ["roster", 'progress harbour.yaml --trainee "Trainee C"'])
def test_merged_records_give_the_same_figures(run, merge, export, command):
    merge(export)
    check_command(run, BY_COMMAND[command])


@pytest.mark.usefixtures("database")
def test_a_failed_exam_can_be_printed_again(run):
    from pypdf import PdfReader

    trainees = {trainee["name"]: trainee for trainee in BY_COMMAND["roster"]["json"]["trainees"]}
    attempt = trainees["Trainee B"]["exams"][0]["attempt"]
    assert run("records", "reprint", attempt, "result.pdf").status == 0
    assert "Trainee B" in PdfReader("result.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    "missed", read_fixture("misses"), ids=lambda missed: f"{missed['game']}-{missed['skill']}"
)
@pytest.mark.usefixtures("database")
def test_stored_misses_come_back_as_the_same_topics(run, missed):
    copy_inputs()
    options = ["--misses", "--kind", missed["skill"], "--trainee", missed["trainee"], "--seed", 1]
    answers = GUESSES * len(missed["topics"])
    result = run("drill", missed["game"], *options, "--format", "json", answers=answers)
    asked = [line["topic"] for line in result.lines if line["type"] == "feedback"]
    assert sorted(asked) == missed["topics"]


@pytest.mark.usefixtures("database")
def test_a_new_miss_joins_the_stored_history_of_its_topic(run):
    copy_inputs()
    whose = ["harbour.yaml", "--trainee", "Trainee C", "--format", "json"]

    def progress():
        return run("progress", *whose).json["games"][0]

    def due_topics(game):
        return sorted((due["skill"], due["topic"]) for due in game["due"])

    before = progress()
    run("drill", *whose, "--misses", "--kind", "payout", "--count", 2, answers=["987654"] * 2)
    after = progress()
    assert after["answers"] == before["answers"] + 2
    assert due_topics(after) == due_topics(before)
