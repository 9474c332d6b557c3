"""Certification and the referee."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, starmap
from pathlib import Path
from random import Random

from phevaluator._pheval import evaluate_6cards

import pitbook
from benchmarks.measure import PITBOOK, Row, call, imports, process
from rules.referee.dealing import deal_at_random
from rules.referee.settle import settle
from rules.referee.settlement import Round

ROUNDS, BATCHES = 40_000, 10


def rows(_: Path) -> Iterator[Row]:
    for game in ("three-card-poker", "three-card-rummy"):
        run = process([*PITBOOK, "certify", game, "--no-cache"])
        measured = f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
        met = run.ratio <= 2.5 and run.megabytes < 200
        yield Row(f"certify {game}", measured, run.against_imports, "2.5 x, 200 MB", met)
    yield _six_card_count()
    for game in ("three-card-poker", "three-card-rummy"):
        rate = _referee_rate(pitbook.load(game))
        yield Row(
            f"referee, {game}",
            f"{rate:,.0f} rounds/s",
            f"{rate * imports():,.0f} rounds in the imports' time",
            "40,000",
            rate > 40_000,
        )


def _six_card_count() -> Row:
    """phevaluator's C function is called straight from a C loop, which is its fastest use."""
    game = pitbook.load("three-card-poker-six-card-bonus")
    import certification.analysis.analyser  # noqa: F401 (so that importing NumPy is not timed)

    ours = call(lambda: pitbook.analyse(game, "six-card-bonus"), runs=1)
    ranks: Counter[int] = Counter()
    theirs = call(lambda: ranks.update(starmap(evaluate_6cards, combinations(range(52), 6))), 1)
    outcomes = pitbook.analyse(game, "six-card-bonus").outcomes
    paying = sum(outcome.combinations for outcome in outcomes if outcome.net > 0)
    # phevaluator numbers three of a kind and better from 1 to 2,467.
    assert paying == sum(count for rank, count in ranks.items() if rank <= 2467)
    ratio = f"{theirs / ours:.0f} x faster than phevaluator"
    return Row("Six Card Bonus count", f"{ours:.3f} s", ratio, "4 x", theirs >= 4 * ours)


def _referee_rate(game: pitbook.Game) -> float:
    """The quickest of some batches of fresh random deals, with every bet made and played."""
    rng = Random(1)
    stakes = dict.fromkeys(game.opening_bets, 1000)
    plays = [choice.name for choice in game.choices if not choice.folds]

    def batch() -> float:
        rounds = [Round(deal_at_random(game, rng), stakes, plays) for _ in range(ROUNDS)]
        return call(lambda: sum(settle(game, round).net_cents for round in rounds), runs=1)

    return ROUNDS / min(batch() for _ in range(BATCHES))
