"""The two games in which hands are set."""

from rules.equipment.cards import cards_text, parse_cards
from rules.loading.loader import load_game
from rules.referee.setting.house_way import house_way

PAI_GOW = "pai-gow-poker"
FACE_UP = "face-up-pai-gow-poker"
GAME = load_game(PAI_GOW)
TWOS_WITH_ACE_KING = """
house-way:
  full house with twos:
    before: full house
    holding: three of a kind and a pair of twos
    with: a single A and a single K
    low: the best two singles
"""


def changed(write, text):
    """A variant of Pai Gow Poker."""
    return load_game(write(f"extends: {PAI_GOW}\n{text}"))


def low_hand(game, cards):
    return cards_text(house_way(game.setting, parse_cards(cards)).low_cards)
