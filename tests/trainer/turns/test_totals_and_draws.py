"""Questions on the total of a hand, and on whether the dealer draws."""

import pytest

from rules.basics.errors import InputError
from rules.equipment.cards import parse_cards
from tests.support import GAMES
from tests.trainer.turns.blackjack_tables import BLACKJACK, TOPIC, asked, kind_of, seat
from trainer.questions.base import IncompleteAnswerError
from trainer.questions.turns.drawing import DrawOnQuestion
from trainer.questions.turns.totals import RunningTotalQuestion, TotalQuestion


def total(cards, question=TotalQuestion):
    return question(TOPIC, BLACKJACK.hands["player"], parse_cards(cards))


@pytest.mark.parametrize(
    "answer", ["19", "Soft 19", "19 soft", "s19", "9/19", "9 or 19", "19 points"]
)
def test_a_total_may_be_called_in_many_ways(answer):
    assert total("Ac Ad Ah 6s").mark(answer).correct


@pytest.mark.parametrize(
    "answer", ["26", "bust", "busted", "over", "too many", "26 (bust)", "26, too many", "26 breaks"]
)
def test_a_bust_may_be_called_in_many_ways(answer):
    assert total("Tc 6s Jc").mark(answer).correct


def test_a_negative_total_is_not_taken_for_a_positive_one():
    with pytest.raises(InputError, match="Give"):
        total("Tc 7s").mark("-17")


def test_soft_or_hard_may_follow_a_total_where_that_leaves_no_doubt():
    question = total("5c Ad Ah 5s", RunningTotalQuestion)
    assert question.mark("16 soft, 17 soft, 12 hard").correct
    assert question.mark("16 soft 17 hard 12").correct
    assert kind_of(question, "16 soft, 17 soft, 12 soft") == "soft-and-hard-mixed"
    with pytest.raises(InputError, match="Give a total"):
        question.mark("16 soft 17 soft 12 hard")


@pytest.mark.parametrize(
    ("cards", "answer", "kind"),
    [
        ("5c Ad Ah 5s", "22", "ace-kept-high"),
        ("5c Ad Ah 5s", "bust", "ace-kept-high"),
        ("5c Ad Ah 5s", "soft 12", "soft-and-hard-mixed"),
        ("Ac Ad Ah 6s", "9", "ace-kept-low"),
        ("Ac Ad Ah 6s", "hard 19", "soft-and-hard-mixed"),
    ],
)
def test_a_wrong_total_is_named(cards, answer, kind):
    assert kind_of(total(cards), answer) == kind


@pytest.mark.parametrize(
    "answer", ["16 17 12", "soft 16, soft 17, 12", "5 16 17 12", "16; 17; 12", "9; 16 17 12"]
)
def test_totals_are_called_card_by_card(answer):
    assert total("5c Ad Ah 5s", RunningTotalQuestion).mark(answer).correct


@pytest.mark.parametrize("answer", ["15 bust", "15, bust", "15 25 bust", "9 15 too many"])
def test_a_bust_is_called_straight_after_the_last_total(answer):
    assert total("9c 6s Kd", RunningTotalQuestion).mark(answer).correct
    assert not total("9c 6s 5d", RunningTotalQuestion).mark(answer).correct


def test_a_running_total_is_marked_at_its_first_slip():
    question = total("5c Ad Ah 5s", RunningTotalQuestion)
    assert kind_of(question, "6 7 12") == "ace-kept-low"
    assert question.mark("16 17 22").remark == "It went wrong at card 4."
    with pytest.raises(IncompleteAnswerError):
        question.mark("16 17")
    with pytest.raises(InputError, match="only 3 totals"):
        question.mark("1 2 3 4 5")
    with pytest.raises(InputError, match="Give a total"):
        question.mark("16 17 dozen")
    assert question.mark("16 17 twelve").correct


@pytest.mark.parametrize(
    ("game", "player", "dealer", "shown", "right", "kind"),
    [
        ("blackjack", "Kc 7d", "Ac 2d 4h", 3, "no", "soft-and-hard-mixed"),
        ("spanish-21", "Kc 7d", "Ac 2d 4h Ks", 3, "yes", "soft-and-hard-mixed"),
        ("spanish-21", "Kc 7d", "6c 9d Ah As", 4, "no", "soft-and-hard-mixed"),
        ("blackjack", "Kc 3d", "6c 8d 5h", 2, "yes", "drawn-to-beat-player"),
        ("blackjack", "Kc Qd", "Kh 8d", 2, "no", "drawn-to-beat-player"),
        ("blackjack", "Kc 8d", "Ah 7d", 2, "no", "ace-kept-low"),
        ("blackjack", "Kc 8d", "Kh 5d Ah 2c", 3, "yes", "ace-kept-high"),
        ("blackjack", "Kc 8d", "Kh 6d 2c", 2, "yes", "draw-missed"),
    ],
)
def test_whether_the_dealer_draws(game, player, dealer, shown, right, kind):
    dealt = seat(game, player, dealer, "stand")
    question = DrawOnQuestion(TOPIC, dealt, dealt.history.draws[shown - 2])
    assert question.scene.cards["dealer"] == parse_cards(dealer)[:shown]
    assert question.expected == right
    assert kind_of(question, "no" if right == "yes" else "hit") == kind


@pytest.mark.parametrize(
    ("answer", "draws"),
    [
        *[(answer, True) for answer in ("y", "d", "hit", "dealer hits", "take a card")],
        *[(answer, False) for answer in ("n", "stay", "dealer stands", "no card")],
    ],
)
def test_a_draw_or_a_stand_may_be_said_in_many_ways(answer, draws):
    dealt = seat(BLACKJACK, "Kc 8d", "Kh 6d 2c", "stand")
    assert DrawOnQuestion(TOPIC, dealt, dealt.history.draws[0]).mark(answer).correct == draws


@pytest.mark.parametrize("name", ["blackjack", "european-blackjack"])
def test_the_dealer_takes_no_card_when_every_hand_has_bust(name):
    question = asked(GAMES[name], "draw", "dealer: no hand is left")
    assert question.expected == "no"
    assert question.scene.note == "Nobody else is playing."
