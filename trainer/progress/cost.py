"""What a trainee's mistakes would cost over real hands.

Drills deal rare and tricky rounds far more often than a table does. So each kind of outcome is
weighted by its exact probability, and within a common outcome the tricky rounds are weighted by
their share of a seeded sample of real play.
"""

import sqlite3
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.counting.errors import TooLargeError
from certification.playing.players import best_player
from certification.playing.rounds import one_of_each_bet, played_rounds
from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.comparing.fingerprint import fingerprint
from rules.model.game import Game
from rules.referee.outcomes import outcome_of
from trainer.dealing.traps import all_traps
from trainer.records.identity import Trainee

HANDS = 1000
LEAST_ANSWERS = 30
LEAST_COVERED = Fraction(9, 10)

_SAMPLE, _LEAST_SAMPLED = 1000, 30


class BetCost(NamedTuple):
    """Amounts are per HANDS real hands, of which the answers speak for the share `covered`."""

    answers: int
    covered: Fraction
    overpaid: Fraction
    underpaid: Fraction

    @property
    def enough(self) -> bool:
        return self.answers >= LEAST_ANSWERS and self.covered >= LEAST_COVERED


@dataclass
class _Errors:
    """Errors are in stakes."""

    answers: int = 0
    over: Fraction = Fraction(0)
    under: Fraction = Fraction(0)


def cost_of_mistakes(
    db: sqlite3.Connection,
    trainee: Trainee,
    game: Game,
    stake: Cents,
    resources: Resources = UNWATCHED,
) -> dict[str, BetCost]:
    """For each opening bet, from the seats that were settled under the game's present rules."""
    errors: dict[tuple[str, str, bool | None], _Errors] = defaultdict(_Errors)
    rows = db.execute(
        """
        SELECT bet, outcome, tricky, stake, count(*), sum(max(overpaid, 0)), -sum(min(overpaid, 0))
        FROM sittings JOIN games ON games.id = game JOIN payments ON sitting = sittings.id
        WHERE trainee = ? AND fingerprint = ? GROUP BY bet, outcome, tricky, stake
        """,
        (trainee.key, fingerprint(game)),
    ).fetchall()
    answers: Counter[str] = Counter()
    stable = {}
    with suppress(TooLargeError):
        for name in game.opening_bets if rows else ():
            for known in Analyser(game, resources).analyse(name).outcomes:
                stable[known.name] = known.key.stable
    for bet, outcome, tricky, staked, count, over, under in rows:
        outcome = stable.get(outcome, outcome)
        answers[bet] += count
        for each in (errors[bet, outcome, bool(tricky)], errors[bet, outcome, None]):
            each.answers += count
            each.over += Fraction(over, staked)
            each.under += Fraction(under, staked)
    weights = {}
    with suppress(TooLargeError):  # With no exact figures, the answers speak for no real hands.
        weights = _real_frequencies(Analyser(game, resources)) if answers else {}
    costs = {}
    for bet in game.opening_bets:
        seen = [
            (weight, errors[key])
            for key, weight in weights.items()
            if key[0] == bet and key in errors
        ]
        costs[bet] = BetCost(
            answers[bet],
            Fraction(sum(weight for weight, _ in seen)),
            HANDS
            * stake
            * Fraction(sum(weight * each.over / each.answers for weight, each in seen)),
            HANDS
            * stake
            * Fraction(sum(weight * each.under / each.answers for weight, each in seen)),
        )
    return costs


def _real_frequencies(analyser: Analyser) -> dict[tuple[str, str, bool | None], Fraction]:
    """By bet, outcome, and whether tricky. That is None for an outcome too rare to split."""
    game, traps = analyser.game, all_traps(analyser.game)
    sampled: Counter[tuple[str, str, bool]] = Counter()
    stakes = one_of_each_bet(game, lambda _: 100)
    for dealt in played_rounds(game, best_player(analyser, {}), stakes, _SAMPLE, Random(0)):
        tricky = any(trap.fits(dealt) for trap in traps)
        sampled.update(
            (game.bet(bet).kind, outcome_of(dealt, bet).stable, tricky) for bet in stakes
        )
    weights: dict[tuple[str, str, bool | None], Fraction] = defaultdict(Fraction)
    for bet in game.opening_bets:
        figures = analyser.analyse(bet)
        for outcome in figures.outcomes:
            split = {tricky: sampled[bet, outcome.key.stable, tricky] for tricky in (False, True)}
            total = sum(split.values())
            if total < _LEAST_SAMPLED:
                weights[bet, outcome.key.stable, None] += figures.probability(outcome)
                continue
            for tricky, count in split.items():
                weights[bet, outcome.key.stable, tricky] += (
                    figures.probability(outcome) * count / total
                )
    return weights
