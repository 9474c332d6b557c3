"""The two games in which hands are set."""

from rules.equipment.cards import cards_text, parse_cards
from rules.loading.loader import load_game
from rules.referee.setting.house_way import house_way

PAI_GOW = "pai-gow-poker"
FACE_UP = "face-up-pai-gow-poker"
GAME = load_game(PAI_GOW)


def changed(write, text):
    """A variant of Pai Gow Poker."""
    return load_game(write(f"extends: {PAI_GOW}\n{text}"))


def low_hand(game, cards):
    return cards_text(house_way(game.setting, parse_cards(cards)).low_cards)
