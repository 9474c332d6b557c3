from random import Random

import pytest

from tests.web.desk_phones import Phone
from trainer.records.database import open_records


@pytest.fixture
def records(tmp_path):
    with open_records(tmp_path / "records.sqlite3") as db:
        # No test here cuts the power.
        db.execute("PRAGMA synchronous = OFF")
        yield db


@pytest.fixture
def phone(records):
    return Phone(records)


@pytest.fixture(autouse=True)
def _seeds_that_repeat(monkeypatch):
    """Secret seeds come from a seeded generator, so that a failure can be had again."""
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)
