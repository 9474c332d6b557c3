"""Finds a bet by any of its names, with the numbers that it is placed on."""

from collections.abc import Mapping

from rules.basics.errors import InputError
from rules.basics.words import has_minus_sign, look_up, quoted, slug, tidy
from rules.equipment.devices import Device, find_spot, labels_in
from rules.model.bets import Bet
from rules.model.felt_names import bet_on_the_felt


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
