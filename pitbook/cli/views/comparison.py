"""Two games compared, in the terminal."""

from collections.abc import Sequence

from certification.changes.additions import new_paytable_sections, without_new_paytables
from certification.changes.columns import AlikeBets, alike_bets, column_of
from certification.changes.section import Section
from certification.changes.shared_sections import (
    bet_section,
    changed_rules_section,
    has_own_section,
    limit_sections,
    together_sections,
    traffic_text,
)
from certification.comparison import GameComparison
from pitbook.cli.views.output import heading, paragraph, say, say_on_one_line, table, unbroken
from rules.basics.words import listing

_INDENT = "  "


def print_comparison(comparison: GameComparison) -> None:
    say_on_one_line(f"Before: {comparison.old.name}")
    say_on_one_line(f"After:  {comparison.new.name}")
    _print_section(changed_rules_section(without_new_paytables(comparison)))
    for section in new_paytable_sections(comparison):
        _print_section(section)
    unlisted = []
    for alike in alike_bets(comparison):
        if has_own_section(comparison, alike):
            _print_section(bet_section(comparison, alike))
            _print_hint_of_variance(alike)
        else:
            unlisted.append(alike)
    if unlisted:
        _print_unchanged(comparison, unlisted)
    for section in [*together_sections(comparison), *limit_sections(comparison)]:
        _print_section(section)
    say()
    paragraph(traffic_text(comparison))


def _print_section(section: Section) -> None:
    heading(section.title)
    if shown := section.table:
        say(table(shown.rows, shown.headers, align=shown.align, wrap=section.long_columns))
    for note in section.notes:
        paragraph(note, indent=_INDENT, hanging=_INDENT)


def _print_hint_of_variance(alike: AlikeBets) -> None:
    if any(result.figures.variance is None for result in alike.results.by_game.values()):
        hint = "--variance counts the standard deviation, which can take half a minute."
        paragraph(hint, indent=_INDENT, hanging=_INDENT)


def _print_unchanged(comparison: GameComparison, unchanged: Sequence[AlikeBets]) -> None:
    edges = []
    for alike in unchanged:
        edge = column_of(alike.results.before).house_edge
        edges += [unbroken(f"{label} {edge}") for label in alike.labels]
    if comparison.has_runs:
        say()
        paragraph(f"Bets and spots whose figures are unchanged: {len(edges)}.")
    else:
        heading("Bets whose figures are unchanged, with their house edges")
        paragraph(f"{listing(edges)}.", indent=_INDENT)
