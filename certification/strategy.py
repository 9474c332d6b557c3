"""Strategies: best play, and the simple ways of playing that people follow."""

from dataclasses import dataclass, replace
from math import lcm

import numpy as np

from certification.counting.draws import Array, count_type
from certification.counting.facts import Positions
from certification.counting.grading import grade
from certification.pricing import Pricer
from rules.errors import InputError
from rules.game import Choice, Decision, Game, Hand
from rules.rankings.names import parse_threshold, threshold_text
from rules.rankings.points import PointsRanking


@dataclass(frozen=True)
class Strategy:
    """`picks[position]` is an index into `choices`. `hand` is the one that the player holds."""

    positions: Positions
    hand: Hand | None
    choices: tuple[Choice, ...]
    picks: Array


def best_play(decision: Decision, pricer: Pricer) -> Strategy:
    """In each position, the choice with the greatest mean result."""
    # argmax takes the first of equals, which this order makes the smaller wager.
    choices = sorted(decision.choices.values(), key=lambda c: (c.times, not c.folds, c.name))
    game, positions, counts = pricer.game, pricer.tally.positions, pricer.tally.counts
    nets = [[pricer.price(n, choice).net for choice in choices] for n in range(counts.shape[1])]
    scale = lcm(*(net.denominator for row in nets for net in row))
    whole = [[int(net * scale) for net in row] for row in nets]
    kind = count_type(int(counts.sum(axis=1).max()) * max(abs(n) for row in whole for n in row))
    worth: Array = counts.astype(kind) @ np.array(whole, dtype=kind)
    first = [game.hands[game.showdown.first]] if game.showdown else []
    hand = next(filter(positions.holds, [*first, *game.hands.values()]), None)
    return Strategy(positions, hand, tuple(choices), worth.argmax(axis=1))


def simple_plays(game: Game, best: Strategy, threshold: str | None) -> dict[str, Strategy]:
    """Never folding, and staying in from a threshold: the one given, or else the qualifier."""
    folds = [choice.folds for choice in best.choices]
    if threshold and (all(folds) or not any(folds) or not best.hand):
        raise InputError(f"{game.name} has no fold that a threshold could decide.")
    if all(folds) or not any(folds):
        return {}
    stay, fold = folds.index(False), folds.index(True)
    plays = {
        f"never {best.choices[fold].name}": replace(best, picks=np.full(len(best.picks), stay))
    }
    showdown, hand = game.showdown, best.hand
    least = showdown.qualifier if showdown and hand and hand.name == showdown.first else None
    least = parse_threshold(threshold, hand.ranking) if threshold and hand else least
    if hand and least:
        meets = grade(hand.ranking, best.positions.of(hand.places), [least])[1][0]
        link = " with" * isinstance(hand.ranking, PointsRanking)
        name = f"{best.choices[stay].name}{link} {threshold_text(least)}"
        plays[name] = replace(best, picks=np.where(meets, stay, fold))
    return plays
