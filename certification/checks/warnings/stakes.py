"""Warnings about what a bet wins at the stakes that the table allows."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import lcm

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from rules.basics.errors import Fault
from rules.basics.money import Cents, as_decimal
from rules.basics.numbers import percent
from rules.equipment.chips import can_be_made
from rules.model.bets import Bet, Role
from rules.model.caps import counts_towards_caps
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, Pay, pay_words, prize_of

_WHOLE_UNIT = 100
# How many stakes above the least are tried against the chips.
_MORE_STAKES = 10
# How many stakes are priced in the search for one at which rounding favours the player.
_MOST_STAKES_PRICED = 2_000


def cap_below_top_award(game: Game, bet: Bet) -> Iterator[Fault]:
    money = game.currency.amount
    stake = _least_stake(game, bet)
    if not bet.cap or not stake:
        return

    def award_at(pay: Pay) -> Cents:
        if prize_of(pay):
            return game.payout(replace(bet, cap=None), stake, pay)
        return game.rounding.net(stake, pay)

    # Odds grow with the stake and a prize does not, so the greatest pay may not win the most.
    top_pay = max(bet.pays(), key=lambda pay: (award_at(pay), pay), default=LOSES)
    award = award_at(top_pay)
    if award > bet.cap:
        yield game.origin.fault(
            f"The {bet.label} cap of {money(bet.cap)} is below its top award at the minimum bet: "
            f"{money(stake)} at {pay_words(top_pay)} is {money(award)}. Raise the cap to that, "
            "or lower the pay.",
            bet.cap_location,
        )


def shared_cap_below_top_award(game: Game, bet: Bet) -> Iterator[Fault]:
    """A pay that the cap on a hand or on the table lets no player have in full."""
    stake = _least_stake(game, bet)
    if not game.caps or not stake:
        return
    top_pay = max(filter(counts_towards_caps, bet.pays()), default=LOSES)
    award = game.payout(bet, stake, top_pay)
    if award > game.caps.alone:
        money = game.currency.amount
        yield game.origin.fault(
            f"A seat wins {money(game.caps.alone)} at most, which is below the top award of the "
            f"{bet.label} at the minimum bet: {money(stake)} at {pay_words(top_pay)} is "
            f"{money(award)}. Raise the cap to that, or lower the pay."
        )


def rounding_gives_the_edge(analyser: Analyser, opening: Bet) -> Iterator[Fault]:
    """A bet's figures leave rounding out, so they hide a stake at which it favours the player."""
    game = analyser.game
    money = game.currency.amount
    if opening.stake:
        return  # Prizes are never rounded up, and do not grow with the stake.
    rounds_commission = any(bet.commission for bet in game.counted_with(opening.name))
    if game.rounding.direction == "down" and not rounds_commission:
        return
    figures = analyser.analyse(opening.name)
    if figures.house_edge < 0:
        return
    stakes = _stakes_that_round_differently(game, opening, figures)
    most_gained = _most_that_rounding_adds(game, figures)
    for stake in stakes[:_MOST_STAKES_PRICED]:
        if stake * figures.house_edge >= most_gained:
            break
        edge = figures.at_stake(game, stake).house_edge
        if edge < 0:
            yield game.origin.fault(
                f"Rounding gives the player the edge on a {money(stake)} {opening.label} bet: "
                f"the house loses {percent(-edge)} of it. Round in the house's favour, or to a "
                "smaller chip."
            )
            return
    if stakes[_MOST_STAKES_PRICED:]:
        yield game.origin.fault(
            f"It is not known whether rounding gives the player the edge on the {opening.label} "
            f"bet at {money(stakes[_MOST_STAKES_PRICED])} or more: too many stakes round "
            "differently. Round in the house's favour, or set a lower maximum."
        )


def _most_that_rounding_adds(game: Game, figures: Figures) -> Fraction:
    """A ceiling on the cents that rounding adds to the player's mean net, at any stake."""
    cents = Fraction(0)
    for outcome in figures.outcomes:
        for part in outcome.parts:
            commission = game.bets[part.bet].commission
            if part.pay == LOSES and part.stood_to_win is None:
                continue
            rounded_by = 0 if game.rounding.direction == "down" else game.rounding.chip
            if commission:
                rounded_by += (commission.rounding or game.rounding).chip
            cents += figures.probability(outcome) * rounded_by
    return cents


def _stakes_that_round_differently(game: Game, opening: Bet, figures: Figures) -> range:
    """The allowed stakes, as far as the point where rounding only repeats itself.

    Past it, rounding adds the same cents as at some smaller stake, and the house's edge takes more.
    """
    step = _smallest_betting_chip(game)
    period = step
    for outcome in figures.outcomes:
        for part in outcome.parts:
            period = lcm(period, _stake_paid_exactly(game, game.bets[part.bet], part.pay))
    least = _least_stake(game, opening) or step
    # The first period may differ from the rest, since no more than the stake is ever handed back.
    most = least + 2 * period
    if opening.limits.maximum:
        most = min(most, opening.limits.maximum)
    return range(least, most + 1, step)


def stake_paid_in_full(game: Game, figures: Figures) -> Cents:
    """The least stake at which no pay and no commission of a bet needs rounding."""
    chip = game.rounding.chip
    stake = chip
    for outcome in figures.outcomes:
        for part in outcome.parts:
            stake = lcm(stake, part.pay.denominator * chip)
            commission = game.bets[part.bet].commission
            if commission and part.pay > 0:
                its_chip = commission.rounding.chip if commission.rounding else chip
                stake = lcm(stake, commission.share(part.pay).denominator * its_chip)
    return stake


def _stake_paid_exactly(game: Game, bet: Bet, pay: Pay) -> Cents:
    """A stake at which neither this pay nor the commission on it needs rounding."""
    chip = game.rounding.chip
    if not bet.commission:
        return pay.denominator * chip
    if bet.commission.rounding:
        chip = lcm(chip, bet.commission.rounding.chip)
    return pay.denominator * bet.commission.rate.denominator * chip


def wins_that_chips_cannot_make(game: Game, bet: Bet) -> Iterator[Fault]:
    """For each pay, the first likely stake whose win the house's chips cannot make."""
    stakes = _likely_stakes(game, bet)
    # A prize is paid exactly, in cash where the chips cannot make it.
    odds = [pay for pay in bet.pays() if pay > PUSH and not prize_of(pay)]
    for pay in dict.fromkeys(odds):
        for stake in stakes:
            if not can_be_made(game.payout(bet, stake, pay), game.procedure.chips):
                yield _chips_fault(game, bet, stake, pay)
                break


def refunds_that_chips_cannot_make(game: Game, bet: Bet) -> Iterator[Fault]:
    """For the bet of a turn, the first likely stake whose part that is not lost cannot be made."""
    money = game.currency.amount
    if not game.is_settled_by_hand(bet):
        return
    for pay in dict.fromkeys(bet.pays()):
        if not LOSES < pay < PUSH:
            continue
        for stake in _likely_stakes(game, bet):
            handed_back = stake + game.payout(bet, stake, pay)
            if not can_be_made(handed_back, game.procedure.chips):
                finding = (
                    f"A {money(stake)} {bet.label} bet that {pay_words(pay)} gets "
                    f"{money(handed_back)} back, which the chips cannot make."
                )
                message = f"{finding} Add a smaller chip, or {_how_to_round(game)}."
                yield game.origin.fault(message).printed_as(finding)
                break


def _how_to_round(game: Game) -> str:
    smallest_chip = as_decimal(game.procedure.chips[0].cents)
    return f'round with "payouts: {{smallest-chip: {smallest_chip}}}"'


def _chips_fault(game: Game, bet: Bet, stake: Cents, pay: Pay) -> Fault:
    money = game.currency.amount
    finding = (
        f"A {money(stake)} {bet.label} bet at {pay_words(pay)} wins "
        f"{money(game.payout(bet, stake, pay))}, which the chips cannot make."
    )
    message = f"{finding} Change the pay, or {_how_to_round(game)}."
    locations = [line.location for line in bet.lines() if line.pay == pay and not line.prize]
    return game.origin.fault(message, bet.pays_at, *locations).printed_as(finding)


def _likely_stakes(game: Game, bet: Bet) -> range:
    """The least stake, and the next few above it that the table allows."""
    step = _smallest_betting_chip(game)
    least = _least_stake(game, bet)
    if least is None:
        least = step
    most = least + _MORE_STAKES * step
    if bet.limits.maximum:
        most = min(most, bet.limits.maximum)
    return range(least, most + 1, step)


def _smallest_betting_chip(game: Game) -> Cents:
    """The smallest chip that is worth about a dollar or more. With none, the largest chip."""
    chips = game.procedure.chips
    for chip in chips:
        if chip.cents >= _WHOLE_UNIT * game.scale:
            return chip.cents
    return chips[-1].cents


def _least_stake(game: Game, bet: Bet) -> Cents | None:
    """What is on a bet when its opening bet is at the table's minimum. None with no minimum."""
    minimum = game.bet(bet.opened_by).limits.minimum
    if not minimum:
        return None
    if bet.role is not Role.RAISE:
        return minimum
    multiples = []
    for choice in game.choices:
        if choice.raises and choice.raises.bet == bet.name:
            multiples.append(choice.raises.times)
    return minimum * min(multiples)
