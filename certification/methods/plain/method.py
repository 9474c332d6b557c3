"""A method that counts a round's plain form, and answers for the round as it was worded."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from certification.counting.facts import Facts, Totals, Value
from certification.counting.first_decision import FirstDecision
from certification.counting.questions import Questions
from certification.counting.tally import Tally
from certification.methods.method import Method, Policy, RoundAtDecision, SimplePlay, Solution, Way
from certification.methods.plain.form import PlainForm
from certification.methods.refusal import UnsuitedError
from rules.model.bets import Bet
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.hands import Hand


def in_plain_form(form: PlainForm, round: RoundAtDecision) -> RoundAtDecision:
    return round._replace(cards=form.cards_seen(round.decision, round.cards))


class PlainMethod(Method):
    """Another method, which was chosen for the plain form of `game`."""

    def __init__(self, game: Game, form: PlainForm, method: Method) -> None:
        self.slow = method.slow
        self._game = game
        self._form = form
        self._method = method

    def require(self, bets: Sequence[Bet]) -> None:
        for hand in Questions.asked_by(self._game, bets).hands:
            if hand.name not in self._form.game.hands:
                raise UnsuitedError
        self._method.require(bets)

    def solve(self, value: Value) -> Solution:
        return _PlainSolution(self._form, self._method.solve(value))

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        if isinstance(play, _PlainSolution):
            return self._method.follow(play.solution, bets)
        return self._method.follow(play, bets)

    def count(self) -> Totals:
        return self._method.count()

    def read_back(self, totals: Totals, details: Any, value: Value) -> Solution:
        return _PlainSolution(self._form, self._method.read_back(totals, details, value))

    def way(self, bets: Sequence[Bet]) -> Way:
        return self._method.way(bets)

    def name_hands(self, bets: Sequence[Bet], facts: Facts, hand: Hand) -> str | None:
        if plain_hand := self._form.game.hands.get(hand.name):
            return self._method.name_hands(bets, facts, plain_hand)
        return None


class _PlainSolution(Solution):
    """A solution of the plain form, which takes real cards as they were dealt."""

    def __init__(self, form: PlainForm, solution: Solution) -> None:
        super().__init__(solution.totals)
        self.solution = solution
        self._form = form

    def policy(self) -> Policy:
        return _PlainPolicy(self._form, self.solution.policy())

    def worth_of_choices(self, round: RoundAtDecision) -> dict[Choice, Fraction]:
        return self.solution.worth_of_choices(in_plain_form(self._form, round))

    def first_decision(self) -> FirstDecision | None:
        return self.solution.first_decision()

    def first_tally(self) -> Tally | None:
        return self.solution.first_tally()

    def details(self) -> Any:
        return self.solution.details()


@dataclass(frozen=True)
class _PlainPolicy:
    """A policy of the plain form, which takes real cards as they were dealt."""

    form: PlainForm
    policy: Policy

    def choose(self, round: RoundAtDecision) -> Choice:
        return self.policy.choose(in_plain_form(self.form, round))
