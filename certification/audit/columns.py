"""Finds a log's header row, and what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from itertools import product

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, slug
from rules.equipment.devices import VERBS
from rules.model.bets import Role
from rules.model.game import Game

DETAILS = ("round", "time", "table", "shoe", "staff", "seat")


@dataclass(frozen=True)
class Columns:
    """Where each thing stands in a row."""

    header: Sequence[str]
    cards: dict[str, int]
    # A place's first column, with each later one over which its cards are spread.
    more_cards: Sequence[tuple[int, int]]
    bets: dict[str, int]
    # A column that lists bets with their stakes, as in "split 17-20=5; red=10".
    listed_bets: int | None
    choices: Sequence[int]
    # Bets whose stakes follow from another's. A log need not give them.
    following: dict[str, int]
    net: int
    details: dict[str, int]


def _squashed(name: str) -> str:
    """Without case, punctuation or a note in brackets, so that "Net ($)" is net."""
    return re.sub(r"\(.*?\)|\[.*?\]|'s\b|[\W_]", "", name.lower().replace("’", "'"))


@lru_cache(maxsize=4)
def _spellings(game: Game) -> dict[str, tuple[str, str]]:
    found = {name: ("detail", name) for name in DETAILS}
    found |= {"choice": ("choice", ""), "choices": ("choice", ""), "net": ("net", "")}
    found |= {f"choice{turn}": ("choice", str(turn)) for turn in range(1, len(game.decisions) + 1)}
    if game.device:
        name = game.device.name
        found |= dict.fromkeys([name, VERBS[name], "winningnumber"], ("cards", name))
        found |= {"bets": ("listed", "")}
    for place, end in product(() if game.device else game.places, ("cards", "card", "hand")):
        found[_squashed(place + end)] = "cards", place
    for heading, end in product(_headings(game), ("", "cards", "card")):
        found[_squashed(heading + end)] = "part", heading
    for name, bet in ((name, bet) for name, bet in game.bets.items() if bet.role is not Role.BONUS):
        found |= {
            _squashed(word + end): ("bet" if bet.role is Role.OPENING else "following", name)
            for word in bet.spellings
            for end in ("", "bet")
        }
    return found


def _headings(game: Game) -> dict[str, str]:
    return {heading: deal.to for deal in game.deals for heading in deal.logged_as}


def _meaning(game: Game, heading: str) -> tuple[str, str] | None:
    """A heading may also be a bet on its numbers, as in "split 17-20"."""
    if (meaning := _spellings(game).get(_squashed(heading))) or not game.device:
        return meaning
    words = slug(heading)
    numbered = (each for bet in game.bets.values() if bet.spots for each in bet.spellings)
    if not any(re.match(rf"{re.escape(name)}-[0-9]", words) for name in numbered):
        return None
    return "bet", game.bet(heading).name


def cards_heading(game: Game, place: str) -> str:
    return VERBS[place] if game.device else f"{place} cards"


def likeness(game: Game, row: Sequence[str]) -> int:
    """The number of the row's cells that name a column."""
    spellings = _spellings(game)
    return len({spellings[name] for name in map(_squashed, row) if name in spellings})


def _recognised(game: Game, header: Sequence[str]) -> dict[tuple[str, str], int]:
    names = list(map(_squashed, header))
    at: dict[tuple[str, str], int] = {}
    for column, meaning in enumerate(_meaning(game, heading) for heading in header):
        if meaning and at.setdefault(meaning, column) != column and meaning[0] != "following":
            raise InputError(f"The header has {quoted(header[column])} twice.")
    for place in (place for place in game.places if _squashed(place) in names):
        if names.index(_squashed(place)) not in at.values():
            at.setdefault(("cards", place), names.index(_squashed(place)))
    return at


def find_columns(game: Game, header: Sequence[str]) -> Columns:
    at, names = _recognised(game, header), list(map(_squashed, header))
    cards = {place: [at["cards", place]] for place in game.places if ("cards", place) in at}
    for heading, place in _headings(game).items():
        if ("part", heading) in at and ("cards", place) not in at:
            cards.setdefault(place, []).append(at["part", heading])
    needed = {("cards", n): cards_heading(game, n) for n in game.places if n not in cards}
    needed |= {("net", ""): "net", ("detail", "round"): "round"}
    if any(("bet", each.bet) in at for each in game.decisions) and ("choice", "1") not in at:
        needed["choice", ""] = "choice"
    spare = {
        name: text
        for column, (name, text) in enumerate(zip(names, header, strict=True))
        if column not in at.values()
    }
    for bet in (bet for bet in game.opening_bets if ("bet", bet) not in at):
        # A bet that the log leaves out may be one that nobody made, unless it looks misspelt.
        if get_close_matches(_squashed(bet), spare, cutoff=0.75) or not any(
            kind in ("bet", "listed") for kind, _ in at
        ):
            needed["bet", bet] = bet
    if missing := [f'"{name}"' for key, name in needed.items() if key not in at]:
        unknown = (
            f" These columns are not known: {listing(map(quoted, filter(None, spare.values())))}."
        )
        raise InputError(
            f"The header has no column {listing(missing, 'or')}.{unknown * any(spare)}"
        )

    def of_kind(wanted: str) -> dict[str, int]:
        return {name: column for (kind, name), column in at.items() if kind == wanted}

    return Columns(
        header,
        {place: spread[0] for place, spread in cards.items()},
        [(first, other) for first, *others in cards.values() for other in others],
        of_kind("bet"),
        at.get(("listed", "")),
        [column for _, column in sorted(of_kind("choice").items())],
        of_kind("following"),
        at["net", ""],
        of_kind("detail"),
    )
