"""Drills look like a real table, in every kind of question that shows stakes or play."""

from functools import cache
from itertools import islice
from random import Random

import pytest

import pitbook
from rules.equipment.chips import fewest_chips
from tests.support import GAMES, slow
from trainer.dealing.cases import money_cases
from trainer.dealing.dealer import Dealer
from trainer.planner import Planner, syllabus

SEAT_SKILLS = ["settle", "settle-table", "payout", "bet", "error"]


@cache
def seats(game, skill, level=3, count=100):
    """The first seats that a drill on one skill shows."""
    game = GAMES[game] if isinstance(game, str) else game
    questions = Planner(game, syllabus(game, [skill]), level, Random(1)).questions()
    shown = (dealt for question in questions for dealt in seats_in(question))
    return list(islice(shown, count))


def seats_in(question):
    if hasattr(question, "seats"):
        return question.seats.values()
    return [question.dealt]


def other_seats(name, count):
    """Players who are seated beside one that a case is about."""
    game = GAMES[name]
    dealer = Dealer(game, 3, Random(1))
    cases = money_cases(game)
    players = []
    while len(players) < count:
        shared = dealer.completed(dealer.deal(dealer.rng.choice(cases)).round.cards)
        gone = [card for cards in shared.values() for card in cards]
        players += [dealer.another_seat(shared, gone) for _ in range(5)]
    return players


def loses_everything(dealt):
    return all(result.pay < 0 for result in dealt.bets.values())


@pytest.mark.parametrize("level", [slow(1), 3])
@pytest.mark.parametrize("skill", SEAT_SKILLS)
def test_baccarat_seats_back_one_hand(skill, level):
    backed = [{"player", "banker"} & set(dealt.bets) for dealt in seats("baccarat", skill, level)]
    assert sum(len(hands) == 1 for hands in backed) >= 85
    assert sum(len(hands) == 2 for hands in backed) <= 2


@pytest.mark.parametrize("level", [slow(1), 3])
@pytest.mark.parametrize("skill", SEAT_SKILLS)
@pytest.mark.parametrize("game", ["sic-bo", "roulette-double-zero"])
def test_few_seats_on_a_layout_lose_everything(game, skill, level):
    assert sum(map(loses_everything, seats(game, skill, level))) <= 20


def test_other_players_join_a_coup_or_a_roll():
    assert all({"player", "banker"} & set(dealt.bets) for dealt in other_seats("baccarat", 100))
    assert sum(map(loses_everything, other_seats("sic-bo", 100))) <= 20


@pytest.mark.parametrize("level", [slow(1), slow(2), 3])
@pytest.mark.parametrize(
    ("game", "skill", "main_bets"),
    [
        ("three-card-rummy", "payout", {"ante"}),
        ("three-card-poker", "table", {"ante"}),
        ("three-card-rummy", "settle-table", {"ante"}),
        ("baccarat", "settle", {"player", "banker"}),
        ("baccarat", "bet", {"player", "banker"}),
        ("sic-bo", "error", {"small", "big"}),
        slow("blackjack-side-bets", "payout", {"main"}),
    ],
)
def test_side_bets_are_smaller_than_the_main_bet(game, skill, main_bets, level):
    compared = 0
    for dealt in seats(game, skill, level, 40):
        stakes = dict(dealt.round.stakes)
        main = [stakes.pop(name) for name in main_bets if name in stakes]
        if main and stakes:
            compared += 1
            assert max(stakes.values()) < main[0]
    assert compared >= 10


def test_awkward_stakes_are_those_that_players_make():
    stakes = set()
    for dealt in seats("three-card-poker", "table", count=300):
        stakes.update(dealt.round.stakes.values())
    assert {700, 1200, 3750} <= stakes
    assert all(stake % 500 == 0 for stake in stakes if stake > 10000)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(
    ("house", "least", "step"),
    [
        pytest.param("currency: JPY", 500, 50, id="yen"),
        pytest.param("limits: {minimum: 100, maximum: 5000}", 100, 5, id="high limits"),
        pytest.param("procedure: {chips: [{value: 25, colour: green}]}", 25, 25, id="one chip"),
    ],
)
def test_stakes_suit_the_chips_and_the_limits(tmp_path, house, least, step, level):
    file = tmp_path / "house.yaml"
    file.write_text(f"format: 1\nextends: three-card-rummy\nname: House\n{house}\n")
    game = pitbook.load(file)
    dealer = Dealer(game, level, Random(1))
    stakes = {stake for _ in range(50) for stake in dealer.usual_stakes().values()}
    assert len(stakes) > 2
    for stake in stakes:
        assert 100 * least <= stake <= 40 * 100 * least
        assert stake % (100 * step) == 0
        assert fewest_chips(stake, game.procedure.chips)


def own_cards(dealt):
    return dealt.round.cards["player"]


def holds_a_pair(dealt):
    return len({card.rank for card in own_cards(dealt)}) < len(own_cards(dealt))


@pytest.mark.parametrize(
    "game", ["caribbean-stud", "mississippi-stud", slow("casino-holdem"), "ultimate-texas-holdem"]
)
def test_players_fold_poor_hands_and_never_a_high_pair(game):
    folded = [dealt for dealt in seats(game, "table", count=150) if dealt.folded]
    assert len(folded) >= 8
    for dealt in filter(holds_a_pair, folded):
        assert max(card.rank for card in own_cards(dealt)) < 10


def test_a_winning_side_bet_is_folded_with_about_the_weakest_hand_that_wins():
    game = "three-card-poker"
    (case,) = [case for case in money_cases(GAMES[game]) if "hand is folded" in case.topic.title]
    dealer = Dealer(GAMES[game], 2, Random(1))
    for _ in range(20):
        dealt = dealer.deal(case)
        assert dealt.folded
        assert dealt.hands["player"].name == "pair"
        assert dealt.hands["player"].strength[1] <= 6


def test_few_stay_with_a_hopeless_hand():
    played = [dealt for dealt in seats("three-card-poker", "payout") if not dealt.folded]
    with_an_ante = [dealt.hands["player"] for dealt in played if "ante" in dealt.bets]
    ten_high_or_worse = [hand for hand in with_an_ante if hand.strength < (0, 11)]
    assert len(ten_high_or_worse) <= len(with_an_ante) // 10


def test_a_pocket_pair_raises_at_once_and_mostly_in_full():
    pairs = filter(holds_a_pair, seats("ultimate-texas-holdem", "table", count=150))
    first_choices = [dealt.round.choices[0] for dealt in pairs]
    assert "check" not in first_choices
    assert first_choices.count("play 4x") > len(first_choices) * 0.7


def test_a_high_pair_is_let_ride_and_most_hands_are_pulled():
    players = seats("let-it-ride", "table", count=300)
    for dealt in players:
        ranks = sorted(card.rank for card in own_cards(dealt))
        if holds_a_pair(dealt) and ranks[1] >= 10:
            assert dealt.round.choices == ["ride", "ride"]
    with_no_pair = [dealt.round.choices[0] for dealt in players if not holds_a_pair(dealt)]
    assert with_no_pair.count("pull") > len(with_no_pair) * 0.75


@pytest.mark.parametrize("game", ["casino-holdem", slow("ultimate-texas-holdem"), "baccarat"])
def test_the_rarest_rounds_come(game):
    dealer = Dealer(GAMES[game], 1, Random(1))
    assert [case.topic.title for case in money_cases(GAMES[game]) if not dealer.deal(case)] == []


@pytest.mark.slow
def test_a_cap_that_is_lifted_is_drilled_at_stakes_that_reach_it(tmp_path):
    file = tmp_path / "capped.yaml"
    file.write_text("format: 1\nextends: three-card-poker\nname: Capped\npayouts: {cap: 5000}\n")
    topics = syllabus(GAMES["three-card-poker"], ["bet"], changed_from=pitbook.load(file))
    assert "Pair Plus: straight flush" in [topic.name.title for topic in topics]
