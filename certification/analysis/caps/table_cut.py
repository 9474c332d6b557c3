"""A ceiling on what the table's cap takes, from the fact that seats hold different cards.

A seat wins no more than the most that its own cards allow, whatever the shared cards are. Call its
cards *large* if that is above some level, and take every other seat to win that level. Given hands
come to m given seats with no more than their chances multiplied together, times a factor for the
cards that are gone. Summing over every m seats that could be the large ones gives a ceiling. Each
level gives one, and the lowest is kept.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import comb

from certification.analysis.counts import Counts
from certification.counting.errors import TooLargeError
from certification.counting.facts import Test
from certification.counting.questions import Questions
from certification.methods.method import HandsAlone
from rules.basics.money import Cents
from rules.model.conditions import Has
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.rankings.matchers import is_lead

# Lower levels take long to sum, and give poor ceilings.
_MOST_LEVELS = 7


def most_cut_from_a_seat(
    game: Game, counts: Counts, most_by_tests: Mapping[frozenset[Test], Cents], seats: int
) -> Fraction | None:
    """A ceiling on the mean that the table's cap takes from one of so many seats, or None."""
    assert game.caps
    assert game.caps.per_table
    hands = _hands_by_most_won(game, counts, most_by_tests)
    if hands is None:
        return None
    levels = sorted(hands, reverse=True)[:_MOST_LEVELS]
    return min(_ceiling(game, hands, level, seats, game.caps.per_table) for level in levels) / seats


def _hands_by_most_won(
    game: Game, counts: Counts, most_by_tests: Mapping[frozenset[Test], Cents]
) -> Counter[Cents] | None:
    """The number of a seat's own hands, by the most that each could claim of the table's cap."""
    assert game.caps
    own_deals = [deal for deal in game.deals if not deal.shared]
    if game.draws or game.deal_until or {deal.to for deal in own_deals} != {PLAYER}:
        return None
    if any(deal.shared and deal.to == PLAYER for deal in game.deals):
        return None
    tests = set()
    for passed in most_by_tests:
        for hand, matcher in passed:
            if set(game.hands[hand].places) == {PLAYER} and not is_lead(matcher):
                tests.add((hand, matcher))
    if not tests:
        return None
    questions = Questions.about(game, [Has(*test) for test in tests])
    try:
        totals = counts.method_for(HandsAlone(questions, ())).count()
    except TooLargeError:
        return None
    hands: Counter[Cents] = Counter()
    for (_, own), number in totals.items():
        # A count may leave out tests that settle nothing, so any that fit are allowed for.
        fitting = [won for passed, won in most_by_tests.items() if passed & tests <= own.passed]
        most = max(fitting, default=0)
        hands[min(most, game.caps.per_hand or most)] += number
    return hands


def _ceiling(game: Game, hands: Counter[Cents], level: Cents, seats: int, cap: Cents) -> Fraction:
    """A ceiling on the mean by which the whole table's winnings pass the cap."""
    size, held = game.shoe.size, game.places[PLAYER]
    large = {won - level: number for won, number in hands.items() if won > level}
    room = cap - seats * level
    ceiling = Fraction(max(0, -room))
    # For so many large seats: the ways for them to be above the level by each sum.
    ways = Counter({0: 1})
    chance_of_a_way = Fraction(1)
    for count in range(1, seats + 1):
        gone = (count - 1) * held
        chance_of_a_way *= Fraction(comb(size, held), comb(size - gone, held) * hands.total())
        earlier, ways = ways, Counter()
        for total, so_far in earlier.items():
            for more, number in large.items():
                ways[total + more] += so_far * number
        over = sum(number * (total - room) for total, number in ways.items() if total > room)
        ceiling += comb(seats, count) * chance_of_a_way * over
    return ceiling
