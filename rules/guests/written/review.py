"""What is wrong with a game's wording, or may be. None of it bears on a certification."""

from rules.basics.errors import Fault, FileError
from rules.basics.words import listing, quoted
from rules.guests.written.blanks import without_blanks
from rules.guests.written.judging import check_wording
from rules.guests.written.pieces import pieces_of
from rules.guests.written.typed import typed_odds
from rules.model.game import Game


def wording_errors(game: Game) -> list[Fault]:
    """The faults for which `guest_text` would refuse a game."""
    try:
        check_wording(pieces_of(game))
    except FileError as error:
        return error.faults
    return []


def wording_warnings(game: Game) -> list[Fault]:
    """A warning for each text of a game's own file that has odds typed into it.

    Those of a parent need none: its wording is left out if the pays have changed since.
    """
    warnings = []
    for piece in pieces_of(game):
        for passage in piece.passages:
            odds = typed_odds(without_blanks(passage.text.text))
            if odds and game.origin.is_own(passage.text.location):
                bet = piece.bet or next(iter(game.bets))
                message = (
                    f"This wording has {listing(map(quoted, odds))} typed into it, which is not "
                    "checked against the rules. To take a pay from them, use a blank such as "
                    f"{_example(game, bet)}."
                )
                warnings.append(Fault(message, passage.text.location))
    return warnings


def _example(game: Game, name: str) -> str:
    bet = game.bets.get(name)
    if bet and bet.lines():
        return f"{{{name} pays on {bet.lines()[0].name}}}"
    return f"{{{name} pays}}"
