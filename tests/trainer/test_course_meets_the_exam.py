"""A course practises what the exam asks, and a correction says each thing once."""

import pytest

from pitbook.cli.training.announcements import time_and_streak
from tests.support import GAMES, POKER, RUMMY, ruled, settled
from tests.trainer.quizzes import NOON, SAM
from tests.trainer.test_learning import finish, lesson_on
from trainer.corrections import corrections
from trainer.learning.course import Course, resume_lesson
from trainer.learning.outline import steps_of
from trainer.questions.hands import HandQuestion
from trainer.questions.paying import BetQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.records.database import open_records

BACCARAT = GAMES["baccarat"]


@pytest.fixture
def db(tmp_path):
    with open_records(tmp_path / "records.db") as records:
        records.execute("PRAGMA synchronous = OFF")
        yield records


def taught(game, key):
    (step,) = [step for step in steps_of(game) if step.key == key]
    pieces = []
    for part in step.rule:
        pieces += [*part.sentences, *(text for _, text in part.rows)]
    return " ".join(pieces)


def said(question, answer):
    (correction,) = corrections(question, question.mark(answer), was_shown=False)
    pieces = [*correction.mistakes, correction.why, *(row.why for row in correction.bets)]
    return " ".join(pieces).lower()


def test_the_last_drill_asks_every_kind_of_question_and_can_be_resumed(db):
    lesson = lesson_on(Course(RUMMY, SAM, db), "drill")
    quiz = lesson.begin(NOON)
    quiz.submit(quiz.question.expected, NOON)
    resumed = resume_lesson(db, quiz.id, NOON)
    assert finish(resumed)
    asked = [answer.question.skill for answer in resumed.quiz.feedback_so_far]
    kinds = "hand qualify winner odds bet chips settle settle-table error procedure"
    assert set(asked) == set(kinds.split())
    assert len(asked) == 15


def test_a_full_table_is_practised_in_chips_alone(db):
    question = lesson_on(Course(RUMMY, SAM, db), "table in chips").begin(NOON).question
    assert question.skill == "settle-table"
    assert question.scene.chips_only


def test_a_lesson_counts_the_kinds_that_are_right(db):
    quiz = lesson_on(Course(RUMMY, SAM, db), "melds: player").begin(NOON)
    quiz.submit(quiz.question.expected, NOON)
    quiz.submit("show", NOON)
    quiz.submit(quiz.question.expected, NOON)
    assert time_and_streak(quiz.status(NOON)).endswith("2 of 8 kinds  streak 1")


@pytest.mark.parametrize(
    ("game", "key", "words"),
    [
        (RUMMY, "order", "any order within a seat is accepted."),
        (RUMMY, "order", "A push moves no chips."),
        (BACCARAT, "order", "Name it with the losers or with the winners"),
        (RUMMY, "errors", '"Settled as $0" means that nothing was paid'),
        (RUMMY, "odds", '"3 for 1" counts the stake in, so it is only 2 to 1.'),
        (RUMMY, "odds: bonus", "Suited A-2-3 means"),
        (BACCARAT, "values: player", "Natural means"),
        (BACCARAT, "commission: banker", "On $37 at 1 to 1, keep back $1.85 and pay $35.15."),
        (BACCARAT, "draw: banker", "A 10, J, Q or K is a draw of 0, not a stand."),
        (BACCARAT, "odds: banker-dragon", "the same as those of the Player Dragon"),
        (BACCARAT, "round", "Customers make their bets."),
        (RUMMY, "round", "Players make their bets."),
    ],
)
def test_a_step_teaches(game, key, words):
    assert words in taught(game, key)


def test_a_step_leaves_out_what_it_does_not_need():
    assert "A-2-3" not in taught(RUMMY, "melds: player")
    assert "the same as" not in taught(BACCARAT, "odds: player-dragon")


@pytest.mark.parametrize("cards", ["5h 6h Kd", "Kd 6h 5h", "8h 8c 5d", "5d 8c 8h"])
def test_a_missed_meld_is_worked_once(cards):
    dealt = settled(RUMMY, cards, "Ks Qd 9c", "raise", ante=25)
    words = said(HandQuestion("", dealt, RUMMY.hands["player"]), "21")
    assert "you missed a meld" in words
    assert words.count("counts 0") == 1


def coup(player, banker, bets):
    return ruled(BACCARAT, bets, player=player, banker=banker)


def test_a_reason_is_given_once():
    dealt = coup("Kh 2d Qs", "Kd 2c Js", {"player-dragon": 10})
    reason = dealt.why("player-dragon").lower()
    assert said(SettleQuestion("", dealt), "player dragon push").count(reason) == 1
    bet = BetQuestion("", dealt, BACCARAT.bets["player-dragon"])
    assert said(bet, "push").count(reason) == 1


def test_a_hand_that_is_taken_for_a_natural_is_told_why_it_is_none():
    dealt = coup("2h 3d 3s", "Kd Qc Js", {"player-dragon": 10})
    why_not = "natural means 8-9 points in 2 cards. this hand has 8 points in 3 cards."
    assert why_not in said(SettleQuestion("", dealt), "player dragon 10")
    assert why_not in said(HandQuestion("", dealt, BACCARAT.hands["player"]), "natural 8")


def test_the_prompt_speaks_of_extra_wins_whether_or_not_one_is_due():
    dealt = settled(POKER, "2h 5d 9s", "Ks Qd 9c", "play", ante=25)
    assert "each bet, and pay any extra win" in SettleQuestion("", dealt).prompt
