"""The seam between the analyser and the ways of counting, and between both and the referee."""

import json
from collections import Counter
from fractions import Fraction
from typing import get_args

import pytest

from certification.analysis.analyser import Analyser
from certification.counting.facts import Facts, HandComparison
from certification.methods.choosing import FULL_EFFORT, choose_method
from certification.methods.method import (
    Method,
    RoundAtDecision,
    Solution,
    WithoutPlay,
    WithPlay,
    no_value,
)
from certification.playing.advice import advise
from certification.playing.given_position import open_decision
from certification.playing.players import best_player
from certification.resources import UNWATCHED, Resources
from certification.tuning.search import tune
from rules.equipment.cards import parse_cards
from rules.rankings import matchers
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import Shape
from tests.support import GAMES, POKER, RUMMY

WAR = GAMES["casino-war"]
TIED_CARDS = {"player": parse_cards("3h"), "dealer": parse_cards("3c")}

TIE = HandComparison("dealer", "player", 0)
WIN = Facts(signs=frozenset({HandComparison("dealer", "player", -1)}))
LOSS = Facts(signs=frozenset({HandComparison("dealer", "player", 1)}))
TIE_THEN_WIN = Facts(signs=frozenset({TIE, HandComparison("dealer-war", "player-war", -1)}))
TIE_THEN_LOSS = Facts(signs=frozenset({TIE, HandComparison("dealer-war", "player-war", 1)}))
UNTIED = {WIN: 3, LOSS: 4}
TIED = {TIE_THEN_WIN: 1, TIE_THEN_LOSS: 2}


class TenDeals(Method):
    """A method that knows ten deals of Casino War. No shoe has them, so its figures are its own.

    Over the three ties, a surrender nets -1.5, and a war nets 1 - 2 - 2 = -3.
    """

    def __init__(self, game, request, effort, resources):
        self.choices = game.decisions[0].by_wager

    def solve(self, value):
        worths = {}
        for choice in self.choices:
            total = sum(deals * value(facts, (choice,)) for facts, deals in TIED.items())
            worths[choice] = total / sum(TIED.values())
        return OnEveryTie(worths)

    def follow(self, play, bets):
        return play.totals

    def count(self):
        return Counter({((), facts): deals for facts, deals in (UNTIED | TIED).items()})


class OnEveryTie(Solution):
    def __init__(self, worths):
        self.worths = worths
        self.best = max(worths, key=worths.get)
        totals = Counter({((), facts): deals for facts, deals in UNTIED.items()})
        totals.update({((self.best,), facts): deals for facts, deals in TIED.items()})
        super().__init__(totals)

    def policy(self):
        return self

    def choose(self, position):
        return self.best

    def worth_of_choices(self, position):
        return self.worths


@pytest.fixture
def analyser():
    return Analyser(WAR, choose=TenDeals)


def test_a_new_method_is_priced(analyser):
    main = analyser.analyse("main")
    assert main.by_net == {1: 3, Fraction(-1, 2): 3, -1: 4}
    assert main.house_edge == Fraction(1, 4)


def test_a_new_method_has_its_best_play_told(analyser):
    assert analyser.analyse("main").best_play == "as a share of all deals, surrender 30.00%"
    assert analyser.strategy().chart is None


def test_a_new_method_counts_a_bet_with_no_play(analyser):
    assert analyser.analyse("tie").by_net == {10: 3, -1: 7}


def test_a_new_method_is_followed_for_a_side_bet(variant):
    game = variant("bets: {tie: {after-fold: forfeited}}", "casino-war")
    tie = Analyser(game, choose=TenDeals).analyse("tie")
    assert tie.by_net == {-1: 10}
    assert tie.without_play.by_net == {10: 3, -1: 7}


def test_a_new_method_is_solved_again_for_other_pays(analyser):
    """At 4 to 1 a war nets 4 - 2 - 2 = 0, which is better than a surrender."""
    main = analyser.repriced("raise", {"win": Fraction(4)}).analyse("main")
    assert main.by_net == {4: 1, 1: 3, -1: 4, -2: 2}


def test_a_new_method_is_tuned_at_its_present_play(analyser):
    tuning = tune(analyser, "main", {}, None, None)
    assert tuning.at_present_play
    assert tuning.worth == {"win": Fraction(3, 10)}


def test_a_new_method_plays_real_cards(analyser):
    asked = open_decision(WAR, TIED_CARDS, [])
    assert best_player(analyser, {}).choose(asked).name == "surrender"


def test_a_new_method_gives_advice(analyser):
    assert advise(analyser, TIED_CARDS, []).worth == {"surrender": Fraction(-1, 2), "war": -1}


def test_a_slow_method_gets_its_own_details_back_from_the_cache(tmp_path):
    read = []

    class Noted(OnEveryTie):
        def details(self):
            return {"best": self.best.name}

    class Slow(TenDeals):
        slow = True

        def solve(self, value):
            return Noted(super().solve(value).worths)

        def read_back(self, totals, details, value):
            read.append((totals.total(), details))
            return self.solve(value)

    for _ in range(2):
        Analyser(WAR, Resources(results=tmp_path / "results"), choose=Slow).analyse("main")
    assert read == [(10, {"best": "surrender"})]


def test_a_staged_solution_is_read_back_from_its_details():
    request = WithPlay(WAR.counted_with("main"))
    solution = Analyser(WAR).strategy().solution
    details = json.loads(json.dumps(solution.details()))
    method = choose_method(WAR, request, FULL_EFFORT, UNWATCHED)
    read = method.read_back(solution.totals, details, no_value)
    tied = RoundAtDecision(WAR.decisions[0], (), TIED_CARDS)
    assert read.policy().choose(tied).name == "war"
    assert read.worth_of_choices(tied)[WAR.decisions[0].choices["surrender"]] == Fraction(-1, 2)


def test_with_nothing_to_choose_every_play_has_the_same_totals():
    bets = POKER.counted_with("pair-plus")
    method = choose_method(POKER, WithoutPlay(bets), FULL_EFFORT, UNWATCHED)
    solution = method.solve(no_value)
    assert sorted(solution.totals.values()) == [48, 52, 720, 1096, 3744, 16440]
    assert method.follow(solution, bets) == solution.totals
    assert solution.policy().choose(RoundAtDecision(POKER.decisions[0], (), {})).name == "fold"


@pytest.fixture
def without_the_referees_ranking(monkeypatch):
    def refuse(*arguments):
        raise AssertionError("The analyser used the referee's way of ranking a hand.")

    monkeypatch.setattr(PatternRanking, "value", refuse)
    monkeypatch.setattr(PointsRanking, "value", refuse)
    monkeypatch.setattr(Shape, "order", refuse)
    for matcher in get_args(matchers.Matcher):
        monkeypatch.setattr(matcher, "fits", refuse)


@pytest.mark.usefixtures("without_the_referees_ranking")
@pytest.mark.parametrize(
    ("game", "bet", "edge", "best_play"),
    [
        (POKER, "ante", Fraction(686689, 20358520), "play Q-6-4 or better; otherwise fold"),
        (POKER, "pair-plus", Fraction(128, 5525), None),
        (RUMMY, "ante", Fraction(7745, 239512), "raise with 20 or less; otherwise fold"),
        (RUMMY, "bonus", Fraction(191, 5525), None),
    ],
    ids=["poker ante", "pair plus", "rummy ante", "rummy bonus"],
)
def test_the_analyser_ranks_hands_by_code_of_its_own(game, bet, edge, best_play):
    analysis = Analyser(game).analyse(bet)
    assert analysis.house_edge == edge
    assert analysis.best_play == best_play
