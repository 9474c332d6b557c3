"""What lasts from one roll or spin to the next: the table's marks, and the terms of a bet."""

from collections.abc import Iterator

from rules.basics.words import listing
from rules.equipment.devices import WHEEL
from rules.guests.made.clauses import clause
from rules.guests.made.dealing import only_if
from rules.guests.made.names import a_bet, joined
from rules.guests.made.overlaps import always_holds, can_hold
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.lasting.marks import Mark
from rules.model.lasting.terms import Lasting
from rules.wording.lasting.marks import mark_title, roll_or_spin


def mark_step(game: Game, mark: Mark) -> str:
    assert game.device
    title = mark_title(mark)
    result = "number" if game.device.name == WHEEL else "total"
    sentences = [f"At first there is no {title}."]
    for number, change in enumerate(mark.changes):
        effect = f"that {result} becomes the {title}" if change.sets else f"the {title} is cleared"
        if change.called:
            effect = f'the call is "{change.called.replace("-", " ")}" and {effect}'
        if not number:
            sentences.append(only_if(game, change.when, effect))
        elif always_holds(change.when):
            sentences.append(f"Otherwise {effect}.")
        else:
            sentences.append(f"Or else, if {clause(game, change.when)}, {effect}.")
    return joined(sentences)


def terms_before_settling(game: Game, bet: Bet, terms: Lasting) -> Iterator[str]:
    """When a bet is made, what its number is, and what it collects."""
    yield _making(game, bet, terms)
    totals = listing([spot.name for spot in bet.spots if spot.total is not None], "or")
    if terms.number_from:
        yield f"Its number is the {terms.number_from.replace('-', ' ')}."
    elif terms.moves:
        yield f"Until it has a number, a total of {totals} that does not settle it moves it there."
    if terms.collects:
        collected = listing(map(str, sorted(terms.collects.totals)))
        yield only_if(game, terms.collects.when, f"it collects {collected} as each one comes")
    if can_hold(terms.imprisoned_when):
        yield (
            f"If {clause(game, terms.imprisoned_when)} and it is not in prison already, it goes "
            f"to prison and waits for the next {roll_or_spin(game)}."
        )


def _making(game: Game, bet: Bet, terms: Lasting) -> str:
    clauses = []
    if terms.behind:
        where = " on the same number" if bet.spots else ""
        clauses.append(f"behind {a_bet(game.bets[terms.behind.bet])}{where}")
    if not always_holds(terms.made_when):
        clauses.append(f"when {clause(game, terms.made_when)}")
    if not always_holds(terms.made_after):
        after = clause(game, terms.made_after)
        clauses.append(f"before the first {roll_or_spin(game)}, or straight after {after}")
    if not clauses:
        return ""
    return f"Make it {', '.join(clauses)}."


def terms_after_settling(game: Game, terms: Lasting) -> Iterator[str]:
    """When a bet is off, whether it stays after a win, and whether it is bound to stay."""
    if can_hold(terms.off_when):
        unless = ", unless you call it on" if terms.can_be_called else ""
        yield only_if(game, terms.off_when, f"it is off{unless}")
    if terms.stays_up:
        yield "It stays up after a win."
    if not can_hold(terms.taken_down):
        yield "You cannot take it down."
    elif not always_holds(terms.taken_down):
        yield f"You may take it down only when {clause(game, terms.taken_down)}."
