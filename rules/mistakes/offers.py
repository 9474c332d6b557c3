"""Mistakes on a bet that is offered in the round, as insurance is."""

from collections.abc import Iterator

from rules.basics.words import sentence
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.miscounted_totals import is_a_natural
from rules.model.choices import Accept
from rules.model.pays import PUSH, Pay
from rules.model.steps import PLAYER, Offer
from rules.rankings.points import PointsRanking
from rules.referee.settlement import BetResult, Settlement
from rules.referee.wagers import most_on_offer


def offer_mistakes(right: Settlement) -> Iterator[Mistake]:
    """Each way to get an offered bet wrong. A mistake's `nets` holds the bets that it changes."""
    for offer in right.game.offers:
        if offer.bet in right.bets:
            yield from _of_offered_bet(right, offer, right.bets[offer.bet])
            yield from _taken_for_even_money(right, offer)


def _of_offered_bet(right: Settlement, offer: Offer, result: BetResult) -> Iterator[Mistake]:
    game, bet = right.game, result.bet
    reason = f"{sentence(right.why(bet.name))}."
    if result.pay > PUSH:
        did = f"paid the {bet.label} at 1 to 1"
        net = game.payout(bet, result.stake_cents, Pay(1))
        yield Mistake(MistakeKind.INSURANCE_PAID_EVEN, did, reason, {bet.name: net})
    elif result.pay < PUSH:
        did = f"left the losing {bet.label} up"
        yield Mistake(MistakeKind.INSURANCE_LEFT_UP, did, reason, {bet.name: 0})
    most = most_on_offer(game, right.history.wagers, Accept(offer.bet, offer.share))
    whole_bet = right.history.wagers[offer.goes_with].stake
    rule = f"The {bet.label} bet was {right.game.currency.amount(result.stake_cents)}."
    for stake in dict.fromkeys((most, whole_bet)):
        if stake > result.stake_cents:
            did = f"settled the {bet.label} as a bet of {right.game.currency.amount(stake)}"
            net = game.payout(bet, stake, result.pay)
            yield Mistake(MistakeKind.INSURANCE_TOO_LARGE, did, rule, {bet.name: net})


def _taken_for_even_money(right: Settlement, offer: Offer) -> Iterator[Mistake]:
    """Paying an insured natural its stake, where the two bets do not come to that."""
    if not right.by_hand:
        return
    ranking = right.game.hands[PLAYER].ranking
    assert isinstance(ranking, PointsRanking)
    value = right.by_hand[0].hands[PLAYER]
    if not is_a_natural(ranking, value):
        return
    stake = right.history.wagers[offer.goes_with].stake
    if right.nets[offer.goes_with] + right.nets[offer.bet] == stake:
        return
    did = f"paid an insured {value.name} even money"
    rule = "Here the two bets do not come to even money, so each is settled by itself."
    yield Mistake(MistakeKind.EVEN_MONEY_PAID, did, rule, {offer.goes_with: stake, offer.bet: 0})
