"""Finding a game's file, following `extends`, and merging a variant over its parents."""

import os
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from rules.basics.errors import Faults, InputError
from rules.basics.words import listing, quoted, slug, unknown
from rules.syntax.document import check_document, read_document, read_nodes
from rules.syntax.nodes import Entry, MappingNode, ScalarNode, is_blank

GAMES = Path(__file__).parent.parent / "games"
MOST_FILES = 50
# The key by which a variant's house way takes the place of its parent's, and is not merged with it.
INHERITED_LINES = "inherited-lines"

# These merge by rules of their own, in the modules that read them.
_MERGED_ELSEWHERE = ("options", "paytables", "lettered-paytables", "in-play", "wording")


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
    raise InputError(_why_not_found(game, folder))


def _why_not_found(game: str, folder: Path) -> str:
    looks_like_a_path = bool(Path(game).suffix) or "/" in game or "\\" in game
    if not looks_like_a_path:
        files_here = [path.name for path in folder.glob("*.y*ml")]
        return unknown(game, "a bundled game or a file", bundled_games() + files_here)
    message = f"There is no file {folder / game}."
    # Notepad adds .txt to a name, and Windows then hides it.
    if os.path.lexists(folder / f"{game}.txt"):
        message += f" There is {game}.txt: take the .txt off its name."
    return message


def source_of(path: Path) -> str:
    """What the game in a file can be loaded by again: its bundled name, or its full path."""
    if path.parent == GAMES:
        return path.stem
    return str(path.resolve())


def read_lineage(path: Path, faults: Faults, *, trust_bundled: bool = False) -> list[MappingNode]:
    """A file and all that it extends, the oldest ancestor first.

    `trust_bundled` spares Pitbook's own files the schema check, which its tests have given them.
    """
    paths = [path]
    files = [_read_game_file(path, faults, trust_bundled)]
    while "extends" in files[-1]:
        extends = files[-1].scalar("extends")
        with extends.blamed():
            parent = locate(extends.text, paths[-1].parent)
            _check_chain(paths, parent)
            paths.append(parent)
            files.append(_read_game_file(parent, faults, trust_bundled))
    return list(reversed(files))


def _read_game_file(path: Path, faults: Faults, trust_bundled: bool) -> MappingNode:
    if path.parent != GAMES:
        return read_document(path, "game", faults)
    if trust_bundled:
        return _bundled_file(path)
    return _checked_bundled_file(path)


@cache
def _bundled_file(path: Path) -> MappingNode:
    """Many variants and scenarios rest on one bundled file, which cannot change under them."""
    faults = Faults()
    root = read_nodes(path, faults)
    faults.raise_any()
    return root


@cache
def _checked_bundled_file(path: Path) -> MappingNode:
    faults = Faults()
    root = check_document(_bundled_file(path), "game", faults)
    faults.raise_any()
    return root


def _check_chain(paths: list[Path], parent: Path) -> None:
    """Refuses one more parent that would make a loop, or too long a chain."""
    if any(parent.samefile(path) for path in paths):
        loop = " extends ".join(path.name for path in [*paths, parent])
        raise InputError(f"These files extend each other in a loop: {loop}.")
    if len(paths) == MOST_FILES:
        raise InputError(f"A chain of extends may have {MOST_FILES} files at most.")


def merge(files: Sequence[MappingNode], faults: Faults) -> MappingNode:
    """Each file laid over those before it. Mappings merge, and lists and single values replace."""
    merged = MappingNode(files[0].location, {})
    for file in files:
        entries = dict(file.entries)
        for section in _MERGED_ELSEWHERE:
            entries.pop(section, None)
        way = file.get("house-way")
        if isinstance(way, MappingNode) and INHERITED_LINES in way:
            merged.entries.pop("house-way", None)
        merged = _merge(merged, MappingNode(file.location, entries), faults)
    return merged


def _merge(parent: MappingNode, child: MappingNode, faults: Faults) -> MappingNode:
    entries = dict(parent.entries)
    for name, (key, value) in child.entries.items():
        inherited = parent.get(name)
        is_removal = isinstance(value, ScalarNode) and value.says("removed")
        if is_removal and name in entries:
            del entries[name]
        elif is_removal:
            there = listing(parent.entries)
            faults.add(key.error(f"There is no {quoted(key.text)} to remove, only {there}."))
        elif isinstance(inherited, MappingNode) and isinstance(value, MappingNode):
            entries[name] = Entry(key, _merge(inherited, value, faults))
        elif inherited is None or not is_blank(value):
            entries[name] = Entry(key, value)
    return MappingNode(child.location, entries)


def bets_removed(files: Sequence[MappingNode], bets: Collection[str]) -> set[str]:
    """The bets that a parent had and a variant has taken away."""
    ever_named: set[str] = set()
    for file in files:
        ever_named.update(file.mapping("bets").entries)
    return ever_named.difference(bets)
