"""The slips of a course's first week: names half typed, lost results, and being stuck."""

import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from pitbook.cli.arguments import Format
from pitbook.cli.training import newcomers
from pitbook.home import records_file
from rules.basics.errors import InputError
from rules.loading.loader import load_game
from tests.pitbook.test_classes import sit
from tests.support import POKER
from tests.trainer.quizzes import NOON
from trainer.learning.course import Course
from trainer.learning.standing import Standings
from trainer.own_rounds.reading import load_own_rounds
from trainer.planner import syllabus
from trainer.printing.answer_key import answer_key
from trainer.printing.worksheet import set_questions, set_rounds
from trainer.records.attempts import attempts
from trainer.records.database import open_records
from trainer.records.people.directory import everyone, trainee_for, with_names_like

GAME = "three-card-poker"


@pytest.fixture
def school(run):
    Path("class.csv").write_text("Name,ID\nSam Lee,417\nMaria Garcia,52\nLuis Garcia,53\n")
    run("trainees", "import", "class.csv")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Sam", ["Sam Lee"]),
        ("Lee, Sam", ["Sam Lee"]),
        ("Samm", ["Sam Lee"]),
        ("Sam Le", ["Sam Lee"]),
        ("Garcia", ["Luis Garcia", "Maria Garcia"]),
        ("Kim Park", []),
    ],
)
def test_names_that_may_be_meant(school, typed, meant):
    with open_records(records_file()) as db:
        assert [person.name for person in with_names_like(everyone(db), typed)] == meant


@pytest.mark.parametrize("command", ["drill", "learn", "exam"])
@pytest.mark.slow
def test_a_name_that_is_not_on_the_class_list_is_warned_of(run, school, command):
    warning = run(command, GAME, "--trainee", "Sam").err
    assert '"Sam" is not on the class list' in warning
    assert "Did you mean Sam Lee (417)?" in warning


def test_with_no_class_list_any_name_will_do(run):
    assert run("drill", GAME, "--trainee", "Sam", "--kind", "odds").err == ""


@pytest.mark.parametrize(
    ("replies", "name"),
    [(["y"], "Luis Garcia"), (["no", "", "Yes"], "Maria Garcia"), (["n", "n"], "Garcia")],
)
def test_a_person_is_asked_who_they_are(school, monkeypatch, replies, name):
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    lines = iter([*replies, "q"])
    monkeypatch.setattr(newcomers, "read_line", lambda *_: next(lines))
    with open_records(records_file()) as db:
        assert newcomers.trainee_to_train(db, "Garcia", Format.TEXT).name == name
        with pytest.raises(InputError, match="Nothing was started"):
            newcomers.trainee_to_train(db, "Garcia", Format.TEXT)


def test_one_trainee_is_added_without_a_list(run, school):
    assert run("trainees", "add", "Kim Park", "--staff-number", "007").words == (
        "Kim Park (007): added."
    )
    again = run("trainees", "add", "Kim Park", "--intake", "May", "--format", "json").json
    assert (again["outcome"], again["staff_number"], again["intake"]) == ("updated", "007", "May")
    refused = run("trainees", "add", "Ann Ito", "--staff-number", "417")
    assert refused.status == 2
    assert "Ann Ito was not added" in refused.err


@pytest.mark.slow
def test_a_failed_exam_is_reprinted_by_its_trainee(run, school):
    sit("Sam Lee", "Friday", "+-")
    assert (
        "Sam Lee, Friday, Three Card Poker" in run("records", "reprint", "sam lee", "a.pdf").words
    )
    assert "FAILED" in PdfReader("a.pdf").pages[0].extract_text()


def test_a_reprint_that_is_in_doubt_says_what_there_is(run, school):
    sit("Sam Lee", "Friday", "+-")
    sit("Sam Lee", "Friday", "++", now=NOON + 1000)
    with open_records(records_file()) as db:
        failed, passed = (attempt.id[:8] for attempt in attempts(db))
    _, first, second = run("records", "reprint", "Sam Lee", "a.pdf").err.splitlines()
    assert failed in first
    assert first.endswith("failed 1/2")
    assert passed in second
    assert "has sat no exam" in run("records", "reprint", "Luis Garcia", "a.pdf").err
    assert "Did you mean Sam Lee (417)?" in run("records", "reprint", "Sam", "a.pdf").err
    assert not Path("a.pdf").exists()


def test_the_roster_shows_how_far_each_has_come(run, school):
    with open_records(records_file()) as db:
        sam = trainee_for(db, "Sam Lee")
        steps = Course(POKER, sam, db).steps
        for step in steps[:3]:
            Standings(db, sam, POKER).master(step, NOON)
    roster = run("roster").words
    assert f"Maria Garcia (52) 0 of {len(steps)} Sam Lee (417) 3 of {len(steps)}" in roster
    assert "Steps of the course" not in run("roster", "three-card-rummy").words


@pytest.mark.slow
def test_progress_says_where_a_trainees_name_goes(run, school):
    assert 'Use --trainee "Sam Lee"' in run("progress", "Sam Lee").err


def test_a_sheet_starts_with_its_shortest_question():
    topics = list(syllabus(POKER, ["settle-table", "odds"], None, bet_by_bet=True))
    for seed in range(6):
        questions = set_questions(POKER, topics, 4, None, seed)
        assert len(questions[0].scene.seats) == min(len(each.scene.seats) for each in questions)


def test_the_key_calls_the_hands_of_a_full_table():
    Path("table.yaml").write_text(
        """
        game: three-card-poker
        rounds:
          - name: A table
            cards: {dealer: 9c 10d Jh}
            seats:
              2: {cards: 5s 5h 7d, bets: {ante: 25}, choose: play}
              5: {cards: 2c 2h 2s, bets: {ante: 15}, choose: play}
        """
    )
    questions = set_rounds(POKER, load_own_rounds(Path("table.yaml"), POKER), (), None, 1)
    (table,) = answer_key(POKER, questions, 1).blocks
    dealer, fifth, second = table.rows[0][2].splitlines()
    assert dealer == "Dealer: jack-high straight"
    assert fifth == "Seat 5 (three twos): Play +$15, Ante +$15, Ante Bonus +$60"
    assert second.startswith("Seat 2 (pair of fives")


def test_no_question_on_procedure_takes_a_customer_for_the_player_hand():
    for asked in load_game("baccarat").procedure.questions:
        assert "player" not in " ".join([asked.ask, asked.answer, *asked.wrong]).lower()


def test_whoever_is_stuck_is_told_the_way_out(run):
    drill = ("drill", GAME, "--trainee", "Sam", "--kind", "hand")
    once = run(*drill, answers=[""]).words
    assert "Name the hand: straight flush, three of a kind," in once
    assert "Stuck?" not in once
    assert "Stuck?" in run(*drill, answers=["", ""]).words


@pytest.mark.slow
def test_an_exam_offers_no_help_that_it_would_refuse(run):
    said = run("exam", GAME, "--trainee", "Sam", answers=["?", "?"]).words
    assert "give your best guess" in said
    assert "Stuck?" not in said


@pytest.mark.slow
@pytest.mark.parametrize("game", [GAME, "three-card-rummy"])
def test_a_table_of_four_fits_the_first_page_of_letter_under_a_letterhead(run, game):
    Image.new("RGB", (60, 60), "navy").save("logo.png")
    Path("school.yaml").write_text(
        "name: Harbour School\naddress: [Quay Street, Portsmouth]\nlogo: logo.png\n"
        "paper: Letter\nfooter: For training only.\n"
    )
    one_table = ("--kind", "settle-table", "--count", 1, "--letterhead", "school.yaml")
    for seed in range(4):
        run("worksheet", game, "a.pdf", *one_table, "--seed", seed)
        assert len(PdfReader("a.pdf").pages) == 1
