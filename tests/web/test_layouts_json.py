"""Where bets lie on a drawn layout, against where they lie on a real one."""

import json
from dataclasses import replace

import pytest

from pitbook.web.views.layouts import layout_json
from pitbook.web.views.table import table_json
from rules.loading.loader import load_game
from tests.web.layout_scenes import (
    GAMES,
    bundled,
    money_wheel,
    questions_of,
    round_scene,
    run_scene,
)
from trainer.questions.runs.layout import LaidBet, Layout
from trainer.questions.scene import LayoutPicture, Scene


def touches(box, point):
    across = box["x"] <= point["x"] <= box["x"] + box["width"]
    return across and box["y"] <= point["y"] <= box["y"] + box["height"]


def areas_under(layout, point):
    return [area for area in layout["drawing"]["areas"] if touches(area["box"], point)]


def labels_under(layout, point):
    return {area["label"] or area["colour"] for area in areas_under(layout, point)} - {""}


def place_of(layout, name):
    return next(bet["place"] for bet in layout["bets"] if bet["spot"] == name)


def box_of(layout, label):
    return next(area["box"] for area in layout["drawing"]["areas"] if area["label"] == label)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_question_shows_its_result_and_all_its_bets(name):
    game = bundled(name)
    for question in questions_of(game, each_kind=2):
        scene = question.scene
        table = json.loads(json.dumps(table_json(game, scene)))
        rolled = [str(face) for faces in scene.cards.values() for face in faces]
        for seat in table["seats"] or [table]:
            layout = seat["layout"]
            if not rolled:
                assert layout is None
                continue
            assert [face["label"] for face in layout["result"]["faces"]] == rolled
            assert {bet["spot"] for bet in layout["bets"]} == {spot["id"] for spot in seat["spots"]}


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in GAMES if "roulette" in name])
def test_every_inside_bet_touches_its_own_numbers_and_no_others(name):
    game = bundled(name)
    for kind in ("straight", "split", "street", "corner", "six-line", "five-number"):
        for spot in game.bets[kind].spots if kind in game.bets else ():
            bet = game.bets[kind].name_on(spot)
            layout = layout_json(game, round_scene(game, "17", [bet]))
            under = areas_under(layout, place_of(layout, bet))
            touched = {int(a["label"]) or a["label"] for a in under if a["style"] == "number"}
            numbers = {face.rank or str(face) for face in spot.faces}
            has_a_whole_row = any({first, first + 2} <= numbers for first in range(1, 37, 3))
            if has_a_whole_row:
                # It stands on the outer line, which runs by 0, 1, 4, 7 and so on.
                numbers &= {"0", *range(1, 37, 3)}
            assert touched == numbers, bet


@pytest.mark.parametrize(
    ("bet", "box"),
    [("red", "red"), ("low", "1–18"), ("odd", "Odd"), ("dozen 2", "2nd 12"), ("column 3", "3rd")],
)
def test_an_outside_bet_lies_in_its_box(bet, box):
    game = bundled("roulette-double-zero")
    layout = layout_json(game, round_scene(game, "00", [bet]))
    assert labels_under(layout, place_of(layout, bet)) == {box}


def test_the_outside_is_in_the_order_of_a_real_layout():
    game = bundled("roulette-single-zero")
    layout = layout_json(game, round_scene(game, "0", ["red"]))
    band = [area["label"] or area["colour"] for area in layout["drawing"]["areas"][-6:]]
    assert band == ["1–18", "Even", "red", "black", "Odd", "19–36"]
    assert box_of(layout, "1st")["y"] == box_of(layout, "34")["y"]
    assert box_of(layout, "2nd 12")["x"] == box_of(layout, "13")["x"]


def test_a_bet_in_prison_has_a_button_and_lies_beside_a_new_one(tmp_path):
    path = tmp_path / "prison.yaml"
    path.write_text("extends: french-roulette\nname: Prison\noptions: {zero-rule: prison}\n")
    game = load_game(path)
    new = LaidBet("red", "Red", "Red", 500, None, True, "")
    held = new._replace(name="red in prison", in_prison=True)
    laid = Layout((), {}, (new, held), "")
    layout = layout_json(game, round_scene(game, "5", [new.name, held.name], layout=laid))
    assert [bet["button"] for bet in layout["bets"]] == ["", "PRISON"]
    assert place_of(layout, new.name) != place_of(layout, held.name)
    assert labels_under(layout, place_of(layout, held.name)) == {"red"}


def test_call_bets_lie_beside_the_layout():
    game = bundled("french-roulette")
    layout = layout_json(game, round_scene(game, "26", ["voisins", "neighbours 17"]))
    assert [bet["place"] for bet in layout["bets"]] == [None, None]


@pytest.mark.parametrize(
    ("name", "scene_of", "results", "bets"),
    [
        ("roulette-single-zero", round_scene, ("17", "0"), ["black", "split 17-20", "dozen 2"]),
        ("craps", run_scene, ("3 3", "6 1"), ["place 6", "hard 6", "any-seven", "pass"]),
    ],
)
def test_only_the_result_and_the_dolly_differ_between_a_win_and_a_loss(
    name, scene_of, results, bets
):
    game = bundled(name)
    won = layout_json(game, scene_of(game, results[0], bets))
    lost = layout_json(game, scene_of(game, results[1], bets[::-1]))
    assert won["bets"] == lost["bets"]
    assert won["drawing"]["areas"] == lost["drawing"]["areas"]


@pytest.mark.parametrize(
    ("bet", "box"),
    [
        ("pass", "Pass"),
        ("dont-pass", "Don't Pass"),
        ("dont-pass-odds", "Don't Pass"),
        ("come", "Come"),
        ("dont-come", "Don't Come"),
        ("come 5", "5"),
        ("come-odds 5", "5"),
        ("put 9", "9"),
        ("field", "Field"),
        ("big 8", "Big 8"),
        ("hard 10", "Hard 10"),
        ("hop 2-5", "Hop 2-5"),
        ("horn-high 12", "Horn High 12"),
        ("fire", "Fire"),
    ],
)
def test_a_dice_bet_lies_in_its_box(bet, box):
    game = bundled("craps")
    layout = layout_json(game, run_scene(game, "1 2", [bet], point=6))
    assert labels_under(layout, place_of(layout, bet)) == {box}


@pytest.mark.parametrize(
    ("bet", "is_behind"),
    [
        ("place 8", False),
        ("buy 8", False),
        ("lay 8", True),
        ("place-to-lose 8", True),
        ("dont-come 8", True),
        ("dont-come-odds 8", True),
    ],
)
def test_bets_against_a_number_lie_behind_its_box_and_place_bets_before_it(bet, is_behind):
    game = bundled("craps")
    layout = layout_json(game, run_scene(game, "1 2", [bet]))
    place, box = place_of(layout, bet), box_of(layout, "8")
    assert box["x"] < place["x"] < box["x"] + box["width"]
    assert not touches(box, place)
    assert (place["y"] < box["y"]) == is_behind


def test_odds_lie_straight_behind_the_line():
    game = bundled("craps")
    layout = layout_json(game, run_scene(game, "1 2", ["pass", "pass-odds"], point=6))
    line, odds = place_of(layout, "pass"), place_of(layout, "pass-odds")
    assert odds["x"] == line["x"]
    assert odds["y"] > line["y"]


@pytest.mark.parametrize(
    ("name", "totals"), [("craps", "4 5 6 8 9 10"), ("crapless-craps", "2 3 4 5 6 8 9 10 11 12")]
)
def test_the_boxes_are_the_points_and_the_puck_is_on_one(name, totals):
    game = bundled(name)
    layout = layout_json(game, run_scene(game, "1 2", ["pass"], point=9))
    areas = layout["drawing"]["areas"]
    assert [area["label"] for area in areas if area["style"] == "total"] == totals.split()
    (puck,) = layout["drawing"]["pieces"]
    box = box_of(layout, "9")
    assert puck["text"] == "ON"
    assert box["x"] < puck["place"]["x"] < box["x"] + box["width"]


def test_buttons_show_what_was_called_and_not_what_the_rules_have_off():
    game = bundled("craps")
    bets = ["place 5", "place 6", "buy 4", "lay 10"]
    scene = run_scene(game, "1 2", bets, called={"place 6": True, "lay 10": False})
    layout = layout_json(game, scene)
    assert [bet["button"] for bet in layout["bets"]] == ["", "ON", "BUY", "LAY OFF"]
    assert [piece["text"] for piece in layout["drawing"]["pieces"]] == ["OFF"]


def test_a_picture_has_its_stacks_on_lines_and_corners_and_tells_no_bet():
    game = bundled("roulette-single-zero")
    stacks = {(3, 3): 2, (2, 3): 1, (4, 4): 7, (3, 0): 3}
    picture = LayoutPicture(game.device.layout[4:7], game.device.face("17"), stacks)
    layout = layout_json(game, replace(round_scene(game, "17", ["straight 17"]), picture=picture))
    touched = {}
    for piece in layout["drawing"]["pieces"]:
        touched[piece["text"] or piece["kind"]] = labels_under(layout, piece["place"])
    assert touched == {
        "dolly": {"17"},
        "2": {"17"},
        "1": {"14", "17"},
        "7": {"17", "18", "20", "21"},
        "3": {"16"},
    }
    assert layout["drawing"]["label"] == (
        "Part of the layout, with the dolly on 17. 2 chips on 17. 1 chip between 14 and 17. "
        "7 chips between 17, 18, 20 and 21. 3 chips on the outer line, beside 16."
    )
    assert layout["bets"] == []
    assert layout["result"]["label"] == "Wheel: 17 black"


def test_dice_with_no_boxes_are_plain_spots_under_pips():
    game = bundled("sic-bo")
    layout = layout_json(game, round_scene(game, "2 6 6", ["big", "double 6"]))
    assert layout["drawing"] is None
    assert [face["pips"] for face in layout["result"]["faces"]] == [2, 6, 6]


def test_a_money_wheel_is_plain_spots_under_its_sign(tmp_path):
    game = money_wheel(tmp_path)
    layout = layout_json(game, round_scene(game, "$5", ["one", "joker"]))
    assert layout["drawing"] is None
    assert layout["result"]["faces"] == [{"label": "$5", "colour": "", "pips": 0}]


def test_a_game_of_cards_has_no_layout():
    assert layout_json(bundled("three-card-poker"), Scene()) is None
