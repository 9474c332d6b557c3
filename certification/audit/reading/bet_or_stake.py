"""Tells whether a column headed "Bet" holds the stake of a turn, or the name of each row's bet."""

from itertools import chain, islice

from certification.audit.headers.columns import find_columns
from certification.audit.headers.named_columns import Named, position
from certification.audit.reading.logs import LogSheet
from rules.basics.errors import InputError
from rules.basics.sheets.rows import HEADER_WITHIN
from rules.model.game import Game


def with_bet_names_found(game: Game, sheet: LogSheet, named: Named) -> LogSheet:
    """The same sheet, read as having a row for each bet if its first "stake" is a bet's name."""
    columns = sheet.columns
    if columns is None or game.turn is None or game.turn.bet not in columns.bets:
        return sheet
    column = columns.bets[game.turn.bet]
    top = list(islice(sheet.rows, 2 * HEADER_WITHIN))
    sheet = sheet._replace(rows=chain(top, sheet.rows))
    play = [row for row in top if not row.passed_over and not row.fault]
    if not play or column >= len(play[0].cells):
        return sheet
    try:
        game.bet(play[0].cells[column])
        columns = find_columns(game, columns.header, [*named, (position(column), "bet type")])
    except InputError:
        return sheet  # It is not a bet's name, or no column has the amounts.
    return sheet._replace(columns=columns)
