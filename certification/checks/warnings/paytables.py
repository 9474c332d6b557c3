"""Warnings about pays that a house is unlikely to mean."""

from collections.abc import Iterator

from certification.analysis.analyser import Analyser
from certification.analysis.possible_lines import possible_envy, possible_rulings, specials_over
from rules.basics.errors import Fault
from rules.basics.numbers import percent
from rules.basics.words import listing
from rules.model.bets import Bet, By, Line, Lookup
from rules.model.game import Game
from rules.model.pays import pay_words
from rules.model.paytables import ranked_pairs
from rules.rankings.matchers import Score
from rules.wording.paytable_titles import paytable_title


def player_has_the_edge(analyser: Analyser, opening: Bet) -> Iterator[Fault]:
    game = analyser.game
    edge = analyser.analyse(opening.name).house_edge
    if edge >= 0:
        return
    remedy = 'Lower a pay, or find a table with "pitbook tune".'
    if game.is_settled_by_hand(opening):
        remedy = 'Tighten a rule or lower a pay: "pitbook diff" prices each change.'
    if opening.stake:
        remedy = "Lower the seed or a prize." if opening.meter else "Lower a prize."
    finding = (
        f"The player has the edge on the {opening.label} bet: the house loses {percent(-edge)} of "
        "each bet."
    )
    locations = [line.location for line in _lines_counted_with(game, opening)]
    yield game.origin.fault(f"{finding} {remedy}", opening.pays_at, *locations).printed_as(finding)


def lines_that_never_come(analyser: Analyser, opening: Bet) -> Iterator[Fault]:
    game = analyser.game
    possible_lines = {ruling.line for ruling in possible_rulings(analyser, opening)}
    for line in _lines_counted_with(game, opening):
        if line not in possible_lines and not _comes_for_another_bet(analyser, opening, line):
            yield _never_comes(game, opening, line)


def _never_comes(game: Game, opening: Bet, line: Line) -> Fault:
    if line.pays_a_share:
        dearer = [
            f'"{other.name}"'
            for other in opening.lines()
            if other.pay > line.pay and not other.pays_a_share
        ]
        if dearer:
            finding = (
                f'"{line.name}" never wins its share of the meter. At the seed it pays less than '
                f"{listing(dearer)}, and a hand takes the line that pays more there."
            )
            advice = "Raise the seed or lower that pay, and check that the hand can be dealt."
            return game.origin.fault(f"{finding} {advice}", line.location).printed_as(finding)
    message = f'"{line.name}" can never come in this game. Write "{line.name}: removed".'
    payer = next(bet for bet in game.counted_with(opening.name) if line in bet.lines())
    finding = f'The {payer.label} bet lists "{line.name}", which can never come in this game.'
    return game.origin.fault(message, line.location).printed_as(finding)


def envy_that_never_comes(analyser: Analyser, opening: Bet) -> Iterator[Fault]:
    if opening.envy is None:
        return
    possible_lines = possible_envy(analyser, opening)
    for line in opening.envy.lookup.table.lines:
        if line not in possible_lines:
            finding = (
                f'Envy can never be paid on "{line.name}": no hand is that, or a line that is '
                "tried first takes them all."
            )
            message = f'{finding} Change a pay, or write "{line.name}: removed".'
            yield analyser.game.origin.fault(message, line.location).printed_as(finding)


def _comes_for_another_bet(analyser: Analyser, opening: Bet, line: Line) -> bool:
    """Bets that last may share a table of numbers, and each go on only some of them."""
    if opening.lasting is None:
        return False
    others = [bet for bet in analyser.game.counted_bets.values() if line in bet.lines()]
    return any(ruling.line == line for bet in others for ruling in possible_rulings(analyser, bet))


def specials_that_pay_less(analyser: Analyser, opening: Bet) -> Iterator[Fault]:
    """A special hand is tried first, so it can take hands from a line that would pay them more."""
    game = analyser.game
    lines = set(_lines_counted_with(game, opening))
    for lookup in game.paytables.values():
        if lines.isdisjoint(lookup.table.lines):
            continue
        for special, line in specials_over(analyser, lookup):
            if special.pay < line.pay and special in lines:
                finding = (
                    f'"{special.name}" takes hands from "{line.name}" and pays them less: '
                    f"{pay_words(special.pay)} against {pay_words(line.pay)}."
                )
                yield out_of_order(game, lookup, finding, (special, line), meant=special)


def pays_out_of_order(game: Game, lookup: Lookup) -> Iterator[Fault]:
    for better, worse in ranked_pairs(game, lookup):
        if _is_more_than_is_collected(game, lookup, better):
            continue
        if worse.pay > 0 and better.pay < worse.pay:
            finding = (
                f'"{better.name}" is a better hand than "{worse.name}" but gets less: '
                f"{pay_words(better.pay)} against {pay_words(worse.pay)}."
            )
            yield out_of_order(game, lookup, finding, (better, worse), meant=worse)


def _is_more_than_is_collected(game: Game, lookup: Lookup, line: Line) -> bool:
    terms = game.bet_paid_by(lookup.table.name).lasting
    if lookup.by is not By.COLLECTED or terms is None or terms.collects is None:
        return False
    return isinstance(line.matcher, Score) and line.matcher.low > len(terms.collects.totals)


def out_of_order(
    game: Game, lookup: Lookup, finding: str, lines: tuple[Line, Line], meant: Line
) -> Fault:
    """The warning about two lines' pays, which marking one of them as `meant` clears."""
    table = lookup.table.name
    advice = f'If that is as it should be, add "meant: {meant.name}" to the {table} paytable.'
    fault = game.origin.fault(f"{finding} {advice}", *(line.location for line in lines))
    return fault.printed_as(f"In the {paytable_title(game, table)} paytable, {finding}")


def _lines_counted_with(game: Game, opening: Bet) -> list[Line]:
    """The lines that pay an opening bet or a bet that follows from it, each once."""
    lines: list[Line] = []
    for bet in game.counted_with(opening.name):
        lines += bet.lines()
    return list(dict.fromkeys(lines))
