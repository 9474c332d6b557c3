"""Finds a bet by any of its names, with the numbers that it is placed on."""

from collections.abc import Mapping, Sequence

from rules.basics.errors import InputError
from rules.basics.words import has_minus_sign, listing, look_up, quoted, slug, tidy
from rules.equipment.cards import Card
from rules.equipment.devices import Device, Spot, labels_in
from rules.model.bets import Bet
from rules.model.felt_names import bet_on_the_felt

_MOST_SPOTS_LISTED = 6
_NEAREST_SPOTS_OFFERED = 3


def find_bet(text: str, bets: Mapping[str, Bet], device: Device | None, game_name: str) -> Bet:
    """The bet that a text such as "Pair Plus" or "split 17-20" stands for."""
    _refuse_negative_numbers(text, bets)
    words = slug(text.replace(":", " "))
    spellings = _spellings(bets)
    if words in spellings:
        return spellings[words]
    if device:
        for spelling in sorted(spellings, key=len, reverse=True):
            bet = spellings[spelling]
            if bet.spots and words.startswith(f"{spelling}-"):
                numbers = words.removeprefix(f"{spelling}-")
                return bet.placed_on(find_spot(device, bet.spots, numbers, bet.label))
        if placed := bet_on_the_felt(words, bets.values()):
            return placed
    _refuse_bare_numbers(words, bets)
    return look_up(text, bets, f"a bet in {game_name}")


def _spellings(bets: Mapping[str, Bet]) -> dict[str, Bet]:
    spellings = {}
    for bet in bets.values():
        for spelling in bet.spellings:
            spellings[spelling] = bet
    # A bet's own name wins over another bet's label or nickname.
    return spellings | dict(bets)


def _refuse_negative_numbers(text: str, bets: Mapping[str, Bet]) -> None:
    if not has_minus_sign(text):
        return
    for bet in bets.values():
        if tidy(text) in map(tidy, (bet.label, *bet.also_called)):
            return
    raise InputError(f"{quoted(text)} has a minus sign, and no bet is on a negative number.")


def _refuse_bare_numbers(words: str, bets: Mapping[str, Bet]) -> None:
    if not words.replace("-", "").isdigit():
        return
    size = len(labels_in(words))
    for bet in bets.values():
        if bet.spots and len(bet.spots[0].numbers) == size:
            raise InputError(f'Name the bet before its numbers, as in "{bet.name} {words}".')


def find_spot(device: Device, spots: Sequence[Spot], text: str, label: str) -> Spot:
    """The spot that a text names: by its name, by all its numbers, or by its lowest and highest.

    The text is part of a slug, so its dashes are no minus signs. `label` is the bet's, for the
    message that there is no such spot.
    """
    name = slug(text)
    for spot in spots:
        if slug(spot.name) == name:
            return spot
    if spots[0].total is not None:
        raise _no_such_spot(label, text, spots)
    given = [device.face(word) for word in labels_in(text.replace("-", " "))]
    fitting = [spot for spot in spots if sorted(given) == spot.numbers]
    if not fitting:
        fitting = [spot for spot in spots if _are_its_ends(given, spot)]
    if len(fitting) == 1:
        return fitting[0]
    raise _no_such_spot(label, text, _spots_to_offer(spots, given))


def _no_such_spot(label: str, text: str, offered: Sequence[Spot]) -> InputError:
    names = listing([spot.name for spot in offered], "or")
    return InputError(f"The layout has no {label} bet on {quoted(text)}. Try {names}.")


def _are_its_ends(given: list[Card], spot: Spot) -> bool:
    if spot.repeats:
        return False
    return len(spot.faces) > 1 and given == [min(spot.faces), max(spot.faces)]


def _spots_to_offer(spots: Sequence[Spot], given: list[Card]) -> Sequence[Spot]:
    """All of a few spots, or else those that share the most numbers with what was given."""
    if len(spots) <= _MOST_SPOTS_LISTED:
        return spots
    nearest_first = sorted(spots, key=lambda spot: -len(spot.faces.intersection(given)))
    return nearest_first[:_NEAREST_SPOTS_OFFERED]
