"""Headings that are usual in logs, though they are not Pitbook's own.

A column takes such a meaning only where the log lacks it otherwise, so "Hand No" is the round in a
log with no "Round". None of them says from whose side a net is kept unless its words do.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from certification.audit.headers.meanings import (
    AMOUNT,
    BET_NAME,
    ENVY,
    HOUSE_NET,
    METER,
    WINNER,
    ColumnKind,
    Meaning,
    plain_heading,
)
from rules.equipment.devices import DICE, VERBS
from rules.model.game import Game

# Some headings, and a meaning that each may have.
_Group: TypeAlias = tuple[Meaning, list[str]]

_NUMBERED = ("no", "nr", "num", "number", "id")
_ORDINALS = (
    ("1st", "first"),
    ("2nd", "second"),
    ("3rd", "third"),
    ("4th", "fourth"),
    ("5th", "fifth"),
)


def other_spelling(heading: str) -> str:
    """A heading as these are looked up. "Hand #" is a number, where "Hand" could be cards."""
    return plain_heading(heading.replace("#", "no"))


@lru_cache(maxsize=4)
def other_headings(game: Game) -> list[tuple[Meaning, frozenset[str]]]:
    """Each meaning with plain headings that may have it. The surer come first."""
    groups = [*_cards(game), *_details(game), *_play(game)]
    return [(meaning, frozenset(map(plain_heading, headings))) for meaning, headings in groups]


@lru_cache(maxsize=4)
def first_other_meanings(game: Game) -> dict[str, Meaning]:
    """The surest meaning of each of those headings."""
    meanings: dict[str, Meaning] = {}
    for meaning, headings in other_headings(game):
        for heading in headings:
            meanings.setdefault(heading, meaning)
    return meanings


def _numbered(*nouns: str) -> list[str]:
    return [noun + ending for noun, ending in product(nouns, _NUMBERED)]


def _details(game: Game) -> Iterator[_Group]:
    def detail(name: str) -> Meaning:
        return Meaning(ColumnKind.DETAIL, name)

    yield detail("round"), _numbered("round")
    rounds = ["coup", *_numbered("hand", "game", "coup", "deal")]
    if game.device:
        rounds += _numbered(VERBS[game.device.name])
    yield detail("round"), rounds
    yield detail("date"), ["game date", "gaming date", "gaming day", "business date"]
    yield detail("time"), ["timestamp", "date time", "date and time", "game time", "round time"]
    yield detail("table"), [*_numbered("table"), "table name", "table code"]
    yield detail("shoe"), _numbered("shoe")
    yield detail("seat"), _numbered("seat")
    staff = ["croupier", "employee", "dealer name", "staff name"]
    staff += _numbered("staff", "croupier", "employee")
    staff += ["dealer id", "dealer no", "dealer number"]
    if "dealer" not in game.places:
        staff.append("dealer")
    yield detail("staff"), staff


def _play(game: Game) -> Iterator[_Group]:
    stakes = ["stake", "wager", "bet amount", "amount bet", "wager amount", "bet size"]
    yield BET_NAME, ["bet type", "bet name", "bet on", "wager type"]
    if game.turn:
        yield Meaning(ColumnKind.OPENING_BET, game.turn.bet), ["bet", *stakes]
    yield BET_NAME, ["bet"]
    yield AMOUNT, stakes
    yield AMOUNT, ["amount"]
    # Beside "Bet type", a bare "Bet" is the stake.
    yield AMOUNT, ["bet"]
    if game.main_bet:
        choices = ["decision", "decisions", "action", "actions", "actions taken"]
        yield Meaning(ColumnKind.CHOICE), choices
    if game.meter:
        yield METER, ["meter reading", "meter amount", "jackpot meter", "progressive meter"]
    if game.envy_bets:
        yield ENVY, ["envy bonus", "envy paid", "envy pay"]
    yield HOUSE_NET, ["house net", "casino net"]
    if game.showdown:
        yield WINNER, ["winner", "winning hand", "winning side"]
        yield WINNER, ["result", "outcome"]


def _cards(game: Game) -> Iterator[_Group]:
    for place, most in game.places.items():
        if most > 1:
            for number in range(1, most + 1):
                yield Meaning(ColumnKind.ONE_CARD, place, number), _one_card(game, place, number)
        yield Meaning(ColumnKind.CARDS, place), [place]
        yield Meaning(ColumnKind.CARDS, place), [f"{place} final hand", f"{place} final cards"]
    if game.device:
        yield Meaning(ColumnKind.CARDS, game.device.name), ["result", "outcome", "pocket"]


def _one_card(game: Game, place: str, number: int) -> list[str]:
    """The headings of a place's card with this number, such as "player card 2" and "P2"."""
    if place == DICE:
        return [f"die {number}", f"dice {number}", f"d{number}"]
    names = [place]
    headings = []
    initial = place[0]
    if sum(other.startswith(initial) for other in game.places) == 1:
        names.append(initial)
        headings.append(f"{initial}{number}")
    for name in names:
        headings.append(f"{name} card {number}")
        if number <= len(_ORDINALS):
            headings += [f"{name} {ordinal} card" for ordinal in _ORDINALS[number - 1]]
    for deal in game.deals:
        if deal.to == place and deal.start == 0:
            for name in deal.logged_as:
                headings += [f"{name} {number}", f"{name} card {number}"]
    return headings
