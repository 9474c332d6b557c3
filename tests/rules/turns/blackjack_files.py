"""The game files that the loading of turns is tested with."""

from rules.loading.lineage import GAMES as GAME_FOLDER
from tests.support import GAMES, SCENARIOS

BLACKJACK = GAMES["blackjack"]
BLACKJACK_TEXT = (GAME_FOLDER / "blackjack.yaml").read_text("utf-8")
PONTOON_TEXT = (SCENARIOS / "variants" / "pontoon.yaml").read_text("utf-8")
FAMILY = [name for name, game in GAMES.items() if game.turn]
