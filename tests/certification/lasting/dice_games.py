"""The games that the tests of bets that last share."""

from rules.loading.loader import load_game
from tests.support import SCENARIOS

CRAPS_NAME = "craps"
CRAPLESS_NAME = "crapless-craps"
PRISON_FILE = str(SCENARIOS / "variants" / "prison.yaml")

CRAPS = load_game(CRAPS_NAME)
CRAPLESS = load_game(CRAPLESS_NAME)
PRISON = load_game(PRISON_FILE)

# Two dice of three faces, where 4 plays the part of 7. It has a second mark, and no fair pay.
SMALL_DICE = """
format: 1
name: Small dice
dice: {faces: 1 to 3, totals: {box number: 3 5 6}}
round:
  - {roll: 2}
table:
  point:
    - {when: no point and dice total a box number, becomes: the total}
    - {when: dice total the point, becomes: nothing, called: point made}
    - {when: point is set and dice total 4, becomes: nothing, called: four out}
  pair:
    - {when: dice show 2 alike, becomes: the total}
    - {when: dice total 3, becomes: nothing}
bets:
"""
