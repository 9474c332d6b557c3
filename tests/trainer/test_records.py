import shutil
import sqlite3
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from rules.basics.errors import InputError
from rules.model.conditions import Not
from tests.support import POKER
from trainer import schedule
from trainer.planner import Planner, syllabus
from trainer.progress.cost import cost_of_mistakes
from trainer.records import database
from trainer.records.database import open_records
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.records.sitting import Answer, Mode, Sitting, new_sitting_id

SAM = Trainee.named("Sam")
NOON, DAY = 1_700_000_000_000, 86_400_000


@pytest.fixture
def db():
    with open_records(":memory:") as db:
        yield db


def sit(db, count, answer, game=POKER, skill="payout"):
    sitting = Sitting(db, new_sitting_id(), SAM, game, Mode.PRACTICE, 1, NOON, level=2)
    questions = Planner(game, syllabus(game, [skill]), 2, Random(1)).questions()
    for number, question in enumerate(islice(questions, count), start=1):
        given = answer(question)
        sitting.record(Answer(number, question, given, question.mark(given), 3000), NOON)


def test_wrong_and_slow_answers_come_back_sooner():
    def due(**answer):
        rating = schedule.grade(**{"correct": True, "peeked": False, "par_seconds": 10} | answer)
        return schedule.reviewed(None, rating, NOON).due

    assert due(millis=1000, correct=False) == NOON
    assert due(millis=30000) == due(millis=1, peeked=True) == NOON + DAY
    assert NOON + DAY < due(millis=15000) < due(millis=5000)


def test_a_miss_is_due_now_and_a_fluent_answer_later(db):
    sit(
        db,
        12,
        lambda question: "99" if "flush" in question.topic.title else question.expected,
        skill="odds",
    )
    history = History.at(db, Trainee.named(" SAM "), POKER)
    assert {history.titles()[topic] for topic in history.due(NOON)} == {
        "Ante Bonus: straight flush",
        "Pair Plus: straight flush",
        "Pair Plus: flush",
    }
    assert set(history.due(NOON)) == history.misses()
    assert len(history.due(NOON + 60 * DAY)) == 8


def test_history_follows_a_game_that_is_renamed(db, variant):
    sit(db, 40, lambda question: question.expected)
    assert History.at(db, SAM, variant("name: Other")).level() == 3
    assert History.at(db, SAM, variant("deck: {decks: 2}")).level() == 1


def test_the_cost_of_never_paying_the_bonus_is_weighted_by_real_frequency(db):
    sit(
        db,
        400,
        lambda each: str(
            each.dealt.net - sum(r.net for r in each.dealt.bets.values() if not r.stake)
        ),
    )
    costs = cost_of_mistakes(db, SAM, POKER, 1000)
    # The bonus is worth (48 x 5 + 52 x 4 + 720) / 22,100 of the Ante. Drills deal it far more.
    true_cost = 1000 * 1000 * Fraction(1168, 22100)
    assert costs["ante"].enough
    assert 0.98 * true_cost < costs["ante"].underpaid <= true_cost
    assert costs["ante"].overpaid == costs["pair-plus"].underpaid == 0


def test_the_cost_of_paying_play_without_a_qualifier(db):
    def answer(question):
        play = question.dealt.bets.get("play")
        unqualified = play and isinstance(play.rule.when, Not)
        return str(question.dealt.net + (play.stake if unqualified else 0))

    sit(db, 400, answer)
    cost = cost_of_mistakes(db, SAM, POKER, 1000)["ante"]
    # Made every time, it takes the edge from 3.3730% to -17.62%.
    assert abs(cost.overpaid / 10**6 - Fraction("0.2099")) < Fraction("0.003")
    assert cost.underpaid == 0


def test_a_few_answers_are_too_few(db):
    sit(db, 10, lambda _: "1")
    assert not any(cost.enough for cost in cost_of_mistakes(db, SAM, POKER, 1000).values())


def test_an_older_database_is_migrated_and_a_failed_migration_changes_nothing(
    tmp_path, monkeypatch
):
    path, scripts = tmp_path / "records", tmp_path / "migrations"
    with open_records(path) as db:
        sit(db, 3, lambda _: "1")
    shutil.copytree(database.MIGRATIONS, scripts)
    monkeypatch.setattr(database, "MIGRATIONS", scripts)
    before = path.read_bytes()
    (scripts / "003.sql").write_text("ALTER TABLE answers ADD note TEXT;\nNONSENSE;\n")
    with pytest.raises(InputError), open_records(path):
        pass
    assert path.read_bytes() == before
    (scripts / "003.sql").write_text("ALTER TABLE answers ADD note TEXT;\n")
    with open_records(path) as db:
        assert db.execute("SELECT count(*), count(note) FROM answers").fetchone() == (3, 0)
        assert db.execute("PRAGMA user_version").fetchone() == (3,)


def run_sql(statement):
    def spoil(path):
        db = sqlite3.connect(path)
        db.execute(statement)
        db.close()

    return spoil


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "or it is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "are damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-8192] + b"\xff" * 8192), "are damaged"),
        (run_sql("PRAGMA user_version = 99"), "newer Pitbook"),
        (run_sql("PRAGMA application_id = 7"), "not of Pitbook's records"),
    ],
)
@pytest.mark.parametrize("command", [["drill", "three-card-poker"], ["progress"], ["roster"]])
def test_an_unsound_database_is_named_and_untouched(run, home, command, spoil, cause):
    run("drill", "three-card-poker", "--kind", "payout", answers=["1"] * 5)
    path = home / "training.sqlite3"
    spoil(path)
    before = path.read_bytes()
    result = run(*command, answers=["1"])
    assert (result.status, path.read_bytes()) == (2, before)
    assert cause in result.err
