"""The return of a log of runs. The means and variances are worked out by hand from the 36 rolls."""

import os
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from certification.audit.runs.returns import RollLedger
from rules.basics.errors import InputError
from rules.referee.runs.rolling import roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import empty_table
from tests.support import GAMES

CRAPS = GAMES["craps"]
HEADER = "round,seat,roll,events,net\n"
FAIR_LOGS = int(os.environ.get("FAIR_LOGS", "20"))


@pytest.fixture
def audit(run):
    def audit_of(text):
        Path("log.csv").write_text(text)
        return run("audit", "craps", "log.csv", "--format", "json").json

    return audit_of


def half_band(returns):
    low, high = map(float, returns["band"])
    return (high - low) / 2


def test_seats_on_one_roll_swing_as_one(audit):
    # Any Seven nets 4 one time in six, and else -1: its mean is -1/6 and its variance 125/36.
    returns = audit(HEADER + "1,1,3 4,any-seven=5,20\n1,2,3 4,any-seven=10,40\n")["return"]
    assert (returns["rounds"], returns["staked"]) == (1, "15.00")
    assert (returns["actual"], returns["theoretical"]) == ("5", "5/6")
    assert half_band(returns) == pytest.approx(1.96 * (125 / 36) ** 0.5, rel=1e-4)


def test_seats_on_opposite_sides_cancel(audit):
    # Only a 12 moves any money, when the pass loses and the don't pass pushes.
    returns = audit(HEADER + "1,1,3 4,pass=10,10\n1,2,3 4,dont-pass=10,-10\n")["return"]
    assert returns["theoretical"] == "71/72"
    assert half_band(returns) == pytest.approx(1.96 * 35**0.5 / 72, rel=1e-4)


@pytest.mark.parametrize("idle", ["", "2,1,1 1,,0\n3,1,4 4,,0\n"])
def test_rolls_that_change_nothing_do_not_count(audit, idle):
    # The come-out wins 8 ways and loses 4 in 36. The 6 then wins 5 ways and loses 6.
    returns = audit(HEADER + f"1,1,3 3,pass=10,0\n{idle}4,1,2 4,,10\n")["return"]
    assert returns["rounds"] == 2
    assert Fraction(returns["theoretical"]) == 1 + Fraction(4, 36) - Fraction(1, 11)


@pytest.mark.parametrize(
    ("log", "why"),
    [
        (HEADER + "1,1,3 4,pass=5,\n2,1,1 1,pass=5,-5\n", "some rows were not settled"),
        (HEADER + "1,1,3 3,pass=5,0\n", "no bet was settled"),
        ("round,events,net\n1,pass=5; roll 3 4,5\n1,pass=6; roll 3 4,6\n", "two runs have one"),
    ],
)
def test_a_return_that_is_not_checked_has_its_reason(audit, log, why):
    found = audit(log)
    (gap,) = found["not_checked"]
    assert found["return"] is None
    assert gap["why"].startswith(why)


@pytest.mark.parametrize("first_stake", [5, 300], ids=["by the band", "by the bound"])
def test_dice_that_favour_the_seven_fail_a_log_that_was_paid_rightly(audit, first_stake):
    rows = [f"0,1,2 3,any-seven={first_stake},-{first_stake}\n"]
    for number in range(1, 1201):
        dice, net = ("3 4", 20) if number % 2 else ("2 3", -5)
        rows.append(f"{number},1,{dice},any-seven=5,{net}\n")
    found = audit(HEADER + "".join(rows))
    assert (found["passed"], found["mispays"], found["return"]["alert"]) == (False, [], True)
    assert found["return"]["enough"] == (first_stake == 5)
    assert not any("paytable" in note for note in found["return"]["notes"])


INSIDE = {"place 5": 10, "place 6": 12, "place 8": 12, "place 9": 10}
COMING = {"pass": 10, "pass-odds": 30, "come": 10, "come-odds 6": 30, "come-odds 8": 30}
# The stakes that each seat keeps up, and whether they double after a loss.
TABLES = {
    "pass": ([{"pass": 10}], False),
    "pass, come and odds": ([COMING], False),
    "three seats": ([COMING, INSIDE, {"dont-pass": 10, "field": 5, "hard 8": 5}], False),
    "pass and fire": ([{"pass": 10, "fire": 5}], False),
    "twelve": ([{"twelve": 5}], False),
    "doubling on the field": ([{"field": 1}], True),
}


def fair_returns(seats, doubles, rng, rolls=3000):
    ledger, tables, times = RollLedger(), [empty_table(CRAPS)] * len(seats), 1
    for _ in range(rolls):
        faces = tuple(rng.choices(CRAPS.device.contents, k=2))
        met = []
        for table, stakes in zip(tables, seats, strict=True):
            for bet in (bet for bet in stakes if bet not in table.standing):
                try:
                    table = set_stake(table, bet, 100 * stakes[bet] * times).table
                except InputError:
                    continue  # It cannot be made at this roll.
            met.append(roll(table, faces))
            ledger.add_money(met[-1].net_cents, 0)
        ledger.add_roll(met)
        tables = [rolled.after for rolled in met]
        times = 2 * times if doubles and met[0].net_cents < 0 and times < 512 else 1
    return ledger.returns(was_paid_rightly=True)


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_false_alarms_are_no_commoner_than_is_stated(name):
    logs = [fair_returns(*TABLES[name], Random(seed)) for seed in range(FAIR_LOGS)]
    alerts = sum(returns.alert for returns in logs)
    by_the_band = sum(returns.enough for returns in logs)
    print(f"\n{name}: {by_the_band} of {FAIR_LOGS} held to the band, {alerts} alerts")  # noqa: T201
    # Three standard deviations above 1 in 20.
    assert alerts <= FAIR_LOGS / 20 + 3 * (FAIR_LOGS * 19 / 400) ** 0.5
    assert not any(returns.beyond_chance for returns in logs)
