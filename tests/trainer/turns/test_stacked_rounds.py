"""Drills on games that have a turn: the players' chart, and the stacked rounds."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import pitbook
from pitbook.cli.views.felt.scene import draw_scene
from pitbook.payloads.school.quiz import question_json
from rules.equipment.cards import parse_cards
from rules.referee.boxes import first_box
from tests.support import GAMES, slow
from tests.trainer.turns.blackjack_tables import (
    ASCII,
    BLACKJACK,
    BOTH_DOWN,
    DEALER_HAS_TWO,
    FREE_BET,
    SIX_TO_FIVE,
    asked,
    seat,
)
from trainer.dealing.dealer import Dealer
from trainer.dealing.stacking.chart import odds_of
from trainer.dealing.stacking.unneeded_draws import without_unneeded_draws
from trainer.planner import Planner, syllabus
from trainer.quiz.replies import Status

BOTH_UP = DEALER_HAS_TWO.format(face="up")
VARIANTS = {
    "both up": BOTH_UP,
    "both down, with a least total": BOTH_DOWN,
    "one deck, no split": f"deck: {{decks: 1}}\noptions: {{split-hands: 1}}\n{SIX_TO_FIVE}",
    "charlie": "options: {charlie: 5, surrender: late, hole-card: none, double-after-split: no}",
    "no surrender to an ace": (
        "options: {surrender: late}\nmoves: {surrender: {unless: [up-card is an ace]}}"
    ),
}


def chart_row(game, hand, dealers="2c 3c 4c 5c 6c 7c 8c 9c Kc Ac"):
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    row = ""
    for showing in dealers.split():
        chart = odds_of(game).chart_against({"dealer": parse_cards(showing.replace("+", " "))})
        position = chart.graph.position_of(first_box(parse_cards(hand), 100), hands=1)
        row += letters[chart.moves(position)[0].word]
    return row


@pytest.mark.parametrize(
    ("hand", "row"),
    [
        ("5c 4d", "HDDDDHHHHH"),
        ("6c 4d", "DDDDDDDDHH"),
        ("6c 5d", "DDDDDDDDDH"),
        ("Kc 2d", "HHSSSHHHHH"),
        ("Kc 6d", "SSSSSHHHHH"),
        ("Kc 7d", "SSSSSSSSSS"),
        ("Ac 6d", "HDDDDHHHHH"),
        ("Ac 7d", "SDDDDSSHHH"),
        ("4c 4d", "HHHPPHHHHH"),
        ("7c 7d", "PPPPPPHHHH"),
        ("8c 8d", "PPPPPPPPPP"),
        ("9c 9d", "PPPPPSPPSS"),
        ("Kc Qd", "SSSSSSSSSS"),
    ],
)
def test_the_chart_is_the_familiar_basic_strategy(hand, row):
    assert chart_row(BLACKJACK, hand) == row


def test_the_chart_follows_the_rules(variant):
    assert chart_row(variant("options: {surrender: late}", "blackjack"), "Kc 6d") == "SSSSSHHRRR"
    assert chart_row(GAMES["european-blackjack"], "8c 8d") == "PPPPPPPPHH"
    assert chart_row(FREE_BET, "5c 4d") == "DDDDDDDDDD"
    assert chart_row(variant(BOTH_UP, "blackjack"), "Kc 8d", "Kc+7d Kc+9d") == "SH"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["blackjack", slow("free-bet-blackjack"), slow("spanish-21")])
def test_players_mostly_keep_to_the_chart_and_nobody_draws_to_twenty(name):
    game = GAMES[name]
    planner = Planner(game, syllabus(game, ["payout"]), 2, Random(3))
    moves = Counter()
    for question in islice(planner.questions(), 250):
        dealt = question.dealt
        chart = odds_of(game).chart_against(dealt.round.cards)
        for state, choice in zip(dealt.history.asked, dealt.choices, strict=True):
            if state.box:
                position = chart.graph.position_of(state.box, len(state.so_far.boxes.all))
                assert not (choice.takes_a_card and position.value.points >= 20)
                moves[choice.name == chart.moves(position)[0].name] += 1
    assert 0 < moves[False] < moves.total() / 10


def check_every_topic(game):
    """Asks each topic once, and gives the titles of those that never came."""
    dealer = Dealer(game, 3, Random(2))
    missing = set()
    for topic in syllabus(game):
        question = topic.ask(dealer) or topic.ask(dealer)
        if question is None:
            missing.add(topic.name.title)
            continue
        assert question.mark(question.expected).correct
        assert max(map(len, draw_scene(game, question.scene, ASCII).split("\n"))) <= 80
        shown = question_json(question, Status(1, None, 0, None, None, False, None))
        if question.skill == "payout":
            assert str(settled_from(game, shown, shown["cards"]).net) == question.expected
        for at_seat in shown.get("seats", ()):
            settled = settled_from(game, at_seat, shown["cards"] | at_seat["cards"])
            assert f"{at_seat['seat']}: {settled.net}" in question.expected.split("; ")
        if question.skill == "table":
            held = [card for each in question.scene.seats.values() for card in each.cards["player"]]
            game.shoe.check([*held, *question.scene.cards["dealer"]])
    return missing


def settled_from(game, shown, cards):
    return pitbook.settle(game, cards, shown["bets"], shown.get("choices", ()))


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [name if name == "blackjack" else slow(name) for name in GAMES if GAMES[name].turn]
)
def test_every_topic_of_a_bundled_game_is_dealt_and_can_be_given_to_settle(name):
    assert check_every_topic(GAMES[name]) == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("which", "impossible"),
    [
        ("both up", set()),
        ("both down, with a least total", set()),
        ("no surrender to an ace", set()),
        ("charlie", {"Main: a double after a split"}),
        ("one deck, no split", set()),
    ],
)
def test_a_variant_is_dealt_every_topic_that_its_rules_allow(variant, which, impossible):
    assert check_every_topic(variant(VARIANTS[which], "blackjack")) == impossible


def test_stacking_does_not_bring_about_more_splits_than_a_case_needs():
    rounds = [asked(FREE_BET, "payout", "main: free split, wins", seed).dealt for seed in range(30)]
    assert sum(len(dealt.by_hand) == 2 for dealt in rounds) > 20


def test_a_hand_that_the_shoe_cannot_hold_is_not_dealt(variant):
    game = variant("deck: {decks: 1}", "blackjack-side-bets")
    assert asked(game, "payout", "lucky-ladies: queens of hearts") is None


def test_a_seed_deals_the_same_whatever_was_dealt_before():
    def scenes():
        planner = Planner(BLACKJACK, syllabus(BLACKJACK), 2, Random(9))
        return [question.scene for question in islice(planner.questions(), 60)]

    odds_of.cache_clear()
    assert scenes() == scenes()


@pytest.mark.parametrize("seed", range(4))
def test_an_awkward_stake_gives_a_half_dollar_even_at_level_one(seed):
    key = "main: player wins, blackjack, on an awkward stake"
    question = asked(BLACKJACK, "payout", key, seed, level=1)
    assert question.dealt.nets["main"] % 100 == 50


def test_stakes_at_six_to_five_can_be_paid_in_chips(variant):
    game = variant(SIX_TO_FIVE, "blackjack")
    for seed in range(10):
        dealt = asked(game, "payout", "main: player wins, blackjack", seed, level=3).dealt
        assert dealt.nets["main"] % 50 == 0


@pytest.mark.parametrize(
    ("game", "player", "choices", "bets", "left"),
    [
        ("blackjack", "Kc 6d 9s", ["hit"], {}, "5h 6s"),
        ("blackjack", "Kc Ad", [], {}, "5h 6s"),
        ("blackjack", "Kc 9d", ["stand"], {}, "5h 6s 8d"),
        ("european-blackjack", "Kc 6d 9s", ["hit"], {}, "5h"),
        ("blackjack-side-bets", "Kc 6d 9s", ["hit"], {"buster": 5}, "5h 6s 8d"),
    ],
    ids=["a bust", "a blackjack", "a live hand", "no hole card", "a bet on the dealer"],
)
def test_the_dealer_draws_only_where_a_bet_turns_on_it(game, player, choices, bets, left):
    (dealt,) = without_unneeded_draws([seat(game, player, "5h 6s 8d", *choices, **bets)])
    assert dealt.round.cards["dealer"] == parse_cards(left)
