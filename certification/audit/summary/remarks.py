"""What an auditor should be told beside an audit's findings, in sentences."""

from certification.audit.findings import Audit, Place
from certification.audit.headers.named_columns import column_option
from certification.audit.times.remarks import time_warnings
from rules.basics.words import counted, listing, quoted
from rules.model.game import Game

_MOST_COLUMNS = 10


def audit_warnings(game: Game, audit: Audit) -> list[str]:
    """What the audit had to assume or leave out. None of it makes the audit fail."""
    warnings = []
    if audit.foreign_amount:
        warnings.append(
            f"The log has amounts such as {quoted(audit.foreign_amount)}, "
            f"but {game.name} is played "
            f"in {game.currency.code}. They are checked and shown as {game.currency.code}, with "
            'nothing converted. If the game\'s file is wrong, set its "currency".'
        )
    warnings += _column_warnings(game, audit)
    if audit.repeated:
        warnings.append(
            f"An earlier row is repeated in {counted(len(audit.repeated), 'row')}, from "
            f"{row_name(audit.repeated[0])}. A repeat is counted again, so delete any that was "
            "entered twice."
        )
    if audit.odd_stakes:
        warnings.append(
            f"In {counted(len(audit.odd_stakes), 'row')}, from {row_name(audit.odd_stakes[0])}, "
            "a bet that follows from another is logged at a stake that the rules do not give. "
            "The rules' stake is the one settled."
        )
    warnings += _envy_warnings(audit)
    warnings += _cap_warnings(game, audit)
    if audit.too_large:
        warnings.append("This game is too large to count exactly, so the return is not checked.")
    if audit.outside_limits:
        warnings.append(
            f"Stakes outside the table's limits, settled as they stand: {audit.outside_limits:,}."
        )
    for warning, place in audit.stake_warnings.items():
        warnings.append(f"First in {row_name(place)}: {warning}")
    warnings += time_warnings(audit.accounting)
    return warnings


def _column_warnings(game: Game, audit: Audit) -> list[str]:
    """On columns that are missing, or that may not hold what they were taken for."""
    warnings = []
    unlogged = [quoted(bet) for bet in game.bets if bet in audit.unlogged_bets]
    if unlogged:
        warnings.append(
            f"The log has no {listing(unlogged, 'or')} column, so it is taken to have no such bet."
        )
    for heading, rows in audit.doubted_stakes.items():
        warnings.append(
            f"No row settles with the column {quoted(heading)} taken as a stake, and "
            f"{counted(rows, 'mispay')} would go without it. If it holds something else, such as "
            f"IDs, add {column_option([heading], 0, 'ignore')}"
        )
    for heading, rows in audit.ignored_amounts.most_common(_MOST_COLUMNS):
        warnings.append(
            f"{quoted(heading)} is ignored, and holds an amount in "
            f"{counted(rows, 'mispaid row')}. If it is a stake, name its bet with --column."
        )
    return warnings


def _envy_warnings(audit: Audit) -> list[str]:
    warnings = []
    if rows := audit.prizes.envy_counted_twice:
        warnings.append(
            f"In {counted(rows, 'mispaid row')} the net seems to hold the envy already, which is "
            "added to it from its own column. If so, have --column ignore that column."
        )
    if rows := audit.prizes.envy_unchecked:
        warnings.append(f"The envy of {counted(rows, 'row')} is taken as it is logged.")
    if audit.prizes.seats_are_alone and audit.mispays:
        warnings.append(
            "Envy that is in a net looks like a mispay here. Give the seats of a round one round "
            "number, or put envy in a column of its own."
        )
    return warnings


def _cap_warnings(game: Game, audit: Audit) -> list[str]:
    warnings = []
    if game.caps and game.caps.per_table:
        warnings.append(
            "The table's cap is shared among the rows of each round. Where the log leaves out a "
            "seat that won, the cap could not be checked."
        )
    if game.caps and audit.returns:
        warnings.append(
            "The theory gives each bet the caps to itself. Where bets or seats share one, the "
            'true return is lower: see "pitbook certify".'
        )
    return warnings


def row_name(place: Place) -> str:
    """A row's number, with its sheet where a workbook has several."""
    if place.sheet:
        return f"row {place.row} of {quoted(place.sheet)}"
    return f"row {place.row}"
