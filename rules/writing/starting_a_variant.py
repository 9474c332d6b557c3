"""Writes the files that someone needs to start on a variant."""

import os
from pathlib import Path

from rules.basics.saving import write_new
from rules.model.game import Game
from rules.syntax.document import SCHEMAS
from rules.writing.variant_files import SCHEMA_FILE, new_variant
from rules.writing.variant_heading import extends_from, name_from


def start_variant(game: Game, file: Path) -> Path:
    """Writes a variant that is ready to edit, and gives the path of the schema beside it.

    The schema is for the writer's editor. One that is there already is left as it is.
    """
    text = new_variant(game, extends_from(game, file), name_from(file))
    write_new(file, text.encode())
    schema = file.with_name(SCHEMA_FILE)
    if not os.path.lexists(schema):
        write_new(schema, (SCHEMAS / "game.json").read_bytes())
    return schema
