"""What a false claim about a bet that pays money would have been true of."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from certification.analysis.analyser import Analyser
from certification.analysis.prizes.returns import PrizeReturns, numbers_of_players
from rules.basics.numbers import rounded
from rules.basics.words import counted
from rules.model.claims import FigureClaim, Measure


def explain_prize_claim(
    analyser: Analyser, claim: FigureClaim, returns: PrizeReturns
) -> Iterator[str]:
    """Sentences that say how a false claim may have come about."""
    game = analyser.game
    for players in numbers_of_players(game, returns):
        if analyser.figures_for(replace(claim, players=players)).reproduces(claim):
            yield f"{claim.text} is true with {counted(players, 'player')}."
            return
    if returns.meter is None or claim.measure not in (Measure.HOUSE_EDGE, Measure.RETURN):
        return
    claimed = Fraction(claim.figure) / 100
    claimed_return = claimed if claim.measure is Measure.RETURN else 1 - claimed
    others = {"the fixed return": returns.fixed}
    if returns.long_run and returns.long_run.exact is not None:
        others["the long run"] = returns.long_run.exact
    for name, other in others.items():
        if rounded(100 * other, claim.places) == 100 * claimed_return:
            yield f"{claim.text} is true of {name}."
            return
    if returns.meter.share_won and claimed_return > returns.at(0):
        meter = game.currency.nearest((claimed_return - returns.at(0)) / returns.from_meter(1))
        yield f"{claim.text} is true at a meter of about {game.currency.amount(meter)}."
