"""Drills on side bets that ask what a hand holds."""

from random import Random

import pytest

from rules.loading.loader import load_game
from trainer.dealing.dealer import Dealer
from trainer.planner import syllabus

SEVEN_CARDS = """
name: Seven
round: [{deal: 7, to: player}]
hands: {player: {ranking: five-card}}
bets: {side: {paytable: side}}
paytables:
  side:
    suited run of 7: 8000
    holds 4 aces: 500
    7 of a suit: 300
    suited run of 4: 60
    run of 6: 20
    7 of a colour: 9
    holds the ace of spades: 1
"""
TWO_CARDS = """
name: Gaps
round: [{deal: 2, to: player}]
rankings: {top: {best-of: 1, ace: high, hands: [{name: high card}]}}
hands: {player: {ranking: top}}
bets: {side: {paytable: side}}
paytables:
  side: {gap of 11: 50, gap of 1: 5, neighbours: push, holds a pair: 11}
"""


@pytest.mark.parametrize("text", [SEVEN_CARDS, TWO_CARDS], ids=["seven cards", "two cards"])
def test_every_line_is_dealt(tmp_path, text):
    path = tmp_path / "game.yaml"
    path.write_text(text)
    game = load_game(str(path))
    dealer = Dealer(game, 2, Random(1))
    paid_on = set()
    for topic in syllabus(game, ["bet"]):
        question = topic.ask(dealer)
        assert question.mark(question.expected).correct
        paid_on.add(question.dealt.bets["side"].line)
    assert paid_on >= set(game.bets["side"].lines())
