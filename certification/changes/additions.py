"""What a change brings that the present game lacks: whole paytables, and special hands."""

from collections.abc import Iterator
from dataclasses import replace

from certification.changes.section import Section
from certification.comparison import GameComparison
from documents.blocks import Table
from rules.comparing.game_terms import whole_paytable_subject
from rules.wording.bets.rows import BY_BEST_LINE, printed_rows
from rules.wording.paytable_titles import paytable_title
from rules.wording.specials import special_meanings


def new_paytable_sections(comparison: GameComparison) -> Iterator[Section]:
    """Each new paytable as a table, which is easier to check than a sentence."""
    game = comparison.new
    for name in _new_paytables(comparison):
        lookup = game.paytables[name]
        rows = printed_rows(game, game.bet_paid_by(name), lookup)
        notes = [BY_BEST_LINE] if lookup.table.by_best_line else []
        title = f"The new {paytable_title(game, name)} paytable"
        yield Section(title, Table(["Line", "Pays"], rows, "lr"), notes)


def without_new_paytables(comparison: GameComparison) -> GameComparison:
    """The comparison, with the changes that `new_paytable_sections` shows left to it."""
    shown = {whole_paytable_subject(name) for name in _new_paytables(comparison)}
    changes = []
    for change in comparison.changes:
        changes.append(change._replace(after="as below") if change.what in shown else change)
    return replace(comparison, changes=changes)


def _new_paytables(comparison: GameComparison) -> list[str]:
    subjects = {change.what for change in comparison.changes}
    added = [name for name in comparison.new.paytables if name not in comparison.old.paytables]
    # A paytable that has only been renamed is no change.
    return [name for name in added if whole_paytable_subject(name) in subjects]


def new_hands_in_words(comparison: GameComparison) -> list[str]:
    """What each special hand means that only the proposed game looks for."""
    if not comparison.changes:
        return []
    known = {special.title for special in special_meanings(comparison.old)}
    added = [special for special in special_meanings(comparison.new) if special.title not in known]
    return [special.as_sentence for special in added]
