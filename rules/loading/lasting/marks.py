"""The `table` section."""

from rules.basics.errors import build_each
from rules.basics.words import look_up, slug
from rules.loading.conditions.grammar import Grammar
from rules.loading.lasting.phrases import OF_THE_MARKS, check_asks_only
from rules.loading.lasting.totals import Totals
from rules.model.conditions import ALWAYS
from rules.model.lasting.marks import Change, Mark
from rules.syntax.nodes import MappingNode

MOST_MARKS = 3


def build_marks(table: MappingNode, grammar: Grammar, totals: Totals) -> tuple[Mark, ...]:
    """The marks, in the order of their names."""
    if len(table.entries) > MOST_MARKS:
        raise table.error(f"A table can remember {MOST_MARKS} things at most.")

    def build(name: str) -> Mark:
        totals.require_dice(table.key(name))
        lines = table.mappings(name)
        changes = build_each(lines, lambda line: _change(line, grammar))
        for earlier, line in zip(changes, lines[1:], strict=False):
            if earlier.when is ALWAYS:
                raise line.error('This line is never reached: the one above has no "when".')
        mark = Mark(name, tuple(changes))
        if not values_of(mark, totals):
            raise table.key(name).error('No roll sets this. Add a line with "becomes: the total".')
        return mark

    return tuple(build_each(sorted(table.entries), build))


def values_of(mark: Mark, totals: Totals) -> set[int]:
    """The totals that a mark may be set to."""
    values: set[int] = set()
    for change in mark.changes:
        if change.sets:
            values |= totals.allowed_by(change.when)
    return values


def _change(line: MappingNode, grammar: Grammar) -> Change:
    when = grammar.when(line)
    if "when" in line:
        check_asks_only(when, line.key("when"), OF_THE_MARKS, of_a_roll=True)
    return Change(when, line.scalar("becomes").read(_sets), line.read("called", slug, ""))


def _sets(text: str) -> bool:
    return look_up(text, {"the total": True, "nothing": False}, "what a mark can become")
