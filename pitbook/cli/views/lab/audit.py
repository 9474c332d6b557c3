"""An audit in the terminal: its summary first, and then a few findings of each kind."""

from collections.abc import Sequence

from certification.audit.findings import Audit, Breach, Mispay, Place, Problem, StaffTotals
from certification.audit.summary.groups import (
    by_cause,
    commonest_mistake,
    deals_and_moves,
    largest_first,
    likely_mistake,
    worst_staff_first,
)
from certification.audit.summary.overview import Fact, overview
from certification.audit.summary.remarks import row_name
from certification.audit.summary.verdict import verdict
from pitbook.cli.views.lab.returns import print_returns
from pitbook.cli.views.output import heading, paragraph, say, table, unbroken
from pitbook.cli.views.settlement import working
from rules.basics.currency import Currency
from rules.basics.errors import printable
from rules.basics.words import counted, listing, quoted, sentence
from rules.equipment.cards import cards_text
from rules.model.game import Game
from rules.referee.settle import settle

_MOST_MISPAYS = 5
_MOST_WORKINGS = 2
_MOST_CAUSES = 4
_MOST_EXAMPLES = 2
_MOST_NEXT_ROWS = 3
_MOST_STAFF = 5
_MOST_LINES_OF_A_FACT = 6
_MOST_LETTERS_OF_A_LINE = 400
_MOST_LETTERS_OF_A_NAME = 20

_BREACHES = {
    Breach.CARDS: "with cards that do not fit the round",
    Breach.DRAW: "against the drawing rules",
    Breach.MOVE: "with a move or a bet that is not allowed",
    Breach.MARK: "that do not follow from the rows before them",
}
_HOW_TO_GET_ALL = "Not all is shown. For the rest, add --findings FILE.xlsx or --format json."


def print_audit(game: Game, audit: Audit, *, has_findings_file: bool = False) -> None:
    paragraph(verdict(audit))
    deals, moves = deals_and_moves(audit)
    # Each part says whether it showed all that it has.
    parts_shown_whole = [
        _print_overview(overview(audit)),
        _print_mispays(game, audit.mispays, audit.currency),
        _print_in_order("wrong winners", audit.wrong_winners),
        _print_in_order("hands not set the house way", audit.wrong_settings),
        _print_problems("Impossible deals", deals),
        _print_problems("Moves that are not allowed", moves),
        _print_problems("Unreadable rows", [row for row in audit.rejected if not row.is_in_doubt]),
        _print_problems("Rows in doubt", [row for row in audit.rejected if row.is_in_doubt]),
        _print_staff(audit),
    ]
    if audit.returns:
        print_returns(audit.returns, audit.currency)
    is_cut_short = not all(parts_shown_whole) and not has_findings_file
    if is_cut_short or not audit.passed:
        say()
    if not audit.passed:
        # The findings may have pushed the first line off the screen.
        paragraph(verdict(audit))
    if is_cut_short:
        paragraph(_HOW_TO_GET_ALL)


def _print_overview(facts: Sequence[Fact]) -> bool:
    label_width = max(len(fact.label) for fact in facts) + 2
    is_whole = True
    for fact in facts:
        shown = fact.lines[:_MOST_LINES_OF_A_FACT]
        lines = [_clipped(line, _MOST_LETTERS_OF_A_LINE) for line in shown]
        if len(shown) < len(fact.lines):
            lines.append(f"and {len(fact.lines) - len(shown):,} more")
        is_whole &= lines == fact.lines
        _print_beside(fact.label.ljust(label_width), lines)
    return is_whole


def _print_beside(label: str, lines: Sequence[str]) -> None:
    """Prints lines one under another, with a label to the left of the first."""
    margin = " " * len(label)
    for line in lines:
        paragraph(unbroken(label) + line, indent="  ", hanging=margin)
        label = margin


def _print_mispays(game: Game, mispays: Sequence[Mispay], currency: Currency) -> bool:
    if not mispays:
        return True
    shown = largest_first(mispays)[:_MOST_MISPAYS]
    is_whole = len(shown) == len(mispays)
    heading("Mispays" if is_whole else f"The {len(shown)} largest of {len(mispays):,} mispays")
    width = max(len(_error(mispay, currency)) for mispay in shown)
    for mispay in shown:
        _print_beside(
            f"{_error(mispay, currency):>{width}}  ",
            [_who(mispay), _what_was_paid(mispay, currency)],
        )
    for mispay in shown[:_MOST_WORKINGS]:
        _print_hands(game, mispay)
    return is_whole


def _error(mispay: Mispay, currency: Currency) -> str:
    overpaid = mispay.logged - mispay.correct
    direction = "over " if overpaid > 0 else "short"
    return f"{currency.amount(abs(overpaid))} {direction}"


def _who(mispay: Mispay) -> str:
    words = [_where(mispay.place)]
    if mispay.seat:
        words.append(f"seat {_name(mispay.seat)}")
    if mispay.staff:
        words.append(f"staff {_name(mispay.staff)}")
    return ", ".join(words)


def _what_was_paid(mispay: Mispay, currency: Currency) -> str:
    logged, correct = currency.signed(mispay.logged), currency.signed(mispay.correct)
    why = _clipped(likely_mistake(mispay), _MOST_LETTERS_OF_A_LINE)
    return f"Logged {logged}, correct {correct}. {why}"


def _print_hands(game: Game, mispay: Mispay) -> None:
    """How each hand and bet of a mispaid row should have been settled, in a game with a turn."""
    if mispay.played is None:
        return
    held = [f"{place} {cards_text(cards)}" for place, cards in mispay.played.cards.items()]
    heading(f"{sentence(row_name(mispay.place))}, by the rules: {', '.join(held)}")
    say(working(settle(game, mispay.played)))


def _print_in_order(what: str, problems: Sequence[Problem]) -> bool:
    if not problems:
        return True
    shown = problems[:_MOST_MISPAYS]
    is_whole = len(shown) == len(problems)
    heading(sentence(what) if is_whole else f"The first of {len(problems):,} {what}")
    for problem in shown:
        _print_problem(problem, indent="  ")
    return is_whole


def _print_problems(title: str, problems: Sequence[Problem]) -> bool:
    if not problems:
        return True
    heading(title)
    groups = by_cause(problems)
    causes_shown_whole = [_print_cause(group) for group in groups[:_MOST_CAUSES]]
    others = sum(map(len, groups[_MOST_CAUSES:]))
    if others:
        paragraph(f"And {counted(others, 'row')} with other causes.", indent="  ")
    return all(causes_shown_whole) and not others


def _print_cause(problems: Sequence[Problem]) -> bool:
    """Prints the first of some rows that share a cause, and says whether that is all of them."""
    if len(problems) <= _MOST_EXAMPLES:
        for problem in problems:
            _print_problem(problem, indent="  ")
        return True
    first, *others = problems
    paragraph(f"{len(problems):,} rows {_cause(first)}:", indent="  ", hanging="  ")
    _print_problem(first, indent="    ")
    names = [row_name(problem.place) for problem in others[:_MOST_NEXT_ROWS]]
    if len(others) > len(names):
        names.append(f"{len(others) - len(names):,} more")
    paragraph(f"Also {listing(names)}.", indent="    ", hanging="  ")
    return False


def _cause(problem: Problem) -> str:
    if problem.breach:
        return _BREACHES[problem.breach]
    if problem.column:
        return f"with a fault in the column {quoted(problem.column)}"
    return "with the same cause" if problem.is_in_doubt else "with the same fault"


def _print_problem(problem: Problem, indent: str) -> None:
    why = _clipped(problem.why, _MOST_LETTERS_OF_A_LINE)
    paragraph(f"{_where(problem.place)}: {why}", indent, hanging="  ")


def _where(place: Place) -> str:
    row = sentence(row_name(place))
    if not place.round:
        return row
    return f"{row}, round {_name(place.round)}"


def _print_staff(audit: Audit) -> bool:
    # A lone mispay has already named its dealer. Rows that name nobody are under an empty name.
    if len(audit.mispays) <= 1 or not any(audit.staff):
        return True
    staff = worst_staff_first(audit)
    shown = staff[:_MOST_STAFF]
    is_whole = len(shown) == len(staff)
    heading("Staff" if is_whole else f"The {len(shown)} of {len(staff):,} staff who mispaid most")
    headers = ["Staff", "Rows", "Mispays", "Over", "Short", "Commonest"]
    rows = [_staff_row(name, totals, audit.currency) for name, totals in shown]
    say(table(rows, headers, align="lrrrrl"))
    return is_whole


def _staff_row(name: str, totals: StaffTotals, currency: Currency) -> list[str]:
    return [
        _name(name) or "(not named)",
        f"{totals.rows:,}",
        f"{totals.mispays:,}",
        currency.amount(totals.overpaid),
        currency.amount(totals.underpaid),
        commonest_mistake(totals),
    ]


def _name(text: str) -> str:
    return _clipped(text, _MOST_LETTERS_OF_A_NAME)


def _clipped(text: str, most_letters: int) -> str:
    """Text from a log on one line, cut short if it is long."""
    if len(text) > most_letters:
        text = f"{text[: most_letters - 3]}..."
    return printable(text)
