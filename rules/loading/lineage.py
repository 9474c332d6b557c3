"""Finding a game's file, following `extends`, and merging a variant over its parents."""

import os
from collections.abc import Sequence
from pathlib import Path

from rules.basics.errors import Faults, InputError
from rules.basics.words import listing, quoted, slug, unknown
from rules.syntax.document import read_document
from rules.syntax.nodes import Entry, MappingNode, Node, ScalarNode, is_blank

GAMES = Path(__file__).parent.parent / "games"
MOST_FILES = 50


def bundled_games() -> list[str]:
    return sorted(path.stem for path in GAMES.glob("*.yaml"))


def locate(game: str, folder: Path) -> Path:
    """The file of a bundled game, or else a path from `folder`."""
    if slug(game) in bundled_games():
        return GAMES / f"{slug(game)}.yaml"
    # A path written on Windows must mean the same elsewhere.
    for path in (folder / game, folder / game.replace("\\", "/")):
        try:
            if game and path.exists():
                return path
        except OSError as error:
            raise InputError(f"{quoted(game)} cannot be read: {error.strerror}.") from None
    if Path(game).suffix or "/" in game or "\\" in game:
        notepad = f" There is {game}.txt: take the .txt off its name."
        raise InputError(
            f"There is no file {folder / game}.{notepad * os.path.lexists(folder / f'{game}.txt')}"
        )
    beside = [path.name for path in folder.glob("*.y*ml")]
    raise InputError(unknown(game, "a bundled game or a file", bundled_games() + beside))


def source_of(path: Path) -> str:
    return path.stem if path.parent == GAMES else str(path.resolve())


def read_lineage(path: Path, faults: Faults) -> list[MappingNode]:
    """A file and all that it extends, the oldest ancestor first."""
    paths = [path]
    files = [read_document(path, "game", faults)]
    while "extends" in files[-1]:
        extends = files[-1].scalar("extends")
        with extends.blamed():
            parent = locate(extends.text, paths[-1].parent)
            if any(parent.samefile(seen) for seen in paths):
                loop = " extends ".join(each.name for each in [*paths, parent])
                raise InputError(f"These files extend each other in a loop: {loop}.")
            if len(paths) == MOST_FILES:
                raise InputError(f"A chain of extends may have {MOST_FILES} files at most.")
            paths.append(parent)
            files.append(read_document(parent, "game", faults))
    return files[::-1]


def merge(files: Sequence[MappingNode], faults: Faults) -> MappingNode:
    """Mappings merge and lists replace. Options and paytables merge by rules of their own."""
    merged = MappingNode(files[0].location, {})
    for file in files:
        entries = {k: v for k, v in file.entries.items() if k not in ("options", "paytables")}
        merged = _merge(merged, MappingNode(file.location, entries), faults)
    return merged


def _merge(parent: MappingNode, child: MappingNode, faults: Faults) -> MappingNode:
    entries = dict(parent.entries)
    for name, (key, value) in child.entries.items():
        inherited = parent.get(name)
        if isinstance(value, ScalarNode) and value.says("removed"):
            if entries.pop(name, None) is None:
                there = listing(parent.entries)
                faults.add(key.error(f"There is no {quoted(key.text)} to remove, only {there}."))
        elif not (is_blank(value) and inherited):
            entries[name] = Entry(key, _merge_value(inherited, value, faults))
    return MappingNode(child.location, entries)


def _merge_value(inherited: Node | None, value: Node, faults: Faults) -> Node:
    if isinstance(inherited, MappingNode) and isinstance(value, MappingNode):
        return _merge(inherited, value, faults)
    return value
