from decimal import Decimal
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from certification.playing.rounds import one_of_each_bet
from rules.basics.errors import InputError
from rules.equipment.cards import JOKER, SUITS, Card, cards_text
from rules.referee.dealing import deal_at_random, play_out
from rules.referee.settle import settle
from rules.referee.settlement import Round
from rules.scenarios.files import run_scenarios, scenario_files
from tests.support import GAMES, POKER, RUMMY, SCENARIOS, settled

ROUNDS = [each for path in scenario_files([SCENARIOS]) for each in run_scenarios(path)]


@pytest.mark.parametrize("scenario", ROUNDS, ids=lambda scenario: scenario.name)
def test_scenario(scenario):
    assert scenario.differences == []


# Where bets last, one round cannot settle them.
OF_SINGLE_ROUNDS = [name for name, game in GAMES.items() if not game.has_runs]


@st.composite
def rounds(draw, games=OF_SINGLE_ROUNDS):
    game, rng = GAMES[draw(st.sampled_from(sorted(games)))], Random(draw(st.integers()))
    stakes = one_of_each_bet(game, lambda _: draw(st.integers(1, 10**7)))
    cards = deal_at_random(game, rng)
    played = play_out(game, cards, stakes, lambda state: rng.choice([*state.offered.values()]))
    return game, played.round


# In the others, the order of a place's cards is part of the round.
UNORDERED = [
    name
    for name, game in GAMES.items()
    if not (game.device or game.draws or game.deal_until)
    and not any(hand.parts for hand in game.hands.values())
]


@given(rounds())
def test_a_seats_net_is_the_sum_of_its_bets(dealt):
    settlement = settle(*dealt)
    assert settlement.net == sum(result.net for result in settlement.bets.values())
    assert all(result.net >= -result.stake for result in settlement.bets.values())
    assert all(settlement.why(bet) for bet in settlement.bets)


@given(rounds(UNORDERED), st.permutations(SUITS), st.randoms())
def test_suits_and_card_order_change_nothing(dealt, suits, rng):
    game, round = dealt
    swap = dict(zip(SUITS, suits, strict=True))

    def swapped(held):
        shuffled = rng.sample(held, len(held))
        return tuple(one if one == JOKER else Card(one.rank, swap[one.suit]) for one in shuffled)

    settled = settle(game, round)
    cards = {place: swapped(held) for place, held in round.cards.items()}
    choices = round.choices
    if game.setting and (low := settled.choices[0].low):
        choices = [f"low {cards_text(swapped(low))}"]
    assert settle(game, Round(cards, round.stakes, choices)).nets == settled.nets


@pytest.mark.parametrize(
    ("player", "dealer", "bet", "why"),
    [
        ("7s 7h 7d", "Qs 4h 2d", "ante", "three sevens beats the dealer's queen high: pays 1 to 1"),
        ("Ks 9h 3d", "Kc 9d 4s", "play", "K-9-3 loses to the dealer's K-9-4"),
        ("Ks 9h 3d", "Kc 9d 3s", "ante", "tie with K-9-3: push"),
        ("5s 6h 7d", "9c Td Jh", "ante-bonus", "straight: pays 1 to 1"),
        (
            "Ks 9h 3d",
            "Jc 9d 4s",
            "play",
            "dealer does not qualify with jack high (needs queen high or better): push",
        ),
    ],
)
def test_reasons(player, dealer, bet, why):
    assert settled(POKER, player, dealer, "play", ante=10).why(bet) == why


def test_a_cap_and_rounding_are_in_the_reason(variant):
    game = variant("payouts: {cap: 100, smallest-chip: 5}")
    assert settled(game, "7s 7h 7d", None, pair_plus=10).why("pair-plus").endswith("capped at $100")
    assert settled(game, "7s 7h 2d", None, pair_plus=8).why("pair-plus").endswith("rounded to $5")


@pytest.mark.parametrize(("ties", "net"), [("push", 0), ("player", 20), ("dealer", -20)])
def test_the_tie_rule(variant, ties, net):
    game = variant(f"options: {{ties: {ties}}}")
    assert settled(game, "Ks 9h 3d", "Kc 9d 3s", "play", ante=10).net == net


def test_a_removed_rank_leaves_its_gap_in_runs(variant):
    game = variant("deck: {remove: [2, 3]}")
    assert settled(game, "Ah 4c 5d", None, pair_plus=10).net == -10


def test_a_shoe_deals_a_card_as_often_as_it_holds_it(variant):
    game = variant("deck: {decks: 2}")
    assert settled(game, "Ah Ah 5d", None, pair_plus="7.50").net == Decimal("7.50")
    with pytest.raises(InputError, match="Ah is given 3 times, but the shoe holds only 2"):
        settled(game, "Ah Ah 5d", "Ah 2c 3c", pair_plus=10)


def test_a_bet_that_needs_another():
    with pytest.raises(InputError, match="Bonus bet cannot be made without the Ante"):
        settled(RUMMY, "Ah 2h 3h", None, bonus=5)


def test_a_winning_hand_with_no_pay_is_refused_and_not_guessed(variant):
    game = variant("options: {qualifier: 22}", "three-card-rummy")
    with pytest.raises(InputError, match="Raise bet has no pay for 20 points"):
        settled(game, "Kh 8d 2c", "Qs 9h 2d", "raise", ante=10)
