"""Labellings: which bet or hand each label stood for, in some game at some time."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from rules.basics.errors import InputError
from rules.loading.loader import load_submission
from rules.model.game import Game

_Spelling = TypeVar("_Spelling")


class Owner(StrEnum):
    """What has a label. A bet and a hand may share a name. The records keep these spellings."""

    BET = "bet"
    HAND = "hand"


class Label(NamedTuple):
    """The words by which a house calls one bet or one hand."""

    owner: Owner
    text: str


# The name of the bet or hand that has each label.
Labelling: TypeAlias = Mapping[Label, str]


def labelling_of(game: Game) -> Labelling:
    """A game's present labels, without any that two bets or two hands share."""
    pairs = [(Label(Owner.BET, bet.label), bet.name) for bet in game.bets.values()]
    pairs += [(Label(Owner.HAND, hand.called), hand.name) for hand in game.hands.values()]
    return unshared(pairs)


def unshared(pairs: Iterable[tuple[_Spelling, str]]) -> dict[_Spelling, str]:
    """Some pairs as a mapping, without any spelling that is paired with two different names."""
    names: dict[_Spelling, set[str]] = defaultdict(set)
    for spelling, name in pairs:
        names[spelling].add(name)
    return {spelling: names[spelling].pop() for spelling in names if len(names[spelling]) == 1}


def standard_labelling(game: Game) -> Labelling:
    """The labels that version 1 gave where a file gave none. They stay, whatever later ones do."""
    labelling = {}
    for name in game.bets:
        labelling[Label(Owner.BET, name.replace("-", " ").title())] = name
    for name in game.hands:
        labelling[Label(Owner.HAND, name)] = name
    return labelling


@lru_cache(maxsize=8)
def inherited_labellings(game: Game) -> list[Labelling]:
    """The labelling of each game that this one extends, the nearest first."""
    return [labelling_of(ancestor) for ancestor in _ancestors(game)]


def _ancestors(game: Game) -> Iterator[Game]:
    # A parent need not be a sound game by itself, and then its labels are not known.
    with suppress(InputError):
        while game.origin.parent:
            game = load_submission(game.origin.parent, Path(game.origin.source).parent)
            yield game


def labelling_in_file(source: str) -> Labelling:
    """The labelling of a game's file as it stands. It is empty if the file cannot be loaded."""
    try:
        return labelling_of(load_submission(source))
    except InputError:
        return {}


def store_labelling(db: sqlite3.Connection, game_id: str, game: Game, now: int) -> None:
    """Notes a game's present labels, so that old rows can still be read after they change."""
    entries = sorted([*label, name] for label, name in labelling_of(game).items())
    row = (game_id, json.dumps(entries), now)
    db.execute("INSERT OR IGNORE INTO labellings VALUES (?, ?, ?)", row)


def stored_labellings(db: sqlite3.Connection, source: str) -> list[Labelling]:
    """The labellings noted for a file, with the earliest first as the nearest to the old rows."""
    query = """
        SELECT labels FROM labellings JOIN games ON id = game WHERE source = ? ORDER BY first_used
    """
    labellings: list[Labelling] = []
    for (labels,) in db.execute(query, [source]):
        entries = json.loads(labels)
        labellings.append({Label(Owner(owner), text): name for owner, text, name in entries})
    return labellings
