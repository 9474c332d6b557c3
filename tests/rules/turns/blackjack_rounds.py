"""The games and rounds that the settling of turns is tested with."""

import re

import pitbook
from tests.support import GAMES, SCENARIOS

BLACKJACK = GAMES["blackjack"]
SPANISH = GAMES["spanish-21"]
FREE_BET = GAMES["free-bet-blackjack"]
SIDE_BETS = GAMES["blackjack-side-bets"]
SIX_TO_FIVE = pitbook.load(SCENARIOS / "variants" / "six-to-five.yaml")
PONTOON = pitbook.load(SCENARIOS / "variants" / "pontoon.yaml")


def played(game, player, dealer, choices=(), main=10, **others):
    cards = {"player": player, "dealer": dealer}
    return pitbook.settle(game, cards, {"main": main, **others}, choices)


def nets_by_hand(settlement):
    return [hand.result.net for hand in settlement.by_hand]


def saying(words):
    return re.escape(words)
