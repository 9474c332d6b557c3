"""Reads cards and stakes as people enter them: a name in any spelling, and its value as text."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias, TypeVar

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.numbers import parse_whole
from rules.basics.typed_money import read_positive, read_stake
from rules.basics.words import look_up, one_of
from rules.equipment.cards import Card, parse_dealt_cards
from rules.equipment.devices import VERBS, Device
from rules.model.game import Game

T = TypeVar("T")
# Each is a name and its value, both as they were typed: ("Pair Plus", "$5").
Pairs: TypeAlias = Iterable[tuple[str, str]]

_MOST_EXPOSED = 7


def read_cards(game: Game, cards: Pairs) -> dict[str, tuple[Card, ...]]:
    """The cards at each place, or the result of the spin or the roll."""
    if game.device:
        return _read(cards, partial(_device_named, game, game.device), game.device.read, "result")
    return _read(cards, partial(_place_named, game), parse_dealt_cards, "cards")


def read_stakes(game: Game, stakes: Pairs) -> dict[str, Cents]:
    """The stake on each bet, by the bet's own name."""
    parse = partial(read_stake, currency=game.currency)
    return _read(stakes, lambda typed: game.bet(typed).name, parse, "stake")


def read_opening_stakes(game: Game, stakes: Pairs) -> dict[str, Cents]:
    """Stakes at which to work out figures, where a stake of nothing has no meaning."""
    parse = partial(read_positive, currency=game.currency)
    return _read(stakes, partial(_name_in_the_figures, game), parse, "stake")


def _name_in_the_figures(game: Game, typed: str) -> str:
    """A spot that has figures of its own keeps its name. Any other goes by its bet's."""
    name = game.bet(typed).name
    if name in game.figured_bets:
        return name
    return game.opening_bet(typed).name


def read_exposure(game: Game, places: Pairs) -> dict[str, int]:
    """How many of each place's cards are seen."""
    return _read(places, partial(_place_named, game), _parse_cards_seen, "exposure")


def _place_named(game: Game, typed: str) -> str:
    return one_of(typed, game.places, f"dealt cards in {game.name}")


def _device_named(game: Game, device: Device, typed: str) -> str:
    """The device's own name, for "spin" or "roll" as well as for "wheel" or "dice"."""
    names = {VERBS[device.name]: device.name, device.name: device.name}
    return look_up(typed, names, f"part of {game.name}")


def _parse_cards_seen(text: str) -> int:
    return parse_whole(text, 1, _MOST_EXPOSED)


def _read(
    pairs: Pairs, own_name: Callable[[str], str], parse: Callable[[str], T], noun: str
) -> dict[str, T]:
    """Each value parsed, under the game's own name for it. Errors call a value `noun`."""
    values: dict[str, T] = {}
    for typed, text in pairs:
        name = own_name(typed)
        if name in values:
            raise InputError(f'"{name}" is given twice. Give its {noun} once.')
        try:
            values[name] = parse(text)
        except InputError as error:
            raise InputError(f"The {name} {noun}: {error}") from None
    return values
