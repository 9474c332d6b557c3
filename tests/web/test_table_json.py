"""The table and its corrections, as a phone is sent them."""

import json
from dataclasses import replace
from decimal import Decimal

import pytest

from pitbook.web.views.feedback import correction_json, worked_json
from pitbook.web.views.table import table_json
from rules.equipment.cards import JOKER, UNSEEN
from tests.pitbook.screens import questions_of, questions_of_each_kind, wrong_answers
from tests.support import GAMES, POKER, RUMMY, every_game, ruled, settled
from trainer.questions.paying import BetQuestion
from trainer.questions.scene import Scene
from trainer.questions.settling.seat import SettleQuestion
from trainer.records.sitting import Answer


def answered(game, question, given):
    return correction_json(game, question, Answer(1, question, given, question.mark(given), 1000))


def with_its_seats(table):
    return [table, *table["seats"]]


def counted(spot):
    """The cents on a spot, read from the faces of its chips."""
    dollars = 0
    for stack in spot["chips"]:
        dollars += stack["count"] * Decimal(stack["face"].replace("K", "000"))
    return 100 * dollars


def staked(game, scene):
    """The cents that lie on the table. A free stake is drawn as the chips that it stands for."""
    total = sum(staked(game, seat) for seat in scene.seats.values()) + sum(scene.stakes.values())
    if scene.boxes:
        total += sum(box.stake.total for box in scene.boxes) - scene.stakes[game.turn.bet]
    return total


def cards_in(scene):
    places = dict(scene.cards)
    if scene.boxes:
        places["player"] = [card for box in scene.boxes for card in box.cards]
    return sorted(repr(card) for cards in places.values() for card in cards if card != UNSEEN)


@every_game(long=True)
def test_every_kind_of_question_shows_its_cards_and_its_chips(name):
    game = GAMES[name]
    for question in questions_of_each_kind(game, 3):
        scene = question.scene
        table = json.loads(json.dumps(table_json(game, scene)))
        for drawn, lies in zip(with_its_seats(table), [scene, *scene.seats.values()], strict=True):
            codes = sorted(card["code"] for hand in drawn["hands"] for card in hand["cards"])
            assert codes == ([] if game.device else cards_in(lies))
        spots = [spot for drawn in with_its_seats(table) for spot in drawn["spots"]]
        if all(spot["chips"] or not spot["amount"] for spot in spots) and not scene.picture:
            assert sum(map(counted, spots)) == staked(game, scene)


@every_game(long=True)
def test_nothing_gives_away_a_stake_that_is_to_be_counted(name):
    game = GAMES[name]
    for question in questions_of_each_kind(game, 3):
        if question.scene.chips_only:
            table = table_json(game, question.scene)
            for drawn in with_its_seats(table):
                for spot in drawn["spots"]:
                    assert spot.pop("chips")
                    assert spot["amount"] is None
            assert "$" not in json.dumps({**table, "meter": None})


@every_game(long=True)
def test_each_result_of_a_correction_is_tied_to_its_spot(name):
    game = GAMES[name]
    for question in questions_of_each_kind(game, 3):
        told = [correction_json(game, question, wrong) for wrong in wrong_answers(question)]
        for correction in json.loads(json.dumps([worked_json(game, question), *told])):
            assert correction["pages"]
            table = correction["table"]
            seats = {None: table} | {seat["seat"]: seat for seat in table["seats"]}
            for page in correction["pages"]:
                spots = {spot["id"] for spot in seats[page["seat"]]["spots"]}
                results = [result["spot"] for result in page["results"]]
                assert len(set(results)) == len(results)
                if results and question.skill not in ("error", "bet"):
                    assert spots <= set(results)


def test_only_the_cards_decide_what_differs_between_a_win_and_a_loss():
    wins = settled(POKER, "9h Th Jh", "Qs 4d 2c", "play", ante=25)
    loses = settled(POKER, "9h 4c 2d", "Qs 4d 2c", "play", ante=25)
    first, second = (table_json(POKER, Scene.of(dealt)) for dealt in (wins, loses))
    assert first.pop("hands") != second.pop("hands")
    assert first == second
    assert [spot["id"] for spot in first["spots"]] == ["ante", "play"]


def test_a_stake_is_cut_into_the_houses_chips():
    (spot,) = table_json(POKER, Scene(stakes={"ante": 3700}))["spots"]
    assert spot["amount"] == "$37"
    stacks = [(stack["count"], stack["colour"], stack["face"]) for stack in spot["chips"]]
    assert stacks == [(1, "green", "25"), (2, "red", "5"), (2, "white", "1")]


@pytest.mark.parametrize(("cents", "amount"), [(1234, "$12.34"), (10**9, "$10,000,000")])
def test_a_stake_that_cannot_be_counted_is_given_as_its_amount(cents, amount):
    (spot,) = table_json(POKER, Scene(stakes={"ante": cents}, chips_only=True))["spots"]
    assert spot["amount"] == amount
    assert spot["chips"] == []


def test_a_hole_card_is_not_sent():
    game = GAMES["blackjack"]
    (question,) = questions_of(game, "move", 1)
    hands = {hand["place"]: hand for hand in table_json(game, question.scene)["hands"]}
    assert len(hands["dealer"]["cards"]) == 1
    assert hands["dealer"]["face_down"] == 1


def test_a_joker_is_named_and_an_unknown_card_lies_face_down():
    (hand,) = table_json(POKER, Scene({"dealer": (JOKER, UNSEEN)}))["hands"]
    assert [card["label"] for card in hand["cards"]] == ["joker"]
    assert hand["face_down"] == 1


def test_another_dealers_payments_are_on_their_spots_with_any_bonus():
    scene = Scene.of(settled(POKER, "9h Th Jc", "Qs 4d 2c", "play", ante=25))
    paid = {"ante": 2500, "play": -2500, "ante-bonus": 2500}
    spots = table_json(POKER, replace(scene, paid=paid))["spots"]
    assert [(spot["label"], spot["amount"], spot["paid"]) for spot in spots] == [
        ("Ante", "$25", "+$25"),
        ("Play", "$25", "-$25"),
        ("Ante Bonus", "", "+$25"),
    ]


def test_a_correction_lifts_the_meld_and_puts_each_result_on_its_spot():
    dealt = settled(RUMMY, "2h Kd Ah", "Ks Qd 9c", "raise", ante=25)
    correction = answered(RUMMY, SettleQuestion("", dealt, chips_only=True), "ante 25; raise 25")
    (page,) = correction["pages"]
    assert page["mistakes"][0].startswith("You paid the Raise $25, but it pushes.")
    assert page["calls"] == [
        {"hand": "Player", "name": "10 points", "lifted": [0, 2]},
        {"hand": "Dealer", "name": "29 points", "lifted": []},
    ]
    results = {result["spot"]: (result["result"], result["correct"]) for result in page["results"]}
    assert results == {"ante": ("pay $25", True), "raise": ("push", False)}
    assert [spot["amount"] for spot in correction["table"]["spots"]] == ["$25", "$25"]


def test_a_right_answer_has_no_pages():
    (question,) = questions_of(POKER, "settle", 1)
    assert answered(POKER, question, question.expected)["pages"] == []


def test_the_one_bet_that_was_asked_about_gets_its_result():
    dealt = settled(POKER, "9h Th Jc", "Qs 4d 2c", "play", ante=25, **{"pair-plus": 10})
    (page,) = answered(POKER, BetQuestion("", dealt, POKER.bets["pair-plus"]), "10")["pages"]
    results = [(result["spot"], result["result"]) for result in page["results"]]
    assert results == [("pair-plus", "+$60")]


def test_a_correction_marks_the_bet_that_another_dealer_got_wrong():
    for question in questions_of(POKER, "error", 6):
        (page,) = worked_json(POKER, question)["pages"]
        assert (page["mispaid"] or ["none"]) == [question.expected]


def test_a_board_is_lifted_for_the_players_hand():
    game = GAMES["casino-holdem"]
    cards = {"player": "Ah Kh", "dealer": "9s 9c", "board": "2h 9d 7h 4h Js"}
    dealt = ruled(game, {"ante": 10}, ["call"], **cards)
    (page,) = worked_json(game, SettleQuestion("", dealt))["pages"]
    lifted = {call["hand"]: call["lifted"] for call in page["calls"]}
    assert lifted == {"Player": [0, 1], "Board": [0, 2, 3], "Dealer": [0, 1]}
