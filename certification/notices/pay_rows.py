"""Every pay of a game as rows, gathered into the lists and tables that a card or a sign shows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from certification.notices.case_titles import case_title
from documents.notices.parts import Row, Text
from rules.basics.words import listing, sentence
from rules.model.bets import Bet, By, Lookup, Role, Rule
from rules.model.conditions import (
    ALWAYS,
    STRONGER,
    WEAKER,
    AllOf,
    Compares,
    Has,
    Relation,
    Verb,
    never_holds,
    parts_of,
)
from rules.model.game import Game
from rules.model.pays import LOSES, is_a_win, pay_words
from rules.wording.bets.rows import bet_pay_text, is_no_bonus, other_row_heading, printed_rows
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import line_title

# More labels than this are too many for a heading.
_MOST_IN_A_HEADING = 3


class PayList(NamedTuple):
    """Bets that have one pay each."""

    heading: str
    bets: list[Bet]

    def label_of(self, bet: Bet) -> str:
        """What starts a bet's row. It does not repeat the heading."""
        return "Pays" if bet.label == self.heading else bet.label


class PayTable(NamedTuple):
    """The rows of a bet that has several pays, with every other bet that has just the same."""

    bets: list[Bet]
    rows: list[Row | Text]

    @property
    def heading(self) -> str:
        return labels_of(self.bets)


def pay_groups(game: Game) -> list[PayList | PayTable]:
    """Every bet but the shared ones, with each group where its first bet stands in the game."""
    families: dict[bool, list[Bet]] = {}
    tables: dict[tuple[Row | Text, ...], PayTable] = {}
    for bet in game.bets.values():
        if only_pay(bet):
            families.setdefault(game.decides(game.bets[bet.opened_by]), []).append(bet)
        elif not bet.shares:
            rows = _rows_of(game, bet)
            tables.setdefault(tuple(rows), PayTable([], rows)).bets.append(bet)
    groups: list[PayList | PayTable] = []
    for is_main, bets in families.items():
        groups.append(PayList(_list_heading(game, bets, is_main), bets))
    groups += tables.values()
    return sorted(groups, key=lambda group: list(game.bets).index(group.bets[0].name))


def _list_heading(game: Game, bets: list[Bet], is_main: bool) -> str:
    if len(bets) <= _MOST_IN_A_HEADING:
        return labels_of(bets)
    if is_main:
        return "The game"
    if game.main_bet is None:
        return "Bets"
    return "Side bets"


def labels_of(bets: Iterable[Bet]) -> str:
    return listing(bet.label for bet in bets)


def live_rules(bet: Bet) -> list[Rule]:
    """Those of a bet's rules that can apply."""
    return [rule for rule in bet.rules if not never_holds(rule.when)]


def only_pay(bet: Bet) -> str:
    """What a bet pays, if every win of it pays the same. Empty for any other bet."""
    pays = set()
    for rule in live_rules(bet):
        if isinstance(rule.pays, Lookup):
            return ""
        if is_a_win(rule.pays):
            pays.add(pay_words(rule.pays))
    return pays.pop() if len(pays) == 1 else ""


def table_rules(bet: Bet) -> list[list[Rule]]:
    """For each of a bet's paytables, the rules that send a hand to it."""
    by_table: dict[tuple[str, str], list[Rule]] = {}
    for rule in live_rules(bet):
        if isinstance(rule.pays, Lookup):
            by_table.setdefault((rule.pays.table.name, rule.pays.hand), []).append(rule)
    return list(by_table.values())


def _rows_of(game: Game, bet: Bet) -> list[Row | Text]:
    """A row for each rule that wins and each line of a paytable, in the order of trying."""
    tables = table_rules(bet)
    rows: list[Row | Text] = []
    for rule in live_rules(bet):
        if not isinstance(rule.pays, Lookup):
            if is_a_win(rule.pays):
                rows.append(Row(_case_of_a_win(game, bet, rule), pay_words(rule.pays)))
            continue
        for uses in tables:
            if uses[0] is rule:
                if len(tables) > 1:
                    rows.append(Text(cases_of(game, uses), "subheading"))
                rows += paytable_lines(game, bet, uses, with_a_loss=False)
    return rows


def cases_of(game: Game, rules: Sequence[Rule]) -> str:
    """The conditions of some rules, as they start a row."""
    return sentence(", or ".join(case_title(game, rule.when) for rule in rules))


def _case_of_a_win(game: Game, bet: Bet, rule: Rule) -> str:
    """What every win of the bet needs does not tell one row from another, and is left out."""
    usual = parts_of(bet.winning_rule.when) if bet.winning_rule else []
    parts = [part for part in parts_of(rule.when) if part not in usual]
    if not parts or rule.when is ALWAYS:
        return "Any other win"
    if _is_the_last_plain_win(game, bet, rule):
        return "Any other win"
    if len(parts) == len(parts_of(rule.when)):
        return _as_a_line_of_the_table(game, bet, rule) or cases_of(game, [rule])
    return sentence(case_title(game, AllOf(tuple(parts))))


def _as_a_line_of_the_table(game: Game, bet: Bet, rule: Rule) -> str:
    """Such as "Two aces, when the dealer busts", where a table below is for the same hand."""
    if game.is_settled_by_hand(bet) or game.device:
        return ""
    paid_on = {lookup.hand for lookup in bet.lookups()}
    match rule.when:
        case AllOf((Has(verb=Verb.HAS) as held, Has() as other)) if paid_on == {held.hand}:
            return sentence(f"{line_title(held.matcher)}, when {condition_in_words(game, other)}")
        case _:
            return ""


def _is_the_last_plain_win(game: Game, bet: Bet, rule: Rule) -> bool:
    """Whether a turn's bet wins here just by the showdown, after all its other ways to win."""
    wins = [win for win in live_rules(bet) if isinstance(win.pays, Lookup) or is_a_win(win.pays)]
    is_the_showdown = isinstance(rule.when, Compares) and rule.when.relation is Relation.FIRST_WINS
    return game.is_settled_by_hand(bet) and is_the_showdown and rule is wins[-1]


def paytable_lines(game: Game, bet: Bet, uses: list[Rule], *, with_a_loss: bool) -> list[Row]:
    """A paytable's rows. The last is for any other hand, which may be left out if it just loses."""
    lookup = uses[0].pays
    assert isinstance(lookup, Lookup)
    if game.has_runs:
        rows = _rows_of_a_lasting_bet(game, bet, lookup)
    else:
        rows = [Row(*row) for row in printed_rows(game, bet, replace(lookup, otherwise=None))]
    rest = lookup.otherwise
    if rest is None or all(_reaches_only_a_line(rule, lookup) for rule in uses):
        return rows
    if with_a_loss or not (rest == LOSES or is_no_bonus(bet, rest)):
        rows.append(Row(_any_other(game, lookup, uses), bet_pay_text(bet, rest)))
    return rows


def _rows_of_a_lasting_bet(game: Game, bet: Bet, lookup: Lookup) -> list[Row]:
    from certification.notices.collecting import collection_rows
    from rules.wording.lasting.terms import pays_together

    if lookup.by is By.COLLECTED:
        return collection_rows(game, bet, lookup)
    start = "On " if lookup.by is By.ITS_NUMBER else ""
    return [Row(sentence(start + title), pay_words(pay)) for title, pay in pays_together(lookup)]


def _reaches_only_a_line(rule: Rule, lookup: Lookup) -> bool:
    """Whether a rule sends to its table only a hand that the table lists."""
    listed = [line.matcher for line in lookup.table.lines]
    for part in parts_of(rule.when):
        if isinstance(part, Has) and part.hand == lookup.hand and part.matcher in listed:
            return True
    return False


def _any_other(game: Game, lookup: Lookup, uses: list[Rule]) -> str:
    """What the hands are that reach a table and have no line: "Any other win" or "Any other 21"."""
    when = uses[0].when
    if len(uses) == 1 and not game.device:
        if isinstance(when, Has) and when.hand == lookup.hand and when.verb is Verb.HAS:
            return f"Any other {line_title(when.matcher)}"
        if isinstance(when, Compares) and _is_won_by(lookup.hand, when):
            return "Any other win" if lookup.table.lines else "Any win"
    if (game.device or game.deal_until) and not lookup.by:
        return "Any other result"
    return other_row_heading(game, lookup)


def _is_won_by(hand: str, when: Compares) -> bool:
    if hand == when.first:
        return STRONGER in when.results
    return hand == when.second and WEAKER in when.results


def is_paid_win_or_lose(bet: Bet) -> bool:
    return bet.role is Role.BONUS and len(bet.rules) == 1 and bet.rules[0].when is ALWAYS


def notes_on(bets: Sequence[Bet], notes_of: Callable[[Bet], Iterable[str]]) -> list[str]:
    """Each note once, after the labels of the bets that have it, unless all of them do."""
    bets_by_note: dict[str, list[Bet]] = {}
    for bet in bets:
        for note in dict.fromkeys(filter(None, notes_of(bet))):
            bets_by_note.setdefault(note, []).append(bet)
    notes = []
    for note, having in bets_by_note.items():
        notes.append(note if len(having) == len(bets) else f"{labels_of(having)}: {note}")
    return notes
