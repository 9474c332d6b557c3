"""The table of a game with a wheel or dice, as JSON: the result, and where each bet lies.

Every layout is worked out from the rules, as a `Drawing` that the page only has to paint. Where a
bet lies never turns on the result.
"""

from collections.abc import Mapping
from typing import Any

from pitbook.web.views.layouts.boxes import boxes_drawing
from pitbook.web.views.layouts.drawing import Drawing
from pitbook.web.views.layouts.numbers import numbers_drawing
from pitbook.web.views.layouts.picture import picture_drawing
from rules.basics.words import listing, sentence
from rules.equipment.cards import Card
from rules.equipment.devices import DICE, Device
from rules.model.bets import Bet
from rules.model.game import Game
from trainer.questions.runs.layout import LaidBet
from trainer.questions.scene import Scene

_MOST_PIPS = 6
_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"


def layout_json(game: Game, scene: Scene) -> dict[str, Any] | None:
    """The result and the bets of one seat. None where there is neither, or no wheel or dice."""
    if game.device is None:
        return None
    faces = [face for shown in scene.cards.values() for face in shown]
    bets = [] if scene.picture else _bets_in_listed_order(game, scene)
    if not faces and not bets:
        return None
    drawing = _drawing(game, scene, bets, faces)
    laid = {bet.name: bet for bet in scene.layout.bets} if scene.layout else {}
    places = drawing.places if drawing else {}
    listed = []
    for index, bet in enumerate(bets):
        place = places.get(bet.name)
        listed.append(
            {
                "spot": bet.name,
                "letter": _letter(index) if place else "",
                "place": place._asdict() if place else None,
                "button": _button(game, bet, laid),
            }
        )
    return {
        "result": _result_json(game.device, faces) if faces else None,
        "drawing": drawing.json() if drawing else None,
        "bets": listed,
    }


def face_json(device: Device, face: Card) -> dict[str, Any]:
    """A pocket or a die. `pips` is 0 for one that is drawn with its label."""
    has_pips = device.name == DICE and 1 <= face.rank <= _MOST_PIPS
    return {"label": str(face), "colour": face.suit, "pips": face.rank if has_pips else 0}


def _result_json(device: Device, faces: list[Card]) -> dict[str, Any]:
    called = listing(f"{face} {face.suit}".strip() for face in faces)
    return {
        "device": device.name,
        "label": f"{sentence(device.name)}: {called}",
        "faces": [face_json(device, face) for face in faces],
    }


def _bets_in_listed_order(game: Game, scene: Scene) -> list[Bet]:
    """The order in which bets were dealt might show which one the question was made for."""
    kinds = list(game.bets)

    def position(bet: Bet) -> tuple[int, int]:
        spots = game.bets[bet.kind].spots
        return kinds.index(bet.kind), spots.index(bet.spot) if bet.spot in spots else -1

    bets = [_as_placed(game.bet(name)) for name in {**scene.stakes, **scene.paid}]
    return sorted(bets, key=position)


def _as_placed(bet: Bet) -> Bet:
    """A bet with only one spot is on it, though its name does not say so."""
    if bet.spot is None and len(bet.spots) == 1:
        return bet.placed_on(bet.spots[0])
    return bet


def _drawing(game: Game, scene: Scene, bets: list[Bet], faces: list[Card]) -> Drawing | None:
    assert game.device
    if scene.picture:
        return picture_drawing(scene.picture)
    if bets and game.device.layout:
        return numbers_drawing(game, bets, faces)
    if scene.layout and scene.layout.boxes:
        return boxes_drawing(game, bets, scene.layout)
    return None


def _letter(index: int) -> str:
    """What ties a chip on the drawing to its bet. I, O and Q would read as numbers."""
    times_round, place = divmod(index, len(_LETTERS))
    return _LETTERS[place] + (str(times_round + 1) if times_round else "")


def _button(game: Game, bet: Bet, laid: Mapping[str, LaidBet]) -> str:
    """What the button on a bet says. A bet that is bought has its name on one, as at a table."""
    if bet.name not in laid:
        return ""
    words = []
    if bet.commission and bet.spot:
        words.append(game.bets[bet.kind].label)
    if laid[bet.name].called_on is not None:
        words.append("on" if laid[bet.name].called_on else "off")
    if laid[bet.name].in_prison:
        words.append("prison")
    return " ".join(words).upper()
