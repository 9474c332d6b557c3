"""Rounds that have a turn, as `settle` takes them. Amounts that are only paid are in scenarios/."""

import re
from decimal import Decimal

import pytest

import pitbook
from rules.basics.errors import InputError
from rules.model.conditions import never_holds
from rules.referee.checks import WrongDrawError
from rules.referee.moves import WrongMoveError
from rules.scenarios.files import run_scenarios
from tests.support import GAMES, SCENARIOS

BLACKJACK = GAMES["blackjack"]
EUROPEAN = GAMES["european-blackjack"]
SPANISH = GAMES["spanish-21"]
FREE_BET = GAMES["free-bet-blackjack"]
SIDE_BETS = GAMES["blackjack-side-bets"]
SIX_TO_FIVE = pitbook.load(SCENARIOS / "variants" / "six-to-five.yaml")
PONTOON = pitbook.load(SCENARIOS / "variants" / "pontoon.yaml")


def played(game, player, dealer, choices=(), main=10, **others):
    cards = {"player": player, "dealer": dealer}
    return pitbook.settle(game, cards, {"main": main, **others}, choices)


def nets_by_hand(settlement):
    return [hand.result.net for hand in settlement.by_hand]


def saying(words):
    return re.escape(words)


@pytest.fixture
def table(variant):
    return lambda text, extends="blackjack": variant(text, extends)


# Scenarios.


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


# The command.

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


# What people type.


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


# A "stand" too many or too few.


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


# Moves that are not allowed.


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "words"),
    [
        (BLACKJACK, "Ks 6d 2c", "Ah Qc", "hit", "the dealer has blackjack, so the player makes no"),
        (BLACKJACK, "As Kd 2c", "Th 8c", "hit", "the hand has 21, and so is finished"),
        (BLACKJACK, "Ks 6d 9c 2c", "Th 8c", "hit, hit", "the hand has bust"),
        (BLACKJACK, "Ks 6d 9c", "Th 8c", "hit, stand", '"stand" is not allowed: the hand has bust'),
        (BLACKJACK, "Ks 6d 2c", "Th 8c", "stand, hit", "chose to stand, and the hand is then"),
        (BLACKJACK, "5s 6d 2c 2h", "Th 8c", "double, hit", "chose to double, and the hand is then"),
        (BLACKJACK, "2s 3d 4c 9h", "Th 8c", "hit, double", "only if the hand has 2 cards"),
        (BLACKJACK, "8s 9d 2c 2h", "Th 8c", "split", "must be exactly two cards of equal value"),
        (BLACKJACK, "2s 2d 2c 2h", "Th 8c", "hit, split", "must be exactly two cards of equal"),
        (BLACKJACK, "8s 8d 8c 8h 8s", "Th 8c", "P P P P", "a player may have 4 hands at most"),
        (BLACKJACK, "As Ad 5c 5h 5s", "Th 8c", "split, hit", "the hand came from split aces"),
        (BLACKJACK, "As Ad 5c 5h 5s", "Th 8c", "split, double", "the hand came from split aces"),
        (BLACKJACK, "As Ad 5c Ah 5s", "Th 8c", "split, split", "the hand came from split aces"),
        (BLACKJACK, "6s 5d 9c", "Th 8c", "double 11", '"double" adds $10 at most, not $11'),
        (BLACKJACK, "8s 8d 9c 9h", "Th 8c", "split 5", '"split" adds exactly $10, not $5'),
        (BLACKJACK, "6s 5d 9c", "Th 8c", "free double", '"double" is not free'),
        (BLACKJACK, "Ks 9d", "Th Ac", "insure", "only if the dealer's up card is an ace"),
        (BLACKJACK, "Ks 9d", "Ah Qc", "insure 5.01", "can be $5 at most, not $5.01"),
        (BLACKJACK, "Ks 2d 5c", "Ah 8c", "hit, insure, stand", "once, before any move"),
        (BLACKJACK, "Ks 9d", "Ah 8c", "insure, insure, stand", "once, before any move"),
        (BLACKJACK, "Ks Qd", "Ah 8c", "even money, stand", "makes a win of $10 sure"),
        (BLACKJACK, "Ks Qd", "Ah Kc", "even money", "makes a win of $10 sure"),
        (SIX_TO_FIVE, "As Kd", "Ah Kc", "even money", 'To make that bet, choose "insure".'),
        (SIX_TO_FIVE, "As Kd", "Ah 8c", "even money", 'To make that bet, choose "insure".'),
        (SIX_TO_FIVE, "Ks 2d 4c", "Th 8c", "hit, surrender", "only if the hand has 2 cards"),
        (SIX_TO_FIVE, "8s 8d Kc", "Th 8c", "split, surrender", "did not come from a split"),
        (SIX_TO_FIVE, "Ks 6d", "Th Ac", "surrender", "the dealer has blackjack"),
        (EUROPEAN, "As 9d 2c", "Th 8c", "double", "only if the hand has hard 9-11"),
        (EUROPEAN, "5s 3d 2c", "Th 8c", "double", "only if the hand has hard 9-11"),
        (SPANISH, "5s 6d 2c 2h", "Kh 8c", "double, hit", "can then only stand or surrender"),
        (SPANISH, "5s 6d Kc", "Kh 8c", "double, surrender", "the hand has 21"),
        (SPANISH, "9s 6d Kc", "Kh 8c", "double, surrender", "the hand has bust"),
        (SPANISH, "5s 6d 2c", "Kh 8c", "hit, surrender", "only if the player chose to double, or"),
        (FREE_BET, "6s 5d 9c", "Th 8c", "double 5", '"double" adds exactly $10, not $5'),
        (FREE_BET, "Ks Kd 9c 9h", "Th 8c", "free split", '"split" is not free'),
        (PONTOON, "Ks 4d", "Th 8c", "stick", "only if the hand has 15 or more"),
        (PONTOON, "Ks Qd 9c 9h", "Th 8c", "split", "exactly two cards of one rank"),
        (PONTOON, "2s 3d 4c 5h", "Th 8c", "buy 5", '"buy" adds exactly $10, not $5'),
    ],
)
def test_a_move_that_is_not_allowed(game, player, dealer, choices, words):
    with pytest.raises(WrongMoveError, match=saying(words)):
        played(game, player, dealer, choices)


@pytest.mark.parametrize(
    ("choices", "word"),
    [
        ("surrender", "surrender"),
        ("R", "surrender"),
        ("hit surrender", "surrender"),
        ("insurance 4, stand", "insure"),
        ("even money", "insure"),
    ],
)
def test_a_choice_that_the_options_switch_off(table, choices, word):
    game = table("options: {surrender: none, insurance: no}")
    with pytest.raises(WrongMoveError, match=saying(f'This table does not offer "{word}".')):
        played(game, "Ks 6d", "Ah 8c", choices)


@pytest.mark.parametrize(
    ("dealer", "choices", "stake", "words"),
    [
        ("Th 9c", "stand", 5, "is offered only if the dealer's up card is an ace"),
        ("Ah 9c", "stand", 6, "can be $5 at most, not $6"),
        ("Ah 9c", "insure 4, stand", 5, "is $4 after the player's choice, not $5"),
        ("Ah 9c", "decline, stand", 5, "is $0 after the player's choice, not $5"),
    ],
)
def test_a_wrong_stake_on_insurance(dealer, choices, stake, words):
    with pytest.raises(InputError, match=saying(f"The Insurance bet {words}.")):
        played(BLACKJACK, "Ks 9d", dealer, choices, insurance=stake)


# Cards too many or too few.


@pytest.mark.parametrize(
    ("game", "dealer", "words"),
    [
        (BLACKJACK, "Th 6c", "should have drawn: the dealer has 16, and draws on 16 or less"),
        (BLACKJACK, "2h 3c Ad", "should have drawn: the dealer has soft 16"),
        (BLACKJACK, "Ah 5c 6d", "should have drawn: the dealer has 12"),
        (BLACKJACK, "Th 7c 2d", "should not have drawn 2d: the dealer has 17, and must stand"),
        (BLACKJACK, "2h Ac 4d 3s", "should not have drawn 3s: the dealer has soft 17"),
        (BLACKJACK, "Th 6c 9d 2s", "should not have drawn 2s: the dealer has bust with 25"),
        (SIX_TO_FIVE, "2h Ac 4d", "should have drawn: the dealer has soft 17, and must draw"),
        (SIX_TO_FIVE, "6h 9c Ad As 2s", "should not have drawn 2s: the dealer has 17"),
    ],
)
def test_a_dealer_who_drew_or_stood_wrongly(game, dealer, words):
    with pytest.raises(WrongDrawError, match=saying(words)):
        played(game, "Ks 9d", dealer, "stand")


@pytest.mark.parametrize(
    ("player", "dealer", "choices", "words"),
    [
        ("Ks 6d", "Th 8c", "hit", "The player has only 2 cards, and Ks 6d needs another."),
        ("8s 8d Kc", "Th 8c", "split, stand", "has only 3 cards, and hand 2 (8d) needs another."),
        ("Ks 6d 2c", "Th 8c", "stand", "After these choices the player has 2 cards, not 3."),
        ("Ks 6d 2c", "Th Ac", [], "After these choices the player has 2 cards, not 3."),
        ("Ks", "Th 8c", "stand", "The player is dealt 2 cards or more, not 1."),
        ("8s 8d Kc Kh", "Th 8c", "split, stand", "With hand 2 (8d Kh) the player must choose"),
        ("Ks 9d", "Th", "stand", "the dealer needs 2 cards, not 1"),
        ("As Kd", "Th", [], "the dealer needs 2 cards, not 1"),
    ],
)
def test_cards_that_do_not_fit_the_choices(player, dealer, choices, words):
    with pytest.raises(InputError, match=saying(words)):
        played(BLACKJACK, player, dealer, choices)


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "net"),
    [
        (BLACKJACK, "Ks 6d 9c", "Th", "hit", -10),
        (BLACKJACK, "Ks 6d 9c", "Ah", "insure, hit", -15),
        (BLACKJACK, "8s 8d 6c Kh 7c Ks", "Th 4c", "split, hit, hit", -20),
        (BLACKJACK, "As Kd", "9h", [], 15),
        (SIX_TO_FIVE, "Ks 6d", "Th", "surrender", -5),
        (SPANISH, "6s 5d 2c", "Kh 2c", "double, surrender", -10),
    ],
)
def test_a_dealer_need_not_finish_where_no_bet_turns_on_it(game, player, dealer, choices, net):
    assert played(game, player, dealer, choices).net == net


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "stakes"),
    [
        (SIDE_BETS, "Ks 6d 9c", "Th 4c", "hit", {"buster": 5}),
        (SIDE_BETS, "As Kd", "9h 4c", [], {"buster": 5}),
        (BLACKJACK, "8s 8d 6c Kh Ks", "Th 4c", "split, hit, stand", {}),
        (BLACKJACK, "Ks 5d 6c", "Th 4c", "hit", {}),
        (BLACKJACK, "Ks 6d 9c", "Th 2c 2d", "hit", {}),
    ],
    ids=["buster after a bust", "buster after blackjack", "one hand left", "21 may tie", "begun"],
)
def test_a_dealer_must_finish(game, player, dealer, choices, stakes):
    with pytest.raises(WrongDrawError, match="The dealer should have drawn"):
        played(game, player, dealer, choices, **stakes)


def test_a_side_bet_that_needs_the_draw_is_named():
    with pytest.raises(WrongDrawError, match="drawn for the Buster bet: the dealer has 14"):
        played(SIDE_BETS, "Ks 6d 9c", "Th 4c", "hit", buster=5, perfect_pairs=5)


def test_with_no_hole_card_a_surrender_waits_for_the_second_card(table):
    game = table("options: {surrender: late}", "european-blackjack")
    assert played(game, "Ks 6d", "Th Ac", "surrender").net == -10
    assert played(game, "Ks 6d", "Th 2c", "surrender").net == -5
    with pytest.raises(InputError, match="the dealer needs 2 cards"):
        played(game, "Ks 6d", "Th", "surrender")


# Charlies, rounding, caps and limits.


@pytest.mark.parametrize(
    ("extends", "player", "dealer", "choices", "nets"),
    [
        ("blackjack", "2s 3d 2c 4h 3s", "Th 6c 5d", "H H H", [10]),
        ("blackjack", "2s 3d 2c 4h 3s", "Th 6c", "H H H", [10]),
        ("blackjack", "2s 3d 5c 4h 9s", "Th 6c", "H H H", [-10]),
        ("blackjack", "2s 2d 2c 3h 3s 4d Kc", "Th Qc", "P H H H S", [10, -10]),
        ("european-blackjack", "2s 3d 2c 4h 3s", "Th Ac", "H H H", [-10]),
        ("free-bet-blackjack", "2s 3d 2c 4h 3s", "Th 6c 6d", "H H H", [10]),
        ("spanish-21", "2s 3d 2c 4h 3s", "Kh Qc", "H H D", [20]),
        ("spanish-21", "2s 3d 4c 5h 7s", "Kh Qc", "H H H", [15]),
    ],
)
def test_a_five_card_charlie(table, extends, player, dealer, choices, nets):
    game = table("options: {charlie: 5}", extends)
    assert nets_by_hand(played(game, player, dealer, choices)) == nets


def test_a_charlie_takes_no_more_cards(table):
    with pytest.raises(WrongMoveError, match="the hand has 5 cards, and so is finished"):
        played(table("options: {charlie: 5}"), "2s 3d 2c 4h 3s 2d", "Th 8c", "H H H H")


def test_each_hand_is_rounded_for_itself(table):
    game = table("payouts: {smallest-chip: 1}", "spanish-21")
    dealt = played(game, "7s 7d 6c 8h 8c 6h", "Kh 8s", "split, hit, hit", main=5)
    assert nets_by_hand(dealt) == [7, 7]
    assert dealt.why_hand(dealt.by_hand[0]) == "6-7-8: pays 3 to 2, rounded to $7"


def test_each_hand_is_capped_for_itself(table):
    game = table("payouts: {cap: 15}")
    dealt = played(game, "8s 8d 3c Kh Ks", "Th 7c", "split, double, stand")
    assert nets_by_hand(dealt) == [15, 10]
    assert dealt.net == 25


def test_moves_may_take_a_stake_past_the_maximum(table):
    game = table("limits: {minimum: 10, maximum: 10}")
    assert played(game, "6s 5d 9c", "Ah 7c", "insure, double").warnings == []
    assert len(played(game, "6s 5d 9c", "Th 7c", "double", main=11).warnings) == 1


# Reasons.


@pytest.mark.parametrize(
    ("game", "player", "dealer", "choices", "why"),
    [
        (BLACKJACK, "Ks Qd", "Ah Kc", [], "20 loses to the dealer's blackjack"),
        (BLACKJACK, "As Qd", "Ah Kc", [], "both have blackjack: push"),
        (BLACKJACK, "As 8d", "6h Ac", "S", "19 beats the dealer's 17: pays 1 to 1"),
        (BLACKJACK, "As Qd", "9h Kc", [], "blackjack beats the dealer's 19: pays 3 to 2"),
        (BLACKJACK, "Ks 2d", "6h Kc 6d", "S", "12 wins, as the dealer busts with 22: pays 1 to 1"),
        (BLACKJACK, "6s 5d 2c", "Th 7c", "D", "13 loses to the dealer's 17, on the whole $20"),
        (
            BLACKJACK,
            "As Ad Kc 5h",
            "Th 9c",
            "P",
            "hand 1: 21 beats the dealer's 19; after a split it is not blackjack: pays 1 to 1; "
            "hand 2: 16 loses to the dealer's 19",
        ),
        (SIX_TO_FIVE, "Ks 6d", "Th 9c", "R", "player chose to surrender: loses half"),
        (SPANISH, "Ks Qd", "Ah Kc", [], "dealer has blackjack: loses"),
        (SPANISH, "Ks 5d 6c", "Kh 9c", "H", "player has 21: pays 1 to 1"),
        (SPANISH, "6h 8h 7h", "Kh 9c", "H", "suited 6-7-8: pays 2 to 1"),
        (
            SPANISH,
            "6s 5d 2c",
            "Kh 9c",
            "double, rescue",
            "player chose to double and to surrender: loses, on the first $10 only",
        ),
        (FREE_BET, "Ks Qd", "Th 6c 6d", "S", "dealer has 22: push"),
        (
            FREE_BET,
            "6s 5d 2c",
            "Th 7c",
            "D",
            "13 loses to the dealer's 17; the free $10 costs nothing",
        ),
        (PONTOON, "Ks 9d", "Th 9c", "stick", "both have 19, and the dealer wins ties: loses"),
    ],
)
def test_the_reason_for_a_hand(game, player, dealer, choices, why):
    assert played(game, player, dealer, choices).why("main") == why


def test_the_reasons_for_side_bets():
    dealt = played(SIDE_BETS, "Ks 9d", "Ah 5c Kd 9s", "insure, stand", buster=5)
    assert dealt.why("insurance") == "dealer does not have blackjack: loses"
    assert dealt.why("buster") == "dealer busts with 25 in 4 cards: pays 2 to 1"
