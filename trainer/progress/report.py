"""All that `progress` tells of one trainee."""

import sqlite3
from typing import NamedTuple

from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.model.game import Game
from trainer.progress.cost import BetCost, cost_of_mistakes
from trainer.progress.skills import GameProgress, game_progress, tallies_by_game
from trainer.records.history import History
from trainer.records.identity import GameRecord, Trainee, recorded_games, reload


class GameReport(NamedTuple):
    """A trainee's progress at one game, and what their mistakes there would cost."""

    progress: GameProgress
    # None where its file cannot be found on this PC, and then there are no costs.
    game: Game | None
    # By opening bet.
    costs: dict[str, BetCost]


class ProgressReport(NamedTuple):
    """A trainee's progress at each game."""

    name: str
    # The stake at which mistakes are costed.
    stake: Cents
    # The one last played comes first.
    games: list[GameReport]
    # Everyone on record, where this trainee is not.
    others: list[str] | None

    @property
    def answers(self) -> int:
        return sum(report.progress.total.answers for report in self.games)


def progress_report(
    db: sqlite3.Connection,
    trainee: Trainee,
    only: Game | None,
    stake: Cents,
    now: int,
    resources: Resources = UNWATCHED,
) -> ProgressReport:
    """The report on every game that the trainee has answered on, or on `only` that one."""
    reports = []
    for record, tallies in tallies_by_game(db, trainee, GameRecord.of(only) if only else None):
        game = only if only else reload(record, recorded_games(db))
        progress = game_progress(record, tallies, History(db, trainee, record, game), now)
        costs = {}
        if game:
            costs = cost_of_mistakes(db, trainee, game, stake, resources)
        reports.append(GameReport(progress, game, costs))
    names = dict(db.execute("SELECT key, name FROM trainees"))
    if trainee.key in names:
        return ProgressReport(names[trainee.key], stake, reports, others=None)
    return ProgressReport(trainee.name, stake, reports, others=list(names.values()))
