"""The blanks in a text, such as {qualifier}, and what each asks of the rules."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import slug, tidy, unknown
from rules.model.bets import Role
from rules.model.game import Game

_BLANK = re.compile(r"\{([^{}]*)\}")
_PAYS_ON = re.compile(r"(?P<bet>.+?) pays on (?:an? )?(?P<hand>.+)")


class BlankKind(Enum):
    """The kinds of blank, each as it is spelled. A name stands in place of the {}."""

    NAME = "name"
    QUALIFIER = "qualifier"
    DECKS = "decks"
    OPTION = "option {}"
    LABEL = "{}"
    PAY = "{} pays"
    PAY_ON = "{} pays on"
    HIGHEST_PAY = "highest {} pay"
    LOWEST_HAND = "lowest {} hand"
    SIZE = "{} size"
    STAKE = "{} stake"
    SEED = "{} seed"
    COMMISSION = "commission on {}"


class Blank(NamedTuple):
    """Something that a text takes from the rules."""

    kind: BlankKind
    # The name of the bet or of the option that it is about, if it is about one.
    name: str = ""
    # For a pay on one hand, that hand as it was typed.
    hand: str = ""

    @property
    def spelling(self) -> str:
        """What stands between its braces."""
        return f"{self.kind.value.format(self.name)} {self.hand}".strip()

    @property
    def bet(self) -> str | None:
        if self.kind is BlankKind.OPTION:
            return None
        return self.name or None


def blanks_in(text: str, game: Game) -> list[Blank]:
    """The blanks of a text that was written for a game."""
    if {"{", "}"}.intersection(without_blanks(text)):
        raise InputError("A { or a } stands alone here. A blank has one of each, as {name} does.")
    return [_read(words, game) for words in _BLANK.findall(text)]


def without_blanks(text: str) -> str:
    """What a text says in its own words, with a _ in place of each blank."""
    return _BLANK.sub("_", text)


def parts_of(text: str, game: Game) -> list[str | Blank]:
    """A text that was written for a game, as its own words and its blanks in turn."""
    parts = _BLANK.split(text)
    return [_read(part, game) if place % 2 else part for place, part in enumerate(parts)]


def _read(words: str, game: Game) -> Blank:
    known = _blanks_of(game)
    if slug(words) in known:
        return known[slug(words)]
    if pays_on := _PAYS_ON.fullmatch(tidy(words)):
        if slug(pays_on["bet"]) not in game.bets:
            raise InputError(unknown(pays_on["bet"], "a bet of this game", game.bets))
        return Blank(BlankKind.PAY_ON, slug(pays_on["bet"]), pays_on["hand"])
    spellings = [blank.spelling for blank in known.values()]
    raise InputError(unknown(words, "a blank that this game can fill", spellings))


@lru_cache(maxsize=1 << 3)
def _blanks_of(game: Game) -> dict[str, Blank]:
    """All the blanks that suit a game, by their slugs, but for the pays on single hands."""
    blanks = []
    for name, bet in game.bets.items():
        kinds = [BlankKind.LABEL, BlankKind.PAY, BlankKind.HIGHEST_PAY]
        if bet.lookups():
            kinds.append(BlankKind.LOWEST_HAND)
        if bet.role is Role.RAISE:
            kinds.append(BlankKind.SIZE)
        if bet.stake:
            kinds.append(BlankKind.STAKE)
        if bet.meter:
            kinds.append(BlankKind.SEED)
        if bet.commission:
            kinds.append(BlankKind.COMMISSION)
        blanks += [Blank(kind, name) for kind in kinds]
    blanks += [Blank(BlankKind.OPTION, name) for name in game.options]
    blanks += [Blank(BlankKind.NAME), Blank(BlankKind.QUALIFIER), Blank(BlankKind.DECKS)]
    return {slug(blank.spelling): blank for blank in blanks}
