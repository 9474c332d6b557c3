"""The rack card, for a guest: how to play and the hands on the front, and the pays on the back."""

from collections.abc import Mapping
from fractions import Fraction

from certification.notices.card_pays import pay_panels
from certification.notices.drawing import drawing_panels
from certification.notices.hands.panels import hand_panels, pictured_hands
from certification.notices.house_edges import house_edge_panel
from certification.notices.terms import rounding_note
from certification.notices.turn_rules import house_rules
from documents.notices.parts import Panel, RackCard, Step, Text
from rules.guests.text import guest_text
from rules.model.game import Game

# For a house that has given no helpline. It has no number, since any would be wrong somewhere.
PLAIN_HELPLINE = "Please play responsibly.\nIf gambling stops being fun, ask our staff for help."


def rack_card(
    game: Game, helpline: str, edges: Mapping[str, Fraction] | None, mark: str
) -> RackCard:
    words = guest_text(game)
    steps = [Step(number, step) for number, step in enumerate(words.steps, start=1)]
    front = [Panel("How to play", steps, may_part=True), *hand_panels(game)]
    back = pay_panels(game, words.bets, pictured_hands(game))
    if game.turn:
        rules = [Text(text) for text in house_rules(game, game.turn)]
        back.append(Panel("House rules", rules, may_part=True))
    else:
        front += drawing_panels(game)
    if notes := [*words.notes, *rounding_note(game)]:
        back.append(Panel("Good to know", [Text(note) for note in notes], may_part=True))
    if edges is not None:
        back.append(house_edge_panel(game, edges))
    return RackCard(game.name, words.welcome, front, back, helpline or PLAIN_HELPLINE, mark)
