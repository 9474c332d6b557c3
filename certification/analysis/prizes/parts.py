"""Takes a counted bet's return apart, and counts the envy that it draws."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from certification.analysis.figures import Figures
from certification.analysis.nets import net_of
from certification.analysis.prizes.returns import MeterTerms, PrizeReturns
from certification.analysis.prizes.top_ups import most_topped_up
from certification.counting.facts import Totals
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import prize_of
from rules.model.prizes.terms import Meter, envy_amount

_ONE_UNIT: Cents = 100


def prize_returns(
    game: Game, bet: Bet, figures: Figures, totals: Totals, stake: Cents | None, players: int
) -> PrizeReturns:
    """The parts of the return that `figures` give. `totals` are the deals that they rest on."""
    # As in the figures, caps and rounding apply only to a stake that was named.
    named_stake, stake = stake, stake or usual_stake(game, bet)
    at_odds = Fraction(0)
    # The chance of each share of the meter, and of each fixed prize.
    shares: dict[Fraction, Fraction] = defaultdict(Fraction)
    amounts: dict[Cents, Fraction] = defaultdict(Fraction)
    for outcome in figures.outcomes:
        chance = figures.probability(outcome)
        own, *followers = outcome.parts
        prize = prize_of(own.pay)
        if prize is None:
            at_odds += chance * (1 + net_of(outcome.parts, game, named_stake))
            continue
        at_odds += chance * net_of(followers, game, named_stake)
        if prize.share:
            shares[prize.share] += chance
        else:
            amounts[prize.amount] += chance
    terms = _meter_terms(bet.meter, stake, shares, amounts) if bet.meter else None
    envy_each = _mean_envy(bet, totals, stake) / stake
    return PrizeReturns(stake, players, at_odds + _mean(amounts) / stake, envy_each, terms)


def _meter_terms(
    meter: Meter,
    stake: Cents,
    shares: Mapping[Fraction, Fraction],
    amounts: Mapping[Cents, Fraction],
) -> MeterTerms:
    taken = amounts if meter.pays_fixed_prizes else {}
    return MeterTerms(
        reading=meter.reading,
        seed=meter.seed,
        contribution=meter.contribution,
        share_won=_mean(shares),
        chance_emptied=shares.get(Fraction(1), Fraction(0)),
        fixed_taken=_mean(taken) / stake,
        most_topped_up=most_topped_up(meter.seed, meter.contribution * stake, shares, taken),
    )


def _mean(chances: Mapping[Fraction, Fraction] | Mapping[Cents, Fraction]) -> Fraction:
    return Fraction(sum(value * chance for value, chance in chances.items()))


def usual_stake(game: Game, bet: Bet) -> Cents:
    """The stake that money is set against, where none is named: the least that draws it all."""
    if bet.stake:
        return bet.stake
    from_stake = bet.envy.from_stake if bet.envy else None
    return max(from_stake or 0, bet.limits.minimum or 0) or _ONE_UNIT * game.scale


def _mean_envy(bet: Bet, totals: Totals, stake: Cents) -> Fraction:
    """What one other player's hand pays to this stake, in cents, on average."""
    envy = bet.envy
    if envy is None or not envy.is_due_on(stake):
        return Fraction(0)
    paid = 0
    for (_, facts), deals in totals.items():
        if line := facts.line_paid(envy.lookup):
            paid += deals * envy_amount(line)
    return Fraction(paid, totals.total())
