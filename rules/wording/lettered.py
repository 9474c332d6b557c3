"""Lettered paytables in words, and their pays side by side."""

from collections.abc import Iterable

from rules.basics.words import listing, sentence
from rules.model.bets import Line, Lookup
from rules.model.game import Game
from rules.model.lettering import Lettered
from rules.model.lines import in_paying_order, pays_on
from rules.model.pays import WIN, Pay
from rules.model.paytables import payer_of
from rules.model.versions import version_of
from rules.rankings.matchers import Listed
from rules.wording.bets.rows import bet_pay_text, row_heading
from rules.wording.hand_titles import ANY_OTHER_HAND
from rules.wording.paytable_titles import paytable_title

# More tables than this do not fit across a page.
_MOST_ACROSS = 6


def letters_title(letters: Iterable[tuple[str, str]]) -> str:
    """Some letters, each with the name of its paytable.

    >>> letters_title([("ante-bonus", "A"), ("pair-plus", "C")])
    'ante-bonus table A and pair-plus table C'
    """
    return listing([f"{name} table {letter}" for name, letter in letters])


def label_with_letters(label: str, letters: Iterable[tuple[str, str]]) -> str:
    """A bet's label, and the letters that something said of it rests on, if there are any."""
    pairs = list(letters)
    if not pairs:
        return label
    if len(pairs) == 1 and pairs[0][0] in (label, label.lower().replace(" ", "-")):
        return f"{label}, table {pairs[0][1]}"
    return f"{label} ({letters_title(pairs)})"


def titled_letters(game: Game, letters: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Some letters, each with its paytable's title in place of its name."""
    return [(paytable_title(game, name), letter) for name, letter in letters]


def what_is_in_play(lettered: Lettered) -> str:
    if lettered.in_play is None:
        return "No table is said to be in play."
    return f"Table {lettered.in_play} is in play."


def letters_across(lettered: Lettered) -> list[list[str]]:
    """The letters, in as many groups as it takes for each to fit across a page."""
    letters = list(lettered.tables)
    return [letters[at : at + _MOST_ACROSS] for at in range(0, len(letters), _MOST_ACROSS)]


def pay_rows(game: Game, name: str, letters: Iterable[str]) -> list[list[str]]:
    """A row for each line that any of these tables has: its title, and what each table pays on it.

    A table without the line gives what it does pay on such a hand.
    """
    bet = payer_of(game, name)
    versions = [version_of(game, {name: letter}) for letter in letters]
    if name not in game.paytables:
        pays = [version.bets[name].own_pay for version in versions]
        return [[sentence(WIN), *(bet_pay_text(bet, pay) for pay in pays)]]

    lookups = [version.paytables[name] for version in versions]
    rows = []
    for line in _every_line(game, lookups):
        row = [row_heading(game, lookups[0], line)]
        for lookup in lookups:
            paid = sorted(pays_on(game, lookup, line.matcher), key=_greatest_first)
            row.append(" or ".join(bet_pay_text(bet, pay) for pay in paid))
        rows.append(row)
    if any(lookup.otherwise is not None for lookup in lookups):
        others = [bet_pay_text(bet, lookup.otherwise) for lookup in lookups]
        rows.append([sentence(ANY_OTHER_HAND), *others])
    return rows


def _every_line(game: Game, lookups: list[Lookup]) -> tuple[Line, ...]:
    lines: dict[Listed, Line] = {}
    for lookup in lookups:
        for line in lookup.table.lines:
            lines.setdefault(line.matcher, line)
    return in_paying_order(list(lines.values()), game.hands[lookups[0].hand].ranking)


def _greatest_first(pay: Pay | None) -> tuple[bool, Pay]:
    return pay is None, -(pay or Pay(0))
