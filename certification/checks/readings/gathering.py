"""Every warning about wording. None of them needs a count."""

from collections.abc import Iterator

from certification.checks.readings import numbers, pays, rankings
from certification.checks.readings.clauses import doubtful_clauses
from rules.basics.errors import Fault
from rules.model.game import Game


def doubtful_wording(game: Game) -> Iterator[Fault]:
    yield from doubtful_clauses(game)
    yield from numbers.doubtful_numbers(game)
    yield from numbers.doubtful_draws(game)
    yield from numbers.points_that_no_card_has(game)
    yield from rankings.specials_of_the_best_cards(game)
    yield from rankings.classes_that_never_come(game)
    yield from rankings.names_of_two_bets(game)
    for bet in game.bets.values():
        yield from pays.doubtful_pays(game, bet)
        yield from pays.doubtful_lines(game, bet)
