"""Notices a column that was taken for stakes, and seems to hold something else, such as IDs."""

from collections import Counter
from collections.abc import Collection

from certification.audit.headers.columns import Columns
from certification.audit.headers.meanings import plain_heading
from certification.audit.headers.named_columns import column_option, is_named
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import counted, quoted
from rules.model.steps import PLAYER
from rules.referee.settlement import Settlement

# A bet that was left unpaid in fewer rows than this is likelier to be a dealer's slip.
_LEAST_ROWS = 10


class StakeColumns:
    """The evidence against each column of stakes in one sheet.

    A column is cleared by a row that leaves it empty, or that was paid rightly only with it.
    """

    def __init__(self, columns: Columns, named: Collection[str]) -> None:
        """`named` has the headings whose meaning the auditor gave, and which are not doubted."""
        # The heading of each bet's column, until it is cleared.
        self.suspects: dict[str, str] = {}
        for bet, column in columns.bets.items():
            if len(columns.bets) == 1 and not columns.bet_and_amount:
                break  # Without it there would be no stake at all.
            if not is_named(columns.header, column, named):
                self.suspects[bet] = columns.header[column]
        self._right_without: Counter[str] = Counter()
        self._wrong_without: Counter[str] = Counter()

    def add(self, right: Settlement, logged: Cents) -> None:
        nets = right.nets_by_opening_bet()
        is_mispaid = logged != right.net_cents
        for bet in list(self.suspects):
            if bet not in nets or (nets[bet] and not is_mispaid):
                del self.suspects[bet]
            elif logged != right.net_cents - nets[bet]:
                self._wrong_without[bet] += 1
            elif is_mispaid:
                self._right_without[bet] += 1

    def doubted(self) -> Counter[str]:
        """Each doubtful column's heading, and the number of mispays that go with it left out."""
        doubted: Counter[str] = Counter()
        for bet, heading in self.suspects.items():
            explained = self._right_without[bet]
            may_name_people = plain_heading(heading) == PLAYER
            is_often = may_name_people or explained >= _LEAST_ROWS
            if is_often and explained > self._wrong_without[bet]:
                doubted[heading] = explained
        return doubted


def not_stakes(heading: str, rows: int) -> InputError:
    """The refusal of a log whose every finding goes when one column is left out."""
    to_ignore = column_option([heading], 0, "ignore")
    to_keep = column_option([heading], 0, heading)
    return InputError(
        f"No row settles with the column {quoted(heading)} taken as a stake, and every row does "
        f"without it. If it holds something else, such as IDs, add {to_ignore}\n"
        f"If it does hold stakes, that bet was left unsettled in {counted(rows, 'row')}. To list "
        f"them, add {to_keep}"
    )
