"""Loads a game: reads its files, builds it, adds its claims and reports every fault at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from rules.basics.errors import Fault, Faults, FileError
from rules.loading.builder import build_game
from rules.loading.claims.lettered import build_lettered_claims, carried_to_letters, with_claims
from rules.loading.lineage import locate, read_lineage
from rules.loading.lone_values import check_lone_values
from rules.loading.vocabulary import build_vocabulary
from rules.model.claims import AnyClaim
from rules.model.game import Game
from rules.model.versions import all_claims, check_tables_in_play
from rules.model.vocabulary import Vocabulary
from rules.syntax.composer import compose
from rules.syntax.document import check_document, read_nodes
from rules.syntax.nodes import MappingNode

# What every game inherits: the usual rankings, and the usual procedure.
COMMON = Path(__file__).parent.parent / "common" / "defaults.yaml"


def load_game(game: str | Path, folder: Path = Path(), *, trust_bundled: bool = False) -> Game:
    """A bundled game by its name, or the game in a YAML file, ready to be played.

    `trust_bundled` starts a drill sooner: only users' files are checked against the schema.
    """
    loaded = load_submission(game, folder, trust_bundled=trust_bundled)
    check_tables_in_play(loaded)
    return loaded


def load_submission(
    game: str | Path, folder: Path = Path(), *, trust_bundled: bool = False
) -> Game:
    """As `load_game`, but it may offer lettered paytables without saying which is in play."""
    faults = Faults()
    path = game if isinstance(game, Path) else locate(game, folder)
    with faults.gathering():
        return _load(read_lineage(path, faults, trust_bundled=trust_bundled), _common(), faults)
    with faults.gathering():
        check_lone_values(read_nodes(path, Faults()), faults)
    raise FileError(*faults.found)


def load_resolved(text: str, name: str) -> Game:
    """A game whose text holds all its rules. It takes no ranking from this release's defaults."""
    faults = Faults()
    root = check_document(compose(text, name, faults), "game", faults)
    procedure_alone = MappingNode(root.location, {"procedure": _common().entries["procedure"]})
    return _load([root], procedure_alone, faults)


def rebuilt(files: Sequence[MappingNode]) -> Game:
    """The game of some files that have been read already, such as a variant's parents.

    It has no claims.
    """
    faults = Faults()
    game = build_game(files, _common(), faults)
    faults.raise_any()
    return game


@cache
def usual_words() -> Vocabulary:
    """The words that are understood in every game."""
    return build_vocabulary(_common())


@cache
def _common() -> MappingNode:
    return read_nodes(COMMON, Faults())


def _load(files: Sequence[MappingNode], common: MappingNode, faults: Faults) -> Game:
    # Faults of a parent's syntax are in `faults` already, and stay where they are.
    in_building = Faults()
    with in_building.gathering():
        game = _with_claims(files, common, in_building)
    if in_building.found:
        from rules.loading.inherited_faults import at_own_lines

        faults.found += at_own_lines(in_building.found, files, partial(_faults_of, common=common))
    faults.raise_any()
    return game


def _faults_of(files: Sequence[MappingNode], common: MappingNode) -> list[Fault]:
    faults = Faults()
    with faults.gathering():
        _with_claims(files, common, faults)
    return faults.found


def _with_claims(files: Sequence[MappingNode], common: MappingNode, faults: Faults) -> Game:
    game = build_game(files, common, faults)
    if "claims" in files[-1]:
        return with_claims(game, _own_claims(files[-1], game, faults))
    return _with_inherited_claims(files, game, faults)


def _own_claims(file: MappingNode, game: Game, faults: Faults) -> list[AnyClaim]:
    claims: list[AnyClaim] = []
    for node in file.mappings("claims"):
        with faults.gathering():
            claims += build_lettered_claims(node, game)
    return claims


def _with_inherited_claims(files: Sequence[MappingNode], game: Game, faults: Faults) -> Game:
    """The game with the claims of the nearest parent that makes any, as far as they still apply."""
    # A game with a fault is not whole, and so cannot be compared with its parent.
    faults.raise_any()
    ancestors = list(files)
    while ancestors and "claims" not in ancestors[-1]:
        ancestors.pop()
    if not ancestors:
        return game
    parent = _with_claims(ancestors, _common(), faults)
    kept = carried_to_letters(parent, game)
    as_made = [replace(claim, lapses_if_play_matters=False) for claim in kept]
    lapsed = tuple(claim for claim in all_claims(parent) if claim not in as_made)
    return replace(with_claims(game, kept), lapsed_claims=lapsed)
