"""One row of a log as a seat's round."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from certification.audit.columns import Columns
from certification.audit.logs import Row
from rules.basics.errors import InputError
from rules.basics.money import Cents, parse_money, parse_stake
from rules.basics.words import quoted, slug
from rules.model.bets import Role
from rules.model.game import Game
from rules.referee.settlement import Round

T = TypeVar("T")

_BLANK = {"", "-", "–", "—", "$-", "$ -", "n/a", "na", "none"}
_BETWEEN_CHOICES = re.compile(r" *[,;/] *")
_PADDING = re.compile(r"0*([0-9]+)(?:[.,]0*)?")
_TIME_OF_DAY = re.compile(r"T?\d{1,2}:\d\d.*")

# A log repeats a few amounts many times over.
_stake = lru_cache(maxsize=1 << 12)(parse_stake)


class Entry(NamedTuple):
    details: dict[str, str]
    round: Round
    logged: Cents
    # What the log gives for bets whose stakes follow from another's.
    following: dict[str, Cents]

    @property
    def round_key(self) -> str:
        """Round numbers may start again at each table, with each shoe, and on each day."""
        details, time = self.details, self.details.get("time", "")
        day = _TIME_OF_DAY.sub("", time) if ":" in time else ""
        number = details["round"]
        if (number[0] == "0" or not number.isdigit()) and (padded := _PADDING.fullmatch(number)):
            number = padded[1]
        table, shoe = details.get("table", ""), details.get("shoe", "")
        return f"{number}\t{table}\t{day}\t{shoe}".lower().rstrip("\t")


def read_entry(game: Game, columns: Columns, row: Row) -> Entry:
    cells, width = list(row.cells), len(columns.header)
    if any(cells[width:]):
        raise InputError(
            "It has more cells than the header. Is there a comma in a number or a hand?"
        )
    cells += [""] * (width - len(cells))

    def given(
        named: Mapping[str, int], parse: Callable[[str], T], blank: Set[str] = _BLANK
    ) -> dict[str, T]:
        found = {}
        for name, column in named.items():
            if cells[column].lower() not in blank:
                try:
                    found[name] = parse(cells[column])
                except InputError as error:
                    cause = error if cells[column] else "it is empty."
                    raise InputError(f"{columns.header[column]}: {cause}") from None
        return found

    stakes = _stakes(game, columns, given) if game.device else given(columns.bets, _stake)
    following = {
        name: stake for name, at in columns.following.items() if (stake := _amount(cells[at]))
    }
    choices = _choices(game, [cells[column] for column in columns.choices], stakes)
    if following and not choices:
        choices = _sizes(game, stakes, following)
    details = {name: cells[at] for name, at in columns.details.items()}
    if not details["round"]:
        raise InputError("It has no round, so its cards cannot be checked against the other seats.")
    for first, other in columns.more_cards:
        cells[first] += f" {cells[other]}" * (cells[other].lower() not in _BLANK)
    cards = given(columns.cards, game.shoe.read)
    if not stakes or not cards:
        raise InputError(
            "It has no bet, or nothing was dealt. If it is a total or a note, delete it."
        )
    net = given({"net": columns.net}, _net, blank=set())["net"]
    return Entry(details, Round(cards, stakes, choices), net, following)


def _amount(text: str) -> Cents:
    """0 for anything else, since such a column may be the house's own."""
    try:
        return _stake(text) if text else 0
    except InputError:
        return 0


def _sizes(game: Game, stakes: dict[str, Cents], following: dict[str, Cents]) -> list[str]:
    """Where no choice is logged, the raises say what it was."""
    opening = stakes.get(game.decisions[0].bet) if game.decisions else None
    raises = (
        name for name, bet in game.bets.items() if bet.role is Role.RAISE and name in following
    )
    return [f"{Fraction(following[name], opening)}x" for name in raises] if opening else []


@lru_cache(maxsize=1 << 12)
def _net(text: str) -> Cents:
    """A spreadsheet's accounting format shows nothing won as a dash."""
    return 0 if text.lower().replace(" ", "") in ("push", "$-") else parse_money(text)


def _stakes(game: Game, columns: Columns, given: Callable[..., dict[str, Any]]) -> dict[str, Cents]:
    """A cell may hold several: "17-20=5; 17-18=5" under "split", or whole names under "bets"."""
    stakes: Counter[str] = Counter()
    listed = {} if columns.listed_bets is None else {"": columns.listed_bets}
    for kind, column in (columns.bets | listed).items():
        for name, stake in given({kind: column}, partial(_placed, game, kind)).get(kind, ()):
            stakes[name] += stake
    return dict(stakes)


def _placed(game: Game, kind: str, text: str) -> list[tuple[str, Cents]]:
    found = []
    for piece in filter(str.strip, re.split(r"[;|\n]|,\s*(?=[^,=:]*[=:])", text)):
        where, _, stake = piece.replace(":", "=").rpartition("=")
        if not kind and not where:
            raise InputError(f'{quoted(piece)} needs a bet and its stake, as in "red=10".')
        found.append((game.bet(f"{kind} {where}".strip()).name, _stake(stake)))
    return found


@lru_cache(maxsize=1 << 10)
def _listed(text: str) -> Sequence[str]:
    return () if text.lower() in _BLANK else _BETWEEN_CHOICES.split(text)


def _choices(game: Game, cells: list[str], stakes: dict[str, Cents]) -> list[str]:
    made = [choice for text in cells for choice in _listed(text)]
    if game.decisions and not stakes.get(game.decisions[0].bet):
        # Logs often say "play" of a seat that had nothing to decide. A fold there is an error.
        stays = {slug(name) for name, each in game.decisions[0].choices.items() if not each.folds}
        return [choice for choice in made if slug(choice) not in stays]
    return made
