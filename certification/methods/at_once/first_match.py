"""Counts a deal that goes on until a card matches, by where the matching cards lie in the shoe.

Once the card to be matched is out, every set of positions for its matches among the other cards is
as likely as any other. The deal takes n cards if one match lies at n and the rest lie behind it.
Any other cards that were dealt first can be taken to lie at the back, since the loader has made
sure that they are too few to hold every match.
"""

from collections import Counter
from math import comb, lcm

from certification.counting.questions import Questions
from certification.counting.tally import Tally
from rules.equipment.cards import Shoe
from rules.model.steps import DealUntil, Likeness
from rules.rankings.matchers import Score
from rules.rankings.values import Count


def count(shoe: Shoe, step: DealUntil, questions: Questions) -> Tally:
    totals: Counter[int] = Counter()
    for length, ways in _ways_by_length(shoe, step.likeness).items():
        counts = {Count.CARDS: length, Count.LAST_PLACE: (length - 1) % len(step.to)}
        code = 0
        for hand, test in questions.tests:
            assert isinstance(test, Score), "The loader lets nothing else be asked of the deal."
            if test.low <= counts[test.of] <= test.high:
                code += questions.bit((hand, test))
        totals[code] += ways
    return Tally.of_totals(questions, totals)


def _ways_by_length(shoe: Shoe, likeness: Likeness) -> Counter[int]:
    """A way is a first card with a set of positions for its matches.

    Where some first cards have more matches than others, they have more such sets. Each set is
    then weighted, so that every first card has the same number of ways.
    """
    sizes: Counter[int | str] = Counter()
    for card, copies in shoe.copies.items():
        if copies:
            sizes[card.suit if likeness is Likeness.SUIT else card.rank] += copies
    others = shoe.size - 1
    ways_of_a_first_card = lcm(*(comb(others, size - 1) for size in sizes.values()))
    ways: Counter[int] = Counter()
    for size in sizes.values():
        matches = size - 1
        weight = size * ways_of_a_first_card // comb(others, matches)
        for length in range(1, others - matches + 2):
            ways[length] += weight * comb(others - length, matches - 1)
    return ways
