"""Gives each column of a header its meaning: as it is named, as it is headed, or as is usual."""

from collections import defaultdict
from collections.abc import Sequence

from certification.audit.headers.headings import meaning_of, own_meanings, usual_heading
from certification.audit.headers.meanings import (
    AMOUNT,
    BET_NAME,
    IGNORED,
    LISTED_BETS,
    ROUND,
    ColumnKind,
    Meaning,
    plain_heading,
)
from certification.audit.headers.named_columns import Named, column_option, named_columns
from certification.audit.headers.other_headings import (
    first_other_meanings,
    other_headings,
    other_spelling,
)
from rules.basics.errors import InputError
from rules.basics.words import quoted
from rules.model.game import Game

_DEALT = (ColumnKind.CARDS, ColumnKind.ONE_DEAL, ColumnKind.ONE_CARD)


def dealt_columns(game: Game, cells: Sequence[str], named: Named) -> list[int]:
    """The columns that hold cards, spins or rolls, even under a header that is refused."""
    given = named_columns(game, cells, named)
    columns = []
    for column, heading in enumerate(cells):
        meaning = given.get(column) or own_meanings(game).get(plain_heading(heading))
        if meaning is None:
            # A summary has columns such as "Dealer" and "Result" too, but never "P1".
            other = first_other_meanings(game).get(other_spelling(heading))
            if other and other.kind is ColumnKind.ONE_CARD:
                meaning = other
        if meaning and meaning.kind in _DEALT:
            columns.append(column)
    return columns


def _may_repeat(meaning: Meaning) -> bool:
    """Whether the first of two such columns will do, as with "Date" and "Date (UTC)"."""
    return meaning.kind is ColumnKind.FOLLOWING_BET or meaning == Meaning(ColumnKind.DETAIL, "date")


class Header:
    """A header row, with the meanings of its columns. Columns are counted from 0."""

    def __init__(self, game: Game, cells: Sequence[str], named: Named) -> None:
        self.game = game
        self.cells = cells
        # The meanings that `--column` gives.
        self.given = named_columns(game, cells, named)
        # The column that has each meaning.
        self.known: dict[Meaning, int] = {}
        self._add_own_headings()
        self._add_other_headings()

    def of_kind(self, kind: ColumnKind) -> dict[str, int]:
        """The columns of one kind, by name."""
        return {
            meaning.name: column for meaning, column in self.known.items() if meaning.kind is kind
        }

    def single_cards(self, place: str) -> dict[int, int]:
        """The columns that hold one card of a place, by the card's number."""
        columns = {}
        for meaning, column in self.known.items():
            if meaning.kind is ColumnKind.ONE_CARD and meaning.name == place:
                columns[meaning.number] = column
        return columns

    @property
    def unknown(self) -> list[int]:
        """The columns that have no meaning, and that `--column` does not ask to ignore."""
        taken = {*self.known.values(), *self.given}
        return [column for column in range(len(self.cells)) if column not in taken]

    @property
    def has_stakes(self) -> bool:
        """Whether some column holds opening bets."""
        has_bet_columns = bool(self.of_kind(ColumnKind.OPENING_BET))
        return has_bet_columns or LISTED_BETS in self.known or BET_NAME in self.known

    @property
    def lacks_choices(self) -> bool:
        """Whether it has the bet that a player's choices are about, and not the choices."""
        main = self.game.main_bet
        if main is None or main.name not in self.of_kind(ColumnKind.OPENING_BET):
            return False
        if self.game.setting and not self.game.arranges[self.game.setting.sides[0]].by_choice:
            return False
        return self.of_kind(ColumnKind.CHOICE).keys().isdisjoint(("", "1"))

    def _add_own_headings(self) -> None:
        for column, heading in enumerate(self.cells):
            meaning = self.given.get(column) or self._own_meaning(column, heading)
            if meaning is None or meaning == IGNORED:
                continue
            rival = self.known.get(meaning)
            if meaning.kind is ColumnKind.NET:
                rival = next(iter(self.of_kind(ColumnKind.NET).values()), None)
            if rival is None:
                self.known[meaning] = column
            elif column in self.given or not _may_repeat(meaning):
                raise self._twice(meaning, rival, column)

    def _own_meaning(self, column: int, heading: str) -> Meaning | None:
        try:
            return meaning_of(self.game, heading)
        except InputError as error:
            option = column_option(self.cells, column, "ignore")
            raise InputError(f"{error} If {quoted(heading)} is no bet, add {option}.") from None

    def _add_other_headings(self) -> None:
        free = defaultdict(list)
        for column in self.unknown:
            free[other_spelling(self.cells[column])].append(column)
        for meaning, headings in other_headings(self.game):
            taken = set(self.known.values())
            columns = sorted({column for heading in headings for column in free[heading]} - taken)
            if not columns or not self._lacks(meaning):
                continue
            if len(columns) > 1 and not self._any_will_do(meaning):
                raise self._twice(meaning, columns[0], columns[1])
            self.known[meaning] = columns[0]
        # With no amount beside it, a column "Bet" could as well hold stakes as names.
        if AMOUNT not in self.known and BET_NAME not in self.given.values():
            self.known.pop(BET_NAME, None)

    def _any_will_do(self, meaning: Meaning) -> bool:
        """Whether two columns say the same, as "Dealer ID" and "Dealer name" do."""
        if meaning.kind is ColumnKind.DETAIL:
            return meaning != ROUND
        return meaning.kind in (ColumnKind.WINNER, ColumnKind.OPENING_BET)

    def _lacks(self, meaning: Meaning) -> bool:
        """Whether the log needs a column with this meaning, and has none."""
        if meaning in self.known:
            return False
        if meaning == BET_NAME:
            return AMOUNT in self.known or not self.has_stakes
        if meaning == AMOUNT:
            return BET_NAME in self.known
        match meaning.kind:
            case ColumnKind.OPENING_BET:
                return BET_NAME not in self.known
            case ColumnKind.CARDS:
                return not self._has_first_cards(meaning.name)
            case ColumnKind.ONE_CARD:
                is_whole = meaning.name in self.of_kind(ColumnKind.CARDS)
                return not is_whole and not self._has_first_deal(meaning.name)
            case ColumnKind.CHOICE:
                return self.lacks_choices
            case ColumnKind.NET:
                return not self.of_kind(ColumnKind.NET)
            case ColumnKind.WINNER:
                return not self.has_stakes and not self.of_kind(ColumnKind.NET)
            case _:
                return True

    def _has_first_cards(self, place: str) -> bool:
        return 1 in self.single_cards(place) or self._has_first_deal(place)

    def _has_first_deal(self, place: str) -> bool:
        logged = self.of_kind(ColumnKind.ONE_DEAL).keys()
        for deal in self.game.deals:
            if deal.to == place and deal.start == 0 and not logged.isdisjoint(deal.logged_as):
                return True
        return False

    def _twice(self, meaning: Meaning, first: int, second: int) -> InputError:
        """The error for two columns with one meaning. It offers to drop one that was not named."""
        one, other = self.cells[first], self.cells[second]
        if one and plain_heading(one) == plain_heading(other):
            cause = f"The header has {quoted(other)} twice."
        else:
            what = usual_heading(self.game, meaning)
            cause = f'{quoted(one)} and {quoted(other)} both stand for "{what}".'
        unnamed = [column for column in (first, second) if column not in self.given]
        options = [
            column_option(self.cells, column, "ignore") for column in unnamed or (first, second)
        ]
        return InputError(f"{cause} Only one can: use {' or '.join(options)}.")
