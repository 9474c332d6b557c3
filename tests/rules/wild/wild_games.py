"""Small games with wild cards, for the tests beside this."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rules.equipment.cards import parse_dealt_cards
from rules.loading.loader import load_game

BUG = "{cards: joker, completes: [straight flush, flush, straight], otherwise: A}"

TEXT = """\
format: 1
name: Wild Seven
deck: {deck}
rankings:
  five-card:
    wild: {wild}
    ace-low-run: {low_run}
    above-all: {{name: five of a kind, sets: [5]}}
    specials:
      long straight flush: {{run: 7, suited: true}}
      royal match:
        hand: straight flush
        ranks: [A, K, Q, J, 10]
        beside: {{ranks: [K, Q], suited: true}}
round:
  - {{deal: 7, to: player}}
hands:
  player: {{ranking: five-card}}
bets:
  seven: {{paytable: seven}}
  plain: {{when: player has a natural hand, pays: 1 to 1}}
paytables:
  seven:
    natural long straight flush: 8000 to 1
    royal match: 2000 to 1
    wild long straight flush: 1000 to 1
    five of a kind: 400 to 1
    natural royal flush: 200 to 1
    wild royal flush: 150 to 1
    straight flush: 50 to 1
"""


def game_text(wild=BUG, deck="{jokers: 1}", low_run="second highest"):
    return TEXT.format(wild=wild, deck=deck, low_run=low_run)


def load_text(text):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "wild.yaml"
        path.write_text(text, encoding="utf-8")
        return load_game(str(path))


def wild_game(**terms):
    return load_text(game_text(**terms))


def value_of(game, text):
    return game.hands["player"].ranking.value(parse_dealt_cards(text))


BUG_GAME = wild_game()
JOKER_GAME = wild_game(wild="joker", deck="{jokers: 2}", low_run="lowest")
DEUCES_GAME = wild_game(wild="deuces", deck="{decks: 1}", low_run="lowest")
