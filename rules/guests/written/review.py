"""What is wrong with a game's wording, or may be. None of it bears on a certification."""

from contextlib import suppress

from rules.basics.errors import Fault, FileError, InputError
from rules.basics.words import listing, quoted
from rules.guests.written.blanks import without_blanks
from rules.guests.written.judging import check_wording, judged
from rules.guests.written.own_words import typed_odds
from rules.guests.written.pieces import (
    NOTES,
    SILENT_ON,
    STEPS,
    Piece,
    WordingFile,
    pieces_of,
    standing_pieces,
    wording_files,
)
from rules.model.game import Game


def wording_errors(game: Game) -> list[Fault]:
    """The faults for which `guest_text` would refuse a game."""
    try:
        check_wording(pieces_of(game))
    except FileError as error:
        return error.faults
    return []


def wording_warnings(game: Game) -> list[Fault]:
    """What may be amiss in the wording of a game's own file."""
    warnings = _typed_odds_warnings(game)
    files = list(wording_files(game))
    if files and files[-1].files[-1] is game.origin.files[-1] and not wording_errors(game):
        *parents, own = files
        warnings += _idle_silence_warnings(own)
        # A fault in notes that have been replaced is for the check of their own file.
        with suppress(InputError):
            warnings += _lost_note_warnings(own, parents, game)
    return warnings


def _idle_silence_warnings(own: WordingFile) -> list[Fault]:
    if own.silent_on_key is None or own.passages:
        return []
    message = (
        f'"{SILENT_ON}" is about the wording of its own file, and this file has none. It does not '
        "keep any wording that is inherited."
    )
    return [Fault(message, own.silent_on_key.location)]


def _lost_note_warnings(own: WordingFile, parents: list[WordingFile], game: Game) -> list[Fault]:
    """A warning for each inherited note on an option, where new notes replace it and not steps."""
    notes = _part_of([own], NOTES)
    replaced = _part_of(parents, NOTES)
    steps = _part_of([*parents, own], STEPS)
    if not notes or not notes.passages or not replaced or replaced.source.game is None:
        return []
    # Steps that are the file's own, or are made from the rules, lean on no inherited note.
    if not steps or steps.source is own or judged(steps, game).why_not:
        return []
    warnings = []
    for passage in replaced.passages_for(game):
        options = replaced.source.options_tested_by([passage]).intersection(game.options)
        for option in sorted(options - own.names_allowed_for):
            message = (
                f"These notes replace all those of {replaced.source.file_name}, so the card loses "
                f'its note on the option {quoted(option)}. Copy that note with its "if-option". '
                f'If you mean to say nothing of it, list {option} under "{SILENT_ON}".'
            )
            warnings.append(Fault(message, notes.key.location))
    return warnings


def _part_of(files: list[WordingFile], part: str) -> Piece | None:
    """The steps or the notes, as the last of some files to give them has them."""
    return next((piece for piece in standing_pieces(files) if piece.part == part), None)


def _typed_odds_warnings(game: Game) -> list[Fault]:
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
