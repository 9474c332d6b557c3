"""The pieces of a game's wording, each as the last file to give it has it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from rules.basics.errors import Faults, InputError
from rules.basics.words import quoted, slug, unknown
from rules.guests.written.blanks import Blank, BlankKind, blanks_in, without_blanks
from rules.guests.written.own_words import names
from rules.loading.loader import rebuilt
from rules.loading.options import Options
from rules.model.game import Game
from rules.syntax.nodes import MappingNode, Node, ScalarNode, as_scalar, is_blank

WORDING = "wording"
WELCOME, STEPS, BETS, NOTES = "welcome", "steps", "bets", "notes"
SILENT_ON = "silent-on"
MOST_PASSAGES = 50


class Passage(NamedTuple):
    """One text of the wording: the welcome, a step, a note, or what is said of a bet."""

    text: ScalarNode
    # The text itself, or the mapping that gives it an `if-option`.
    item: Node


@dataclass(frozen=True, eq=False)
class WordingFile:
    """A file that gives wording."""

    # That file and all that it extends, the oldest first.
    files: tuple[MappingNode, ...]

    @property
    def file_name(self) -> str:
        return PurePath(self.files[-1].location.file).name

    @cached_property
    def game(self) -> Game | None:
        """The rules as they stood in this file. None if it is no whole game without its variant."""
        try:
            return rebuilt(self.files)
        except InputError:
            return None

    @cached_property
    def pieces(self) -> list["Piece"]:
        """All that this file gives, though a later one may replace some."""
        wording = self.files[-1].get(WORDING)
        if not isinstance(wording, MappingNode):
            return []
        pieces = []
        for part in wording.given([WELCOME, STEPS, NOTES]):
            pieces.append(Piece(self, part, None, wording.key(part), wording.items(part)))
        if isinstance(bets := wording.get(BETS), MappingNode):
            for name in bets.given(bets.entries):
                pieces.append(Piece(self, BETS, name, bets.key(name), bets.items(name)))
        return pieces

    @cached_property
    def passages(self) -> list[Passage]:
        return [passage for piece in self.pieces for passage in piece.passages]

    @cached_property
    def blanks(self) -> set[Blank]:
        """Every blank in this file's wording. Raises all its faults together."""
        assert self.game
        faults = Faults()
        blanks: set[Blank] = set()
        for piece in self.pieces:
            if piece.bet and piece.bet not in self.game.bets and not piece.is_removed:
                message = unknown(piece.key.text, "a bet of this game", self.game.bets)
                faults.add(piece.key.error(message))
            with faults.gathering():
                blanks |= piece.blanks
        faults.raise_any()
        return blanks

    @property
    def silent_on_key(self) -> ScalarNode | None:
        wording = self.files[-1].get(WORDING)
        if isinstance(wording, MappingNode) and wording.given([SILENT_ON]):
            return wording.key(SILENT_ON)
        return None

    @cached_property
    def silent_on(self) -> set[str]:
        """The options and bets of which this file declares that its wording says nothing."""
        assert self.game
        if self.silent_on_key is None:
            return set()
        wording = self.files[-1].mapping(WORDING)
        known = [*self.game.options, *self.game.bets]
        listed = set()
        for name in map(as_scalar, wording.items(SILENT_ON)):
            if slug(name.text) not in known:
                raise name.error(unknown(name.text, "an option or a bet of this game", known))
            listed.add(slug(name.text))
        return listed

    @cached_property
    def options_tested(self) -> set[str]:
        """The options that some `if-option` of this file's wording names."""
        return self.options_tested_by(self.passages)

    def options_tested_by(self, passages: Iterable[Passage]) -> set[str]:
        options = Options(self.files, Faults())
        for passage in passages:
            options.applies(passage.item)
        return set(options.described())

    @cached_property
    def options_in_blanks(self) -> set[str]:
        return {blank.name for blank in self.blanks if blank.kind is BlankKind.OPTION}

    @property
    def names_allowed_for(self) -> set[str]:
        """The options that this file's wording follows, and all that it is silent on."""
        return self.options_tested | self.options_in_blanks | self.silent_on


@dataclass(frozen=True, eq=False)
class Piece:
    """A part of the wording that a variant inherits or replaces as a whole."""

    source: WordingFile
    part: str
    # The name of the bet that it stands beside, if it is under `bets`.
    bet: str | None
    key: ScalarNode
    items: tuple[Node, ...]

    @property
    def title(self) -> str:
        if self.bet:
            return f"the words on {quoted(self.bet)}"
        return f"the {self.part}"

    @property
    def is_removed(self) -> bool:
        return len(self.items) == 1 and _says_removed(self.items[0])

    @cached_property
    def passages(self) -> list[Passage]:
        if self.is_removed:
            return []
        if len(self.items) > MOST_PASSAGES:
            raise self.key.error(f"A list of wording may have {MOST_PASSAGES} items at most.")
        return [Passage(_text_of(item), item) for item in self.items if not is_blank(item)]

    @cached_property
    def blanks(self) -> set[Blank]:
        assert self.source.game
        faults = Faults()
        blanks: set[Blank] = set()
        for passage in self.passages:
            with faults.gathering(), passage.text.blamed():
                blanks.update(blanks_in(passage.text.text, self.source.game))
        faults.raise_any()
        return blanks

    def options_allowed_for(self, game: Game) -> frozenset[str]:
        """The options of a game for every value of which this piece is taken to be true.

        Those that its file allows for, less any that it names in a text that never changes.
        """
        if self.source.game is None:
            return frozenset()
        allowed = self.source.names_allowed_for.intersection(game.options)
        for passage in self.passages:
            if passage.item is passage.text:
                blanks = blanks_in(passage.text.text, self.source.game)
                words = without_blanks(passage.text.text)
                named = {name for name in allowed if names(words, name.removesuffix("s"))}
                allowed -= named - {blank.name for blank in blanks}
        return frozenset(allowed)

    def passages_for(self, game: Game) -> list[Passage]:
        """Its passages, without those that a game's options rule out."""
        options = Options(game.origin.files, Faults())
        return [passage for passage in self.passages if options.applies(passage.item)]


def pieces_of(game: Game) -> list[Piece]:
    """The wording that a game gives or inherits, whether or not it is still true."""
    return standing_pieces(wording_files(game))


def standing_pieces(sources: Iterable[WordingFile]) -> list[Piece]:
    """The pieces of some files, less those that a later one replaces or removes."""
    found: dict[tuple[str, str | None], Piece] = {}
    for source in sources:
        wording = source.files[-1].entries[WORDING].value
        if _says_removed(wording):
            found.clear()
        elif isinstance(wording, MappingNode) and _says_removed(wording.get(BETS)):
            found = {place: piece for place, piece in found.items() if not piece.bet}
        for piece in source.pieces:
            found[piece.part, piece.bet] = piece
    return [piece for piece in found.values() if not piece.is_removed]


def wording_files(game: Game) -> Iterator[WordingFile]:
    """Each of a game's files that gives wording, the oldest first."""
    files = game.origin.files
    for number, file in enumerate(files, start=1):
        if WORDING in file:
            yield WordingFile(files[:number])


def _text_of(item: Node) -> ScalarNode:
    if isinstance(item, MappingNode):
        return item.scalar("say")
    return as_scalar(item)


def _says_removed(node: Node | None) -> bool:
    return isinstance(node, ScalarNode) and node.says("removed")
