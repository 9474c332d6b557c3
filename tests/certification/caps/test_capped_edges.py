"""Edges under shared caps, held to the referee on every deal of a small deck."""

from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest

from certification.analysis.analyser import Analyser
from certification.analysis.caps.seat_edges import seat_edges
from certification.analysis.caps.worst_round import worst_round
from rules.basics.numbers import percent
from rules.loading.loader import load_game
from rules.referee.caps import under_table_cap
from rules.referee.settle import settle
from rules.referee.settlement import Round
from tests.certification.every_deal import best_mean_net
from tests.support import GAMES, SCENARIOS

# Two cards each, so that three seats can be dealt in every way.
SMALL = """
format: 1
name: Small
deck: {cards: 2s 2h 3s 3h 4s 4h 9d Kd Kc}
rankings:
  two:
    best-of: 2
    ace: high
    hands:
      - {name: pair, sets: [2]}
      - {name: flush, suited: yes}
      - {name: high card}
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: down}
  - decide:
      play: {bet: play, times: 2}
      fold: {forfeits: ante}
hands:
  player: {ranking: two}
  dealer: {ranking: two}
showdown: {between: [player, dealer], ties: push}
bets:
  ante:
    settle:
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  play:
    follows: ante
    settle:
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
  side: {hand: player, paytable: side, after-fold: forfeited}
paytables:
  side: {pair: 6 to 1, flush: 1 to 1}
"""
STAKES = {"ante": 1000, "side": 1000}


@pytest.fixture
def small(write):
    def small(payouts, seats=1):
        return load_game(write(f"{SMALL}payouts: {{{payouts}}}\nprocedure: {{seats: {seats}}}"))

    return small


@pytest.mark.parametrize("cap", [5, 25, 45, 70])
@pytest.mark.parametrize("bets", [["ante"], ["ante", "side"]])
def test_a_seat_alone_is_exact_with_best_play_redone(small, cap, bets):
    game = small(f"cap-per-hand: {cap}")
    stakes = {name: STAKES[name] for name in bets}
    edge = -best_mean_net(game, stakes, bets) / sum(stakes.values())
    assert Analyser(game).seat_edges(stakes).alone.exact == edge
    if bets == ["ante"]:
        assert Analyser(game).analyse("ante", stakes).house_edge == edge


def test_a_low_cap_changes_best_play(small):
    analyser = Analyser(small("cap-per-hand: 5"))
    assert analyser.analyse("ante", {"ante": 1000}).mean_wager < analyser.analyse("ante").mean_wager


def edge_at_a_table(game, seats, played_for):
    """Every deal to so many seats, each of which plays as is best for it alone."""
    deck = frozenset(game.shoe.contents)

    def hands(cards):
        return list(combinations(sorted(cards), 2))

    def settled(own, dealer, choice, stakes=STAKES):
        return settle(game, Round({"player": own, "dealer": dealer}, stakes, [choice]))

    @cache
    def best(own):
        def worth(choice):
            stakes = {name: STAKES[name] for name in played_for}
            rivals = hands(deck - set(own))
            return sum(settled(own, dealer, choice, stakes).net_cents for dealer in rivals)

        return max(["fold", "play"], key=worth)

    net = tables = 0
    for dealer in hands(deck):
        alone = {own: settled(own, dealer, best(own)) for own in hands(deck - set(dealer))}
        for held in combinations(alone, seats):
            if len(set().union(*held)) == 2 * seats:
                shared = under_table_cap(game, [alone[own] for own in held])
                net += sum(seat.net_cents for seat in shared)
                tables += 1
    return Fraction(-net, tables * seats * sum(STAKES.values()))


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize(
    "payouts", ["cap-per-table: 60", "cap-per-table: 150", "cap-per-hand: 70, cap-per-table: 110"]
)
def test_a_full_table_lies_within_its_bounds(small, payouts, seats):
    game = small(payouts, seats)
    bounds = Analyser(game).seat_edges(STAKES).at_a_full_table
    assert bounds.exact is None
    assert bounds.least < edge_at_a_table(game, seats, ["ante", "side"]) <= bounds.most


@pytest.mark.parametrize("seats", [1, 2])
def test_the_bounds_hold_where_bets_cannot_be_counted_together(small, monkeypatch, seats):
    monkeypatch.setattr("certification.analysis.caps.seat_edges.counted_together", lambda *_: None)
    game = small("cap-per-hand: 70, cap-per-table: 110", seats)
    bounds = seat_edges(Analyser(game), STAKES).at_a_full_table
    assert bounds.exact is None
    assert bounds.least <= edge_at_a_table(game, seats, ["ante"]) <= bounds.most


def test_a_cap_that_no_table_reaches_costs_exactly_nothing(variant):
    edges = Analyser(variant("payouts: {cap-per-table: 70000}")).seat_edges({"pair-plus": 200_00})
    assert edges.at_a_full_table.exact == Fraction(128, 5525)


def test_seats_that_win_together_share_exactly(variant):
    game = variant(
        "payouts: {cap-per-table: 1000}\nprocedure: {seats: 5}", extends="roulette-single-zero"
    )
    # Five seats on one number get $200 each in place of $350: (36 - 20) / 37.
    assert Analyser(game).seat_edges({"straight": 10_00}).at_a_full_table.exact == Fraction(16, 37)


def test_bets_on_one_coup_are_counted_together(variant):
    game = variant("payouts: {cap-per-hand: 500}", extends="baccarat")
    edges = Analyser(game).seat_edges({"banker": 100_00, "tie": 100_00})
    # These two never win together, so sharing the cap adds nothing.
    assert edges.is_played_together
    assert edges.alone.exact == edges.bet_by_bet


@pytest.mark.slow
def test_the_six_card_bonus_with_15000_on_a_hand(variant):
    game = variant("payouts: {cap-per-hand: 15000}", extends="three-card-poker-six-card-bonus")
    figures = Analyser(game).analyse("six-card-bonus", {"six-card-bonus": 100_00})
    assert percent(figures.house_edge) == "11.4164%"


def test_the_worst_round(variant):
    # At $200, a straight flush wins 1 + 1 + 5 on the Ante and 40 on Pair Plus.
    assert worst_round(GAMES["three-card-poker"]) == (7, 9400_00, 9400_00, 7 * 9400_00)
    assert worst_round(variant("payouts: {cap-per-hand: 5000}"))[2:] == (5000_00, 35_000_00)
    assert worst_round(variant("payouts: {cap-per-table: 20000}"))[2:] == (9400_00, 20_000_00)


@pytest.mark.parametrize(
    ("payouts", "verdict"),
    [
        ("cap-per-hand: 9400", "passed"),
        ("cap-per-hand: 9000", "attention"),
        ("cap-per-table: 65800", "passed"),
        ("cap-per-table: 12000", "attention"),
    ],
)
def test_a_cap_that_only_sharing_reaches_keeps_a_game_from_passing(run, write, payouts, verdict):
    game = write(f"extends: three-card-poker\npayouts: {{{payouts}}}")
    assert run("certify", game, "--format", "json").json["verdict"] == verdict


def test_bounds_are_never_given_as_the_edge(run):
    found = run("certify", SCENARIOS / "variants" / "table-caps.yaml", "--format", "json").json
    (edges,) = found["caps"]["at_stakes"]
    assert edges["full_table"]["house_edge"] is None
    assert edges["full_table"]["at_least"] == edges["alone"]["house_edge"]
    assert found["worst_round"]["table"] == "6000.00"


@pytest.mark.slow
def test_the_cross_check_gives_each_bet_the_cap_to_itself(run, write):
    game = write("extends: three-card-poker\npayouts: {cap-per-hand: 150}")
    stakes = ["--stake", "ante=100", "--stake", "pair-plus=100"]
    found = run("certify", game, *stakes, "--cross-check", "--rounds", 3000, "--format", "json")
    assert found.json["cross_check"]["passed"]


def test_a_joint_count_is_read_back_whole(run, monkeypatch):
    command = ["certify", SCENARIOS / "variants" / "table-caps.yaml", "--format", "json"]
    counted = run(*command).json["caps"]
    monkeypatch.delattr("certification.analysis.caps.winnings._Seat.winnings")
    assert run(*command).json["caps"] == counted


def test_envy_does_not_pass_for_the_effect_of_a_cap(variant):
    game = variant("payouts: {cap-per-hand: 900000}", extends="three-card-poker-progressive")
    edges = Analyser(game).at(None, 6).seat_edges({"ante": 1000, "progressive": 100})
    assert edges.bet_by_bet == edges.alone.exact
