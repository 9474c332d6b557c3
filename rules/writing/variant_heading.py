"""The lines that every variant's file opens with, and the quoting of a text in it."""

import json
import os
import re
from pathlib import Path

from rules.basics.words import sentence
from rules.loading.lineage import bundled_games
from rules.model.game import Game
from rules.syntax.document import FORMAT

_NEEDS_NO_QUOTES = re.compile(r"[\w.][\w ./,()-]*")


def extends_from(game: Game, file: Path) -> str:
    """What a variant in this file must give as its `extends`, to name the game."""
    if game.origin.source in bundled_games():
        return game.origin.source
    try:
        return Path(os.path.relpath(game.origin.source, file.resolve().parent)).as_posix()
    except ValueError:
        return game.origin.source  # On Windows there is no relative path to another drive.


def name_from(file: Path) -> str:
    """A name for a variant, made from the name of its file.

    >>> name_from(Path("harbour-pair_plus.yaml"))
    'Harbour pair plus'
    """
    words = re.sub(r"[-_ ]+", " ", file.stem)
    # A file's name may hold bytes that are not text, and those could not be saved.
    return sentence(words).encode(errors="replace").decode()


def scalar(text: str) -> str:
    """A text as a YAML value: in quotes where YAML would otherwise read it differently."""
    if _NEEDS_NO_QUOTES.fullmatch(text) and text == text.strip():
        return text
    return json.dumps(text, ensure_ascii=False)


def heading_lines(extends: str, name: str) -> list[str]:
    return [f"format: {FORMAT}", f"extends: {scalar(extends)}", f"name: {scalar(name)}"]
