"""The topics of a game in which prison is all that lasts: those of single rounds, and of prison."""

from collections.abc import Iterable, Iterator
from functools import partial

from rules.model.bets import Bet
from rules.model.game import Game
from rules.referee.runs.rolling import Fate
from trainer.dealing.dealer import Dealer
from trainer.dealing.runs.cases import cases_of
from trainer.dealing.runs.free_bets import FreeBetDealer
from trainer.questions.base import Question
from trainer.questions.runs.topics import case_topic, whole_roll_topics
from trainer.questions.topics import Topic


def at_a_table_with_prison(topics: Iterable[Topic]) -> Iterator[Topic]:
    """Topics of the game without its prison, dealt so that no bet would go there."""
    for topic in topics:
        yield topic._replace(ask=partial(_ask_of_free_bets, topic))


def _ask_of_free_bets(topic: Topic, dealer: Dealer) -> Question | None:
    return topic.ask(FreeBetDealer(dealer.game, dealer.level, dealer.rng))


def prison_topics(game: Game) -> Iterator[Topic]:
    for bet in game.bets.values():
        yield from prison_topics_of_bet(game, bet)
    yield from whole_roll_topics(game)


def prison_topics_of_bet(game: Game, bet: Bet) -> Iterator[Topic]:
    """It goes to prison, and each way in which it comes out."""
    if not bet.lasting:
        return
    for case in cases_of(game, bet.name):
        effect = case.example.effect
        if effect.fate is Fate.IMPRISONED or effect.before.in_prison:
            yield case_topic(case)
