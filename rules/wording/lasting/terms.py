"""The terms on which a bet lasts, in a dealer's sentences."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rules.basics.numbers import exact_text
from rules.basics.words import listing
from rules.model.bets import Bet, By, Lookup
from rules.model.conditions import ALWAYS, NEVER
from rules.model.game import Game
from rules.model.lasting.terms import Behind, Lasting
from rules.model.pays import Pay, pay_words
from rules.wording.bets.rows import lowest_first
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import line_title
from rules.wording.lasting.marks import roll_or_spin
from rules.wording.paytable_titles import paytable_title


class TermsInWords(NamedTuple):
    """A sentence or two on each of a bet's terms. One is empty where it does not apply."""

    making: str
    number: str
    most_behind: str
    off: str
    prison: str
    collecting: str
    after_a_win: str
    adding: str
    taking_down: str

    @property
    def before_settling(self) -> list[str]:
        """What must be known to read the bet's rules, but for how it is made."""
        told = [self.number, self.most_behind, self.off, self.prison, self.collecting]
        return [text for text in told if text]

    @property
    def after_settling(self) -> list[str]:
        return [text for text in (self.after_a_win, self.adding, self.taking_down) if text]


def terms_in_words(game: Game, bet: Bet) -> TermsInWords:
    terms = bet.lasting
    assert terms
    return TermsInWords(
        making=_making(game, bet, terms),
        number=_number(bet, terms),
        most_behind=_most_behind(game, terms.behind) if terms.behind else "",
        off=_off(game, terms),
        prison=_prison(game, terms),
        collecting=_collecting(game, terms),
        after_a_win="After a win its stake stays up." if terms.stays_up else "",
        adding=_adding(game, terms),
        taking_down=_taking_down(game, terms),
    )


def _making(game: Game, bet: Bet, terms: Lasting) -> str:
    roll = roll_or_spin(game)
    clauses = []
    if terms.behind:
        where = " on the same number" if bet.spots else ""
        clauses.append(f"behind the {game.bets[terms.behind.bet].label} bet{where}")
    if bet.needs:
        clauses.append(f"with the {game.bets[bet.needs].label}")
    if terms.made_when is not ALWAYS:
        clauses.append(f"when {condition_in_words(game, terms.made_when)}")
    if terms.made_after is not ALWAYS:
        after = condition_in_words(game, terms.made_after)
        clauses.append(f"before the first {roll}, or straight after one on which {after}")
    if not clauses:
        return f"Made before any {roll}."
    return f"Made only {', '.join(clauses)}."


def _number(bet: Bet, terms: Lasting) -> str:
    if terms.number_from:
        return f"Its number is the {terms.number_from.replace('-', ' ')}."
    totals = [spot.name for spot in bet.spots if spot.total is not None]
    if terms.moves:
        return f"It has no number at first. A total of {listing(totals, 'or')} moves it there."
    if totals:
        return f"It is put on a number: {listing(totals, 'or')}."
    return ""


def _most_behind(game: Game, behind: Behind) -> str:
    label = game.bets[behind.bet].label
    numbers_by_limit: dict[Fraction, list[str]] = defaultdict(list)
    for number, times in behind.limits:
        numbers_by_limit[times].append(str(number))
    if not numbers_by_limit:
        return f"It may be any multiple of the {label} bet."
    if len(numbers_by_limit) == 1:
        return f"It may be up to {_times(behind.limits[0][1])} the {label} bet."
    limits = []
    for times, numbers in numbers_by_limit.items():
        limits.append(f"{_times(times)} on {listing(numbers, 'or')}")
    return f"The most, as a multiple of the {label} bet, is {'; '.join(limits)}."


def _times(multiple: Fraction) -> str:
    if multiple == 1:
        return "once"
    if multiple == 2:
        return "twice"
    return f"{exact_text(multiple)} times"


def _off(game: Game, terms: Lasting) -> str:
    if terms.off_when == NEVER:
        return "It is always on, unless the player calls it off." if terms.can_be_called else ""
    off = "It is off"
    if terms.off_when is not ALWAYS:
        off += f" when {condition_in_words(game, terms.off_when)}"
    off += ", and then neither wins nor loses."
    if terms.can_be_called:
        return f"{off} The player can call it on or off."
    return off


def _prison(game: Game, terms: Lasting) -> str:
    if terms.imprisoned_when == NEVER:
        return ""
    return (
        f"If {condition_in_words(game, terms.imprisoned_when)} and it is not in prison already, "
        f"it goes to prison, and waits untouched for the next {roll_or_spin(game)}."
    )


def _collecting(game: Game, terms: Lasting) -> str:
    if terms.collects is None:
        return ""
    totals = listing(map(str, sorted(terms.collects.totals)))
    if terms.collects.when is ALWAYS:
        return f"It collects {totals}, each once, as they come."
    when = condition_in_words(game, terms.collects.when)
    return f"It collects {totals}, each once, if it comes when {when}."


def _adding(game: Game, terms: Lasting) -> str:
    if terms.added_to is None:
        return ""
    if terms.added_to is ALWAYS:
        return "It can be added to at any time."
    if terms.added_to == NEVER:
        return "It cannot be added to."
    return f"It can be added to only when {condition_in_words(game, terms.added_to)}."


def _taking_down(game: Game, terms: Lasting) -> str:
    if terms.taken_down == NEVER:
        text = "It cannot be taken down."
    elif terms.taken_down is not ALWAYS:
        text = f"It can be taken down only when {condition_in_words(game, terms.taken_down)}."
    elif terms.imprisoned_when != NEVER:
        text = "It can be taken down, unless it is in prison."
    else:
        text = f"It can be taken down before any {roll_or_spin(game)}."
    if terms.behind:
        label = game.bets[terms.behind.bet].label
        text += f" It is handed back if the {label} bet comes down without it."
    return text


def pays_together(lookup: Lookup) -> list[tuple[str, Pay]]:
    """A table's lines, with those that pay alike as one: "4 or 10", or "5 collected"."""
    # With its words, since "30 for 1" equals "29 to 1".
    titles_by_pay: dict[tuple[Pay, str], list[str]] = defaultdict(list)
    for line in lowest_first(lookup):
        titles_by_pay[line.pay, pay_words(line.pay)].append(line_title(line.matcher))
    ending = " collected" if lookup.by is By.COLLECTED else ""
    return [(listing(titles, "or") + ending, pay) for (pay, _), titles in titles_by_pay.items()]


def tables_in_words(game: Game, bet: Bet) -> Iterator[str]:
    """A sentence for each paytable that is read by the bet's number, or by its collection."""
    lookups = {lookup.table.name: lookup for lookup in bet.lookups() if lookup.by}
    for name, lookup in lookups.items():
        pays = [f"{pay_words(pay)} on {title}" for title, pay in pays_together(lookup)]
        if lookup.otherwise is not None:
            pays.append(f"otherwise {pay_words(lookup.otherwise)}")
        yield f"The {paytable_title(game, name)} paytable: {'; '.join(pays)}."
