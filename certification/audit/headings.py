"""The headings that the columns of a game's log may have, and what each of them means."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules.basics.words import slug
from rules.equipment.devices import VERBS
from rules.model.bets import Role
from rules.model.game import Game

DETAILS = ("round", "date", "time", "table", "shoe", "staff", "seat")
# A note in brackets, a possessive, or anything but a letter or a digit.
_IGNORED = re.compile(r"\(.*?\)|\[.*?\]|'s\b|[\W_]")


class ColumnKind(Enum):
    """A kind of column. The comments say what names one column among those of its kind."""

    DETAIL = auto()  # "round", "time", "table", "shoe", "staff" or "seat"
    CARDS = auto()  # the place that was dealt them
    ONE_DEAL = auto()  # the heading that the game gives to some of a place's cards, such as "flop"
    OPENING_BET = auto()  # the bet
    OFFERED_BET = auto()  # the bet, which a player may make during the round
    FOLLOWING_BET = auto()  # the bet, whose stake follows from another's
    LISTED_BETS = auto()  # nothing
    CHOICE = auto()  # the decision's number from 1, or nothing for a column of all the choices
    NET = auto()  # nothing


_KIND_FOR_ROLE = {Role.OPENING: ColumnKind.OPENING_BET, Role.OFFERED: ColumnKind.OFFERED_BET}


class Meaning(NamedTuple):
    """What a column holds."""

    kind: ColumnKind
    name: str = ""


def plain_heading(heading: str) -> str:
    """A heading without case, punctuation or a note in brackets.

    >>> plain_heading("Player's net ($)")
    'playernet'
    """
    return _IGNORED.sub("", heading.lower().replace("’", "'"))


def meaning_of(game: Game, heading: str) -> Meaning | None:
    """What a column with this heading holds, or None if the heading is not known."""
    if meaning := _meanings(game).get(plain_heading(heading)):
        return meaning
    if game.device and _names_a_bet_on_numbers(game, heading):
        return Meaning(ColumnKind.OPENING_BET, game.bet(heading).name)
    return None


def count_headings(game: Game, cells: Sequence[str]) -> int:
    """The number of different columns that a row's cells name."""
    meanings = _meanings(game)
    return len({meanings[plain] for plain in map(plain_heading, cells) if plain in meanings})


def cards_heading(game: Game, place: str) -> str:
    """The usual heading for what a place is dealt, such as "dealer cards" or "spin"."""
    if game.device:
        return VERBS[place]
    return f"{place} cards"


def deal_headings(game: Game) -> dict[str, str]:
    """Each heading that the game gives to a single deal, with the place that it is dealt to."""
    places = {}
    for deal in game.deals:
        for heading in deal.logged_as:
            places[heading] = deal.to
    return places


def _names_a_bet_on_numbers(game: Game, heading: str) -> bool:
    """Whether a heading is like "split 17-20"."""
    words = slug(heading)
    for bet in game.bets.values():
        if not bet.spots:
            continue
        if any(re.match(rf"{re.escape(name)}-[0-9]", words) for name in bet.spellings):
            return True
    return False


@lru_cache(maxsize=4)
def _meanings(game: Game) -> dict[str, Meaning]:
    """The meaning of each plain heading. Where one has two, a bet's comes before any other."""
    meanings = {name: Meaning(ColumnKind.DETAIL, name) for name in DETAILS}
    meanings["net"] = Meaning(ColumnKind.NET)
    meanings["choice"] = Meaning(ColumnKind.CHOICE)
    meanings["choices"] = Meaning(ColumnKind.CHOICE)
    for number in range(1, len(game.decisions) + 1):
        meanings[f"choice{number}"] = Meaning(ColumnKind.CHOICE, str(number))
    if game.turn:
        meanings["moves"] = Meaning(ColumnKind.CHOICE)
    if game.device:
        meanings["bets"] = Meaning(ColumnKind.LISTED_BETS)
    return meanings | _meanings_of_cards(game) | _meanings_of_bets(game)


def _meanings_of_cards(game: Game) -> dict[str, Meaning]:
    meanings = {}
    if device := game.device:
        for heading in (device.name, VERBS[device.name], "winningnumber"):
            meanings[heading] = Meaning(ColumnKind.CARDS, device.name)
    else:
        for place, ending in product(game.places, ("cards", "card", "hand")):
            meanings[plain_heading(place + ending)] = Meaning(ColumnKind.CARDS, place)
    for heading, ending in product(deal_headings(game), ("", "cards", "card")):
        meanings[plain_heading(heading + ending)] = Meaning(ColumnKind.ONE_DEAL, heading)
    return meanings


def _meanings_of_bets(game: Game) -> dict[str, Meaning]:
    meanings = {}
    for name, bet in game.bets.items():
        if bet.role is Role.BONUS:
            continue  # It takes no stake.
        kind = _KIND_FOR_ROLE.get(bet.role, ColumnKind.FOLLOWING_BET)
        for spelling, ending in product(bet.spellings, ("", "bet")):
            meanings[plain_heading(spelling + ending)] = Meaning(kind, name)
    return meanings
