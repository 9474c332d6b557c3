"""The games and exams of a class, each under a name that no other has."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import NamedTuple

from rules.model.game import Game
from trainer.exams.blueprint import Blueprint, default_exam
from trainer.records.identity import GameRecord

_ID_LETTERS = 6


class Syllabus(NamedTuple):
    """What is served."""

    games: dict[str, Game]
    blueprints: dict[str, Blueprint]


def syllabus_of(games: Sequence[Game], blueprints: Sequence[Blueprint]) -> Syllabus:
    """Names each game by its file, and each exam by its name. The default exam comes first."""
    return Syllabus(_games_by_id(games), _by_name([default_exam(), *blueprints]))


def _games_by_id(games: Iterable[Game]) -> dict[str, Game]:
    """Files of one name are told apart by a hash, which does not turn on their order."""
    by_source = {game.origin.source: game for game in games}
    stems = [PurePath(source).stem for source in by_source]
    by_id = {}
    for stem, game in zip(stems, by_source.values(), strict=True):
        if stems.count(stem) == 1:
            by_id[stem] = game
        else:
            by_id[f"{stem}-{GameRecord.of(game).id[:_ID_LETTERS]}"] = game
    return by_id


def _by_name(blueprints: Iterable[Blueprint]) -> dict[str, Blueprint]:
    by_name: dict[str, Blueprint] = {}
    for blueprint in blueprints:
        if blueprint in by_name.values():
            continue
        name, number = blueprint.name, 1
        while name in by_name:
            number += 1
            name = f"{blueprint.name} ({number})"
        by_name[name] = blueprint
    return by_name
