"""All that `progress` tells of one trainee."""

import sqlite3
from typing import NamedTuple

from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.model.game import Game
from trainer.progress.cost import BetCost, cost_of_mistakes
from trainer.progress.skills import GameProgress, progress
from trainer.records.identity import Trainee, recorded_games, reload


class GameReport(NamedTuple):
    """`game` is None where its file cannot be found on this PC, and then there are no costs."""

    progress: GameProgress
    game: Game | None
    costs: dict[str, BetCost]


class ProgressReport(NamedTuple):
    name: str
    stake: Cents
    games: list[GameReport]
    # Everyone on record, where this trainee is not.
    others: list[str] | None

    @property
    def answers(self) -> int:
        return sum(each.progress.total.answers for each in self.games)


def progress_report(
    db: sqlite3.Connection,
    trainee: Trainee,
    only: Game | None,
    stake: Cents,
    now: int,
    resources: Resources = UNWATCHED,
) -> ProgressReport:
    names = dict(db.execute("SELECT key, name FROM trainees"))
    reports = []
    for each in progress(db, trainee, now, only):
        game = only or reload(each.game, recorded_games(db))
        reports.append(
            GameReport(
                each, game, cost_of_mistakes(db, trainee, game, stake, resources) if game else {}
            )
        )
    others = None if trainee.key in names else list(names.values())
    return ProgressReport(names.get(trainee.key, trainee.name), stake, reports, others)
