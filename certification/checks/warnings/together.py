"""Warnings that a player gains by making side bets with the main bet, and playing for them all."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from certification.analysis.analyser import Analyser
from certification.analysis.together import JointResult, Obstacle, Staking, Together
from rules.basics.errors import Fault
from rules.basics.numbers import percent
from rules.basics.words import listing
from rules.model.bets import Bet


def side_bets_played_for(analyser: Analyser, opening: Bet) -> Iterator[Fault]:
    """For a side bet, any warning about it with the main bet. For the main bet, about several."""
    if pair := analyser.side_bets.pair(opening.name):
        yield from _fault_in(analyser, pair)
    if analyser.game.decides(opening):
        for together in analyser.side_bets.several:
            yield from _fault_in(analyser, together)


def warnings_about(sets: Iterable[Together]) -> list[str]:
    """A sentence for each set of bets that is not known to be safe."""
    return list(filter(None, map(warning_about, sets)))


def _fault_in(analyser: Analyser, together: Together) -> Iterator[Fault]:
    """The warning for some bets together, unless one of them has its own for the player's edge."""
    message = warning_about(together)
    if message is None:
        return
    if together.gains:
        for bet in (together.main, *together.sides):
            if analyser.analyse(bet.name).house_edge < 0:
                return
    locations = []
    for bet in (*together.sides, together.main):
        locations += [bet.pays_at, *(line.location for line in bet.lines())]
    yield analyser.game.origin.fault(message, *locations)


def warning_about(together: Together) -> str | None:
    """None where the bets were solved together, and the player does not come out ahead."""
    bets = listing(bet.label for bet in (together.main, *together.sides))
    if together.obstacle:
        return (
            f"The {bets} bets cannot be counted together: {_cause(together.obstacle)}. So it is "
            "not known whether a player who plays for them together comes out ahead."
        )
    if not together.gains:
        return None
    results = " ".join(result_in_words(together, gain) for gain in together.gains)
    if all(gain.staking is Staking.ALONE for gain in together.gains):
        return f"The player has the edge on the {together.sides[0].label} bet. {results}"
    return f"The player has the edge on the {bets} bets, by playing for them together. {results}"


def result_in_words(together: Together, result: JointResult) -> str:
    """A sentence on who wins how much, at which stakes."""
    main = together.main.label
    side = together.sides[0].label
    staked = sum(result.stakes.values())
    winner = "the player gains" if result.net > 0 else "the house wins"
    match result.staking:
        case Staking.EQUAL:
            stakes = "At equal stakes"
            if not together.allows_equal_stakes:
                stakes += ", which the limits do not allow"
            return f"{stakes}, {winner} {percent(abs(result.net))} of the {main} bet."
        case Staking.AT_LIMITS:
            share = f"{percent(abs(result.net) / staked)} of the {together.currency.amount(staked)}"
            return f"With {_stakes_in_words(together, result)}, {winner} {share}."
        case Staking.BEFORE_CAPS:
            share = f"{percent(abs(result.net) / staked)} of the {together.currency.amount(staked)}"
            return (
                f"With {_stakes_in_words(together, result)}, only caps and rounding keep the "
                f"player from gaining {share}, and at other stakes they may not."
            )
        case Staking.UNBOUNDED:
            return (
                f"No limit holds the {side} bet to a multiple of the {main} bet. As it grows, "
                f"{winner} ever nearer {percent(abs(result.net))} of it, before any cap."
            )
        case Staking.ALONE:
            return f"With no {main} bet, {winner} {percent(abs(result.net))} of the {side} bet."
        case _:
            assert_never(result.staking)


def _stakes_in_words(together: Together, result: JointResult) -> str:
    bets = (together.main, *together.sides)
    return listing(
        f"{together.currency.amount(result.stakes[bet.name])} on {bet.label}" for bet in bets
    )


def _cause(obstacle: Obstacle) -> str:
    match obstacle:
        case Obstacle.TOO_LARGE:
            return "they have too many deals, and no shortcut suits them all"
        case Obstacle.TURN:
            return "a turn, or a bet that is offered, is solved for one bet at a time"
        case Obstacle.UNPAID:
            return "some way of playing leads to a hand that has no pay"
        case Obstacle.TOO_MANY_BETS:
            return "there are too many ways to choose among them"
        case _:
            assert_never(obstacle)
