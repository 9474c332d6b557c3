"""The numbered spots of a layout as the felt names them: "2nd column", "1st 12" or "13 to 24"."""

from collections.abc import Iterable, Iterator

from rules.equipment.devices import Spot, spot_of
from rules.model.bets import Bet

_ORDINALS = {
    "1": ("1st", "first"),
    "2": ("2nd", "second"),
    "3": ("3rd", "third"),
    "4": ("4th", "fourth"),
    "5": ("5th", "fifth"),
    "6": ("6th", "sixth"),
}


def bet_on_the_felt(words: str, bets: Iterable[Bet]) -> Bet | None:
    """The one placed bet that a slug names. None where it names none, or could name two."""
    fitting = []
    for bet in bets:
        for spot in bet.spots:
            if spot.name == words or words in _felt_names(bet, spot):
                fitting.append((bet, spot))
    if len(fitting) != 1:
        return None
    bet, spot = fitting[0]
    if spot.name == words:
        return None  # Bare numbers need their bet's name before them.
    return bet.placed_on(spot)


def _felt_names(bet: Bet, spot: Spot) -> Iterator[str]:
    """The names of a spot that is numbered in its turn, and not called by what it covers."""
    if spot.name not in _ORDINALS or spot.name == spot_of(spot.numbers).name:
        return
    ordinals = _ORDINALS[spot.name]
    for ordinal in ordinals:
        for spelling in bet.spellings:
            yield f"{ordinal}-{spelling}"
    size = len(spot.faces)
    last = int(spot.name) * size
    first = last - size + 1
    if [face.rank for face in spot.numbers] == list(range(first, last + 1)):
        yield f"{first}-{last}"
        yield f"{first}-to-{last}"
        for ordinal in ordinals:
            yield f"{ordinal}-{size}"
