"""Which rules and lines of a bet some deal can reach, and how many hands reach a line."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product

from certification.analysis.analyser import Analyser
from certification.analysis.lines_of_play import every_play, turns_on_play
from certification.analysis.pricing import Pricer, UnpaidError
from certification.counting.facts import Facts, Totals
from certification.counting.questions import Questions
from certification.methods.choosing import FULL_EFFORT, choose_method, require_few_lines
from certification.methods.method import HandsAlone
from certification.resources import UNWATCHED
from rules.model.bets import Bet, Line, Lookup
from rules.model.choices import Play, forfeit_in
from rules.model.conditions import Has
from rules.model.game import Game
from rules.model.outcomes import Ruling
from rules.rankings.matchers import Listed, Special


def possible_rulings(analyser: Analyser, bet: Bet) -> Iterator[Ruling]:
    """Every way that the bet and its followers can be settled, however the player plays."""
    pricer = Pricer(analyser.game, bet, None)
    for play, facts in _possible_settlements(analyser, bet):
        # The cards may never allow this play with these facts.
        with suppress(UnpaidError):
            yield from pricer.rulings(facts, play)


def possible_envy(analyser: Analyser, bet: Bet) -> set[Line]:
    """The lines of a bet's envy on which some hand is paid."""
    assert bet.envy
    lookup = bet.envy.lookup
    possible = set()
    for facts in _possible_facts(analyser, bet):
        if line := facts.line_paid(lookup):
            possible.add(line)
    return possible


def specials_over(analyser: Analyser, lookup: Lookup) -> list[tuple[Line, Line]]:
    """Each special line, with a class or a range from which it takes some hands.

    A special that the file marks as meant is left out. A mark on the other line says only that it
    pays out of its order, and not that it may lose hands.
    """
    game = analyser.game
    table = lookup.table
    opening = game.bets[game.bet_paid_by(table.name).opened_by]
    pairs = []
    for facts in dict.fromkeys(facts for _, facts in _possible_settlements(analyser, opening)):
        fitting = [line for line in table.lines if (lookup.hand, line.matcher) in facts.passed]
        plain = [line for line in fitting if not isinstance(line.matcher, Special)]
        if not plain or plain[0] is fitting[0]:
            continue
        pair = fitting[0], plain[0]
        if not table.is_meant(fitting[0].matcher) and pair not in pairs:
            pairs.append(pair)
    return pairs


def specials_within(analyser: Analyser, lookup: Lookup) -> list[tuple[Line, Line]]:
    """Each special line, with a special that pays less and from which it takes some hands."""
    game = analyser.game
    opening = game.bets[game.bet_paid_by(lookup.table.name).opened_by]
    specials = [line for line in lookup.table.lines if isinstance(line.matcher, Special)]
    pairs = []
    for facts in dict.fromkeys(facts for _, facts in _possible_settlements(analyser, opening)):
        fitting = [line for line in specials if (lookup.hand, line.matcher) in facts.passed]
        pairs += [(fitting[0], other) for other in fitting[1:] if other.pay < fitting[0].pay]
    return list(dict.fromkeys(pairs))


def hands_making(game: Game, lookup: Lookup, line: Listed) -> int:
    """The number of hands that are this line, and are not taken by a line above it."""
    line = lookup.table.test_for(line)
    tests = [Has(lookup.hand, matcher) for matcher in (line, *_lines_above(lookup, line))]
    request = HandsAlone(Questions.about(game, tests), game.bet_paid_by(lookup.table.name).spots)
    totals = choose_method(game, request, FULL_EFFORT, UNWATCHED).count()
    hands = 0
    for (_, facts), deals in totals.items():
        if facts.passed == {(lookup.hand, line)}:
            hands += deals
    return hands


def _lines_above(lookup: Lookup, line: Listed) -> list[Listed]:
    """A line that the table lacks would stand below the specials, unless it is one."""
    listed = [listed_line.matcher for listed_line in lookup.table.lines]
    if line in listed:
        return listed[: listed.index(line)]
    if lookup.table.by_best_line:
        return listed
    if isinstance(line, Special):
        return []
    return [matcher for matcher in listed if isinstance(matcher, Special)]


def _possible_settlements(analyser: Analyser, opening: Bet) -> Iterable[tuple[Play, Facts]]:
    if analyser.game.is_settled_by_hand(opening):
        return dict.fromkeys(analyser.turn_strategy().solution.every_settlement())
    return product(_plays_that_keep(analyser.game, opening), _possible_facts(analyser, opening))


def _possible_facts(analyser: Analyser, opening: Bet) -> list[Facts]:
    """Every set of facts that some deal has."""
    if analyser.game.decides(opening):
        totals = analyser.strategy().solution.totals
    else:
        totals = Totals()
        for spot in analyser.game.figured_as(opening.name):
            totals.update(analyser.counts.totals_without_play(spot))
    possible = list(dict.fromkeys(facts for _, facts in totals))
    # Best play never fouls, but a player can.
    for step in analyser.game.arranges.values():
        if step.by_choice and step.bet == opening.name:
            possible += [facts._replace(fouled=step.hand) for facts in possible]
    return possible


def _plays_that_keep(game: Game, opening: Bet) -> list[Play]:
    """The lines of play in which no fold takes the bet. With none that matter, just no play."""
    if not turns_on_play(game, opening):
        return [()]
    require_few_lines(game, opening)
    plays = list(every_play(game))
    if opening.forfeited_by_fold:
        plays = [play for play in plays if not forfeit_in(play)]
    if not plays:
        return [()]
    return plays
