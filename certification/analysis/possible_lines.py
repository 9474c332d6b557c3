"""Which rules and lines of a bet some deal can reach, and how many hands reach a line."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from certification.analysis.analyser import Analyser
from certification.analysis.lines_of_play import every_play
from certification.analysis.pricing import Pricer, UnpaidError
from certification.counting.questions import Questions
from certification.methods.choosing import FULL_EFFORT, count_at_once
from certification.methods.refusal import too_large
from rules.model.bets import Bet, Line, Lookup
from rules.model.conditions import Has
from rules.model.game import Game
from rules.model.outcomes import Ruling
from rules.rankings.matchers import Listed, Special


def possible_rulings(analyser: Analyser, bet: Bet) -> Iterator[Ruling]:
    """Every way that the bet and its followers can be settled, however the player plays."""
    game, pricer = analyser.game, Pricer(analyser.game, bet, None)
    plays = every_play(game) if analyser.turns_on_play(bet) else ()
    standing = [play for play in plays if not (play and play[-1].folds and bet.forfeited_by_fold)]
    for facts, play in product(analyser.facts_of(bet), standing or [()]):
        with suppress(UnpaidError):  # The cards may never allow this play with these facts.
            yield from pricer.rulings(facts, play)


def specials_over(analyser: Analyser, lookup: Lookup) -> list[tuple[Line, Line]]:
    """Each special line, with a class or a range from which it takes some hands."""
    game, table, pairs = analyser.game, lookup.table, []
    for facts in analyser.facts_of(game.bets[game.bet_paid_by(table.name).opened_by]):
        fitting = [line for line in table.lines if (lookup.hand, line.matcher) in facts.passed]
        plain = [line for line in fitting if not isinstance(line.matcher, Special)]
        if plain and plain[0] is not fitting[0]:
            pairs.append((fitting[0], plain[0]))
    return [
        pair for pair in dict.fromkeys(pairs) if not any(table.is_meant(n.matcher) for n in pair)
    ]


def hands_making(game: Game, lookup: Lookup, line: Listed) -> int:
    """The hands that are this line, and are not taken by a line above it."""
    listed = [each.matcher for each in lookup.table.lines]
    if line in listed:
        above = listed[: listed.index(line)]
    else:
        above = [] if isinstance(line, Special) else [m for m in listed if isinstance(m, Special)]
    questions = Questions.about(game, [Has(lookup.hand, each) for each in (line, *above)])
    tally = count_at_once(game, questions, game.bet_paid_by(lookup.table.name).spots, FULL_EFFORT)
    if tally is None:
        raise too_large(game)
    totals = tally.totals(tally.positions.draws.ways)
    return sum(n for facts, n in totals.items() if facts.passed == {(lookup.hand, line)})
