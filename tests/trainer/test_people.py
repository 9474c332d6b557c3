"""Renames, merges and erasures hold on every PC, whatever order the news comes in."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from rules.basics.errors import InputError
from tests.release.pinned import unpack
from tests.trainer.quizzes import DAY, answer, drill, exam, rows
from trainer.progress.roster import roster
from trainer.quiz.quiz import Quiz
from trainer.records.database import open_records
from trainer.records.people import changes
from trainer.records.people.class_list import Entry, ListRow
from trainer.records.people.directory import everyone, find_person, trainee_for
from trainer.records.people.enrolling import enrol
from trainer.records.people.erasing import erase, person_to_erase
from trainer.records.people.tables import tables_with, trainee_tables
from trainer.records.transfer import transfer

# Later than anything in the pinned records.
NOW = 2_000_000_000_000


class PC:
    """One computer's records."""

    def __init__(self, name, *, from_release=False):
        self.path = Path(name)
        if from_release:
            unpack("training.sqlite3", self.path)
        self.count()

    def train(self, who, answers=1, now=NOW):
        with open_records(self.path) as db:
            plan = replace(drill(count=answers), trainee=trainee_for(db, who))
            answer(Quiz.start(plan, db, now), *[True] * answers, now=now)

    def enrol(self, name, number, now=NOW):
        with open_records(self.path) as db:
            enrol(db, [ListRow("", 1, Entry(name, number, "March"))], None, now)

    def rename(self, who, name, now=NOW):
        with open_records(self.path) as db:
            changes.rename(db, who, name, now)

    def merge(self, who, into, now=NOW):
        with open_records(self.path) as db:
            changes.merge(db, who, into, now)

    def erase(self, who, now=NOW):
        with open_records(self.path) as db:
            erase(db, person_to_erase(db, who), now)

    def take(self, *others):
        for other in others:
            transfer(other.path, self.path)
        return self

    def count(self):
        """Each trainee's number of answers."""
        with open_records(self.path) as db:
            members = roster(db).members
            assert len(members) == len(everyone(db))
        return {each.person.title: each.total.answers if each.total else 0 for each in members}

    def holds(self, text):
        return text.encode() in self.path.read_bytes().lower()


@pytest.fixture
def old():
    """An export of the release, which is never migrated."""
    export = PC.__new__(PC)
    export.path = unpack("class.pitbook", Path("class.pitbook"))
    return export


def in_every_order(*pcs):
    for number, order in enumerate(permutations(pcs)):
        yield PC(f"order{number}").take(*order)


@pytest.mark.slow
def test_renames_and_merges_hold_in_any_order(old):
    one, two = PC("one", from_release=True), PC("two", from_release=True)
    before = one.count()
    one.rename("trainee a", "Zoe Park")
    two.merge("Trainee B", "Trainee A", now=NOW - DAY)
    two.train("Zoe Park", 2)
    for pc in in_every_order(one, two, old):
        assert pc.count() == {
            "Zoe Park": before["Trainee A"] + before["Trainee B"] + 2,
            "Trainee C": before["Trainee C"],
            "Trainee D": before["Trainee D"],
        }


def test_a_rename_keeps_the_schedule():
    pc = PC("pc", from_release=True)
    due = "SELECT game, skill, topic, due FROM schedule WHERE trainee = ?"
    with open_records(pc.path) as db:
        before = db.execute(due, ["trainee a"]).fetchall()
        changes.rename(db, "Trainee A", "Ann", NOW)
        assert db.execute(due, [find_person(db, "Ann").key]).fetchall() == before != []


def test_merges_in_opposite_directions_agree():
    one, two = PC("one"), PC("two")
    one.train("Sam")
    one.train("Samm")
    two.take(one)
    one.merge("Sam", "Samm")
    two.merge("Samm", "Sam", now=NOW + 1)
    assert one.take(two).count() == two.take(one).count() == {"Sam": 2}


def test_a_rename_does_not_merge():
    pc = PC("pc", from_release=True)
    with pytest.raises(InputError, match="trainees merge"):
        pc.rename("Trainee A", "trainee b")


def test_an_exam_under_way_follows_a_rename():
    with open_records(":memory:") as db:
        quiz = Quiz.start(exam(), db, NOW)
        answer(quiz, True, now=NOW)
        changes.rename(db, "Sam", "Abe", NOW)
        answer(Quiz.resume(db, quiz.id, NOW), True, True, True, now=NOW)
        assert [person.name for person in everyone(db)] == ["Abe"]
        assert roster(db).members[0].passes


def test_a_name_or_a_number_on_a_pc_without_the_list_is_the_same_trainee():
    office, floor = PC("office"), PC("floor")
    office.enrol("Sam Lee", "007")
    floor.train("sam lee")
    floor.train("007")
    for pc in in_every_order(office, floor):
        assert pc.count() == {"Sam Lee (007)": 2}


def test_namesakes_from_two_pcs_stay_two_and_are_erased_apart():
    one, two = PC("one"), PC("two")
    for pc, number, answers in ((one, "1", 1), (two, "2", 2)):
        pc.train("Sam Lee", answers)
        pc.enrol("Sam Lee", number)
    both = {"Sam Lee (1)": 1, "Sam Lee (2)": 2}
    assert one.take(two).count() == two.take(one).count() == both
    one.erase("1", NOW + 1)
    assert two.take(one).count() == one.take(two).count() == {"Sam Lee (2)": 2}


def test_no_table_escapes_an_erasure():
    with open_records(":memory:") as db:
        tables = {
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'")
        }
        found = {*trainee_tables(db), *tables_with(db, "sitting")}
        # Turns and desk_quizzes go with their quiz, and the others are not about any trainee.
        about_no_one = {"games", "labellings", "tombstones", "class_keys", "instructors"}
        assert tables - found == {"trainees", "turns", "desk_quizzes", *about_no_one}
        quiz = Quiz.start(exam(), db, NOW)
        answer(quiz, True, True, True, False, now=NOW)
        db.execute("INSERT INTO lessons SELECT 'sam', id, 'cards', '', 1 FROM games")
        db.execute("INSERT INTO phones VALUES ('digest', 'sam', 'Sam', 1, 1)")
        db.execute("INSERT INTO desk_quizzes VALUES (?, NULL, 'asking')", [quiz.id])
        db.execute("INSERT INTO desk_pages VALUES ('sam', 1, 'course', 'game', NULL, NULL)")
        changes.rename(db, "Sam", "Sam Lee", NOW)
        personal = [*found, "trainees", "turns", "desk_quizzes"]
        assert all(rows(db, table) for table in personal)
        erase(db, find_person(db, "Sam"), NOW)
        assert not any(rows(db, table) for table in personal)


@pytest.mark.slow
def test_an_erasure_leaves_no_name_and_travels_in_any_order(old):
    one, two = PC("one", from_release=True), PC("two", from_release=True)
    rest = {name: one.count()[name] for name in ("Trainee C", "Trainee D")}
    one.erase("Trainee A")
    two.merge("Trainee A", "Trainee B", now=NOW + 1)
    two.rename("Trainee B", "Zoe Park", now=NOW + 2)
    assert not one.holds("trainee a")
    for pc in [*in_every_order(one, two, old), two.take(one), one.take(two, old)]:
        assert pc.count() == rest
        assert not any(map(pc.holds, ["trainee a", "trainee b", "zoe park"]))


def test_an_erasure_holds_though_the_clock_is_behind(old):
    pc = PC("pc", from_release=True)
    pc.erase("Trainee A", now=1)
    assert "Trainee A" not in pc.take(old).count()


def test_a_name_in_pages_that_an_earlier_version_freed_is_wiped():
    pc = PC("pc", from_release=True)
    with closing(sqlite3.connect(pc.path)) as db:
        db.executescript(
            """
            PRAGMA secure_delete = OFF;
            CREATE TABLE gone AS SELECT name FROM trainees, answers;
            DROP TABLE gone;
            """
        )
    pc.erase("Trainee A")
    assert not pc.holds("trainee a")


def test_a_name_that_only_an_unanswered_drill_holds_can_be_erased():
    pc = PC("pc")
    with open_records(pc.path) as db:
        Quiz.start(replace(drill(), trainee=trainee_for(db, "Zoe Park")), db, NOW)
    pc.erase("Zoe Park")
    assert not pc.holds("zoe park")


@pytest.mark.slow
def test_a_new_trainee_of_an_erased_name_keeps_only_their_own(old):
    one, unaware = PC("one", from_release=True), PC("unaware", from_release=True)
    one.enrol("Trainee A", "1", NOW - 1)
    unaware.take(one)
    one.erase("1")
    one.enrol("Trainee A", "2", NOW + 1)
    one.train("2", 2, NOW + 2)
    unaware.train("Trainee A", 3, NOW + 3)
    for pc in in_every_order(one, unaware, old):
        counts = pc.count()
        assert counts["Trainee A (2)"] == 5
        assert len(counts) == 4
