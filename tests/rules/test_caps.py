"""The caps on a hand and on the table, in the loader, the referee and the wording."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.basics.errors import InputError
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.mistakes.diagnosis import diagnose
from rules.referee.caps import table_shares, under_table_cap
from rules.referee.table.settle import settle_table
from tests.certification.notices.reading import said
from tests.support import GAMES, SCENARIOS, ruled, settled

TABLE = load_game(SCENARIOS / "variants" / "table-caps.yaml")
RIDE = "limits: {minimum: 5, maximum: 100}\npayouts: {%s: 25000}"


def royal(game):
    return ruled(game, {"main": 100}, ["ride", "ride"], player="Ah Kh Qh", board="Jh Th")


def test_a_cap_on_each_bet_pays_three_times_and_the_card_says_so(variant):
    game = variant(RIDE % "cap", extends="let-it-ride")
    assert royal(game).net == 75_000
    card, sign, _ = said(game)
    assert "$25,000 at most on each bet" in card
    assert "$25,000 at most on each bet" in sign


def test_a_cap_on_a_hand_pays_once_and_the_card_says_so(variant):
    game = variant(RIDE % "cap-per-hand", extends="let-it-ride")
    assert royal(game).net == 25_000
    card, sign, sheet = said(game)
    assert "bets together win $25,000 at most" in card
    assert "Maximum payout $25,000 a player each round" in sign
    assert "bets together win $25,000 at most" in sheet


def test_a_win_that_just_meets_the_cap_is_not_cut():
    assert settled(TABLE, "9h Th Jh", None, pair_plus=100).cut is None


def test_the_reason_names_the_cap():
    right = settled(TABLE, "9h Th Jh", "Ks 7d 2c", "play", ante=100, pair_plus=100)
    assert right.why("pair-plus").endswith("its $4,000 is cut, since a hand wins $4,000 at most")
    assert "cut" not in right.why("ante")


def test_a_forgotten_cap_is_named():
    alone = settled(TABLE, "9h Th Jh", "Ks 7d 2c", "play", ante=100, pair_plus=100)
    assert diagnose(alone, 4700_00)[0].did == "forgot the cap of $4,000 on a hand"
    other = settled(TABLE, "3s 4s 5s", None, pair_plus=100)
    shared = under_table_cap(TABLE, [other, alone])
    assert diagnose(shared[1], 4000_00)[0].did == "forgot the cap of $6,000 on the table"


def test_between_equals_the_odd_chip_goes_to_the_seat_paid_first(variant):
    game = variant("payouts: {smallest-chip: 1, cap-per-table: 1001}")
    seats = [settled(game, cards, None, pair_plus=50) for cards in ("9h Th Jh", "3s 4s 5s")]
    assert [seat.net for seat in settle_table(seats).seats] == [501, 500]


def test_seats_share_by_what_they_won_and_not_by_what_each_would_get_alone(variant):
    game = variant("payouts: {cap-per-table: 1100}")
    seats = [
        settled(game, "9h Th Jh", None, pair_plus=100),
        settled(game, "3s 4s 5s", None, pair_plus=10),
    ]
    assert [seat.net for seat in settle_table(seats).seats] == [1000, 100]


@pytest.mark.slow
@given(st.lists(st.integers(0, 400_000), min_size=1, max_size=7))
def test_shares_make_up_the_cap_and_are_within_a_chip_of_proportion(claims):
    shares = table_shares(TABLE, claims)
    paid = min(sum(claims), 600_000)
    assert sum(shares) == paid
    for claim, share in zip(claims, shares, strict=True):
        assert 0 <= share <= claim
        assert abs(share * sum(claims) - paid * claim) <= 100 * sum(claims)


def test_a_prize_is_outside_the_caps(variant):
    game = variant(
        """
        payouts: {cap-per-hand: 1000}
        bets:
          prize: {hand: player, stake: 1, paytable: prize, after-fold: live}
        paytables:
          prize: {straight flush: "$5,000"}
        """
    )
    right = settled(game, "9h Th Jh", None, pair_plus=100, prize=1)
    assert right.nets == {"pair-plus": 1000_00, "prize": 4999_00}


def test_each_cap_is_in_the_fingerprint_the_digest_and_the_differences(variant):
    plain = GAMES["three-card-poker"]
    games = [plain, *(variant(f"payouts: {{cap-per-{on}: 9000}}") for on in ("hand", "table"))]
    assert len(set(map(fingerprint, games))) == 3
    assert len(set(map(rules_digest, games))) == 3
    assert list(map(tuple, differences(plain, games[1]))) == [("cap on a hand", "none", "$9,000")]
    assert rules_digest(variant("payouts: {cap-per-hand: none}")) == rules_digest(plain)


@pytest.mark.parametrize(
    ("parent", "payouts", "message"),
    [
        ("three-card-poker", "cap-per-hand: lots", "lots"),
        ("three-card-poker", "cap-per-hand: 900, cap-per-table: 800", "no hand could reach it"),
        ("blackjack", "cap-per-hand: 900", "played move by move"),
        ("craps", "cap-per-table: 900", "bets stay up"),
    ],
)
def test_a_cap_that_cannot_be_applied_is_refused(variant, parent, payouts, message):
    with pytest.raises(InputError, match=message):
        variant(f"payouts: {{{payouts}}}", extends=parent)


@pytest.mark.parametrize(("cap", "is_warned_of"), [(119, True), (120, False)])
def test_a_cap_that_the_minimum_bet_passes_is_warned_of(run, write, cap, is_warned_of):
    found = run("validate", write(f"extends: three-card-poker\npayouts: {{cap-per-hand: {cap}}}"))
    assert ("below the top award" in " ".join((found.out + found.err).split())) is is_warned_of
