"""Answers share a commit, and none is acknowledged without it."""

import sqlite3
import threading
from contextlib import closing, contextmanager
from functools import partial

import pytest

from pitbook.home import records_file
from pitbook.web.batches import Batches
from rules.basics.errors import InputError
from trainer.records.connection import connect
from trainer.records.database import transaction


class Ledger:
    """A table of notes, which is written in batches. They wait while `lock` is held."""

    def __init__(self, path):
        self.path = path
        self.db = connect(path, 0)
        self.db.execute("CREATE TABLE notes (note)")
        self.statements = []
        self.db.set_trace_callback(self.statements.append)
        self.lock = threading.Lock()
        self.undone = threading.Event()
        self.batches = Batches(self._records, self.undone.set)

    @contextmanager
    def _records(self):
        with self.lock:
            yield self.db

    def write(self, note, error=None):
        with transaction(self.db):
            self.db.execute("INSERT INTO notes VALUES (?)", [note])
            if error:
                raise error
        return note

    def submit(self, note, error=None, is_urgent=True):
        return self.batches.submit(partial(self.write, note, error), is_urgent=is_urgent)

    def committed(self):
        with closing(sqlite3.connect(self.path)) as other:
            return [note for (note,) in other.execute("SELECT note FROM notes")]


@pytest.fixture
def ledger(tmp_path):
    ledger = Ledger(tmp_path / "notes.sqlite")
    with closing(ledger.db), closing(ledger.batches):
        yield ledger


def test_jobs_that_wait_together_share_one_commit_before_any_reply(ledger):
    seen_at_the_first_reply = []
    with ledger.lock:
        replies = [ledger.submit(number) for number in range(30)]
        replies[0].add_done_callback(lambda _: seen_at_the_first_reply.extend(ledger.committed()))
    assert [reply.result() for reply in replies] == list(range(30))
    assert seen_at_the_first_reply == list(range(30))
    assert ledger.statements.count("COMMIT") == 1


def test_an_urgent_job_waits_for_one_other_at_most(ledger):
    with ledger.lock:
        replies = [ledger.submit("next", is_urgent=False) for _ in range(5)]
        replies.append(ledger.submit("answer"))
    for reply in replies:
        reply.result()
    assert ledger.committed().index("answer") <= 1


def test_a_job_that_fails_undoes_only_its_own_writes(ledger):
    with ledger.lock:
        first = ledger.submit("first")
        bad = ledger.submit("bad", InputError("No."))
        last = ledger.submit("last")
    assert isinstance(bad.exception(), InputError)
    assert [first.result(), last.result()] == ["first", "last"]
    assert ledger.committed() == ["first", "last"]
    assert not ledger.undone.is_set()


def test_a_full_disk_fails_the_jobs_that_it_undid(ledger):
    ledger.db.execute("PRAGMA max_page_count = 3")
    with ledger.lock:
        first = ledger.submit("first")
        large = ledger.submit("x" * 100_000)
        last = ledger.submit("last")
    assert "full" in str(first.exception())
    assert "full" in str(large.exception())
    assert last.result() == "last"
    assert ledger.committed() == ["last"]
    assert ledger.undone.is_set()


def test_an_answer_that_was_not_committed_is_refused_and_can_be_sent_again(classroom):
    school = classroom()
    phone = school.phone("Sam")
    question = phone.call("start", game="three-card-poker", mode="drill", request="one")
    answer = {"quiz": question["quiz"], "number": 1, "text": "show"}
    with school.room.records() as db:
        db.wait_seconds = 0
    with closing(sqlite3.connect(records_file())) as other:
        # A commit has to wait for every reader.
        other.execute("BEGIN")
        other.execute("SELECT * FROM answers")
        assert phone.send("answer", **answer).status_code == 503
        other.rollback()
        assert phone.call("state")["number"] == 1
        assert phone.call("answer", **answer)["screen"] == "feedback"
        assert other.execute("SELECT number, given FROM answers").fetchall() == [(1, "show")]
