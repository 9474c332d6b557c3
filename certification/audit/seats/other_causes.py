"""Looks in a row that seems mispaid for a stake that was not read."""

from collections.abc import Iterator

from certification.audit.cells.faults import NOT_AVAILABLE, CellError
from certification.audit.cells.written_amounts import take_apart
from certification.audit.headers.named_columns import position
from certification.audit.seats.entries import LogEntry
from rules.basics.errors import FileError, InputError
from rules.basics.money import Cents
from rules.basics.words import quoted
from rules.referee.settle import settle
from rules.referee.settlement import Settlement

_TRIAL_STAKE = 100_00


def refuse_if_a_stake_is_missing(entry: LogEntry, right: Settlement) -> None:
    """Refuses a row that has "n/a" under a bet which would account for the rest of its net."""
    columns = entry.columns
    unexplained = entry.logged - right.net_cents
    with_stakes = dict(columns.bets)
    if columns.listed_bets is not None:
        with_stakes[""] = columns.listed_bets
    for bet, column in with_stakes.items():
        text = entry.cells[column]
        if text.lower() in NOT_AVAILABLE and _could_give(right, bet, unexplained):
            raise CellError(
                columns.header[column],
                f"{quoted(text)} is no stake, "
                f"but the net is {right.game.currency.signed(entry.logged)} where "
                f"the other bets give {right.game.currency.signed(right.net_cents)}. Give the "
                "stake, or 0 if there was none.",
            )


def ignored_amounts(entry: LogEntry) -> Iterator[str]:
    """The heading of each ignored column in which a row has something that could be a stake."""
    columns = entry.columns
    for column, heading in enumerate(columns.header):
        if column in columns.unheaded:
            heading = position(column)
        elif heading not in columns.ignored:
            continue
        try:
            amount = take_apart(entry.cells[column])
        except InputError:
            continue
        if max(amount.values.values()) > 0:
            yield heading


def _could_give(right: Settlement, bet: str, net: Cents) -> bool:
    """Whether some stake on one more bet would win, or lose, as this net does."""
    if not bet:
        return True
    stakes = {**right.round.stakes, bet: _TRIAL_STAKE}
    try:
        with_it = settle(right.game, right.round._replace(stakes=stakes))
    except FileError:
        raise
    except InputError:
        # It needs numbers or choices that the row does not give. An offer may not have been made.
        return bet in right.game.opening_bets
    return (with_it.net_cents - right.net_cents) * net > 0
