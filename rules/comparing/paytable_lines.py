"""The lines on which two games' paytables pay differently."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rules.comparing.difference import Difference
from rules.comparing.subjects import Subject
from rules.keys.pays import pay_key
from rules.model.bets import Lookup
from rules.model.game import Game
from rules.model.lines import pay_on
from rules.model.pays import Pay, pay_form
from rules.model.plain_hands import plain_hands
from rules.rankings.matchers import Listed, Score, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import busting_of
from rules.rankings.values import NO_CEILING
from rules.wording.bets.rows import bet_pay_text
from rules.wording.hand_titles import ANY_OTHER_HAND


class DifferingLine(NamedTuple):
    """A hand that two tables pay differently. A pay is None where a table does not say."""

    hand: str
    before: Pay | None
    after: Pay | None


def differing_lines(game: Game, old: Lookup, new: Lookup) -> Iterator[DifferingLine]:
    """Each hand that two tables of one ranking pay differently, with both pays."""
    hands: list[Listed] = []
    for line in (*new.table.lines, *old.table.lines):
        if isinstance(line.matcher, Special) and line.matcher not in hands:
            hands.append(line.matcher)
    plain = plain_hands(game, new, old)
    if busting_of(game.hands[new.hand].ranking) and isinstance(plain[0], Score):
        # A hand that draws card after card has no last number that anyone would name.
        plain[0] = replace(plain[0], high=NO_CEILING)
    hands += plain

    def both_forms(hand: Listed) -> list[str | None]:
        """A prize differs from the odds that it comes to, and not from itself at another meter."""
        pays = [pay_on(old, hand), pay_on(new, hand)]
        return [None if pay is None else pay_form(pay) for pay in pays]

    for (before, after), group in groupby(hands, both_forms):
        if before != after:
            neighbours = list(group)
            for name in _names(neighbours):
                yield DifferingLine(name, pay_on(old, neighbours[0]), pay_on(new, neighbours[0]))


def _names(neighbours: Iterable[Listed]) -> list[str]:
    """The names of some neighbouring hands. The scores among them are named as one range."""
    names = []
    scores = []
    for hand in neighbours:
        if isinstance(hand, Score):
            scores.append(hand)
        else:
            names.append(hand.name)
    if scores:
        scores.sort(key=lambda score: score.low)
        names.append(replace(scores[0], high=scores[-1].high).name)
    return names


def can_compare_lines(game: Game, other: Game, table: str) -> bool:
    """Whether both games have this paytable, and read it alike on the same classes."""
    if table not in game.paytables or table not in other.paytables:
        return False
    if game.paytables[table].table.by_best_line != other.paytables[table].table.by_best_line:
        return False
    return _class_names(game, table) == _class_names(other, table)


def _class_names(game: Game, table: str) -> list[str]:
    ranking = game.hands[game.paytables[table].hand].ranking
    if not isinstance(ranking, PatternRanking):
        return []
    return [shape.name for shape in ranking.classes]


def changed_lines(old: Game, new: Game, table: str) -> Iterator[Difference]:
    bet = new.bet_paid_by(table)
    old_table, new_table = old.paytables[table], new.paytables[table]
    lines = list(differing_lines(new, old_table, new_table))
    if busting_of(new.hands[new_table.hand].ranking):
        lines = _as_the_tables_name_them(lines, old_table, new_table)
    for hand, old_pay, new_pay in lines:
        # A push and a loss are the same to a bonus, and "30 for 1" is the same as "29 to 1".
        if pay_key(bet, old_pay) != pay_key(bet, new_pay):
            before, after = bet_pay_text(bet, old_pay), bet_pay_text(bet, new_pay)
            yield Difference(Subject(table, item=hand), before, after)


def _as_the_tables_name_them(
    lines: list[DifferingLine], old: Lookup, new: Lookup
) -> list[DifferingLine]:
    """Differing lines, without the totals that neither table lists, which are "any other hand".

    A special hand whose meaning has changed keeps one line, and is compared by its name.
    """
    old_pays = {line.name: line.pay for line in old.table.lines}
    new_pays = {line.name: line.pay for line in new.table.lines}
    other_hands = DifferingLine(ANY_OTHER_HAND, old.otherwise, new.otherwise)
    named = []
    for line in lines:
        is_listed = line.hand in old_pays or line.hand in new_pays
        if line.hand in old_pays and line.hand in new_pays:
            named.append(DifferingLine(line.hand, old_pays[line.hand], new_pays[line.hand]))
        elif is_listed or (line.before, line.after) != (old.otherwise, new.otherwise):
            named.append(line)
    return list(dict.fromkeys([*named, other_hands]))
