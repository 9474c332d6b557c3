"""The `lettered-paytables` and `in-play` sections.

A letter is read as a pile of layers, each laid over the last as a variant's lines are. One that is
written whole has a single layer, and one that is `based-on` another has that one's layers under it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import prod

from rules.basics.currency import Currency
from rules.basics.errors import Faults, InputError
from rules.basics.words import listing, quoted, slug, unknown
from rules.loading.conditions.grammar import Grammar
from rules.loading.options import Options
from rules.loading.pays import read_pay
from rules.loading.paytables import Paytables
from rules.model.bets import Bet, Paytable
from rules.model.game import Game
from rules.model.lettering import Lettered, Lettering
from rules.model.versions import lists_to_combine, version_of
from rules.syntax.nodes import Entry, MappingNode, ScalarNode, as_mapping

SECTION = "lettered-paytables"
IN_PLAY = "in-play"
BASED_ON = "based-on"
# The most versions of the game that one group of lettered paytables may make.
MOST_VERSIONS = 200

_LETTER = re.compile(r"\w[\w .-]{0,15}")


@dataclass
class _Offer:
    """What the files so far say of one lettered paytable."""

    key: ScalarNode
    # The layers of each letter, by the letter as it is written.
    letters: dict[str, list[Entry]] = field(default_factory=dict)
    in_play: ScalarNode | None = None

    def letter_in_play(self) -> str | None:
        if self.in_play is None:
            return None
        what = f"one of the letters of {self.key.text}"
        return self.in_play.read(lambda text: letter_named(text, list(self.letters), what))


def letter_named(text: str, letters: Sequence[str], what: str) -> str:
    """One of some letters as its table spells it, however it is typed."""
    for letter in letters:
        if slug(letter) == slug(text):
            return letter
    raise InputError(f"{quoted(text)} is not {what}: {listing(letters, 'or')}.")


class LetteredTables:
    """The lettered paytables of a game and its parents, read a file at a time."""

    def __init__(
        self, files: Sequence[MappingNode], bets: MappingNode, options: Options, faults: Faults
    ) -> None:
        """`bets` is that section of the merged game."""
        self._bets = bets
        self._faults = faults
        self._own_path = files[-1].location.file
        self._offers: dict[str, _Offer] = {}
        # The layers of each paytable as it is without letters.
        self._plain: dict[str, list[Entry]] = {}
        # The paytables that have had letters in some file.
        self._ever_lettered: set[str] = set()
        self._sections = [options.fill(file.mapping("paytables"), "paytables") for file in files]
        for file, section in zip(files, self._sections, strict=True):
            self._read_file(file, section, options.fill(file.mapping(SECTION), "paytables"))

    def paytable_sections(self) -> list[MappingNode]:
        """The `paytables` section of each file, with each standing letter in its table's place."""
        sections = []
        for name in sorted(self._ever_lettered):
            if not self._has_own_pay(name):
                sections += _as_sections(name, self._standing_layers(name))
        for section in self._sections:
            entries = dict(section.entries)
            for name in self._ever_lettered:
                entries.pop(name, None)
            sections.append(MappingNode(section.location, entries))
        return sections

    def added_to(self, game: Game, grammar: Grammar) -> Game:
        """A game that was built from `paytable_sections`, with all its letters."""
        lists = {}
        for name, offer in self._offers.items():
            with self._faults.gathering():
                if name in game.paytables or self._has_own_pay(name):
                    lists[name] = self._build(name, offer, game, grammar)
                elif offer.key.location.file == self._own_path:
                    known = [*game.paytables, *filter(self._has_own_pay, game.bets)]
                    what = 'a paytable, or a bet with its own "pays"'
                    raise offer.key.error(unknown(offer.key.text, what, known))
        if not lists:
            return game
        game = replace(game, lettering=Lettering(lists))
        self._refuse_too_many(game, lists)
        return replace(game, bets=version_of(game, {}).bets)

    # Reading the files.

    def _read_file(self, file: MappingNode, paytables: MappingNode, lettered: MappingNode) -> None:
        for name, entry in paytables.entries.items():
            if name in lettered.entries or name not in self._offers:
                self._plain.setdefault(name, []).append(entry)
        for name, entry in lettered.entries.items():
            with self._faults.gathering():
                self._read_offer(name, entry, paytables)
        for name, entry in file.mapping(IN_PLAY).entries.items():
            with self._faults.gathering():
                if name not in self._offers:
                    what = f'a paytable under "{SECTION}"'
                    raise entry.key.error(unknown(entry.key.text, what, self._offers))
                self._offers[name].in_play = file.mapping(IN_PLAY).scalar(name)
        if lettered.entries:
            # After a fault, the letters that are left would give misleading ones.
            self._faults.raise_any()
        for name in list(self._offers):
            if name not in lettered.entries:
                self._end_letters_if_changed(name, file, paytables)

    def _read_offer(self, name: str, entry: Entry, paytables: MappingNode) -> None:
        if _is_removal(entry):
            if self._offers.pop(name, None) is None:
                raise entry.key.error(f"{quoted(entry.key.text)} has no letters to remove.")
            return
        self._ever_lettered.add(name)
        offer = self._offers.setdefault(name, _Offer(entry.key))
        offer.key = entry.key
        for letter in as_mapping(entry.value).entries.values():
            self._read_letter(name, offer, letter)
        if not offer.letters:
            raise entry.key.error('Give each table under its letter, as in "A:" and "B:".')
        if name in paytables.entries:
            _refuse_unused_lines(paytables.entries[name], offer)

    def _read_letter(self, name: str, offer: _Offer, entry: Entry) -> None:
        """A letter takes the place of an inherited one, and never merges with it."""
        key = entry.key
        if slug(key.text) in (IN_PLAY, BASED_ON, name) or not _LETTER.fullmatch(key.text):
            raise key.error(
                f"{quoted(key.text)} cannot be a table's letter. Use a short name, such as A or "
                f'PP-02. "{IN_PLAY}" is a section of its own, and "{BASED_ON}" goes inside a table.'
            )
        letter = next((old for old in offer.letters if slug(old) == slug(key.text)), key.text)
        if _is_removal(entry):
            if offer.letters.pop(letter, None) is None:
                raise key.error(f"There is no table {quoted(key.text)} to remove.")
        elif self._has_own_pay(name):
            offer.letters[letter] = [entry]
        else:
            offer.letters[letter] = self._layers_of(name, offer, entry)

    def _layers_of(self, name: str, offer: _Offer, entry: Entry) -> list[Entry]:
        node = entry.value
        if not isinstance(node, MappingNode) or not node.entries:
            raise entry.key.error(
                f"{quoted(entry.key.text)} is read as a table's letter, so it needs lines under "
                'it, as in "A: {flush: 4 to 1}".'
            )
        lines = {word: line for word, line in node.entries.items() if word != BASED_ON}
        own = Entry(entry.key, MappingNode(node.location, lines))
        if BASED_ON not in node.entries:
            if removals := [line for line in lines.values() if _is_removal(line)]:
                raise removals[0].key.error(
                    f'This table has no "{BASED_ON}", so it is whole, and has nothing to remove.'
                )
            return [own]
        bases = dict(offer.letters)
        if name in self._plain:
            bases[name] = self._plain[name]
        if not bases:
            raise node.key(BASED_ON).error("There is no table above this one. Write it whole.")
        what = "one of the tables above this one"
        base = node.scalar(BASED_ON).read(lambda text: letter_named(text, list(bases), what))
        return [*bases[base], own]

    def _end_letters_if_changed(self, name: str, file: MappingNode, paytables: MappingNode) -> None:
        """A variant that changes the pays in the usual way has one table: that in play, changed."""
        change = paytables.entries.get(name)
        bet = file.mapping("bets").get(name)
        if self._has_own_pay(name) and isinstance(bet, MappingNode):
            change = bet.entries.get("pays")
        if change is None:
            return
        offer = self._offers.pop(name)
        letter = offer.letter_in_play()
        if letter is None:
            raise change.key.error(
                f"{name} has the lettered paytables {listing(offer.letters)}, so say which one "
                f'this changes: write it under "{SECTION}", or name it under "{IN_PLAY}".'
            )
        self._plain[name] = [*offer.letters[letter], change]

    # Building the tables.

    def _has_own_pay(self, name: str) -> bool:
        return "pays" in self._bets.mapping(name)

    def _standing_layers(self, name: str) -> list[Entry]:
        if name not in self._offers:
            return self._plain.get(name, [])
        offer = self._offers[name]
        return offer.letters[offer.letter_in_play() or next(iter(offer.letters))]

    def _build(self, name: str, offer: _Offer, game: Game, grammar: Grammar) -> Lettered:
        tables: dict[str, Paytable | Bet] = {}
        for letter, layers in offer.letters.items():
            if self._has_own_pay(name):
                tables[letter] = _with_pay_of(layers[-1], game.bets[name], game.currency)
            else:
                tables[letter] = self._paytable(name, layers, game, grammar)
        losing = frozenset(bet for bet in game.bets if "paytable" in self._bets.mapping(bet))
        return Lettered(name, tables, offer.letter_in_play(), losing, offer.key.location)

    def _paytable(self, name: str, layers: list[Entry], game: Game, grammar: Grammar) -> Paytable:
        hand = game.hands[game.paytables[name].hand]
        tables = Paytables(_as_sections(name, layers), self._faults, game.currency)
        table = tables.get(name, hand.ranking)
        with layers[-1].key.blamed():
            for line in table.lines:
                grammar.check_test(hand, line.matcher)
        return table

    def _refuse_too_many(self, game: Game, lists: Mapping[str, Lettered]) -> None:
        for names in lists_to_combine(game):
            versions = prod(len(lists[name].tables) for name in names)
            if versions > MOST_VERSIONS:
                raise self._offers[names[-1]].key.error(
                    f"The letters of {listing(names)} make {versions:,} versions to check, and "
                    f"a file may offer {MOST_VERSIONS}. Divide them among several files."
                )


def _as_sections(name: str, layers: Sequence[Entry]) -> list[MappingNode]:
    """Each layer as if it were the `paytables` section of a file."""
    return [MappingNode(layer.key.location, {name: layer}) for layer in layers]


def _is_removal(entry: Entry) -> bool:
    return isinstance(entry.value, ScalarNode) and entry.value.says("removed")


def _with_pay_of(letter: Entry, bet: Bet, currency: Currency) -> Bet:
    """A bet that has its own `pays`, as if it had been written with this letter's."""
    node = letter.value
    if isinstance(node, MappingNode) and list(node.entries) == ["pays"]:
        node = node.scalar("pays")
    if not isinstance(node, ScalarNode):
        raise letter.key.error('This bet has its own "pays", so give one pay, as in "A: 8 to 1".')
    *exceptions, winning, losing = bet.rules
    assert winning.written
    entries = winning.written.entries | {"pays": Entry(letter.key, node)}
    written = replace(winning.written, entries=entries)
    winning = replace(winning, pays=read_pay(node, currency), written=written)
    return replace(bet, rules=(*exceptions, winning, losing), pays_at=node.location)


def _refuse_unused_lines(plain: Entry, offer: _Offer) -> None:
    if not any(plain in layers for layers in offer.letters.values()):
        raise plain.key.error(
            "Lettered paytables take the place of this one, so these lines change nothing. Delete "
            f'them, or give a letter "{BASED_ON}: {plain.key.text}".'
        )
