"""The times tables of the two best-paying bets inside a layout."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rules.model.bets import Bet
from rules.model.game import Game
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_count
from trainer.questions.base import Marking, Question
from trainer.questions.stacks import Stack, inside_spots, miscounts, whole_odds
from trainer.questions.topics import Topic
from trainer.topic_name import TopicName

_TIMES_TABLES = 2


_TIMES = {"2 to 10": range(2, 11), "11 to 20": range(11, 21)}


@dataclass(frozen=True)
class TimesQuestion(Question):
    kind, par = "times", 4

    game: Game
    stack: Stack

    @property
    def prompt(self) -> str:
        return (
            f"{self.stack.chips} chips win on a {self.stack.bet.label}. How many chips do you pay?"
        )

    @property
    def expected(self) -> str:
        return str(self.stack.chips * self.stack.pay)

    @property
    def solution(self) -> str:
        return f"{self.stack.chips} x {self.stack.pay} is {self.expected}"

    def mark(self, answer: str) -> Marking:
        error = read_count(answer) - int(self.expected)
        found = [each for each, out in miscounts(self.game, [self.stack]) if out == error]
        return Marking(not error, mistakes=found[:1] if error else [])


def times_topics(game: Game) -> Iterator[Topic]:
    bets = {each.bet.name: each.bet for each in inside_spots(game)}.values()
    for bet in sorted(bets, key=whole_odds, reverse=True)[:_TIMES_TABLES]:
        for span, chips in _TIMES.items():
            topic = TopicName.of(f"the {whole_odds(bet)} times table, {span}")
            yield Topic("times", topic, partial(_times, topic, bet, chips))


def _times(topic: TopicName, bet: Bet, chips: range, dealer: Dealer) -> Question:
    return TimesQuestion(topic, dealer.game, Stack(bet, dealer.rng.choice(chips), whole_odds(bet)))
