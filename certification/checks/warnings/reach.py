"""Warnings about a bet that can never win or never lose, and a settle line that no deal reaches."""

from collections.abc import Iterator, Sequence

from certification.analysis.analyser import Analyser
from certification.analysis.possible_lines import possible_rulings
from rules.basics.errors import Fault, Location
from rules.model.bets import Bet, Lookup, Rule
from rules.model.conditions import ALWAYS, Compares, never_holds, simple_parts
from rules.model.game import Game
from rules.model.outcomes import Ruling
from rules.model.pays import is_a_win
from rules.wording.conditions import condition_in_words


def wins_that_are_ruled_out(game: Game, bet: Bet) -> Iterator[Fault]:
    """A bet whose every win is ruled out by the showdown. This takes no count to see."""
    winning = [rule for rule in bet.rules if _can_pay(rule)]
    if winning and all(never_holds(rule.when) for rule in winning):
        yield _never_wins(game, bet)


def results_that_never_come(analyser: Analyser, opening: Bet) -> Iterator[Fault]:
    game = analyser.game
    if opening.shares:
        yield from _shared_results_that_never_come(analyser, opening)
        return
    rulings = list(possible_rulings(analyser, opening))
    bets = game.counted_with(opening.name)
    group_wins = any(is_a_win(ruling.pay) for ruling in rulings)
    for bet in bets:
        its_rulings = [ruling for ruling in rulings if ruling.bet.name == bet.name]
        is_meant_to_win = any(map(_can_pay, bet.rules)) or (bet is opening and not group_wins)
        if is_meant_to_win and not any(is_a_win(ruling.pay) for ruling in its_rulings):
            yield _never_wins(game, bet)
        else:
            yield from _lines_never_reached(game, bet, its_rulings)
    if not opening.forfeited_by_fold and not any(ruling.pay < 0 for ruling in rulings):
        message = f"The {opening.label} bet can never lose: no deal reaches a line that takes it."
        yield game.origin.fault_about(message, _location_of(game, opening))


def _shared_results_that_never_come(analyser: Analyser, bet: Bet) -> Iterator[Fault]:
    game = analyser.game
    nets = analyser.analyse(bet.name).by_net
    for result, comes in (("win", max(nets) > 0), ("lose", min(nets) < 0)):
        if not comes:
            message = f"The {bet.label} bet can never {result}, with all its shares taken together."
            yield game.origin.fault_about(message, _location_of(game, bet))


def _never_wins(game: Game, bet: Bet) -> Fault:
    winning = [rule for rule in bet.rules if _can_pay(rule)]
    finding = f"The {bet.label} bet can never win: no deal reaches a line that pays it."
    message = finding + _about_ties(game, winning)
    return game.origin.fault_about(message, _location_of(game, bet)).printed_as(finding)


def _lines_never_reached(game: Game, bet: Bet, rulings: Sequence[Ruling]) -> Iterator[Fault]:
    reached = {id(ruling.rule) for ruling in rulings}
    for rule in bet.rules:
        if id(rule) in reached or rule.when is ALWAYS or rule.written is None:
            continue
        # An option may leave a line idle, as "ties: player" does to a push on a tie.
        is_own = game.origin.is_own(rule.written.location)
        if never_holds(rule.when) and not (is_own and _is_a_prize_for_a_tie(rule)):
            continue
        if not is_own and not _can_pay(rule):
            continue
        message = (
            f"This line of the {bet.label} bet is never reached: no deal fits it, or a line above "
            "takes every deal that does. The first line that fits is used. This one is for when "
            f"{condition_in_words(game, rule.when)}."
        )
        fault = game.origin.fault_about(message + _about_ties(game, [rule]), rule.written.location)
        yield fault.printed_as(
            f"The {bet.label} bet's rule for when {condition_in_words(game, rule.when)} is never "
            "reached: no deal fits it, or an earlier rule takes every deal that does."
        )


def _is_a_prize_for_a_tie(rule: Rule) -> bool:
    return _can_pay(rule) and _asks_for_a_tie_in_vain(rule)


def _asks_for_a_tie_in_vain(rule: Rule) -> bool:
    parts = simple_parts([rule.when])
    return any(isinstance(part, Compares) and not part.results for part in parts)


def _about_ties(game: Game, rules: Sequence[Rule]) -> str:
    showdown = game.showdown
    if showdown is None or not any(map(_asks_for_a_tie_in_vain, rules)):
        return ""
    return (
        f' Ties go to the {showdown.ties}, so "tie" never holds. For equal hands, write '
        f'"{showdown.first} ties {showdown.second}".'
    )


def _can_pay(rule: Rule) -> bool:
    if not isinstance(rule.pays, Lookup):
        return rule.pays > 0
    pays = [line.pay for line in rule.pays.table.lines]
    return any(pay is not None and pay > 0 for pay in [*pays, rule.pays.otherwise])


def _location_of(game: Game, bet: Bet) -> Location:
    # Each choice of a bet with "one-more-on" is listed under the file's name and that choice.
    name_in_the_file = bet.name.partition(" ")[0]
    return game.origin.merged.mapping("bets").key(name_in_the_file).location
