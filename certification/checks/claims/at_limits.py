"""Finds a claimed edge that a cap or rounding makes untrue at the table's own limits."""

from collections.abc import Sequence
from dataclasses import replace

from certification.analysis.analyser import Analyser
from certification.checks.verdict import Cause, Reason
from certification.checks.warnings.stakes import stake_paid_in_full
from rules.basics.money import Cents, as_decimal
from rules.basics.numbers import percent
from rules.model.bets import Bet
from rules.model.claims import FigureClaim


def why_untrue_at_the_limits(
    analyser: Analyser, bet: Bet, general: Sequence[FigureClaim], staked: Sequence[FigureClaim]
) -> Reason | None:
    """A warning, unless the edge at each of the bet's limits is one that has been claimed.

    `general` are true claims of the edge before caps and rounding. `staked` are true claims of it
    at stakes where those change it.
    """
    money = analyser.game.currency.amount
    claimed_stakes = {claim.stake for claim in staked}
    # Each finding, with how to mend it.
    gaps: dict[str, str] = {}
    for stake in dict.fromkeys(_stakes_at_the_limits(analyser, bet)):
        if stake and stake not in claimed_stakes and not _hold_at(analyser, bet, general, stake):
            edge = percent(analyser.analyse(bet.name, {bet.name: stake}).house_edge)
            finding = f"At its limit of {money(stake)} the house edge is {edge}"
            gaps[finding] = f'claim that too, with "stake: {as_decimal(stake)}"'
    is_capped = any(part.cap for part in analyser.game.counted_with(bet.name))
    is_cap_claimed = any(_is_cut_by_a_cap(analyser, claim) for claim in staked)
    if is_capped and not bet.limits.maximum and not is_cap_claimed:
        finding = "It has a cap and no maximum, so the house edge grows with the stake"
        gaps[finding] = 'set a maximum, or claim the edge at a "stake" where the cap applies'
    if not gaps:
        return None
    lack = f"The {bet.label} bet's edge is claimed before caps and rounding, which change it."
    with_advice = " ".join(f"{finding}: {advice}." for finding, advice in gaps.items())
    on_paper = " ".join(f"{finding}." for finding in gaps)
    return Reason(Cause.EDGE_NOT_CLAIMED, f"{lack} {with_advice}", f"{lack} {on_paper}")


def _is_cut_by_a_cap(analyser: Analyser, claim: FigureClaim) -> bool:
    """Whether a bet's own cap cuts some win at the claim's stake. Rounding alone does not count."""
    if not claim.stake:
        return False
    game = analyser.game
    for outcome in analyser.figures_for(claim).outcomes:
        for part in outcome.parts:
            bet = game.bets[part.bet]
            if bet.cap:
                in_full = game.payout(replace(bet, cap=None), part.units * claim.stake, part.pay)
                if in_full > bet.cap:
                    return True
    return False


def _stakes_at_the_limits(analyser: Analyser, bet: Bet) -> tuple[Cents | None, Cents | None]:
    """The least and the most that is staked.

    Where bets last, one limit serves many pays, and players keep to the stakes that are paid in
    full: $12 on a bet at 7 to 6, at a $10 table. So those are taken, if the limits allow any.
    """
    limits = bet.limits
    if not analyser.game.has_runs or not (limits.minimum or limits.maximum):
        return limits.minimum, limits.maximum
    unit = stake_paid_in_full(analyser.game, analyser.analyse(bet.name))
    least = limits.minimum and limits.minimum + -limits.minimum % unit
    most = limits.maximum and limits.maximum - limits.maximum % unit
    if most == 0 or not limits.allow(least or most or unit):
        return limits.minimum, limits.maximum
    return least, most


def _hold_at(analyser: Analyser, bet: Bet, claims: Sequence[FigureClaim], stake: Cents) -> bool:
    """Whether the claims are true, to their own digits, with caps and rounding at this stake."""
    plain = analyser.analyse(bet.name)
    # Best play is slow to find again, and most stakes change no pay.
    if plain.at_stake(analyser.game, stake).house_edge == plain.house_edge:
        return True
    for claim in claims:
        figures = analyser.at(claim.meter, claim.players).analyse(bet.name, {bet.name: stake})
        if not figures.reproduces(claim):
            return False
    return True
