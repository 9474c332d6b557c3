"""The report of a change, for filing with a regulator or for a manager to sign."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from certification.changes.additions import new_paytable_sections, without_new_paytables
from certification.changes.cautions import not_checked, warnings_for_filing
from certification.changes.chart import chart_section
from certification.changes.columns import AlikeBets, alike_bets
from certification.changes.play import play_notes
from certification.changes.section import Section
from certification.changes.shared_sections import (
    bet_section,
    changed_rules_section,
    has_own_section,
    limit_sections,
    together_sections,
)
from certification.changes.summary import figures_table, how_to_read, in_short
from certification.changes.titles import titled_changes
from certification.comparison import GameComparison
from certification.resources import Resources
from documents.blocks import (
    Block,
    Bullets,
    Document,
    Heading,
    Paragraph,
    Table,
    Together,
    sign_off_block,
)
from rules.comparing.fingerprint import fingerprint
from rules.model.game import Game

# Changes of rule that take more letters than this would push the figures off the first page.
_MOST_LETTERS_FIRST = 700


def change_report(
    comparison: GameComparison, resources: Resources, version: str, today: date
) -> Document:
    """It certifies the proposed game too, for the sake of the warnings."""
    bets = alike_bets(comparison)
    warnings = warnings_for_filing(comparison, resources)
    blocks = [
        _facts(comparison),
        *_rules_and_effects(comparison, bets, warnings),
        *_sign_off(comparison),
        *_appendix(comparison, bets),
    ]
    return Document(
        title=_name(comparison.new),
        subtitle=f"Report of a proposed change, {today}",
        footer=f"Pitbook {version}. Proposed game {fingerprint(comparison.new)}",
        blocks=blocks,
    )


def _name(game: Game) -> str:
    """A game with no name of its own goes by its file's elsewhere, which a reader does not have."""
    if "name" in game.origin.own:
        return game.name
    if parents_name := game.origin.merged.read("name", str, None):
        return f"{parents_name}, varied"
    return "An unnamed game"


def _facts(comparison: GameComparison) -> Table:
    rows = []
    for label, game in (("Present", comparison.old), ("Proposed", comparison.new)):
        rows.append([f"{label} game", _name(game)])
        rows.append(["Its fingerprint", fingerprint(game)])
    return Table([], rows, "ll")


def _rules_and_effects(
    comparison: GameComparison, bets: Sequence[AlikeBets], warnings: Sequence[str]
) -> list[Block]:
    brief = without_new_paytables(comparison)
    rules = list(_blocks(changed_rules_section(replace(brief, changes=titled_changes(brief)))))
    for section in new_paytable_sections(comparison):
        rules.append(Together(list(_blocks(section, minor=True))))
    effects = list(_effects(comparison, bets, warnings))
    letters = sum(len("".join(change)) for change in comparison.changes)
    if letters > _MOST_LETTERS_FIRST:
        return effects + rules
    return rules + effects


def _effects(
    comparison: GameComparison, bets: Sequence[AlikeBets], warnings: Sequence[str]
) -> Iterator[Block]:
    chart = chart_section(comparison)
    if chart:
        play = chart.notes
    else:
        play = [note for bet in comparison.bets.values() for note in play_notes(bet)]
    if warnings:
        yield Heading("Warnings")
        yield Bullets(warnings)
    yield Heading("What it does")
    yield Bullets([*in_short(comparison, bets), *play])
    if listed := [alike for alike in bets if has_own_section(comparison, alike)]:
        yield from _figures(comparison, listed)
    for section in limit_sections(comparison):
        yield from _blocks(section)
    if chart and chart.table:
        yield Heading(chart.title)
        yield chart.table


def _figures(comparison: GameComparison, bets: Sequence[AlikeBets]) -> Iterator[Block]:
    yield figures_table(comparison, bets)
    yield Paragraph(how_to_read(comparison, bets), small=True)


def _appendix(comparison: GameComparison, bets: Sequence[AlikeBets]) -> Iterator[Block]:
    sections = [bet_section(comparison, alike) for alike in bets if not alike.is_unchanged]
    if sections:
        sections += together_sections(comparison)
        yield Heading("Appendix: the changed bets in full")
    for section in sections:
        yield Together(list(_blocks(section, minor=True)))
    if unlisted := [alike for alike in bets if not has_own_section(comparison, alike)]:
        yield Heading("Appendix: the bets whose figures do not change")
        yield from _figures(comparison, unlisted)


def _blocks(section: Section, *, minor: bool = False) -> Iterator[Block]:
    yield Heading(section.title, minor)
    if section.table:
        yield section.table
    yield from map(Paragraph, section.notes)


def _sign_off(comparison: GameComparison) -> Iterator[Block]:
    """Whoever signs has before them what was not checked."""
    yield Heading("What was not checked, and sign-off")
    yield Bullets(list(not_checked(comparison)))
    yield sign_off_block([], ["Prepared by", "Approved by"])
