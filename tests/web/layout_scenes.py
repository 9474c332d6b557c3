"""Real questions of the games with a wheel or dice, for the tests of their layouts."""

from collections import defaultdict
from functools import cache
from random import Random

from rules.loading.loader import load_game
from trainer.dealing.dealer import Dealer
from trainer.questions.runs.layout import LaidBet, Layout, boxes_of
from trainer.questions.scene import Scene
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
MONEY_WHEEL = """
name: Money wheel
wheel:
  pockets: {$1: 24, $2: 15, $5: 7, joker: 1}
round:
  - {spin: wheel}
bets:
  one: {when: wheel shows $1, pays: 1 to 1}
  two: {when: wheel shows $2, pays: 2 to 1}
  five: {when: wheel shows $5, pays: 5 to 1}
  joker: {when: wheel shows joker, pays: 40 to 1}
"""


@cache
def bundled(name):
    return load_game(name, trust_bundled=True)


def questions_of(game, each_kind):
    """Some questions of every kind that a game has, at the hardest level."""
    dealer = Dealer(game, 3, Random(1))
    by_kind = defaultdict(list)
    for topic in topics(game, money_cases(game)):
        by_kind[topic.skill].append(topic)
    asked = []
    for kind in by_kind.values():
        asked += [dealer.rng.choice(kind).ask(dealer) for _ in range(each_kind)]
    return [question for question in asked if question]


def round_scene(game, result, names, stake=3600, **more):
    """A spin or a roll with bets of one stake, which is three colours of the usual chips."""
    stakes = {game.bet(name).name: stake for name in names}
    return Scene({game.device.name: game.device.read(result)}, stakes, **more)


def run_scene(game, result, names, point=None, called=None, stake=3600):
    """The same at a table whose bets last. `called` has the bets that are called on or off."""
    laid = []
    for bet in map(game.bet, names):
        call = (called or {}).get(bet.name)
        marker = {None: "", True: "called on", False: "called off"}[call]
        box = bet.spot.total if bet.spot else None
        laid.append(LaidBet(bet.name, bet.label, "", stake, box, True, marker, call))
    layout = Layout(boxes_of(game), {"point": point}, tuple(laid), "")
    return round_scene(game, result, names, stake, layout=layout)


def money_wheel(folder):
    path = folder / "wheel.yaml"
    path.write_text(MONEY_WHEEL)
    return load_game(path)
