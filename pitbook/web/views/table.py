"""What lies on the table, as JSON for a phone to draw."""

from dataclasses import replace
from typing import Any

from pitbook.web.views.hands import hand_json, laid_hands
from pitbook.web.views.spots import spots_json
from rules.model.game import Game
from trainer.questions.scene import Scene
from trainer.wording import choices_in_words, meter_in_words


def table_json(game: Game, scene: Scene) -> dict[str, Any]:
    """A whole scene. It is made from the scene alone, and so cannot give an answer away."""
    seats = []
    for number, seat in scene.seats.items():
        chips_only = scene.chips_only or seat.chips_only
        drawn = _seat_json(game, seat, chips_only=chips_only)
        layout = _layout_json(game, replace(seat, cards=scene.cards))
        seats.append({"seat": number, **drawn, "layout": layout})
    return {
        **_seat_json(game, scene, chips_only=scene.chips_only),
        "seats": seats,
        "meter": meter_in_words(game, scene) or None,
        "layout": None if seats else _layout_json(game, scene),
    }


def _layout_json(game: Game, scene: Scene) -> dict[str, Any] | None:
    if not game.device:
        return None
    from pitbook.web.views.layouts import layout_json

    return layout_json(game, scene)


def _seat_json(game: Game, scene: Scene, *, chips_only: bool) -> dict[str, Any]:
    sentences = []
    if choices := choices_in_words(scene):
        sentences.append(f"The player {choices}.")
    if scene.note:
        sentences.append(scene.note)
    return {
        "hands": [hand_json(hand) for hand in laid_hands(game, scene)],
        "spots": spots_json(game, scene, chips_only=chips_only),
        "note": " ".join(sentences),
    }
