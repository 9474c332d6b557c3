"""A hand that is paid as another line of its table. Each amount is worked out from the paytable."""

import pytest

from rules.mistakes.diagnosis import diagnose, possible_mistakes, proven_by
from rules.mistakes.kinds import Mistake, MistakeKind
from tests.support import POKER, RUMMY, ruled, settled
from trainer.questions.base import Marking
from trainer.questions.hands import HandQuestion
from trainer.questions.settling.seat import SettleQuestion


def straight_flush():
    return settled(POKER, "9d 8d 7d", "Ks Kh 3c", "play", ante=25, pair_plus=7)


def kinds(mistakes):
    return [mistake.kind for mistake in mistakes]


@pytest.mark.parametrize(
    ("paid", "bet"),
    [
        pytest.param(7 * 4, "pair-plus", id="one bet"),
        pytest.param(25 + 25 + 125 + 7 * 4, None, id="on the Pair Plus alone"),
        pytest.param(25 + 25 + 7 * 4, None, id="with no Ante Bonus either"),
    ],
)
def test_a_straight_flush_paid_as_a_flush(paid, bet):
    (mistake,) = diagnose(straight_flush(), 100 * paid, bet)
    assert mistake.kind == "hand-misread"
    assert 'misread the hand as "flush"' in mistake.did
    assert "The straight flush is 9d 8d 7d." in mistake.rule


def test_a_full_house_paid_as_three_of_a_kind_on_every_bet():
    right = ruled("let-it-ride", {"main": 10}, ["ride", "ride"], player="Ks Kd 2c", board="Kh 2d")
    (mistake,) = diagnose(right, 3 * 3 * 1000)
    assert 'as "three of a kind"' in mistake.did
    assert mistake.nets == {"main": 3000, "first": 3000, "second": 3000}


def test_the_five_of_seven_are_named():
    cards = {"player": "Ks Kd", "dealer": "3c 4d", "board": "Kh 2d 2c 9s Jd"}
    right = ruled("ultimate-texas-holdem", {"ante": 10, "trips": 5}, ["play 4x"], **cards)
    (mistake,) = diagnose(right, 3 * 500, "trips")
    assert "The full house is Kd Kh Ks 2c 2d." in mistake.rule


def test_a_hand_that_the_cards_do_not_hold_is_named_too():
    (mistake,) = diagnose(straight_flush(), 700, "pair-plus")
    assert 'misread the hand as "pair"' in mistake.did


def test_a_hand_that_the_cards_hold_comes_before_one_that_they_do_not():
    # The $20 Blind as a flush (3 to 2, for 3 to 1) is $30 short. So is the $6 Trips as three of a
    # kind (3 to 1, for 8 to 1), and only that hand is in the cards.
    cards = {"player": "Ks Kd", "dealer": "3c 4d", "board": "Kh 2d 2c 9s Jd"}
    right = ruled("ultimate-texas-holdem", {"ante": 20, "trips": 6}, ["play 4x"], **cards)
    misread = [m for m in diagnose(right, right.net_cents - 3000) if m.kind == "hand-misread"]
    assert 'as "three of a kind"' in misread[0].did


def test_the_next_line_keeps_its_kind_and_names_the_cards():
    (mistake,) = diagnose(straight_flush(), 30 * 700, "pair-plus")
    assert mistake.kind == "wrong-line"
    assert "The straight flush is 9d 8d 7d." in mistake.rule


def test_a_missed_meld_names_the_meld():
    right = settled(RUMMY, "Qh Kh 3c", "9s 6d 4c", "raise", ante=10, bonus=7)
    (mistake,) = diagnose(right, -2700)
    assert mistake.kind == "meld-missed"
    assert "Qh Kh (suited run) counts 0" in mistake.rule


def test_a_missed_meld_is_named_where_it_comes_to_the_next_line():
    # With its pair the hand counts 3, and the Raise pays 2 to 1. Without, 7 pays even money.
    right = settled(RUMMY, "2h 2d 3c", "9s 6d 4c", "raise", ante=10)
    mistakes = diagnose(right, 1000, "raise")
    assert kinds(mistakes) == ["wrong-line", "hand-misread"]
    assert "missed a meld" in mistakes[1].did


def test_naming_a_lesser_hand_is_a_misreading():
    marking = HandQuestion("", straight_flush(), POKER.hands["player"]).mark("flush")
    assert kinds(marking.mistakes) == ["hand-misread"]


def test_a_misread_hand_is_among_the_mistakes_that_can_be_planted():
    rummy = settled(RUMMY, "Qh Kh 3c", "9s 6d 4c", "raise", ante=10, bonus=7)
    assert "hand-misread" in kinds(possible_mistakes(straight_flush()))
    assert "hand-misread" in kinds(possible_mistakes(rummy))


@pytest.mark.parametrize(("odds", "hand"), [(6, "straight"), (4, "flush"), (1, "pair")])
def test_any_line_is_named_in_settling_bet_by_bet(odds, hand):
    answer = f"ante: 25; play: 25; ante-bonus: 125; pair-plus: {7 * odds}"
    marking = SettleQuestion("", straight_flush()).mark(answer)
    assert f'misread the hand as "{hand}"' in marking.diagnosis


def test_a_diagnosis_gives_three_readings_at_most():
    mistakes = [Mistake(MistakeKind.PUSH_PAID, f"did {word}", "") for word in "abcd"]
    hedged = "Most likely you did a. Or you did b; or you did c."
    assert Marking(False, mistakes=mistakes).diagnosis == hedged


def test_a_misread_hand_that_fits_too_does_not_spare_a_fatal_mistake():
    right = settled(RUMMY, "2h 2d 3c", "9s 6d 4c", "raise", ante=10)
    mistakes = diagnose(right, 1000, "raise")
    assert proven_by(mistakes, {"wrong-line"}) == "wrong-line"
    assert proven_by(mistakes, {"hand-misread"}) is None
    assert proven_by(mistakes[1:], {"hand-misread"}) == "hand-misread"
