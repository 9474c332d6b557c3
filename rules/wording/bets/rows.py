"""A bet's pays as the rows of a table."""

from rules.basics.words import sentence
from rules.model.bets import Bet, By, Line, Lookup, Role
from rules.model.game import Game
from rules.model.pays import PUSH, Pay, pay_words
from rules.rankings.matchers import Score
from rules.rankings.values import Count
from rules.wording.bets.terms import commission_rate
from rules.wording.hand_titles import ANY_OTHER_HAND, line_heading, line_title

BY_BEST_LINE = "A hand is paid on the best-paying line that any of its cards make."


def paytable_rows(game: Game, name: str) -> list[tuple[str, str]]:
    """Each line's title and its pay, and last what any other hand gets."""
    bet = game.bet_paid_by(name)
    lookup = game.paytables[name]
    lines = lowest_first(lookup) if lookup.by else lookup.table.lines
    rows = [(line_title(line.matcher), bet_pay_text(bet, line.pay)) for line in lines]
    if lookup.otherwise is not None:
        rows.append((_any_other(lookup), bet_pay_text(bet, lookup.otherwise)))
    return rows


def printed_rows(game: Game, bet: Bet, lookup: Lookup) -> list[tuple[str, str]]:
    """A paytable's rows for a printed page: "Flush" and "1-5 points", for "flush" and "1-5"."""
    rows = []
    for line in lowest_first(lookup) if lookup.by else lookup.table.lines:
        rows.append((row_heading(game, lookup, line), bet_pay_text(bet, line.pay)))
    if lookup.otherwise is not None:
        rows.append((other_row_heading(game, lookup), bet_pay_text(bet, lookup.otherwise)))
    return rows


def row_heading(game: Game, lookup: Lookup, line: Line) -> str:
    """A line as it starts a row. Only cards have points: dice have a total."""
    title = line_title(line.matcher)
    if lookup.by is By.ITS_NUMBER:
        return f"On {title}"
    if lookup.by is By.COLLECTED:
        return f"{title} collected"
    if game.device and isinstance(line.matcher, Score) and line.matcher.of is Count.POINTS:
        return f"Total {title}"
    return line_heading(line.matcher)


def other_row_heading(game: Game, lookup: Lookup) -> str:
    """What starts the last row, for all that no line lists."""
    if game.has_runs:
        return "Any other number"
    return sentence(_any_other(lookup))


def lowest_first(lookup: Lookup) -> list[Line]:
    """A table's lines with its numbers in rising order, as on a layout, after any other lines."""

    def lowest(line: Line) -> int:
        return line.matcher.low if isinstance(line.matcher, Score) else -1

    return sorted(lookup.table.lines, key=lowest)


def _any_other(lookup: Lookup) -> str:
    return "any other number" if lookup.by else ANY_OTHER_HAND


def own_pay_rows(game: Game) -> list[tuple[str, str]]:
    """The label of each bet that has its own `pays` in place of a paytable, and that pay."""
    rows = []
    for bet in game.bets.values():
        rule = bet.winning_rule
        if rule is None or not isinstance(rule.pays, Pay):
            continue
        pay = pay_words(rule.pays)
        if bet.commission:
            pay += f", less {commission_rate(bet.commission)}"
        rows.append((bet.label, pay))
    return rows


def bet_pay_text(bet: Bet, pay: Pay | None) -> str:
    """A pay as it reads for one bet. A bonus has no stake to push or lose."""
    if pay is None:
        return "no line"
    if is_no_bonus(bet, pay):
        return "no bonus"
    return pay_words(pay)


def is_no_bonus(bet: Bet, pay: Pay) -> bool:
    """Whether the bet is a bonus, and this pay gives it nothing."""
    return bet.role is Role.BONUS and pay <= PUSH
