"""Settling one seat bet by bet: reading the answer, marking it, and naming its mistakes."""

import json
from dataclasses import replace

import pytest

from rules.basics.errors import InputError
from rules.loading.loader import load_game
from tests.support import POKER, RUMMY, ruled, settled
from tests.trainer.quizzes import FOUR_PAYOUTS
from trainer.exams.verdict import judge
from trainer.questions.base import IncompleteAnswerError
from trainer.questions.paying import PayoutQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.records.payments import bet_payments

# The dealer has jack high, so the Ante wins $25, the Play pushes and the Pair Plus loses.
NO_QUALIFIER = settled(POKER, "Kh 9d 4c", "Js 7d 2c", "play", ante=25, pair_plus=10)
# A flush loses to a straight: $50 is taken, and the Pair Plus wins 4 to 1.
BEATEN_FLUSH = settled(POKER, "Kh 9h 4h", "9s 8d 7c", "play", ante=25, pair_plus=20)
# A straight loses to a higher one, and still earns the Ante Bonus and 6 to 1.
BEATEN_STRAIGHT = settled(POKER, "6h 5d 4c", "9s 8d 7c", "play", ante=25, pair_plus=20)
# Eights are split against 19. The first is doubled and makes 21, and the second stands on 18.
SPLIT = ruled(
    "blackjack",
    {"main": 25},
    ["split", "double", "stand"],
    player="8h 8d 3c Ks Qd",
    dealer="9s Th",
)
BANKER_WINS = {"player": "Kh 6d", "banker": "4s 4c"}


def ask(dealt, **options):
    return SettleQuestion("", dealt, **options)


def given(dealt, answer):
    return {bet.name: bet.given for bet in ask(dealt).mark(answer).bets}


def kinds(dealt, answer, **options):
    marking = ask(dealt, **options).mark(answer)
    return {bet.name: [m.kind for m in bet.mistakes] for bet in marking.bets if not bet.correct}


def retry(dealt, answer):
    with pytest.raises(InputError) as raised:
        ask(dealt).mark(answer)
    return raised.value


@pytest.mark.parametrize(
    "answer",
    [
        "ante: 25; play: push; pair-plus: lose",
        "ante 25, play push, pp take",
        "Pair Plus loses, Ante pays $25.00, Play pushes.",
        "ante 25 play push pairplus lose 10",
        "take pp, pay ante 25, push play",
        "take the pair plus then pay 25 on the ante and push the play",
        "ante=25\nplay=0\npair_plus=-10",
        "ante 25, play push, rest take",
        "ante 25, play push, pp take, no bonus",
        "ante 25; play push; pp take; ante-bonus: 0",
        "ante 50; play push; pp take; ante 25",
        "ante 25; play push; take",
        "ａｎｔｅ：２５，ｐｌａｙ：ｐｕｓｈ；ｐｐ：ｔａｋｅ",
    ],
)
def test_an_answer_is_read_as_dealers_type_it(answer):
    assert given(NO_QUALIFIER, answer) == {"pair-plus": -1000, "play": 0, "ante": 2500}


@pytest.mark.parametrize(
    "answer",
    [
        "pay 80 take 50",
        "take 50, pay 80",
        "take ante and play, pay pp 80",
        "ante and play lose; pp 80",
        "take ante take play pay pair plus 80",
        "pp 80; take 50",
    ],
)
def test_what_is_paid_and_what_is_taken_are_never_netted(answer):
    assert ask(BEATEN_FLUSH).mark(answer).correct


@pytest.mark.parametrize("answer", ["80", "30", "lose 20", "push", "pay 80 take 25", "all 25"])
def test_a_sum_with_no_one_reading_is_asked_again_by_bet(answer):
    error = retry(BEATEN_FLUSH, answer)
    assert "Name Ante, Play and Pair Plus" in str(error)
    assert not isinstance(error, IncompleteAnswerError)


@pytest.mark.parametrize("result", ["pay", "even", "- 25", "and play 50", "lots"])
def test_a_result_that_is_in_doubt_is_not_marked(result):
    assert "For the Ante" in str(retry(NO_QUALIFIER, f"ante {result}, play push, pp take"))


def test_labels_are_read_in_any_script(tmp_path):
    path = tmp_path / "macau.yaml"
    labels = {"ante": "底注", "play": "Игра", "pair-plus": "對子"}
    bets = {name: {"label": label} for name, label in labels.items()}
    path.write_text(json.dumps({"extends": "three-card-poker", "bets": bets}))
    dealt = settled(load_game(str(path)), "Kh 9d 4c", "Js 7d 2c", "play", ante=25, pair_plus=10)
    assert ask(dealt).mark("底注25、игра push、對子take").correct


def test_nothing_shows_that_a_bonus_is_due():
    with_bonus, without = ask(BEATEN_STRAIGHT), ask(BEATEN_FLUSH)
    assert with_bonus.prompt == without.prompt
    assert with_bonus.scene.stakes == without.scene.stakes
    for answer in ("", "80", "ante take", "bonus 25", "bonus what", "pp 5, play take", "take 50"):
        assert str(retry(BEATEN_STRAIGHT, answer)) == str(retry(BEATEN_FLUSH, answer))
    assert str(retry(BEATEN_STRAIGHT, "play take")) == "Still to settle: Ante and Pair Plus."
    pieces = ("ante take; play take", "pp 5")
    assert with_bonus.last_call(*pieces) == without.last_call(*pieces)


def test_a_bonus_that_is_not_named_is_not_paid():
    answer = "ante take, play take, pp 120"
    assert kinds(BEATEN_STRAIGHT, answer) == {"ante-bonus": ["bonus-left-out"]}
    assert ask(BEATEN_STRAIGHT).mark(answer).overpaid == -2500
    assert ask(BEATEN_STRAIGHT).mark(f"{answer}, bonus 25").correct
    assert ask(BEATEN_STRAIGHT).mark("pay 145 take 50").correct


def test_a_bonus_that_is_not_due_is_marked():
    answer = "ante take, play take, pp 80, bonus 25"
    assert kinds(BEATEN_FLUSH, answer) == {"ante-bonus": ["bonus-not-due"]}
    folded = settled(POKER, "9h 5d 2c", "9s 8d 7c", "fold", ante=25)
    assert kinds(folded, "ante take, bonus 25") == {"ante-bonus": ["bonus-not-due"]}
    assert "There is no Play bet" in str(retry(folded, "play take"))


def test_errors_that_cancel_are_each_marked_and_recorded():
    marking = ask(NO_QUALIFIER).mark("ante 25, play take, pp 15")
    assert not marking.correct
    assert marking.overpaid == 0
    assert marking.remark == (
        "You paid the Pair Plus $15, but it loses $10. You took the Play, but it pushes."
    )
    recorded = {part.bet: part.overpaid for part in bet_payments(marking.payments[0], [])}
    assert recorded == {"ante": -2500, "pair-plus": 2500}


def test_a_mistake_must_fit_the_other_bets_too():
    rummy = settled(RUMMY, "Ah 2d 4c", "9s 6d 2c", "raise", ante=10)
    assert kinds(rummy, "ante take, raise take")["ante"][0] == "hands-reversed"
    assert kinds(rummy, "ante take, raise 10")["ante"] == ["winner-taken"]


def test_a_miscounted_stack_is_named_only_where_chips_were_counted():
    answer = "ante take, play take, pp 60"
    marking = ask(BEATEN_FLUSH, chips_only=True).mark(answer)
    assert "counted the stack for the Pair Plus as $15" in marking.diagnosis
    assert "chip-miscounted" not in kinds(BEATEN_FLUSH, answer)["pair-plus"]


def passes(question, answer, fatal):
    blueprint = replace(FOUR_PAYOUTS, pass_mark=0, fails_outright=frozenset([fatal]))
    return judge(blueprint, [question.mark(answer)]).passed


def test_paying_the_play_with_no_qualifier_fails_outright():
    assert not passes(ask(NO_QUALIFIER), "ante 25, play 25, pp take", "push-paid")
    assert passes(ask(NO_QUALIFIER), "ante 50, play push, pp take", "push-paid")
    assert passes(PayoutQuestion("", NO_QUALIFIER), "40", "push-paid")


@pytest.mark.parametrize("fatal", ["any-overpay", "any-underpay"])
def test_errors_that_cancel_still_fail_outright(fatal):
    assert not passes(ask(NO_QUALIFIER), "ante push, play 25, pp take", fatal)


@pytest.mark.parametrize(
    "answer",
    ["hand 1: 50; hand 2: lose", "h1 25+25, h2 take", "first hand 25 double 25, second hand take"],
)
def test_each_hand_of_a_split_is_settled(answer):
    assert given(SPLIT, answer) == {"hand 1": 5000, "hand 2": -2500}


def test_a_split_is_diagnosed_and_recorded_hand_by_hand():
    assert kinds(SPLIT, "hand 1 25, hand 2 take") == {"hand 1": ["double-missed"]}
    (payment,) = ask(SPLIT).mark("hand 1 25, hand 2 push").payments
    assert [part.overpaid for part in bet_payments(payment, [])] == [-2500, 2500]
    assert str(retry(SPLIT, "hand 2 take")) == "Still to settle: Hand 1."


def test_a_split_may_be_given_as_its_one_bet():
    assert given(SPLIT, "main: 25") == {"main": 2500}


@pytest.mark.parametrize("answer", ["main surrender", "take half", "main: lose 12.50", "-12.50"])
def test_a_surrender_loses_half(answer):
    dealt = ruled("spanish-21", {"main": 25}, ["surrender"], player="Kh 6d", dealer="Ks 9h")
    assert given(dealt, answer) == {"main": -1250}
    assert kinds(dealt, "take") == {"main": ["half-missed"]}


def test_insurance_is_a_bet_of_its_own():
    dealt = ruled("blackjack", {"main": 20}, ["insure"], player="Th 6d", dealer="As Kh")
    assert ask(dealt).mark("main take, ins 20").correct
    assert kinds(dealt, "main take, insurance 10")["insurance"][0] == "insurance-paid-even"


@pytest.mark.parametrize("result", ["95", "100 less 5", "pay 100 commission 5"])
def test_commission_may_be_taken_off_aloud(result):
    dealt = ruled("baccarat", {"banker": 100, "tie": 5}, **BANKER_WINS)
    assert given(dealt, f"tie take, banker {result}") == {"tie": -500, "banker": 9500}


def test_a_pulled_bet_needs_no_answer_and_must_not_be_paid():
    cards = {"player": "Kh Kd 4c", "board": "9s 2d"}
    dealt = ruled("let-it-ride", {"main": 10}, ["pull", "ride"], **cards)
    assert ask(dealt).mark("main 10, second 10").correct
    assert ask(dealt).mark("main 10, second 10, first pulled").correct
    assert kinds(dealt, "main 10, second 10, first 10") == {"first": ["pulled-bet-settled"]}


@pytest.mark.parametrize(
    "answer",
    [
        "split 17-20: 85; straight 5: lose; straight 17: 175; dozen 2: 20",
        "take straight 5, split 85, straight up 17 175, dozen 20",
        "split 20/17: 85, straight 17 pays 175, dozen 2 20, rest take",
    ],
)
def test_bets_on_numbers(answer):
    bets = {"split 17-20": 5, "straight 17": 5, "straight 5": 2, "dozen 2": 10}
    dealt = ruled("roulette-single-zero", bets, wheel="17")
    assert ask(dealt).mark(answer).correct
    assert "Straight 17 or Straight 5" in str(retry(dealt, "straight 175"))
    assert "For the Dozen 2" in str(retry(dealt, "dozen 1 200"))


@pytest.mark.parametrize("answer", ["ante 25; 25", "ante 25; pay 25"])
def test_a_paid_push_does_not_pass_for_the_bonus_that_was_left_out(answer):
    straight = settled(POKER, "6h 5d 4c", "Js 7d 2c", "play", ante=25)
    assert not ask(straight).mark(answer).correct
    assert given(straight, answer) == {"ante": 2500, "play": 2500, "ante-bonus": 0}


@pytest.mark.parametrize("words", ["no pair plus", "pp none", "pp pays nothing", "pp no pay"])
def test_paying_nothing_does_not_say_whether_a_bet_is_taken(words):
    with pytest.raises(InputError, match="For the Pair Plus"):
        ask(NO_QUALIFIER).mark(f"ante 25; play push; {words}")


@pytest.mark.parametrize("words", ["no ante bonus", "bonus none", "bonus pays nothing"])
def test_paying_nothing_settles_a_bonus(words):
    assert ask(NO_QUALIFIER).mark(f"ante 25; play push; pp take; {words}").correct
