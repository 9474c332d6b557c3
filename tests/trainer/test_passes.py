"""A pass holds only for the rules that it was sat on, even where the fingerprint stays."""

import pytest

from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from tests.support import GAMES
from tests.trainer.quizzes import NOON, answer, exam
from trainer.progress.roster import roster
from trainer.quiz.quiz import Quiz
from trainer.quiz.restored_plans import read_plan
from trainer.quiz.stored_plans import CannotResumeError, write_plan
from trainer.records.database import open_records

WHEEL = "roulette-single-zero"
DOZENS_SWAPPED = "bets: {dozen: {spots: {1: 25 to 36, 2: 13 to 24, 3: 1 to 12}}}"


@pytest.fixture
def db(tmp_path):
    with open_records(tmp_path / "records") as db:
        yield db


def sit(db, game, now=NOON):
    answer(Quiz.start(exam(game), db, now), True, True, True, True, now=now)


def standings(db, game):
    (member,) = roster(db, game).members
    return [each.rules for each in member.exams]


def test_each_pass_is_held_to_its_own_rules_in_one_file(db, variant):
    first = variant("", WHEEL)
    sit(db, first)
    second = variant(DOZENS_SWAPPED, WHEEL)
    sit(db, second, now=NOON + 1)
    assert fingerprint(first) == fingerprint(second)
    assert standings(db, first) == ["current", "rules changed"]
    assert standings(db, second) == ["rules changed", "current"]


def test_a_pass_with_no_digest_is_held_to_its_fingerprint(db, variant):
    sit(db, GAMES[WHEEL])
    db.execute("UPDATE sittings SET rules_digest = NULL")
    db.execute("UPDATE exams SET other_names = NULL")
    assert standings(db, variant(DOZENS_SWAPPED, WHEEL)) == ["current"]


@pytest.mark.parametrize(
    ("bets", "standing"),
    [
        ("{red: {label: Rouge}, black: {label: Noir, also-called: [dark]}}", "current"),
        ("{red: {label: Hot}}", "current"),
        ("{red: {label: Noir}, black: {label: Rouge}}", "rules changed"),
    ],
)
def test_a_pass_lapses_when_a_name_stands_for_another_bet(db, variant, bets, standing):
    sit(db, variant("bets: {red: {label: Rouge}, black: {label: Noir}}", WHEEL))
    assert standings(db, variant(f"bets: {bets}", WHEEL)) == [standing]


def test_an_exam_is_not_resumed_on_other_rules(write):
    stored = write_plan(exam(load_game(write(f"extends: {WHEEL}", "house.yaml"))))
    write(f"extends: {WHEEL}\n{DOZENS_SWAPPED}", "house.yaml")
    with pytest.raises(CannotResumeError, match="have changed"):
        read_plan(stored)
