"""Rounds that have a turn, as scenarios, the command and people give them."""

from decimal import Decimal

import pytest

from rules.basics.errors import InputError
from rules.model.conditions import never_holds
from rules.scenarios.files import run_scenarios
from tests.rules.turns.blackjack_rounds import BLACKJACK, SPANISH, nets_by_hand, played, saying
from tests.support import SCENARIOS


@pytest.mark.parametrize(
    "name",
    [
        "blackjack",
        "european-blackjack",
        "spanish-21",
        "free-bet-blackjack",
        "blackjack-side-bets",
        "pontoon",
        "both-cards-up",
    ],
)
def test_a_games_own_scenarios_reach_every_settle_line(name):
    rounds = [each.settlement for each in run_scenarios(SCENARIOS / "rounds" / f"{name}.yaml")]
    reached = set()
    for dealt in rounds:
        for result in [*dealt.bets.values(), *(hand.result for hand in dealt.by_hand)]:
            reached.add((result.bet.name, result.rule))
    for bet in rounds[0].game.bets.values():
        for rule in bet.rules:
            assert (bet.name, rule) in reached or never_holds(rule.when)


SPLIT_EIGHTS = """
    game: blackjack
    rounds:
      - cards: {player: 8c 8d 6h Ks Ac, dealer: 9s Th}
        bets: {main: 10}
        choose: split, hit, stand
        net: -10
        hands: %s
"""


@pytest.mark.parametrize(
    ("hands", "differences"),
    [
        ("[-10, push]", []),
        ("[-10, 10]", ["hand 2: the file says +$10, the rules give $0"]),
        ("-10", ["hands: the file gives 1, the round has 2"]),
    ],
)
def test_a_scenario_may_state_each_hands_result(write, hands, differences):
    (scenario,) = run_scenarios(write(SPLIT_EIGHTS % hands))
    assert scenario.differences == differences


def test_a_scenario_states_no_hands_in_a_game_without_a_turn(write):
    round = "{cards: {player: Ah, dealer: Ks}, bets: {main: 10}, net: 10, hands: [10]}"
    with pytest.raises(InputError, match="Casino War is not settled hand by hand"):
        run_scenarios(write(f"game: casino-war\nrounds: [{round}]"))


COMMAND = ["settle", "blackjack", "--cards", "player=8c 8d 6h Ks Ac", "--cards", "dealer=9s Th"]


def test_the_text_has_a_row_for_each_hand(run):
    words = run(*COMMAND, "--bet", "main=10", "--choose", "split, hit, stand").words
    assert "Main, hand 1 $10 8c 6h Ks: player busts with 24 -$10" in words
    assert "Main, hand 2 $10 8d Ac: both have 19: push $0" in words
    assert words.endswith("The player loses $10.")


def test_the_json_has_each_hand_and_their_sum(run):
    choices = ["--choose", "split", "--choose", "hit", "--choose", "stand"]
    main = run(*COMMAND, "--bet", "main=10", *choices, "--format", "json").json["bets"]["main"]
    assert main["stake"] == "20.00"
    assert main["net"] == "-10.00"
    assert main["hands"][0]["result"] == "lose"
    assert main["hands"][1] == {
        "cards": ["8d", "Ac"],
        "total": 19,
        "moves": ["split", "stand"],
        "result": "push",
        "stake": "10.00",
        "free_stake": "0.00",
        "net": "0.00",
        "why": "both have 19: push",
    }


def test_a_move_that_is_not_allowed_is_an_error_of_input(run):
    result = run(*COMMAND, "--bet", "main=10", "--choose", "hit, split")
    assert result.status == 2
    assert 'With 8c 8d 6h, "split" is not allowed' in result.err


@pytest.mark.parametrize(
    ("typed", "net"),
    [
        ("double", "50"),
        ("Double Down", "50"),
        ("double-down", "50"),
        ("D", "50"),
        ("double 25", "50"),
        ("double 15", "40"),
        ("double for 15", "40"),
        ("Double down for $12.50", "37.50"),
        ("double 12,50", "37.50"),
        ("double, stand", "50"),
        ("double 15,stand", "40"),
        ("H S", "25"),
        ("hit; stay", "25"),
        ("H/S,", "25"),
    ],
)
def test_names_of_moves(typed, net):
    assert played(BLACKJACK, "6s 5d 9c", "Th 8c", typed, main=25).net == Decimal(net)


@pytest.mark.parametrize(
    ("choices", "stakes", "net"),
    [
        ([], {}, -25),
        (["no insurance"], {}, -25),
        (["decline"], {}, -25),
        (["insure"], {}, 0),
        (["Insurance"], {}, 0),
        (["insure 4"], {}, -17),
        (["insurance for $4"], {}, -17),
        ([], {"insurance": 5}, -15),
        (["insure"], {"insurance": 5}, -15),
        (["insure 5"], {"insurance": 5}, -15),
        ([], {"insurance": 0}, -25),
    ],
)
def test_ways_to_insure(choices, stakes, net):
    assert played(BLACKJACK, "Ks 9d", "Ah Qc", choices, main=25, **stakes).net == net


def test_bare_insurance_on_odd_cents_is_no_more_than_half():
    dealt = played(BLACKJACK, "Ks 9d", "Ah Qc", "insure", main="5.25")
    assert dealt.bets["insurance"].stake == Decimal("2.62")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("hitt", 'Did you mean "hit"?'),
        ("hit twice", '"twice" is not a choice in Blackjack'),
        ("fold", "Use insure, stand, hit, double or split."),
        ("double for less", 'say how much, as in "double 5"'),
        ("double 0", 'In "double 0": '),
        ("double -5", 'In "double -5": '),
        ("double 1.234", 'In "double 1.234": '),
        ("hit 5", '"hit" adds no stake, and so takes no amount.'),
        ("even money 5", '"even money" takes no amount.'),
        ([], "With 6s 5d the player must choose stand, hit or double."),
    ],
)
def test_choices_that_cannot_be_read(typed, words):
    with pytest.raises(InputError, match=saying(words)):
        played(BLACKJACK, "6s 5d 9c", "Th 8c", typed)


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "nets"),
    [
        (BLACKJACK, "As Kd", "Th 8c", "stand", [15]),
        (BLACKJACK, "Ks 9d", "Th Ac", "stand", [-10]),
        (BLACKJACK, "Ks 5d 6c", "Th 8c", "hit, stand", [10]),
        (BLACKJACK, "As Ad 9c 5h", "Th 8c", "split, stand, stand", [10, -10]),
        (BLACKJACK, "8s 8d 3c Kh 2s 9d", "Th 8c", "split, double, stand, hit, stand", [20, 10]),
        (BLACKJACK, "8s 8d 3c Kh 2s 9d", "Th 8c", "split, double, hit, stand", [20, 10]),
        (SPANISH, "6s 5d 9c", "Kh 8c", "double", [20]),
        (SPANISH, "8s 8d 3c 9h 2s 3d", "Kh 8c", "split, double, double, surrender", [20, -10]),
    ],
)
def test_a_stand_that_goes_without_saying_may_be_said_or_not(game, player, dealer, choices, nets):
    assert nets_by_hand(played(game, player, dealer, choices)) == nets


def test_the_fault_is_not_blamed_on_a_needless_stand():
    with pytest.raises(InputError, match=saying("hand 2 (8d 2s) needs another")):
        played(BLACKJACK, "8s 8d 3c Kh 2s", "Th 8c", "split, double, stand, hit, stand")


def test_choices_that_fit_the_hands_in_two_ways_are_refused():
    # The king busts the second hand if the first "stand" was needless, and else goes to the third.
    with pytest.raises(InputError, match="in more than one way"):
        played(BLACKJACK, "8s 8d 8c 3h 9s 5d Kh 3c", "Th 8h", "P P D S H S")
