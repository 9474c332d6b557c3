"""Plans the drill that a phone asks for."""

import secrets
from dataclasses import replace
from functools import lru_cache

from pitbook.web.desk.requests import Request
from rules.basics.errors import InputError
from rules.basics.words import unknown
from rules.model.game import Game
from trainer.quiz.plans import DrillOptions, DrillPlan, plan_drill
from trainer.records.identity import Trainee
from trainer.records.sitting import Mode

SPRINT_SECONDS = 120
LEARN = "learn"
# What a phone calls each mode.
MODE_NAMES = {
    Mode.PRACTICE: "drill",
    Mode.SPRINT: "sprint",
    Mode.MISSES: "misses",
    Mode.LESSON: LEARN,
    Mode.EXAM: "exam",
}
_MODES_TO_START = ("drill", "sprint", "misses", LEARN)
# As many as SQLite's integers hold.
_SEED_BITS = 63


def secret_seed() -> int:
    """A seed that cannot be found by trying each against the cards on a phone."""
    return secrets.randbits(_SEED_BITS)


def check_start(request: Request) -> None:
    """Refuses a mode that a trainee cannot start, and arguments that the mode would ignore."""
    if request.mode not in _MODES_TO_START:
        raise InputError(unknown(request.mode, "a mode to start", _MODES_TO_START))
    if request.mode == LEARN and (request.kind or request.level or not request.step):
        raise InputError('A lesson needs a "step", and takes no "kind" or "level".')
    if request.mode != LEARN and request.step:
        raise InputError('Only a lesson takes a "step".')


def plan_for(game: Game, trainee: Trainee, request: Request) -> DrillPlan:
    options = DrillOptions(
        skills=(request.kind,) if request.kind else (),
        level=request.level or None,
        sprint=SPRINT_SECONDS if request.mode == "sprint" else None,
        misses=request.mode == "misses",
        bet_by_bet=True,
    )
    # As an option, the seed would make it a fixed paper, in which no miss comes back.
    return replace(_plan_for_anyone(game, options), trainee=trainee, seed=secret_seed())


@lru_cache(maxsize=256)
def _plan_for_anyone(game: Game, options: DrillOptions) -> DrillPlan:
    """A class starts all at once, and its topics need be found only for the first."""
    return plan_drill(game, Trainee("", ""), options)
