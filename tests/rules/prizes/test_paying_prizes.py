"""What the referee pays for prizes, shares of a meter and envy."""

import copy
import pickle
from decimal import Decimal

import pytest

import pitbook
from rules.model.pays import pay_text
from tests.rules.prizes.progressives import STUD, THREE_CARD, seat, variant

ROYALS = ["Ah Kh Qh Jh Th", "As Ks Qs Js Ts"]
STRAIGHT_FLUSHES = ["5h 6h 7h 8h 9h", "2s 3s 4s 5s 6s"]
QUADS = "3c 3d 3h 3s 8c"


@pytest.mark.parametrize(("stake", "net"), [(1, 499), (5, 495), (500, 0), (600, -100)])
def test_a_prize_is_the_same_money_on_any_stake(stake, net):
    settled = seat(pitbook.load(THREE_CARD), "Ah Kh Qh", progressive=stake)
    assert settled.bets["progressive"].net == net
    assert settled.why("progressive") == f"mini royal: pays $500 in place of the ${stake} stake"
    assert bool(settled.warnings) == (stake != 1)


def test_a_prize_is_not_rounded_to_the_chips(write):
    game = variant(write, "payouts: {smallest-chip: 5, round: up}")
    settled = seat(pitbook.at_meter(game, "1234.56"), "As Ks Qs", progressive=1)
    assert settled.bets["progressive"].net == Decimal("1233.56")


def test_a_share_of_a_meter_in_yen_is_whole(write):
    prizes = "{four of a kind: ¥500, full house: ¥100, flush: ¥50}"
    in_yen = variant(write, f"currency: JPY\npaytables: {{progressive: {prizes}}}", STUD)
    game = pitbook.at_meter(in_yen, 123_459)
    assert seat(game, STRAIGHT_FLUSHES[0], progressive=1).bets["progressive"].net == 12_344


def test_a_bets_own_cap_cuts_a_prize_and_says_so(write):
    settled = seat(variant(write, "bets: {progressive: {cap: 300}}"), "Ah Kh Qh", progressive=1)
    assert settled.bets["progressive"].net == 300
    assert settled.why("progressive").endswith("capped at $300")


def test_a_bet_with_its_own_pay_can_win_the_meter(write):
    game = variant(
        write,
        "bets:\n  trips: {stake: 2, after-fold: live, when: player has three of a kind, "
        "pays: 50% of meter, meter: {seed: 100, contribution: 5%, fixed-prizes: off the meter}}",
        "three-card-poker",
    )
    assert seat(pitbook.at_meter(game, 301), "8s 8h 8d", trips=2).bets["trips"].net == 148.5


def test_a_prize_is_still_one_when_it_is_copied_or_sent_to_another_process():
    pay = pitbook.load(THREE_CARD).paytables["progressive"].table.lines[0].pay
    for again in (copy.copy(pay), copy.deepcopy(pay), pickle.loads(pickle.dumps(pay))):
        assert pay_text(again) == "100% of meter"
        assert again == 999


@pytest.mark.parametrize(
    ("rule", "hands", "prizes", "after"),
    [
        ("in turn", ROYALS, [100_000, 10_000], 10_000),
        ("in turn", STRAIGHT_FLUSHES, [10_000, 9_000], 81_000),
        ("in turn", [STRAIGHT_FLUSHES[0], ROYALS[1]], [10_000, 90_000], 10_000),
        ("in turn", [QUADS, STRAIGHT_FLUSHES[0]], [500, 10_000], 89_500),
        ("share", ROYALS, [50_000, 50_000], 10_000),
        ("share", STRAIGHT_FLUSHES, [10_000, 10_000], 80_000),
        ("share", [STRAIGHT_FLUSHES[0], ROYALS[1]], ["9090.90", "90909.09"], 10_000),
    ],
)
def test_several_winners_of_one_meter(write, rule, hands, prizes, after):
    game = variant(write, f"bets: {{progressive: {{meter: {{several-winners: {rule}}}}}}}", STUD)
    game = pitbook.at_meter(game, 100_000)
    table = pitbook.settle_table([seat(game, hand, progressive=1) for hand in hands])
    # Each has lost an Ante of 5 and given up a stake of 1.
    assert [each.net + 6 for each in table.seats] == list(map(Decimal, prizes))
    assert table.meter == after


def test_envy_on_a_bet_at_odds_needs_its_least_stake_and_no_bet_by_the_holder(write):
    game = variant(
        write,
        "bets: {pair-plus: {after-fold: live, envy: {paytable: envy, from-stake: 5}}}\n"
        "paytables: {envy: {straight flush: $20, three of a kind: $5}}",
        "three-card-poker",
    )
    seats = [
        seat(game, "5h 6h 7h"),
        seat(game, "8s 8h 8d", **{"pair-plus": 5}),
        seat(game, "9s 3h Kd", **{"pair-plus": 5}),
        seat(game, "9d 3c Kh", **{"pair-plus": 4}),
    ]
    table = pitbook.settle_table(seats)
    assert [each.envy_won for each in table.seats] == [0, 20, 25, 0]
    assert [each.net for each in table.seats] == [-5, 165, 15, -9]
    assert table.meter is None


def test_envy_leaves_a_table_that_is_paid_by_its_best_line_in_that_order(write):
    game = variant(
        write,
        "bets: {six-card-bonus: {envy: {paytable: envy}}}\n"
        "paytables:\n  envy: {royal flush: $50}\n"
        "  six-card-bonus: {paid-by: best line, flush: 2 to 1}",
        "three-card-poker-six-card-bonus",
    )
    straight_and_flush = {"player": "5h 6h 7h", "dealer": "8h 9c Kh"}
    assert pitbook.settle(game, straight_and_flush, {"six-card-bonus": 5}).net == 50


def test_envy_on_cards_that_a_seat_left_out_is_refused(write):
    game = variant(
        write,
        "bets: {six-card-bonus: {envy: {paytable: envy}}}\npaytables: {envy: {flush: $50}}",
        "three-card-poker-six-card-bonus",
    )
    no_dealer = pitbook.settle(game, {"player": "5h 6h 7h"}, {"pair-plus": 5})
    with pytest.raises(pitbook.InputError, match="dealer"):
        pitbook.settle_table([no_dealer, seat(game, "9s 3h Kd", **{"six-card-bonus": 5})])


def test_seats_that_one_deal_could_not_give_are_refused():
    game = pitbook.load(THREE_CARD)
    first = seat(game, "As Ks Qs", progressive=1)
    elsewhere = pitbook.settle(game, {"player": "5h 6h 7h", "dealer": "3c 3d 3h"}, {"pair-plus": 5})
    for seats, cause in [
        ([], "at least one seat"),
        ([first, seat(game, "As 3h 8d")], "As"),
        ([first, elsewhere], "other cards"),
        ([first, seat(pitbook.at_meter(game, 2000), "5h 6h 7h")], "same meter"),
    ]:
        with pytest.raises(pitbook.InputError, match=cause):
            pitbook.settle_table(seats)


ROUND = ["--cards", "player=As Ks Qs", "--cards", "dealer=2c 4d 7s", "--choose", "fold"]


def test_settle_takes_a_meter(run):
    bets = ["--bet", "ante=5", "--bet", "progressive=1"]
    result = run("settle", THREE_CARD, *ROUND, *bets, "--meter", "$900.50", "--format", "json").json
    assert result["bets"]["progressive"]["net"] == "899.50"
    assert result["bets"]["progressive"]["prize"] == "900.50"
    assert result["envy_to_others"] == {"progressive": "100.00"}
    assert result["warnings"] == ["The meter of $900.50 is below its seed of $1,000."]


@pytest.mark.parametrize(
    ("game", "meter", "cause"),
    [
        ("three-card-poker", "5", "has no meter"),
        (THREE_CARD, "-5", "cannot stand at -$5"),
        (THREE_CARD, "lots", "is not an amount of money"),
    ],
)
def test_a_meter_that_cannot_be_used_is_refused(run, game, meter, cause):
    result = run("settle", game, *ROUND, "--bet", "ante=5", f"--meter={meter}")
    assert result.status == 2
    assert cause in result.err
