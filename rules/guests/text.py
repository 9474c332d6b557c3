"""What a guest is told of a game: its wording where that is still true, and else made sentences."""

from collections.abc import Collection
from functools import lru_cache

from rules.basics.words import listing
from rules.guests.guest_text import GuestText
from rules.guests.made import made_text
from rules.guests.written.blanks import Blank, BlankKind
from rules.guests.written.judging import Judged, check_wording, judged
from rules.guests.written.pieces import NOTES, STEPS, WELCOME, Piece, pieces_of
from rules.model.game import Game
from rules.wording.round import shoe_in_words


@lru_cache(maxsize=1)
def guest_text(game: Game) -> GuestText:
    """Raises a `FileError` for a fault in the wording, such as a blank that is not known."""
    pieces = pieces_of(game)
    check_wording(pieces)
    # Words on a bet that has been taken away are not missed.
    pieces = [piece for piece in pieces if piece.bet is None or piece.bet in game.bets]
    judgements = _steps_and_notes_together({piece: judged(piece, game) for piece in pieces})
    kept = {
        piece: judgement.texts for piece, judgement in judgements.items() if not judgement.why_not
    }
    parts = {piece.part: texts for piece, texts in kept.items()}
    made = made_text(game)

    bets = dict(made.bets)
    for piece, texts in kept.items():
        if piece.bet:
            bets[piece.bet] = " ".join(texts)
    notes = parts.get(NOTES, made.notes)
    if STEPS not in parts:
        # The made steps leave some rules to the made notes.
        notes = tuple(dict.fromkeys([*made.notes, *notes]))
    elif _leaves_new_decks_untold(kept, game):
        notes = tuple(dict.fromkeys([*notes, shoe_in_words(game.shoe)]))
    return GuestText(
        welcome=" ".join(parts.get(WELCOME, [made.welcome])),
        steps=parts.get(STEPS) or made.steps,
        bets={name: bets[name] for name in game.bets if bets.get(name)},
        notes=notes,
        left_out=_left_out(judgements),
    )


def _leaves_new_decks_untold(kept: Collection[Piece], game: Game) -> bool:
    """Whether the steps were written for other decks, and nothing on the card gives these."""
    if game.turn or any(Blank(BlankKind.DECKS) in piece.blanks for piece in kept):
        return False
    written_for = next(piece.source.game for piece in kept if piece.part == STEPS)
    assert written_for
    return not game.device and written_for.shoe.copies != game.shoe.copies


def _steps_and_notes_together(judgements: dict[Piece, Judged]) -> dict[Piece, Judged]:
    """One file's steps and notes share the rules between them, so they stand or fall together.

    Steps also fall with a later file's notes, since made notes would not tell what they leave out.
    """
    by_part = {piece.part: piece for piece in judgements}
    if STEPS not in by_part or NOTES not in by_part:
        return judgements
    steps, notes = by_part[STEPS], by_part[NOTES]
    if judgements[steps].why_not:
        if steps.source is notes.source:
            return judgements | {notes: judgements[steps]}
    elif judgements[notes].why_not:
        if steps.source is notes.source:
            return judgements | {steps: judgements[notes]}
        if len(steps.source.files) < len(notes.source.files):
            return judgements | {steps: Judged(why_not="the notes that go with them are left out")}
    return judgements


def _left_out(judgements: dict[Piece, Judged]) -> tuple[str, ...]:
    """One sentence for each file and reason."""
    titles: dict[tuple[str, str], list[str]] = {}
    for piece, judgement in judgements.items():
        if judgement.why_not:
            titles.setdefault((piece.source.file_name, judgement.why_not), []).append(piece.title)
    return tuple(
        f"Sentences made from the rules replace {listing(pieces)} in {file}, since {why}."
        for (file, why), pieces in titles.items()
    )
