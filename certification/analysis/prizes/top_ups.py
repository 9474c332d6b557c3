"""A ceiling on what the house adds to a meter when a prize takes only part of it below its seed.

That cost turns on the whole history of the meter, so it has no simple exact value. Call the bets
from one win of a share to the next a *spell*. At worst a spell starts at the seed, and the meter
then rises by each contribution and falls by each fixed prize that comes off it.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from rules.basics.money import Cents


def most_topped_up(
    seed: Cents,
    step: Fraction,
    shares: Mapping[Fraction, Fraction],
    fixed: Mapping[Cents, Fraction],
) -> Fraction:
    """The most that is added for each bet made, on average, in cents.

    `step` is what one bet puts on the meter. `shares` has the chance of winning each share of
    it, and `fixed` that of each fixed prize that comes off it.
    """
    parts = {share: chance for share, chance in shares.items() if share < 1}
    parts_at_the_seed = Fraction(sum(share * seed * chance for share, chance in parts.items()))
    every_prize = parts_at_the_seed + sum(amount * chance for amount, chance in fixed.items())
    if not step:
        return every_prize

    # With each fall rounded up to whole steps the meter is only lower, and it skips no step as it
    # rises. It then spends 1 / rise bets on each step that it reaches.
    falls = [(ceil(amount / step), chance) for amount, chance in fixed.items()]
    mean_fall = Fraction(sum(fall * chance for fall, chance in falls))
    rise = 1 - mean_fall
    if rise <= 0:
        return every_prize
    variance = sum(fall**2 * chance for fall, chance in falls) - mean_fall**2
    # Kingman's bound on the mean depth to which such a walk ever sinks, in steps.
    depth = variance / (2 * rise)

    # Above this height over the seed, no share takes the meter below it.
    safe_height = max((seed * share / (1 - share) for share in parts), default=Fraction(0))
    spells = sum(shares.values())
    share_of_bets_at_risk = min(spells * (ceil(safe_height / step) + depth) / rise, Fraction(1))
    return min(spells * depth * step + share_of_bets_at_risk * parts_at_the_seed, every_prize)
