"""Plans, times and answers that the tests of quizzes share."""

from dataclasses import replace
from decimal import Decimal

from tests.support import POKER
from trainer.exams.blueprint import Blueprint
from trainer.quiz.plans import DrillOptions, plan_drill, plan_exam
from trainer.records.identity import Trainee

SAM = Trainee.named("Sam")
NOON = 1_700_000_000_000
SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE
# No round pays this, and a question about money can read it.
WRONG = "987654"

FOUR_PAYOUTS = Blueprint(
    name="Short",
    questions=4,
    skills={"payout": 4},
    seconds=60,
    pass_mark=Decimal(75),
    fails_outright=frozenset(),
    level=2,
)


def drill(game=POKER, skills=("payout",), **options):
    return plan_drill(game, SAM, DrillOptions(skills=skills, **options))


def exam(game=POKER, **changes):
    return plan_exam(game, SAM, replace(FOUR_PAYOUTS, **changes), seed=5)


def answer(quiz, *rights, now=NOON):
    """Answers a question rightly for each True and wrongly for each False. Gives the last reply."""
    reply = None
    for is_right in rights:
        reply = quiz.submit(quiz.question.expected if is_right else WRONG, now)
    return reply


def rows(db, table):
    return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
