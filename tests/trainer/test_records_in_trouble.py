"""Records that are locked, on a failing disk, or shared between logins."""

import os
import signal
import sqlite3
import stat
import threading
from contextlib import closing

import pytest

from pitbook.home import exams_folder
from rules.basics.errors import InputError
from trainer.records import transfer
from trainer.records.database import open_records, transaction

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and modes")


def made(path):
    path.parent.mkdir(exist_ok=True)
    with open_records(path):
        return path


def locked(path):
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.execute("BEGIN EXCLUSIVE")
    return closing(db)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize(
    ("code", "remedy"),
    [
        (sqlite3.SQLITE_IOERR_FSYNC, "Check the drive"),
        (sqlite3.SQLITE_IOERR_SHORT_READ, "Check the drive"),
        (sqlite3.SQLITE_FULL, "Free some space"),
        (sqlite3.SQLITE_READONLY_DIRECTORY, "both the file and its folder"),
        (sqlite3.SQLITE_PROTOCOL, "Keep the file"),
    ],
)
def test_a_passing_error_is_not_called_damage(tmp_path, code, remedy):
    error = sqlite3.OperationalError("some words")
    error.sqlite_errorcode = code
    with pytest.raises(InputError, match=remedy) as refusal, open_records(tmp_path / "records"):
        raise error
    assert "damaged" not in str(refusal.value)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["export", "merge"])
@pytest.mark.parametrize("busy", ["home/training.sqlite3", "class.pitbook"])
def test_a_transfer_gives_up_on_a_lock(run, tmp_path, home, monkeypatch, command, busy):
    monkeypatch.setattr(transfer, "_WAIT_SECONDS", 0)
    made(home / "training.sqlite3")
    made(tmp_path / "class.pitbook")
    with locked(tmp_path / busy):
        result = run("records", command, "class.pitbook")
    assert result.status == 2
    assert f"{os.path.normpath(busy)} cannot be used now: database is locked" in result.err


@posix_only
def test_ctrl_c_ends_the_wait_for_a_lock(run, home):
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with locked(made(home / "training.sqlite3")):
            threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
            assert run("records", "export", "class.pitbook").status == 130
    finally:
        signal.signal(signal.SIGINT, earlier)


def test_a_commit_waits_for_a_slow_reader(tmp_path):
    path = made(tmp_path / "records")
    with open_records(path) as db:
        reader = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM answers")
        threading.Timer(0.5, reader.close).start()
        with transaction(db):
            db.execute("CREATE TABLE notes (note)")
    with open_records(path) as db:
        assert db.execute("SELECT count(*) FROM notes").fetchone() == (0,)


@posix_only
@pytest.mark.parametrize(
    ("folder", "writers"),
    [(0o755, 0o200), (0o2770, 0o220), (0o777, 0o222), (0o1777, 0o200)],
    ids=oct,
)
def test_whoever_shares_the_folder_can_write_the_records(home, folder, writers):
    home.mkdir()
    home.chmod(folder)
    earlier = os.umask(0o022)
    try:
        with open_records(home / "records") as db, transaction(db):
            db.execute("CREATE TABLE notes (note)")
            assert mode(home / "records-journal") & 0o222 == writers
        assert mode(home / "records") & 0o222 == writers
        assert mode(exams_folder()) & 0o222 == writers
    finally:
        os.umask(earlier)
