"""Whether a piece of wording may be printed for a game, and how it then reads."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.basics.errors import Faults, InputError, build_each
from rules.basics.words import quoted, sentence
from rules.guests.written.blanks import Asks, blanks_in
from rules.guests.written.changes import changes
from rules.guests.written.filling import filled, words_for
from rules.guests.written.pieces import Piece, Writer
from rules.guests.written.topics import topics_of
from rules.loading.loader import rebuilt
from rules.model.game import Game
from rules.syntax.nodes import Entry, MappingNode, Node, ScalarNode


class Reading(NamedTuple):
    """A piece's texts with their blanks filled, or else why it is left out."""

    texts: tuple[str, ...] = ()
    why_not: str | None = None


_NOT_COMPARED = Reading(why_not="the rules of that file cannot be compared with this game's")


def check_wording(pieces: Iterable[Piece]) -> None:
    """Refuses wording with a blank that the rules of its own file cannot fill."""
    build_each(dict.fromkeys(piece.writer for piece in pieces), _check_file)


def _check_file(writer: Writer) -> None:
    if writer.game is None:
        return
    faults = Faults()
    with faults.gathering():
        _ = writer.blanks
    with faults.gathering():
        _ = writer.silent_on
    with faults.gathering():
        _ = writer.options_tested
        for piece in writer.pieces:
            for passage in piece.passages_for(writer.game):
                with faults.gathering(), passage.text.blamed():
                    _check_blanks(passage.text.text, writer.game)
    faults.raise_any()


def _check_blanks(text: str, game: Game) -> None:
    for blank in blanks_in(text, game):
        try:
            words_for(blank, game)
        except InputError as error:
            why = sentence(_reason(error))
            message = f"The blank {quoted(blank.spelling)} cannot be filled. {why}"
            raise InputError(message if why.endswith("?") else f"{message}.") from None


def reading_of(piece: Piece, game: Game) -> Reading:
    """A piece as it reads for a game. It must have passed `check_wording`."""
    as_written = piece.writer.game
    written_for = _under_options_of(piece.writer, game)
    if as_written is None or written_for is None:
        return _NOT_COMPARED
    try:
        passages = piece.passages_for(game)
        texts = tuple(filled(passage.text.text, as_written, game) for passage in passages)
    except InputError as error:
        return Reading(why_not=_reason(error))
    if piece.bet and piece.bet not in written_for.bets:
        return _NOT_COMPARED
    if change := next(changes(topics_of(piece, written_for, game), written_for, game), None):
        return Reading(why_not=change)
    return Reading(texts)


def _reason(error: InputError) -> str:
    return str(error).removesuffix(".")


@lru_cache(maxsize=1 << 3)
def _under_options_of(writer: Writer, game: Game) -> Game | None:
    """A writer's game, with a variant's value for each option that its wording allows for."""
    if writer.game is None:
        return None
    in_blanks = {blank.name for blank in writer.blanks if blank.asks is Asks.OPTION}
    values = {}
    for name in (writer.options_tested | in_blanks | writer.silent_on).intersection(game.options):
        if game.options[name] != writer.game.options.get(name):
            values[name] = game.options[name].value
    if not values:
        return writer.game
    place = writer.files[-1].location

    def entry(key: str, value: Node) -> Entry:
        return Entry(ScalarNode(place, key), value)

    options = {name: entry(name, ScalarNode(place, value)) for name, value in values.items()}
    variant = {
        "name": entry("name", ScalarNode(place, writer.game.name)),
        "options": entry("options", MappingNode(place, options)),
    }
    try:
        return rebuilt([*writer.files, MappingNode(place, variant)])
    except InputError:
        return None
