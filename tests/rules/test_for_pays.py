"""Pays that are written with "for": the same as numbers, and different only as words."""

import copy
import pickle
from fractions import Fraction
from pathlib import Path

import pytest

from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.mistakes.diagnosis import diagnose
from rules.model.pays import parse_pay, pay_text, pay_words
from rules.wording.bets.for_pays import for_pays_in_words
from tests.support import GAMES, ruled, settled

TRIPS = ("7s 7h 7d", "Qs 4h 2d")


def load_text(text):
    Path("variant.yaml").write_text(text)
    return load_game("variant.yaml")


def poker_with(text):
    return load_text(f"extends: three-card-poker\nname: Harbour\n{text}")


def trips_at(pay, more=""):
    return poker_with(f"paytables: {{pair-plus: {{three of a kind: {pay}}}}}\n{more}")


def five_on_trips(game):
    return settled(game, *TRIPS, **{"pair-plus": 5})


@pytest.mark.parametrize(
    ("written", "net", "words", "stored"),
    [
        ("30 for 1", 29, "30 for 1", "29 to 1"),
        ("1000-FOR-1", 999, "1,000 for 1", "999 to 1"),
        ("15 for 2", Fraction(13, 2), "15 for 2", "13 to 2"),
        ("7.5 for 1", Fraction(13, 2), "7.5 for 1", "13 to 2"),
        ("10 for 2", 4, "10 for 2", "4 to 1"),
        ("3 for 2 odds-on", Fraction(1, 2), "3 for 2", "1 to 2"),
        ("1 for 1", 0, "push", "push"),
        ("1 for 2", Fraction(-1, 2), "loses half", "loses half"),
        ("0 for 1", -1, "loses", "loses"),
    ],
)
def test_a_pay_keeps_its_spelling_for_people_alone(written, net, words, stored):
    pay = parse_pay(written)
    for same in (pay, copy.copy(pay), copy.deepcopy(pay), pickle.loads(pickle.dumps(pay))):
        assert same == net
        assert pay_words(same) == words
        assert pay_text(same) == stored


def test_it_is_compared_with_a_float_as_any_fraction_is():
    assert 0.4 < parse_pay("3 for 2") < 0.6


def test_the_spelling_is_no_part_of_the_rules():
    one, other = trips_at("30 for 1"), trips_at("29 to 1")
    assert fingerprint(one) == fingerprint(other)
    assert rules_digest(one) == rules_digest(other)
    assert differences(one, other) == []


def test_a_respelt_pay_is_not_listed_beside_a_real_change():
    def wheel(straight, red):
        bets = f"{{straight: {{pays: {straight}}}, red: {{pays: {red}}}}}"
        return load_text(f"extends: roulette-single-zero\nname: Wheel\nbets: {bets}")

    changes = differences(wheel("35 to 1", "2 for 1"), wheel("36 for 1", "3 for 1"))
    assert changes == [("red pays", "2 for 1", "3 for 1")]


def test_equal_pays_keep_their_own_spellings():
    for pay in ("30 for 1", "29 to 1", "60 for 2", "30 for 1"):
        assert f"pays {pay}" in five_on_trips(trips_at(pay)).why("pair-plus")


@pytest.mark.parametrize(
    ("terms", "net", "ending"),
    [
        ("", 14500, ""),
        ("bets: {pair-plus: {cap: 100}}", 10000, ", with the win capped at $100"),
        ("bets: {pair-plus: {commission: 5%}}", 13775, ", less $7.25 commission"),
    ],
)
def test_a_cap_or_a_commission_is_on_the_win_alone(terms, net, ending):
    game = trips_at("30 for 1", terms)
    settlement = five_on_trips(game)
    assert settlement.net_cents == net
    assert settlement.why("pair-plus").endswith(f"30 for 1 ($150 less the $5 stake){ending}")
    (example,) = for_pays_in_words(game, game.bets.values())
    assert "$5 wins $145 and the stake stays, which is $150 in all" in example
    assert ("before any commission" in example) == bool(terms)


def test_paying_for_as_to_is_named():
    mistake = diagnose(five_on_trips(trips_at("30 for 1")), 15000)[0]
    assert mistake.kind == "stake-counted"
    assert mistake.did == "paid the Pair Plus at 30 to 1, and not 30 for 1"


def test_taking_the_stake_off_twice_is_not_called_paying_for_1():
    mistake = diagnose(five_on_trips(trips_at("30 for 1")), 14000)[0]
    assert mistake.did == "took the Pair Plus stake off twice"


def test_paying_for_as_to_is_named_on_a_bonus_beside_the_line_that_pays_the_same():
    game = poker_with("paytables: {ante-bonus: {three of a kind: 5 for 1}}")
    right = settled(game, *TRIPS, "play", ante=10)
    assert right.nets["ante-bonus"] == 4000
    mistakes = diagnose(right, 5000, "ante-bonus")
    assert "paid the Ante Bonus at 5 to 1, and not 5 for 1" in [one.did for one in mistakes]
    (example,) = for_pays_in_words(game, game.bets.values())
    assert "on $5 it pays $20, and not $25" in example


def test_paying_for_as_to_is_named_on_a_hand_of_a_turn():
    game = load_text("extends: blackjack\nname: Pit\npaytables: {main: {blackjack: 5 for 2}}")
    right = ruled(game, {"main": 10}, player="As Kh", dealer="9s 8h")
    assert right.net_cents == 1500
    assert "at 5 to 2, and not 5 for 2" in diagnose(right, 2500)[0].did


def test_the_fire_bet_is_quoted_as_the_trade_quotes_it():
    pays = map(pay_words, GAMES["craps"].bets["fire"].winning_odds)
    assert set(pays) == {"25 for 1", "250 for 1", "1,000 for 1"}
