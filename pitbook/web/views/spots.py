"""The bets on a table as JSON: each on its spot, in the house's chips."""

from collections.abc import Sequence
from typing import Any

from rules.basics.money import Cents, as_decimal
from rules.equipment.chips import Chip, fewest_chips
from rules.model.game import Game
from rules.referee.boxes import Box
from trainer.questions.scene import Scene
from trainer.wording import box_label, parts_of_box, stakes_apart_from_hands

# Two full stacks of one colour. More than that cannot be counted at a glance.
_MOST_TO_COUNT = 40
# The cents that a letter stands for on a chip.
_LETTERS = {"B": 10**11, "M": 10**8, "K": 10**5}


def spots_json(game: Game, scene: Scene, *, chips_only: bool) -> list[dict[str, Any]]:
    """A spot for each hand of a turn, and for each other bet that was staked or paid."""
    if scene.picture:
        return []
    # Payments are checked against amounts.
    chips_only = chips_only and not scene.paid
    spots = {}
    for number, box in enumerate(scene.boxes):
        name, label = box_spot(game, scene, number)
        spots[name] = _box_json(game, name, label, box, chips_only=chips_only)
    for name, stake in stakes_apart_from_hands(game, scene).items():
        spots[name] = spot_json(game, name, game.bet(name).label, stake, chips_only=chips_only)
    for bet in scene.layout.bets if scene.layout else ():
        spots[bet.name]["marker"] = bet.marker
    for name, net in scene.paid.items():
        if name not in spots:
            spots[name] = spot_json(game, name, game.bet(name).label, 0, chips_only=False)
        spots[name]["paid"] = game.currency.signed(net)
    return list(spots.values())


def box_spot(game: Game, scene: Scene, number: int) -> tuple[str, str]:
    """The id and label of the spot of one of a turn's hands, counted from 0."""
    assert game.turn
    if len(scene.boxes) == 1:
        return game.turn.bet, game.bets[game.turn.bet].label
    return f"hand {number + 1}", box_label(scene, number)


def spot_json(
    game: Game, name: str, label: str, stake: Cents, *, chips_only: bool
) -> dict[str, Any]:
    """One stake on its spot. With no stake, it is the empty spot of a bonus."""
    return _spot_of_piles(game, name, label, [stake] if stake else [], chips_only=chips_only)


def stacks_json(game: Game, stake: Cents) -> list[dict[str, Any]]:
    """A stack for each colour. There are none if the chips cannot make it, or only in a heap."""
    rack = game.procedure.chips
    counts = fewest_chips(stake, rack)
    if not counts or max(counts.values()) > _MOST_TO_COUNT:
        return []
    return [
        {
            "colour": chip.colour,
            "count": count,
            "label": game.currency.amount(chip.cents),
            "face": _face(chip),
            # Chips of neighbouring values have different marks on their edges.
            "edge": rack.index(chip),
        }
        for chip, count in counts.items()
    ]


def _face(chip: Chip) -> str:
    """A chip's value, short enough to print on it.

    >>> [_face(Chip(cents, "red")) for cents in (25, 250, 10_000, 500_000, 250_000)]
    ['.25', '2.50', '100', '5K', '2500']
    """
    for letter, cents in _LETTERS.items():
        if chip.cents % cents == 0:
            return f"{chip.cents // cents}{letter}"
    return str(as_decimal(chip.cents)).removesuffix(".00").removeprefix("0")


def _spot_of_piles(
    game: Game, name: str, label: str, stakes: Sequence[Cents], *, chips_only: bool
) -> dict[str, Any]:
    """Stakes side by side. Any that cannot be counted have their amounts, or none could answer."""
    piles = [stacks_json(game, stake) for stake in stakes]
    chips = []
    if all(piles):
        chips = [{**stack, "pile": number} for number, pile in enumerate(piles) for stack in pile]
    amount = None
    if not chips_only or not chips:
        amount = " + ".join(map(game.currency.amount, stakes))
    return {
        "id": name,
        "label": label,
        "amount": amount,
        "chips": chips,
        "marker": "",
        "paid": None,
    }


def _box_json(game: Game, name: str, label: str, box: Box, *, chips_only: bool) -> dict[str, Any]:
    parts = parts_of_box(box)
    stakes = [part.cents for part in parts if part.cents is not None]
    spot = _spot_of_piles(game, name, label, stakes, chips_only=chips_only)
    # The marker names the piles in their order: "free bet + double".
    if len(parts) > 1 or box.first_stake.free:
        first, *moves = parts
        words = [f"{first.before}bet", *(move.before + move.after.strip() for move in moves)]
        spot["marker"] = "".join(words)
    return spot
