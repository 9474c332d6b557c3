"""Whether a piece of wording may be printed for a game, and how it then reads."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.basics.errors import Faults, InputError, build_each
from rules.basics.words import quoted
from rules.guests.written.blanks import blanks_in
from rules.guests.written.changes import changes
from rules.guests.written.filling import UnfilledError, filled, words_for
from rules.guests.written.grounds import grounds_of
from rules.guests.written.pieces import Piece, WordingFile
from rules.loading.loader import rebuilt
from rules.model.game import Game
from rules.syntax.nodes import Entry, MappingNode, Node, ScalarNode


class Judged(NamedTuple):
    """A piece's texts with their blanks filled, or else why it is left out."""

    texts: tuple[str, ...] = ()
    why_not: str | None = None


_NOT_COMPARED = Judged(why_not="the rules of that file cannot be compared with this game's")


def check_wording(pieces: Iterable[Piece]) -> None:
    """Refuses wording with a blank that the rules of its own file cannot fill."""
    build_each(dict.fromkeys(piece.source for piece in pieces), _check_file)


def _check_file(source: WordingFile) -> None:
    if source.game is None:
        return
    faults = Faults()
    with faults.gathering():
        _ = source.blanks
    with faults.gathering():
        _ = source.silent_on
    with faults.gathering():
        _ = source.options_tested
        for piece in source.pieces:
            for passage in piece.passages_for(source.game):
                with faults.gathering(), passage.text.blamed():
                    _check_blanks(passage.text.text, source.game)
    faults.raise_any()


def _check_blanks(text: str, game: Game) -> None:
    for blank in blanks_in(text, game):
        try:
            words_for(blank, game)
        except InputError as error:
            message = f"The blank {quoted(blank.spelling)} cannot be filled. {error}"
            raise InputError(message) from None


def judged(piece: Piece, game: Game) -> Judged:
    """A piece as it reads for a game. It must have passed `check_wording`."""
    as_written = piece.source.game
    written_for = _under_options_of(piece.source, piece.options_allowed_for(game), game)
    if as_written is None or written_for is None:
        return _NOT_COMPARED
    try:
        # Not the passages for `game`, whose files may hold a value for an option that its rules
        # have since stopped using.
        passages = piece.passages_for(written_for)
        texts = tuple(filled(passage.text.text, as_written, game) for passage in passages)
    except UnfilledError as error:
        return Judged(why_not=error.why)
    except InputError:
        return _NOT_COMPARED
    if piece.bet and piece.bet not in written_for.bets:
        return _NOT_COMPARED
    if change := next(changes(grounds_of(piece, written_for, game), written_for, game), None):
        return Judged(why_not=change)
    return Judged(texts)


@lru_cache(maxsize=1 << 3)
def _under_options_of(source: WordingFile, names: frozenset[str], game: Game) -> Game | None:
    """A file's game, with a variant's value for each of some options."""
    if source.game is None:
        return None
    values = {}
    for name in names:
        if game.options[name] != source.game.options.get(name):
            values[name] = game.options[name].value
    if not values:
        return source.game
    place = source.files[-1].location

    def entry(key: str, value: Node) -> Entry:
        return Entry(ScalarNode(place, key), value)

    options = {name: entry(name, ScalarNode(place, value)) for name, value in values.items()}
    variant = {
        "name": entry("name", ScalarNode(place, source.game.name)),
        "options": entry("options", MappingNode(place, options)),
    }
    try:
        return rebuilt([*source.files, MappingNode(place, variant)])
    except InputError:
        return None
