"""A round as people enter it: names in any spelling, and cards and stakes as text."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rules.basics.errors import InputError
from rules.basics.money import Cents, parse_positive, parse_stake
from rules.basics.numbers import parse_whole
from rules.basics.words import look_up, one_of
from rules.equipment.cards import Card, parse_cards
from rules.equipment.devices import VERBS
from rules.model.game import Game
from rules.referee.settlement import Round

T = TypeVar("T")
Pairs = Iterable[tuple[str, str]]


def read_round(game: Game, cards: Pairs, stakes: Pairs, choices: Iterable[str]) -> Round:
    return Round(read_cards(game, cards), read_stakes(game, stakes), tuple(choices))


def read_cards(game: Game, cards: Pairs) -> dict[str, tuple[Card, ...]]:
    """A spin or a roll may go by that word, or by "wheel" or "dice"."""
    if device := game.device:
        names = dict.fromkeys([VERBS[device.name], device.name], device.name)
        what = f"part of {game.name}"
        return _read(cards, lambda name: look_up(name, names, what), device.read, "result")
    what = f"dealt cards in {game.name}"
    return _read(cards, lambda name: one_of(name, game.places, what), parse_cards, "cards")


def read_stakes(game: Game, stakes: Pairs) -> dict[str, Cents]:
    return _read(stakes, lambda name: game.bet(name).name, parse_stake, "stake")


def read_opening_stakes(game: Game, stakes: Pairs) -> dict[str, Cents]:
    """Stakes at which to work out figures, where a stake of nothing has no meaning."""
    return _read(stakes, lambda name: game.opening_bet(name).name, parse_positive, "stake")


def _read(
    pairs: Pairs, resolve: Callable[[str], str], parse: Callable[[str], T], noun: str
) -> dict[str, T]:
    found: dict[str, T] = {}
    for typed, text in pairs:
        name = resolve(typed)
        if name in found:
            raise InputError(f'"{name}" is given twice. Give its {noun} once.')
        try:
            found[name] = parse(text)
        except InputError as error:
            raise InputError(f"The {name} {noun}: {error}") from None
    return found


def read_exposure(game: Game, places: Pairs) -> dict[str, int]:
    """How many of each place's cards are seen."""
    what = f"dealt cards in {game.name}"
    return _read(
        places,
        lambda name: one_of(name, game.places, what),
        lambda text: parse_whole(text, 1, 7),
        "exposure",
    )
