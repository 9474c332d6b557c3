"""However a log is mangled, a mispay in it is never passed, and a fair table is not accused.

MANGLINGS=2000 runs that many seeds for each game.
"""

import os
from decimal import Decimal
from random import Random

import pytest

from certification.audit.auditor import audit_log
from rules.basics.errors import InputError
from rules.loading.loader import load_game
from tests.certification.audit.clean_logs import CLEAN_LOGS
from tests.certification.audit.mangling import mangle

QUICK = range(20)
LONG = range(len(QUICK), int(os.environ.get("MANGLINGS", "150")))

each_log = pytest.mark.parametrize("log", CLEAN_LOGS, ids=lambda log: log.game)
some_seeds = pytest.mark.parametrize(
    "seeds",
    [pytest.param(QUICK, id="quick"), pytest.param(LONG, id="long", marks=pytest.mark.slow)],
)


def audit_or_refusal(game, path, resources):
    try:
        return audit_log(game, path, resources)
    except InputError as error:
        return error


def plant_a_mispay(row, random):
    """Changes a row's net, and gives the cents by which it is now overpaid."""
    right = Decimal(row["net"])
    slips = {right + 5, right - 25, right + Decimal("0.50"), right + 500, -right, right * 1000}
    logged = random.choice(sorted((slips | {Decimal(0)}) - {right}))
    row["net"] = str(logged)
    return int(100 * (logged - right))


def with_a_mispay(log, seed, *, harmless_only):
    random = Random(f"{log.game} {seed}")
    rows = log.rows()
    target = random.choice(rows)
    overpaid = plant_a_mispay(target, random)
    return overpaid, *mangle(log, rows, target, random, harmless_only=harmless_only)


def without_a_mispay(log, seed):
    random = Random(f"clean {log.game} {seed}")
    rows = log.rows()
    return mangle(log, rows, random.choice(rows), random, harmless_only=True)


@each_log
def test_the_clean_log_passes(log, write, warm):
    audit = audit_log(load_game(log.game), write(log.text, "log.csv"), warm)
    assert audit.passed
    assert audit.settled == 8


@each_log
@some_seeds
def test_a_mispay_is_never_passed(log, seeds, warm):
    game = load_game(log.game)
    found = 0
    for seed in seeds:
        overpaid, path, changes = with_a_mispay(log, seed, harmless_only=False)
        audit = audit_or_refusal(game, path, warm)
        if not isinstance(audit, InputError):
            assert not audit.passed, (seed, changes)
            found += overpaid in [mispay.logged - mispay.correct for mispay in audit.mispays]
    # To refuse every log would be safe too, and of no use.
    assert found > len(seeds) / 3


@pytest.mark.slow
@each_log
@some_seeds
def test_a_fair_table_is_never_accused(log, seeds, warm):
    game = load_game(log.game)
    passed = 0
    for seed in seeds:
        path, changes = without_a_mispay(log, seed)
        audit = audit_or_refusal(game, path, warm)
        if isinstance(audit, InputError):
            assert path.name in str(audit), (seed, changes)
            continue
        if audit.mispays:
            # One row cannot show that an unknown column holds stakes, so a warning names it.
            assert len(audit.mispays) == 1, (seed, changes)
            assert any("einsatz" in name.lower() for name in audit.ignored_amounts), seed
        assert audit.impossible == [], (seed, changes)
        assert all(problem.why for problem in audit.rejected), (seed, changes)
        if audit.passed:
            assert audit.settled == 8, (seed, changes)
            passed += 1
    assert passed > len(seeds) / 3
