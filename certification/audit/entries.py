"""One row of a log as a seat's round."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from certification.audit.columns import Columns
from certification.audit.logs import Row
from rules.cards import parse_cards
from rules.errors import InputError
from rules.game import Game
from rules.money import Cents, parse_money, parse_stake
from rules.settlement import Round
from rules.words import slug

T = TypeVar("T")

_BLANK = {"", "-", "–", "—", "$-", "$ -", "n/a", "na", "none"}
_PADDING = re.compile(r"^0*([0-9]+?)(?:[.,]0*)?$")
_TIME_OF_DAY = re.compile(r"T?\d{1,2}:\d\d.*")

# A log repeats a few hands and amounts many times over.
_cards = lru_cache(maxsize=1 << 12)(parse_cards)
_stake = lru_cache(maxsize=1 << 12)(parse_stake)
_money = lru_cache(maxsize=1 << 12)(parse_money)


class Entry(NamedTuple):
    details: dict[str, str]
    round: Round
    logged: Cents

    @property
    def round_key(self) -> str:
        """Round numbers may start again at each table, and on each day."""
        details, time = self.details, self.details.get("time", "")
        day = _TIME_OF_DAY.sub("", time) if ":" in time else ""
        number = _PADDING.sub(r"\1", details["round"])
        return f"{number}\t{details.get('table', '')}\t{day}".lower().rstrip("\t")


def read_entry(game: Game, columns: Columns, row: Row) -> Entry:
    cells, width = list(row.cells), len(columns.header)
    if any(cells[width:]):
        raise InputError(
            "It has more cells than the header. Is there a comma in a number or a hand?"
        )
    cells += [""] * (width - len(cells))

    def read(column: int, parse: Callable[[str], T]) -> T:
        try:
            return parse(cells[column])
        except InputError as error:
            cause = error if cells[column] else "it is empty."
            raise InputError(f"{columns.header[column]}: {cause}") from None

    def given(named: dict[str, int], parse: Callable[[str], T]) -> dict[str, T]:
        return {
            name: read(at, parse) for name, at in named.items() if cells[at].lower() not in _BLANK
        }

    stakes = given(columns.bets, _stake)
    choices = _choices(game, "" if columns.choice is None else cells[columns.choice], stakes)
    details = {name: cells[at] for name, at in columns.details.items()}
    if not details["round"]:
        raise InputError("It has no round, so its cards cannot be checked against the other seats.")
    if not stakes or not any(cells[at] for at in columns.cards.values()):
        raise InputError("It has no bet or no cards. If it is a total or a note, delete it.")
    return Entry(
        details, Round(given(columns.cards, _cards), stakes, choices), read(columns.net, _net)
    )


def _net(text: str) -> Cents:
    """A spreadsheet's accounting format shows nothing won as a dash."""
    return 0 if text.lower().replace(" ", "") in ("push", "$-") else _money(text)


def _choices(game: Game, text: str, stakes: dict[str, Cents]) -> list[str]:
    made = [] if text.lower() in _BLANK else [each.strip() for each in re.split("[,;/]", text)]
    if game.decisions and not stakes.get(game.decisions[0].bet):
        # Logs often say "play" of a seat that had nothing to decide. A fold there is an error.
        stays = {name for name, choice in game.decisions[0].choices.items() if not choice.folds}
        return [choice for choice in made if slug(choice) not in stays]
    return made
