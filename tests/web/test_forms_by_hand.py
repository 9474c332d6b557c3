"""The forms of some set rounds: what they offer, and the mistakes that they let a trainee make."""

from decimal import Decimal
from random import Random

import pytest

from pitbook.web.views.forms import form_json
from rules.referee.table.company import at_one_table
from tests.support import GAMES, POKER, ruled, settled
from tests.web.taps import index_of, keyed, right_steps, right_taps, step_with
from trainer.dealing.dealer import Dealer
from trainer.forms.choosing import form_of
from trainer.planner import every_topic
from trainer.questions.prizes.envy import EnvyQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.table import TableQuestion
from trainer.quiz.quiz import is_leaving

TOPIC = every_topic(POKER, ["settle"])[0].name
PROGRESSIVE = GAMES["three-card-poker-progressive"]
# A straight that loses to a higher one: $25 and $25 are taken, and $25 and $60 are paid.
LOSING_STRAIGHT = settled(POKER, "4s 5h 6c", "9s Th Jc", "play", **{"ante": 25, "pair-plus": 10})


def asked(game, skill, title=""):
    topic = next(topic for topic in every_topic(game, [skill]) if title in topic.name.title)
    return topic.ask(Dealer(game, 2, Random(1)))


def keys_of(question):
    return {entry.label: [key.label for key in entry.keys] for entry in form_of(question).entries}


def mistakes_in(question, *deeds):
    """The kinds of mistake in some deeds, each a seat, an entry's label, a key and a number."""
    form = form_json(form_of(question))
    steps = [
        step_with(form, index_of(form, seat, label), [key], Decimal(number))
        for seat, label, key, number in deeds
    ]
    marking = question.mark(keyed(form, steps).text)
    assert not marking.correct
    return [mistake.kind.value for mistake in marking.mistakes]


def test_a_seat_is_settled_with_three_keys_and_its_bonus_apart():
    question = SettleQuestion(TOPIC, LOSING_STRAIGHT)
    assert keys_of(question) == {
        "Ante": ["Pay", "Take", "Push"],
        "Play": ["Pay", "Take", "Push"],
        "Pair Plus": ["Pay", "Take", "Push"],
        "Ante Bonus": ["Pay"],
    }
    said = right_taps(question).text.split("; ")
    assert sorted(said) == ["ante-bonus: pay 25", "ante: take", "pair-plus: pay 60", "play: take"]


def test_a_bonus_is_offered_where_none_is_due():
    nothing = settled(POKER, "4s 5h Kc", "2s 3h 9c", "play", **{"ante": 25, "pair-plus": 10})
    assert form_of(SettleQuestion(TOPIC, nothing)) == form_of(
        SettleQuestion(TOPIC, LOSING_STRAIGHT)
    )


def test_a_bonus_can_be_forgotten():
    taken = [(None, "Ante", "Take", 0), (None, "Play", "Take", 0)]
    question = SettleQuestion(TOPIC, LOSING_STRAIGHT)
    assert mistakes_in(question, *taken, (None, "Pair Plus", "Pay", 60))[0] == "bonus-left-out"


def test_a_surrender_is_taken_in_part():
    dealt = ruled("casino-war", {"main": 25}, ["surrender"], player="7s", dealer="7h")
    tapped = right_taps(SettleQuestion(TOPIC, dealt))
    assert [tap.value for tap in tapped.taps] == ["1", "2", ".", "5", "Take part"]
    assert tapped.text == "main: take 12.5"


@pytest.mark.parametrize("kind", [SettleTableQuestion, TableQuestion])
def test_seats_can_be_settled_out_of_order(kind):
    other = settled(POKER, "2d 7d 8h", "9s Th Jc", "play", ante=10)
    question = kind(TOPIC, {5: LOSING_STRAIGHT, 2: other})
    form = form_json(form_of(question))
    backwards = keyed(form, right_steps(question, form)[::-1])
    assert question.mark(backwards.text).out_of_order


def test_a_winner_can_be_paid_with_a_loser_still_up():
    def spin(bet):
        return ruled("roulette-single-zero", {bet: 10}, wheel="17")

    question = SettleTableQuestion(TOPIC, {2: spin("black"), 1: spin("red")})
    deeds = [(2, "Black", "Pay", 10), (1, "Red", "Take", 0)]
    assert mistakes_in(question, *deeds) == ["wrong-order"]


def test_envy_is_offered_at_every_seat_and_none_can_be_given():
    seats = {
        5: settled(PROGRESSIVE, "4s 5h Kc", "2c 5d 9h", "play", ante=10, progressive=1),
        1: settled(PROGRESSIVE, "4c 7h Js", "2c 5d 9h", "play", ante=10),
    }
    question = EnvyQuestion(TOPIC, at_one_table(seats))
    assert [(entry.seat, entry.optional) for entry in form_of(question).entries] == [
        (1, True),
        (5, True),
    ]
    assert right_taps(question).text == "none"
    assert mistakes_in(question, (1, "Envy", "Pay", 25))


def test_a_prize_can_be_taken_for_odds():
    question = asked(PROGRESSIVE, "odds", "Progressive")
    assert mistakes_in(question, (None, "Prize", "to 1", 500)) == ["prize-as-odds"]


@pytest.mark.parametrize(
    ("cards", "text"), [("4s 5h 6c", "50 stake stays"), ("7c 7d 7h", "prize 50")]
)
def test_a_prize_and_odds_that_pay_as_much_have_a_key_each(variant, cards, text):
    terms = "bets: {progressive: {stake: 5}}\n"
    terms += "paytables: {progressive: {three of a kind: $50, straight: 10 to 1}}"
    game = variant(terms, extends="three-card-poker-progressive")
    dealt = settled(game, cards, "2c 5d 9h", "fold", ante=10, progressive=5)
    question = SettleQuestion(TOPIC, dealt)
    assert f"progressive: {text}" in right_taps(question).text
    assert question.mark(right_taps(question).text).correct


def test_three_to_two_can_be_taken_for_six_to_five():
    assert {"to 1", "to 2", "to 5"} <= set(keys_of(asked(GAMES["blackjack"], "odds"))["Odds"])


def test_odds_that_need_too_many_keys_are_a_choice(variant):
    pays = "pair: 4 to 3, flush: 17 to 7, straight: 55 to 9, three of a kind: 61 to 2"
    game = variant(f"paytables: {{pair-plus: {{{pays}}}}}")
    question = asked(game, "odds", "Pair Plus")
    labels = [option.label for option in form_of(question).options]
    assert labels == ["4 to 3", "17 to 7", "55 to 9", "61 to 2", "40 to 1"]
    assert question.mark(right_taps(question).text).correct


def test_yen_have_no_decimals(variant):
    form = form_of(asked(variant("currency: jpy"), "payout"))
    assert form.decimals == 0
    assert form.sign == "¥"


def test_no_rank_for_a_joker_leaves_the_quiz():
    options = form_of(asked(GAMES["pai-gow-poker"], "joker")).options
    assert "Q" in [option.label for option in options]
    assert not any(is_leaving(option.text) for option in options)
