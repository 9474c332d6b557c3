"""The screen on which a trainee chooses a game, and what to do at it."""

import sqlite3
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pitbook.web.desk.screens import Screen
from rules.model.game import Game
from trainer.dealing.stakes import LEVEL_TITLES
from trainer.planner import every_topic
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.titles.kinds import SKILL_TITLES, skill_title


def home_screen(
    records: sqlite3.Connection, trainee: Trainee, games: Mapping[str, Game], now: float
) -> Screen:
    listed = []
    for game_id, game in games.items():
        history = History.at(records, trainee, game)
        listed.append({"id": game_id, **_game_json(game, history, now)})
    levels = [{"id": level, "title": f"{level}: {title}"} for level, title in LEVEL_TITLES.items()]
    return {"screen": "home", "trainee": trainee.name, "games": listed, "levels": levels}


def _game_json(game: Game, history: History, now: float) -> dict[str, Any]:
    return {
        "name": game.name,
        "kinds": [{"id": skill, "title": skill_title(skill)} for skill in _skills_of(game)],
        "level": history.level(),
        "due": len(history.due(int(now))),
        "misses": len(history.misses()),
    }


@lru_cache(maxsize=64)
def _skills_of(game: Game) -> tuple[str, ...]:
    """The kinds of question that a game has, in the order in which a dealer learns them."""
    taught = {topic.skill for topic in every_topic(game)}
    return tuple(skill for skill in SKILL_TITLES if skill in taught)
