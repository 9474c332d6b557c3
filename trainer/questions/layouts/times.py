"""Questions on the times tables of the two best-paying bets inside a layout."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import ForPay, pay_words
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_count
from trainer.questions.base import Marking, Question
from trainer.questions.layouts.stacks import (
    Stack,
    inside_spots,
    likeliest_miscount,
    miscounts,
    whole_odds,
)
from trainer.questions.topics import Topic
from trainer.titles import topics as titles
from trainer.titles.topic_name import TopicName

_TIMES_TABLES = 2
# Each half of a times table is a topic.
_HALVES = (range(2, 11), range(11, 21))


@dataclass(frozen=True)
class TimesQuestion(Question):
    """Asks how many chips one winning stack is paid."""

    skill = "times"
    par = 4

    game: Game
    stack: Stack

    @property
    def prompt(self) -> str:
        stack = self.stack
        return f"{stack.chips} chips win on a {stack.bet.label}. How many chips do you pay?"

    @property
    def expected(self) -> str:
        return str(self.stack.won)

    @property
    def solution(self) -> str:
        return f"{self.stack.chips} x {self.stack.pay} is {self.stack.won}"

    @property
    def why(self) -> str:
        pay = self.stack.bet.own_pay
        if isinstance(pay, ForPay):
            return f'"{pay_words(pay)}" counts the stake in, so each chip wins {self.stack.pay}.'
        return ""

    def mark(self, answer: str) -> Marking:
        error = read_count(answer) - self.stack.won
        if not error:
            return Marking(True)
        mistakes = likeliest_miscount(miscounts(self.game, [self.stack]), error)
        return Marking(False, mistakes=mistakes)


def times_topics(game: Game) -> Iterator[Topic]:
    inside_bets = {inside.bet.name: inside.bet for inside in inside_spots(game)}
    best_first = sorted(inside_bets.values(), key=whole_odds, reverse=True)
    for bet in best_first[:_TIMES_TABLES]:
        for chips in _HALVES:
            topic = titles.times_table(whole_odds(bet), chips)
            yield Topic(TimesQuestion.skill, topic, partial(_ask, topic, bet, chips))


def _ask(topic: TopicName, bet: Bet, chips: range, dealer: Dealer) -> Question:
    return TimesQuestion(topic, dealer.game, Stack(bet, dealer.rng.choice(chips), whole_odds(bet)))
