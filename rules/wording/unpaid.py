"""The error for a round that a game's rules leave with no pay."""

from rules.basics.errors import FileError
from rules.keys.conditions import condition_key
from rules.model.bets import Bet, Lookup, Rule
from rules.model.game import Game


def no_pay_error(game: Game, bet: Bet, rule: Rule | None, hands: str) -> FileError:
    """The error that says which line a game file lacks, for `hands` in words.

    `rule` is the one whose paytable lacks a line, or None where no rule fits.
    """
    if rule is None or not isinstance(rule.pays, Lookup):
        message = (
            f"No settle line of the {bet.label} bet fits some rounds with {hands}. End its "
            'list with a line that has no "when".'
        )
        return FileError(game.origin.fault(message))
    table = rule.pays.table
    as_in_the_file = condition_key(game, rule.when).labelled
    message = (
        f'The {bet.label} bet has no pay for {hands} when "{as_in_the_file}". Add a line '
        f'or "otherwise" to the {table.name} paytable.'
    )
    return FileError(game.origin.fault(message, table.location))
