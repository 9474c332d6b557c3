"""The card table in a real browser, in the least room that a phone gives it."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import sync_playwright

from pitbook.web.views.feedback import worked_json
from pitbook.web.views.table import table_json
from rules.equipment.cards import FULL_DECK
from rules.equipment.chips import Chip
from rules.referee.boxes import Box, Stake
from tests.pitbook.screens import questions_of, questions_of_each_kind
from tests.support import GAMES, POKER, RUMMY, program, settled
from tests.web.felt_page import DRAW, FAULTS, open_felt
from trainer.questions.scene import Scene
from trainer.questions.settling.seat import SettleQuestion

pytestmark = pytest.mark.slow

CARD_GAMES = [name for name, game in GAMES.items() if not game.device]


@pytest.fixture(scope="module")
def felt():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        yield open_felt(browser)
        browser.close()


def draw(felt, table, page=None, picks_cards=False):
    felt.evaluate(DRAW, {"table": table, "page": page, "height": 290, "picksCards": picks_cards})


def size_of(drawn):
    return len(json.dumps(drawn))


def four_split_hands():
    stake = Stake(3700)
    hands = [FULL_DECK[start : start + 5] for start in range(0, 20, 5)]
    boxes = [Box(cards, stake, stake) for cards in hands]
    cards = {"player": FULL_DECK[:20], "dealer": FULL_DECK[20:26]}
    return Scene(cards, {"main": 3700}, boxes=boxes, chips_only=True)


@pytest.mark.parametrize("name", CARD_GAMES)
def test_the_largest_scenes_of_a_game_fit_with_and_without_their_results(felt, name):
    game = GAMES[name]
    questions = list(questions_of_each_kind(game, 2))
    questions.sort(key=lambda question: size_of(table_json(game, question.scene)))
    alone = [question for question in questions if not question.scene.seats]
    for question in (alone[-1], questions[-1]):
        table = table_json(game, question.scene)
        draw(felt, table)
        for seat in table["seats"] or [{"seat": None}]:
            felt.evaluate("(seat) => drawn.showSeat(seat)", seat["seat"])
            assert felt.evaluate(FAULTS) == []
        worked = worked_json(game, question)
        draw(felt, worked["table"], max(worked["pages"], key=size_of))
        assert felt.evaluate(FAULTS) == []


def test_four_long_split_hands_fit(felt):
    draw(felt, table_json(GAMES["blackjack"], four_split_hands()))
    assert felt.locator("[data-card]").count() == 26
    assert felt.evaluate(FAULTS) == []


def test_three_cards_against_three_are_large(felt):
    draw(felt, table_json(POKER, Scene.of(settled(POKER, "9h Th Jc", "Qs 4d 2c", "play", ante=25))))
    dealer = felt.get_by_label("queen of spades").bounding_box()
    player = felt.get_by_label("nine of hearts").bounding_box()
    assert dealer["width"] >= 56
    assert dealer["y"] + dealer["height"] < player["y"]


def test_each_of_seven_cards_can_be_tapped(felt):
    game = GAMES["pai-gow-poker"]
    (question,) = questions_of(game, "set", 1)
    draw(felt, table_json(game, question.scene), picks_cards=True)
    assert felt.evaluate(FAULTS) == []
    code = repr(question.cards[3])
    felt.click(f'button[data-card="{code}"]')
    assert felt.evaluate("taps") == [[code]]
    felt.evaluate("(code) => drawn.markCard(code, true)", code)
    assert felt.get_by_role("button", pressed=True).get_attribute("data-card") == code


def test_every_chip_is_drawn_in_fives_whatever_its_colour_is_called(felt):
    rack = (Chip(100, "Dark Blue"), Chip(10_000, "青"))
    game = replace(POKER, procedure=replace(POKER.procedure, chips=rack))
    draw(felt, table_json(game, Scene(stakes={"ante": 21_300}, chips_only=True)))
    stacks = felt.locator(".felt-stack").all()
    drawn = [(stack.inner_text(), stack.locator("i").count()) for stack in stacks]
    assert drawn == [("100", 2), ("1", 10), ("1", 3)]
    assert felt.locator(".felt-stack i.cut").count() == 1
    paint = "(chip) => getComputedStyle(chip).backgroundColor"
    colours = [stack.locator("i").first.evaluate(paint) for stack in stacks]
    assert colours[1] == "rgb(0, 0, 139)"
    assert colours[0] not in (colours[1], "rgba(0, 0, 0, 0)")


def test_a_full_table_shows_one_seat_and_ticks_those_that_are_done(felt):
    (question,) = questions_of(POKER, "settle-table", 1)
    draw(felt, table_json(POKER, question.scene))
    last = max(question.seats)
    felt.click(f'[data-seat="{last}"]')
    held = question.seats[last].round.cards["player"]
    shown = felt.locator(".felt-near [data-card]").all()
    assert [card.get_attribute("data-card") for card in shown] == [repr(card) for card in held]
    spot = felt.locator("[data-spot]").first
    spot.click()
    assert felt.evaluate("taps") == [[last], [last, spot.get_attribute("data-spot")]]
    felt.evaluate("(seat) => drawn.markSeat(seat, true)", last)
    assert felt.get_by_label(f"Seat {last} done").count() == 1


def test_results_lie_on_their_spots_and_the_meld_is_lifted(felt):
    dealt = settled(RUMMY, "2h Kd Ah", "Ks Qd 9c", "raise", ante=25)
    worked = worked_json(RUMMY, SettleQuestion("", dealt))
    draw(felt, worked["table"], worked["pages"][0])
    assert felt.inner_text('[data-spot="ante"] .felt-tag') == "pay $25"
    assert felt.inner_text('[data-spot="raise"] .felt-tag') == "push"
    lifted = [card.get_attribute("data-card") for card in felt.locator(".lifted").all()]
    assert lifted == ["2h", "Ah"]
    # The king is the only card that counts, so it must not look thrown away.
    king = felt.locator('[data-card="Kd"]')
    assert king.evaluate("card => getComputedStyle(card).filter") == "none"


def test_a_label_stays_text(felt):
    ante = replace(POKER.bets["ante"], label="<u>Ante</u>")
    game = replace(POKER, bets={**POKER.bets, "ante": ante})
    draw(felt, table_json(game, Scene(stakes={"ante": 500})))
    assert "<u>Ante</u>" in felt.text_content('[data-spot="ante"]')
