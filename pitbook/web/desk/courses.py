"""Opens a trainee's course, worded for a phone."""

import sqlite3
from functools import lru_cache

from rules.model.game import Game
from trainer.learning.course import Course
from trainer.learning.outline import steps_of
from trainer.learning.step import Step
from trainer.learning.subjects.answering import answering_by_taps
from trainer.records.identity import Trainee


def course_for(game: Game, trainee: Trainee, records: sqlite3.Connection) -> Course:
    return Course(game, trainee, records, _steps_for_phones(game))


@lru_cache(maxsize=64)
def _steps_for_phones(game: Game) -> tuple[Step, ...]:
    with answering_by_taps():
        return tuple(steps_of(game))
