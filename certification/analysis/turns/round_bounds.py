"""What can be said of a whole round from the figures of its hands, where hands are split.

How a round's split hands win and lose together is not counted. But each of its results has a known
mean and known limits, and no distribution swings more than the one that has that mean and lies all
at those limits. So Chernoff's bound for that distribution holds for the true one too.
"""

from collections import defaultdict
from fractions import Fraction

from certification.analysis.figures import Figures
from rules.model.game import Game


def most_hands(game: Game) -> int:
    """The most hands that one seat can have in a round."""
    if game.turn is None:
        return 1
    return game.turn.most_hands


def at_the_limits(mean: Fraction, least: Fraction, most: Fraction) -> dict[Fraction, Fraction]:
    """The distribution that swings most, of all those with this mean between these limits.

    >>> at_the_limits(Fraction(1), Fraction(0), Fraction(4))[4]
    Fraction(1, 4)
    """
    if least == most:
        return {least: Fraction(1)}
    chance_of_most = (mean - least) / (most - least)
    return {most: chance_of_most, least: 1 - chance_of_most}


def widest_chances(game: Game, figures: Figures) -> dict[Fraction, Fraction]:
    """The chance of each net of a round, with rounds that are split put at their limits.

    It has the true mean. Where no hand is split, it is the true distribution.
    """
    if figures.chances is not None:
        return figures.chances
    chances: dict[Fraction, Fraction] = defaultdict(Fraction)
    split_nets = []
    net_of_splits = Fraction(0)
    for outcome in figures.outcomes:
        if outcome.is_split_hand:
            split_nets.append(outcome.net)
            net_of_splits += figures.probability(outcome) * outcome.net
        else:
            chances[outcome.net] += figures.probability(outcome)
    chance_of_split = 1 - sum(chances.values(), Fraction(0))
    least = most_hands(game) * min(*split_nets, Fraction(0))
    most = most_hands(game) * max(*split_nets, Fraction(0))
    for net, share in at_the_limits(net_of_splits / chance_of_split, least, most).items():
        chances[net] += chance_of_split * share
    return dict(chances)
