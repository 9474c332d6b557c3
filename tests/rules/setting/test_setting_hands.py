"""The referee on hands that are set: fouls, the house way, and the player's choice."""

import pytest

import pitbook
from rules.basics.errors import InputError
from rules.equipment.cards import parse_cards
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import split_with_low
from rules.scenarios.files import run_scenarios
from tests.rules.setting.pai_gow import GAME, PAI_GOW, changed, low_hand
from tests.support import SCENARIOS

CARDS = {"player": "Ks Qd 9c 9d 7s 3h 2c", "dealer": "Js Td 8c 8d 5s 4h 2d"}
ROUND = [f"--cards={place}={cards}" for place, cards in CARDS.items()] + ["--bet", "main=10"]


@pytest.mark.parametrize(
    ("cards", "low", "is_foul"),
    [
        ("Ks Kd 6c 6d Qs 3h 2c", "Ks Kd", True),
        ("Ks Kd 6c 6d Qs 3h 2c", "6c 6d", False),
        ("2s 2d Ac Kd Qs 9h 7c", "2s 2d", True),
        ("As Kd Qc 9d 7s 4h 2c", "As 2c", True),
        ("As Kd Ac Qd 7s 4h 2c", "As Kd", True),
        ("As Kd Ac Kh 7s 4h 2c", "As Kd", False),
        ("Ks Kd Kc Kh 7s 4h 2c", "Ks Kd", False),
        ("As Ad 6c 5h 4s 3h 2c", "As Ad", False),
        ("As Ad 2s 2d 2c 9h 7c", "As Ad", False),
        ("Jk As Kc Kh 7s 4h 2c", "Jk As", True),
        ("Jk Ks Qc 9h 7s 4h 2c", "Jk 2c", True),
    ],
)
def test_a_foul_is_caught(cards, low, is_foul):
    assert split_with_low(GAME.setting, parse_cards(cards), parse_cards(low)).is_foul is is_foul


@pytest.mark.parametrize(
    ("cards", "low"),
    [
        pytest.param("As Qh Td 8c 6s 4h 2d", "Qh Td", id="no pair"),
        pytest.param("Jk Qh Td 8c 6s 3h 2d", "Qh Td", id="no pair, and the joker is the ace"),
        pytest.param("Jk 2d 3c 4h As Qs 9d", "Qs 9d", id="the joker in A-2-3-4-5"),
        pytest.param("Jk 5h 6h 8h 9h Ks Qd", "Ks Qd", id="the joker in a straight flush"),
        pytest.param("9s 8d 7c 6h 5s 4d 3c", "9s 8d", id="a long straight is played low"),
        pytest.param("Ah Kh 9h 7h 4h 2h 3s", "Ah 3s", id="a long flush gives up its top card"),
        pytest.param("Ts Th 9d 8c 7s 6h Ad", "Ad Ts", id="the straight leaves the better low"),
    ],
)
def test_the_house_way(cards, low):
    assert low_hand(GAME, cards).replace("Th", "Ts") == low


def test_the_scenarios_meet_every_line_of_the_house_way():
    met = set()
    for scenario in run_scenarios(SCENARIOS / "rounds" / "pai-gow-poker.yaml"):
        if "player" in scenario.low:
            met.add(house_way(GAME.setting, scenario.settlement.round.cards["player"]).line)
    assert met == set(GAME.setting.house_way)


def test_a_scenario_with_the_wrong_low_hand_fails(write):
    text = f"""
        game: {PAI_GOW}
        rounds:
          - {{cards: {CARDS}, bets: {{main: 10}}, choose: house-way, net: 9.50,
             low: {{dealer: Js 5s}}}}
    """
    (scenario,) = run_scenarios(write(text))
    assert "the file says Js 5s, the rules give Js Td" in scenario.differences[0]


@pytest.mark.parametrize(
    "choice", ["low Ks Qd", "Low: QD, KS", "Ks Qd", "high 9c 9d 7s 3h 2c", "House Way"]
)
def test_ways_to_type_a_setting(choice):
    assert pitbook.settle(GAME, CARDS, {"main": 10}, choice).net_cents == 950


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ([], "The player must set the hand"),
        (["low Ks"], "low hand has 2 cards, not 1"),
        (["low Ks Js"], "Js is not one of the player's cards"),
        (["low Ks Ks"], "Ks is given twice"),
        (["fold"], '"fold" is not a way to set the hand'),
        (["house-way", "low Ks Qd"], "one choice too many"),
    ],
)
def test_a_setting_that_cannot_be_used(choices, message):
    with pytest.raises(InputError, match=message):
        pitbook.settle(GAME, CARDS, {"main": 10}, choices)


def test_a_player_who_has_no_choice_may_name_only_the_house_ways_cards(write):
    game = changed(
        write,
        "round: [{deal: 7, to: player}, {deal: 7, to: dealer},"
        " {set: player, by: house way}, {set: dealer, by: house way}]",
    )
    assert pitbook.settle(game, CARDS, {"main": 10}).net_cents == 950
    assert pitbook.settle(game, CARDS, {"main": 10}, "low Qd Ks").net_cents == 950
    with pytest.raises(InputError, match="always set the house way"):
        pitbook.settle(game, CARDS, {"main": 10}, "low 3h 2c")


@pytest.mark.parametrize(("ties", "net"), [("dealer", 0), ("player", 950), ("push", 0)])
def test_a_copy_goes_by_the_rule_for_ties(write, ties, net):
    game = changed(write, f"showdown: {{ties: {ties}}}")
    cards = CARDS | {"dealer": "Kh Qc 8c 8d 5s 4h 2d"}
    assert pitbook.settle(game, cards, {"main": 10}, "house-way").net_cents == net


def test_settle_shows_each_part_and_the_line(run):
    words = run("settle", PAI_GOW, *ROUND, "--choose", "low 9c 9d").words
    assert "Dealer high 8d 8c 5s 4h 2d pair of eights low Js Td jack high" in words
    assert "line 17: with a pair, the low hand is the best two singles" in words


def test_the_reason_for_a_foul():
    assert pitbook.settle(GAME, CARDS, {"main": 10}, "low 9c 9d").why("main") == (
        "player fouls, as the low hand's pair of nines beats the high hand's king high: loses"
    )


def test_settle_gives_each_part_in_json(run):
    sides = run("settle", PAI_GOW, *ROUND, "--choose", "low Ks Qd", "--format", "json").json["set"]
    assert sides["player"]["low"] == ["Ks", "Qd"]
    assert sides["player"]["line"] is None
    assert sides["dealer"]["line"] == "one pair"
    assert sides["dealer"]["foul"] is False
