"""How a round with a turn is drawn, printed and put in the records."""

from itertools import islice
from random import Random

import pytest

from pitbook.cli.views.felt.scene import draw_scene
from tests.support import pdf_text
from tests.trainer.turns.blackjack_tables import (
    ASCII,
    BLACKJACK,
    FREE_BET,
    SIX_TO_FIVE,
    TOPIC,
    seat,
)
from trainer.planner import Planner, syllabus
from trainer.questions.paying import PayoutQuestion
from trainer.questions.scene import Scene
from trainer.records.payments import bet_payments

JSON = ["--format", "json"]


def test_split_hands_lie_side_by_side_with_their_own_money():
    dealt = seat(FREE_BET, "8c 8d 3h Ks Qd", "9s Th", "split", "double", "stand", stake=25)
    assert draw_scene(FREE_BET, Scene.of(dealt), ASCII).split("\n")[5:] == [
        "  Hand 1                    Hand 2",
        "  +----+ +----+ +----+      +----+ +----+",
        "  |8   | |3   | |K   |      |8   | |Q   |",
        "  |  c | |  h | |  s |      |  d | |  d |",
        "  +----+ +----+ +----+      +----+ +----+",
        "  $25 + $25 free double     free $25",
    ]


def test_a_very_long_hand_fits_the_screen():
    cards = "2c Ac Ac Ac Ad Ad Ad 4h Ah Ah Ah As As As"
    scene = Scene.of(seat(BLACKJACK, cards, "9s Th", *["hit"] * 12, "stand"))
    for shown in (scene, Scene(seats={1: scene})):
        drawn = draw_scene(BLACKJACK, shown, ASCII)
        assert max(map(len, drawn.split("\n"))) <= 80
        assert drawn.count(" A") == 12


@pytest.mark.slow
def test_a_worksheet_shows_each_hand_with_its_money(run):
    options = ["--kind", "payout", "--kind", "move", "--count", 50, "--seed", 1]
    assert run("worksheet", "blackjack", *options).status == 0
    sheet = pdf_text("worksheet.pdf")
    assert "Hand 2" in sheet
    assert " double" in sheet


def test_an_error_is_put_on_the_hand_that_was_mispaid():
    dealt = seat(BLACKJACK, "As Ad 9h Kc", "9c 9d", "split")
    (payment,) = PayoutQuestion(TOPIC, dealt).mark("25").payments
    first, second = bet_payments(payment, [])
    assert (first.stake, first.overpaid) == (1000, 0)
    assert (second.stake, second.overpaid) == (1000, 500)


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_paying_every_blackjack_even_money_costs_what_blackjacks_are_worth(run):
    planner = Planner(BLACKJACK, syllabus(BLACKJACK, ["payout"]), 2, Random(4))
    answers = []
    for question in islice(planner.questions(), 300):
        dealt = question.dealt
        is_short = any(hand.result.line for hand in dealt.by_hand)
        answers.append(dealt.net - (dealt.bets["main"].stake / 2 if is_short else 0))
    options = ["--kind", "payout", "--count", 300, "--level", 2, "--seed", 4, *JSON]
    run("drill", "blackjack", "--trainee", "Sam", *options, answers=answers)
    (game,) = run("progress", "--trainee", "Sam", "--stake", 10, *JSON).json["games"]
    # In six decks, the player has blackjack and the dealer has not.
    paid_blackjacks = 2 * 24 * 96 / (312 * 311) * (1 - 2 * 23 * 95 / (310 * 309))
    cost = game["cost_per_1000_hands"]["main"]
    assert float(cost["underpaid"]) == pytest.approx(1000 * 5 * paid_blackjacks, abs=0.01)
    assert float(cost["overpaid"]) == 0
    assert "paying even money where more is due" in run("roster").words


@pytest.mark.slow
def test_a_change_of_rules_is_drilled_alone(variant):
    def changed(rules):
        return syllabus(variant(rules, "blackjack"), changed_from=BLACKJACK)

    paid_otherwise = {topic.name.title for topic in changed(SIX_TO_FIVE)}
    assert "Main: player wins, blackjack" in paid_otherwise
    assert "Main: a double wins" not in paid_otherwise
    assert "move" in {topic.skill for topic in changed("options: {double-on: 10-11}")}
    insurance = changed("bets: {insurance: {pays: 3 to 2}}")
    assert "Insurance: dealer has blackjack" in {topic.name.title for topic in insurance}
