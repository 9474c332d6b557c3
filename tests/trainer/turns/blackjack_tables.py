"""The games, and ways to ask and answer, that the drills on turns are tested with."""

from functools import cache
from random import Random

from pitbook.cli.views.look import Look
from rules.keys.key import Key
from tests.support import GAMES, ruled
from trainer.dealing.dealer import Dealer
from trainer.planner import syllabus
from trainer.titles.topic_name import TopicName

BLACKJACK = GAMES["blackjack"]
FREE_BET = GAMES["free-bet-blackjack"]
TOPIC = TopicName(Key.of("any"), "any")
ASCII = Look(colour=False, unicode=False)
SIX_TO_FIVE = "paytables: {main: {blackjack: 6 to 5}}"

DEALER_HAS_TWO = """
round:
  - {{deal: 2, to: player}}
  - {{deal: 1, to: dealer, face: {face}}}
  - {{deal: 1, to: dealer, face: {face}}}
  - {{peek: dealer, for: blackjack}}
  - {{turn: player, bet: main, until: [player has 21]}}
  - {{draw: dealer, repeats: yes, table: [{{draws-on: 16 or less}}]}}
options: {{insurance: no, ties: dealer}}
"""
BOTH_DOWN = DEALER_HAS_TWO.format(face="down") + "moves: {stand: {when: player has 15 or more}}"


@cache
def topics_of(game):
    return {(topic.skill, topic.name.key.stable): topic for topic in syllabus(game)}


def asked(game, skill, key, seed=1, level=2):
    return topics_of(game)[skill, key].ask(Dealer(game, level, Random(seed)))


def kind_of(question, answer):
    marking = question.mark(answer)
    assert not marking.correct
    return marking.mistakes[0].kind


def seat(game, player, dealer, *choices, stake=10, **other_bets):
    return ruled(game, {"main": stake, **other_bets}, choices, player=player, dealer=dealer)
