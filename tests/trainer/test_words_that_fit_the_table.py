"""Prompts and feedback use no word that means something else, or nothing, at their table."""

from random import Random

import pytest

from rules.basics.currency import USD
from rules.loading.loader import load_game, load_submission
from rules.wording.caps import caps_in_words
from rules.wording.lettered import pay_rows
from tests.support import GAMES, POKER, ruled, settled
from trainer.dealing.dealer import Dealer
from trainer.forms.prompts import prompt_for_taps
from trainer.planner import every_topic
from trainer.questions.answers import read_net
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.settling.table import SettleTableQuestion

BACCARAT = GAMES["baccarat"]
FIELD = """
format: 1
name: Field
dice: {faces: 1 to 6}
round:
  - {roll: 2}
bets:
  field: {paytable: field}
paytables:
  field:
    2: 3 to 1
    10-12: 2 to 1
"""


def bankers_coup(bet):
    """The banker's 9 beats the player's 5."""
    return ruled(BACCARAT, {bet: 20}, player="2h 3d", banker="4s 5c")


def test_one_who_wins_on_the_banker_is_not_said_to_be_the_player():
    dealt = bankers_coup("banker")
    assert dealt.verdict == "the customer wins $19"
    assert PayoutQuestion("", dealt).solution == "the customer wins $19"


@pytest.mark.parametrize(
    ("bet", "answer", "remark"),
    [
        ("banker", "lose", "You took $20, which underpays the customer by $39."),
        ("player", "push", "You pushed, which overpays the customer by $20."),
    ],
)
def test_it_is_the_customer_who_is_mispaid(bet, answer, remark):
    question = BetQuestion("", bankers_coup(bet), BACCARAT.bets[bet])
    assert question.mark(answer).remark == remark


@pytest.mark.parametrize(
    ("answer", "rule"),
    [("39", "which stays the customer's"), ("-19", "Give the customer's result")],
)
def test_the_rule_behind_a_mistake_speaks_of_the_customer(answer, rule):
    mistakes = PayoutQuestion("", bankers_coup("banker")).mark(answer).mistakes
    assert any(rule in mistake.rule for mistake in mistakes)


def test_caps_are_on_each_customer(write):
    game = load_game(write("extends: baccarat\npayouts: {cap-per-hand: 2000, cap-per-table: 5000}"))
    words = " ".join(caps_in_words(game))
    assert "All of one customer's bets" in words
    assert "player" not in words


def test_an_answer_may_speak_of_the_customer():
    assert read_net("the customer loses $20", currency=USD) == -2000


def test_one_who_holds_the_cards_is_still_the_player():
    dealt = settled(POKER, "2h 5d 9s", "Ks Qd 9c", "fold", ante=25)
    assert dealt.verdict == "the player loses $25"
    remark = PayoutQuestion("", dealt).mark("push").remark
    assert remark == "You pushed, which overpays the player by $25."


def odds_prompts(game):
    dealer = Dealer(game, 1, Random(1))
    return [topic.ask(dealer).prompt for topic in every_topic(game) if topic.skill == "odds"]


def test_dice_have_a_total_and_cards_have_points(write):
    assert set(odds_prompts(load_game(write(FIELD)))) == {
        "Field: what are the odds on a total of 2?",
        "Field: what are the odds on a total of 10-12?",
    }
    assert any(prompt.endswith(" points?") for prompt in odds_prompts(GAMES["three-card-rummy"]))


@pytest.mark.parametrize("player", ["2h 5d 9s", "5h 6d 7s"], ids=["loses", "a straight"])
def test_no_extra_win_is_spoken_of_where_no_bet_has_a_bonus(player):
    dealt = settled(POKER, player, "Ks Qd 9c", **{"pair-plus": 10})
    seat = SettleQuestion("", dealt)
    assert "extra win" not in seat.prompt
    assert prompt_for_taps(seat) == "Take, push or pay each bet."
    assert "extra win" not in SettleTableQuestion("", {1: dealt}).prompt


@pytest.mark.parametrize("player", ["2h 5d 9s", "5h 6d 7s"], ids=["not due", "due"])
def test_an_extra_win_is_spoken_of_wherever_an_ante_lies(player):
    dealt = settled(POKER, player, "Ks Qd 9c", "play", ante=10)
    alone = settled(POKER, "2c 3c Jh", "Ks Qd 9c", **{"pair-plus": 10})
    assert "extra win" in prompt_for_taps(SettleQuestion("", dealt))
    assert "extra win" in SettleTableQuestion("", {1: alone, 2: dealt}).prompt


def test_lettered_tables_on_dice_have_totals_too(write):
    letters = "lettered-paytables: {field: {A: {based-on: field}, B: {2: 2 to 1}}}\n"
    game = load_submission(write(FIELD + letters))
    assert ["Total 2", "3 to 1", "2 to 1"] in pay_rows(game, "field", "AB")
