"""Fair tables raise alerts no more often than an audit says, and unfair ones are still caught.

With FAIR_LOGS=400 and `-s`, these tests print the rates that docs/returns.md gives.
"""

# ruff: noqa: T201

import os
from bisect import bisect_left
from fractions import Fraction
from math import exp, lgamma, log
from random import Random

import pytest

from certification.analysis.analyser import Analyser
from tests.certification.audit import fair_tables
from tests.certification.audit.fair_tables import analyser_of, returns_of, win_and_loss

SIDES = ["red", "black"] * 3 + ["red"]
TRIPLES = ["triple 6"] * 3 + ["any-triple"] * 4
BOTH = ["ante", "pair-plus"]
# Unless FAIR_LOGS says how many, a slow test deals as many logs as hold this number of bets.
BETS_IN_A_SLOW_TEST = 1_000_000
MOST_LOGS = 400


def sic_bo(bets):
    return "sic-bo", lambda: fair_tables.wheel_or_dice("sic-bo", bets)


def roulette(bets):
    return "roulette-single-zero", lambda: fair_tables.wheel_or_dice("roulette-single-zero", bets)


def poker(seats, bets):
    return "three-card-poker", lambda: fair_tables.three_card_poker(seats, bets)


def dragon_7(seats):
    return "ez-baccarat", lambda: fair_tables.dragon_7(seats)


# The game, what makes its table, the rounds in a log, and whether those are enough for the band.
TABLES = {
    "dragon 7, one seat": (*dragon_7(1), 1200, True),
    "dragon 7, seven seats": (*dragon_7(7), 1200, True),
    "triple, one seat": (*sic_bo(["triple 6"]), 5500, True),
    "triple, seven seats": (*sic_bo(["triple 6"] * 7), 5500, True),
    "triple, short, one seat": (*sic_bo(["triple 6"]), 1000, False),
    "two triple bets, short, seven seats": (*sic_bo(TRIPLES), 1000, False),
    "two triple bets, seven seats": (*sic_bo(TRIPLES), 4000, True),
    "red, one seat": (*roulette(["red"]), 1000, True),
    "red and black, seven seats": (*roulette(SIDES), 1000, True),
    "ante and pair plus, one seat": (*poker(1, BOTH), 2000, True),
    "ante and pair plus, seven seats": (*poker(7, BOTH), 2000, True),
    "pair plus, short, seven seats": (*poker(7, ["pair-plus"]), 1000, False),
}
QUICK = [
    "dragon 7, seven seats",
    "red and black, seven seats",
    "two triple bets, short, seven seats",
]


def binomial(trials, chance, counts):
    """The chance that the number of successes is one of `counts`."""
    total = 0
    for k in counts:
        ways = lgamma(trials + 1) - lgamma(k + 1) - lgamma(trials - k + 1)
        total += exp(ways + k * log(chance) + (trials - k) * log(1 - chance))
    return total


def is_within_rate(count, logs, rate):
    """Whether a true rate of `rate` gives a count so high more than 1 time in 200."""
    return binomial(logs, rate, range(count, logs + 1)) > 1 / 200


def number_of_logs(table, rounds):
    if "FAIR_LOGS" in os.environ:
        return int(os.environ["FAIR_LOGS"])
    bets_in_a_round = sum(len(seat.round.stakes) for seat in table(Random(0)))
    return min(MOST_LOGS, BETS_IN_A_SLOW_TEST // (rounds * bets_in_a_round))


def check_fair_logs(name, analyser, table, rounds, enough, logs=None):
    logs = logs or number_of_logs(table, rounds)
    rng = Random(name)
    found = [returns_of(analyser, (table(rng) for _ in range(rounds))) for _ in range(logs)]
    alerts = sum(returns.alert for returns in found)
    in_10 = sum(returns.distance.chance <= 1 / 10 for returns in found)
    in_100 = sum(returns.distance.chance <= 1 / 100 for returns in found)
    print(f"\n{name}: {alerts} alerts in {logs}; {in_10} at 1 in 10; {in_100} at 1 in 100")
    assert {returns.rounds for returns in found} == {rounds}
    assert {returns.enough for returns in found} == {enough}
    assert is_within_rate(alerts, logs, 1 / 20 if enough else 1e-6)
    assert is_within_rate(in_10, logs, 1 / 10)
    assert is_within_rate(in_100, logs, 1 / 100)


@pytest.mark.parametrize(
    ("name", "logs"),
    [
        *((name, 12) for name in QUICK),
        *(pytest.param(name, None, marks=pytest.mark.slow, id=name) for name in TABLES),
    ],
)
def test_fair_logs(name, logs):
    game, make_table, rounds, enough = TABLES[name]
    check_fair_logs(name, analyser_of(game), make_table(), rounds, enough, logs)


@pytest.mark.slow
@pytest.mark.parametrize("seats", [1, 7])
def test_fair_logs_with_splits(variant, seats):
    analyser = Analyser(variant("deck: {decks: 2, remove: [2, 3, 4]}", extends="blackjack"))
    dealt = fair_tables.blackjack(analyser, seats, 20_000)
    print(f"\nas dealt: {float(returns_of(analyser, dealt).distance.deviations):.1f} deviations")

    def table(rng):
        return rng.choice(dealt)

    check_fair_logs(f"blackjack, {seats}", analyser, table, 1000, enough=True)
    assert not returns_of(analyser, dealt).alert
    assert returns_of(analyser, dealt, overpay=fair_tables.STAKE // 20).alert


def with_wins(game, bet, seats, rounds, wins):
    win, loss = win_and_loss(game, bet)
    return returns_of(
        analyser_of(game), [[win] * seats] * wins + [[loss] * seats] * (rounds - wins)
    )


DRAGON_7 = "ez-baccarat", "dragon-7", fair_tables.CHANCE_OF_DRAGON_7
TRIPLE = "sic-bo", "triple 6", 1 / 216


@pytest.mark.parametrize("seats", [1, pytest.param(7, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("bet", "rounds", "least", "most"),
    [
        pytest.param(DRAGON_7, 1000, 0, 1e-6, id="dragon 7, short"),
        pytest.param(DRAGON_7, 1200, 0.04, 0.06, id="dragon 7"),
        pytest.param(TRIPLE, 1000, 0, 1e-6, id="triple, short"),
        pytest.param(TRIPLE, 5500, 0.04, 0.06, id="triple"),
    ],
)
def test_the_exact_rate_of_alerts_on_a_bet_with_one_pay(bet, rounds, least, most, seats):
    game, name, chance = bet
    mean = round(rounds * chance)

    def alerts(wins):
        return with_wins(game, name, seats, rounds, wins).alert

    first_quiet = bisect_left(range(mean), True, key=lambda wins: not alerts(wins))
    first_high = mean + bisect_left(range(mean, 100), True, key=alerts)
    rate = binomial(rounds, chance, [*range(first_quiet), *range(first_high, rounds)])
    print(f"\n{name}, {rounds} rounds, {seats} seats: {rate:.3g}")
    assert least < rate < most


@pytest.mark.parametrize("wins", [0, 9, 12, 16, 25])
def test_a_chance_that_is_given_as_at_most_is_no_less_than_the_exact_tail(wins):
    game, name, chance = TRIPLE
    distance = with_wins(game, name, 7, 1000, wins).distance
    tail = binomial(1000, chance, range(wins, 1000) if wins else [0])
    assert distance.is_at_most
    assert tail < distance.chance < 40 * tail


def test_seven_stakes_on_one_shared_bet_are_one_stake():
    one, seven = (with_wins("ez-baccarat", "dragon-7", seats, 1200, 45) for seats in (1, 7))
    assert float(seven.half_band) == pytest.approx(float(one.half_band), rel=1e-9)
    assert seven.distance.chance == pytest.approx(one.distance.chance)
    assert not seven.is_estimated


@pytest.mark.parametrize("wins", [0, 9])
def test_a_thousand_rows_of_few_rounds_raise_no_alert(wins):
    returns = with_wins("ez-baccarat", "dragon-7", seats=7, rounds=143, wins=wins)
    assert returns.rounds == 143
    assert not returns.alert


@pytest.mark.parametrize(
    "name",
    [
        "red, one seat",
        pytest.param("red and black, seven seats", marks=pytest.mark.slow),
        pytest.param("ante and pair plus, seven seats", marks=pytest.mark.slow),
    ],
)
def test_five_points_too_much_are_caught_in_a_long_log(name):
    game, make_table, _, _ = TABLES[name]
    table = make_table()
    rng = Random(name)
    rounds = [table(rng) for _ in range(10_000)]
    fair = returns_of(analyser_of(game), rounds)
    overpay = fair.staked // sum(map(len, rounds)) // 20
    overpaid = returns_of(analyser_of(game), rounds, overpay)
    print(f"\n{name}: {float(overpaid.distance.deviations):.1f} standard deviations")
    assert overpaid.actual - fair.actual == Fraction(5, 100)
    assert overpaid.alert
