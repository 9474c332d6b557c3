"""Real questions of the games with a wheel or dice, for the tests of their layouts."""

from collections import defaultdict
from functools import cache
from random import Random

from rules.loading.loader import load_game
from trainer.dealing.dealer import Dealer
from trainer.questions.skills import money_cases, topics

GAMES = [
    "roulette-single-zero",
    "roulette-double-zero",
    "roulette-triple-zero",
    "french-roulette",
    "sic-bo",
    "craps",
    "crapless-craps",
]


@cache
def bundled(name):
    return load_game(name, trust_bundled=True)


def questions_of(game, each_kind):
    """Some questions of every kind that a game has, at the hardest level."""
    dealer = Dealer(game, 3, Random(1))
    by_kind = defaultdict(list)
    for topic in topics(game, money_cases(game)):
        by_kind[topic.skill].append(topic)
    asked = [
        dealer.rng.choice(kind).ask(dealer) for kind in by_kind.values() for _ in range(each_kind)
    ]
    return [question for question in asked if question]
