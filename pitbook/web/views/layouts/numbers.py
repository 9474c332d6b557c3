"""A layout of numbers, lying across the screen with its zeros at the left and its outside below."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from pitbook.web.views.layouts.drawing import (
    Area,
    Drawing,
    Piece,
    Point,
    Rectangle,
    side_by_side,
)
from rules.basics.words import listing
from rules.equipment.cards import Card
from rules.model.bets import Bet
from rules.model.conditions import Has
from rules.model.game import Game
from rules.rankings.matchers import Shows

_MARGIN = 3
_ZEROS_WIDTH = 42
_BOX_WIDTH = 24
_BOX_HEIGHT = 28
_BAND_HEIGHT = 21
# A stack on a line touches no more rows than this.
_MOST_ROWS_TOUCHED = 2
_DOLLY_RADIUS = 4
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class _Outside(NamedTuple):
    """A bet that has a box of its own."""

    name: str
    area: Area
    # Where its chips go, clear of the label.
    lane: Rectangle


def numbers_drawing(game: Game, bets: Sequence[Bet], winners: Sequence[Card]) -> Drawing:
    """A bet that has no place on the felt, as a call bet has none, is left off."""
    assert game.device
    rows = game.device.layout
    across = max(map(len, rows))
    grid = Rectangle(_MARGIN + _ZEROS_WIDTH, _MARGIN, _BOX_WIDTH * len(rows), _BOX_HEIGHT * across)
    boxes = _boxes_of_zeros(game, grid)
    for faces, strip in zip(rows, grid.columns(len(rows)), strict=True):
        boxes |= dict(zip(faces, reversed(strip.rows(across)), strict=False))
    outside = [*_blocks(game, grid), *_chances(game, grid)]
    own_lanes = {bet.name: bet.lane for bet in outside}
    lanes = []
    for bet in bets:
        lane = own_lanes.get(bet.name_when_free) or _inside(bet, rows, boxes, grid)
        if lane:
            lanes.append((bet.name, lane))
    areas = [Area(box, str(face), "number", face.suit) for face, box in boxes.items()]
    areas += [bet.area for bet in outside]
    lit = [boxes[face] for face in winners]
    dollies = [_dolly(box) for box in lit]
    label = "The layout"
    if winners:
        label += f", with the dolly on {listing(map(str, winners))}"
    result = Rectangle(_MARGIN, grid.bottom + 3, _ZEROS_WIDTH - 3, _ZEROS_WIDTH - 3)
    width = grid.right + _BOX_WIDTH + _MARGIN
    height = grid.bottom + 2 * _BAND_HEIGHT + _MARGIN
    return Drawing(width, height, label, areas, dollies, result, side_by_side(lanes), lit)


def _dolly(box: Rectangle) -> Piece:
    """It stands off the middle, so that neither the number nor a chip on it is hidden."""
    return Piece("dolly", Point(box.middle.x, box.y + 4), _DOLLY_RADIUS)


def _boxes_of_zeros(game: Game, grid: Rectangle) -> dict[Card, Rectangle]:
    """The pockets that are in no row. One that can be split with no number lies further out."""
    assert game.device
    in_rows = {face for row in game.device.layout for face in row}
    zeros = sorted(set(game.device.copies) - in_rows)
    beside_a_number: set[Card] = set()
    for bet in game.bets.values():
        for spot in bet.spots:
            if len(spot.faces) == 2 and spot.faces & in_rows:
                beside_a_number |= spot.faces
    far = [zero for zero in zeros if zero not in beside_a_number]
    near = [zero for zero in zeros if zero in beside_a_number]
    tiers = [tier for tier in (far, near) if tier]
    if not tiers:
        return {}
    head = grid._replace(x=_MARGIN, width=_ZEROS_WIDTH)
    boxes: dict[Card, Rectangle] = {}
    for tier, strip in zip(tiers, head.columns(len(tiers)), strict=True):
        boxes |= dict(zip(tier, reversed(strip.rows(len(tier))), strict=True))
    return boxes


def _inside(
    bet: Bet, rows: Sequence[Sequence[Card]], boxes: Mapping[Card, Rectangle], grid: Rectangle
) -> Rectangle | None:
    """Where all of a bet's boxes meet, or else the outer line of its whole rows."""
    if bet.shares or not bet.spot or not bet.spot.faces:
        return None
    covered = [boxes[face] for face in bet.spot.faces]
    left, right = max(box.x for box in covered), min(box.right for box in covered)
    top, bottom = max(box.y for box in covered), min(box.bottom for box in covered)
    if left > right:
        return None
    if top <= bottom:
        return Rectangle(left, top, right - left, bottom - top)
    touched = [row for row in rows if bet.spot.faces.intersection(row)]
    if touched and all(bet.spot.faces.issuperset(row) for row in touched):
        return Rectangle(left, grid.bottom, right - left, 0)
    return None


def _blocks(game: Game, grid: Rectangle) -> Iterator[_Outside]:
    """A box at the end of each column that can be bet on, and one beside each block of rows."""
    assert game.device
    rows = game.device.layout
    across = max(map(len, rows))
    columns = [{row[index] for row in rows if index < len(row)} for index in range(across)]
    ends = grid._replace(x=grid.right, width=_BOX_WIDTH).rows(across)[::-1]
    taken: set[Card] = set()
    for bet in game.bets.values():
        if bet.shares:
            continue
        for index, spot in enumerate(bet.spots):
            ordinal = _ORDINALS[index] if index < len(_ORDINALS) else spot.name
            run = _run_of_rows(spot.faces, rows)
            if spot.faces in columns:
                box = ends[columns.index(set(spot.faces))]
                # A real box has the pay on it, which here may be what is asked.
                yield _Outside(bet.name_on(spot), Area(box, ordinal), box)
            elif len(run) > _MOST_ROWS_TOUCHED and taken.isdisjoint(spot.faces):
                taken |= spot.faces
                left = grid.x + _BOX_WIDTH * run.start
                box = Rectangle(left, grid.bottom, _BOX_WIDTH * len(run), _BAND_HEIGHT)
                # The label and the chips are low, to be clear of stacks on the outer line.
                low = box._replace(y=box.y + 5, height=box.height - 5)
                area = Area(box, f"{ordinal} {len(spot.faces)}", label_box=low)
                yield _Outside(bet.name_on(spot), area, low.right_end(_BOX_WIDTH + 4))


def _run_of_rows(faces: Collection[Card], rows: Sequence[Sequence[Card]]) -> range:
    """The neighbouring rows that some faces exactly fill. It is empty if there are none."""
    touched = [index for index, row in enumerate(rows) if any(face in faces for face in row)]
    if not touched:
        return range(0)
    run = range(touched[0], touched[-1] + 1)
    filled = {face for index in run for face in rows[index]}
    return run if filled == set(faces) else range(0)


def _chances(game: Game, grid: Rectangle) -> Iterator[_Outside]:
    """The outermost band, of the bets that name no spot and win on a set of numbers."""
    assert game.device
    rows = game.device.layout
    chances = {}
    for bet in game.bets.values():
        match bet.winning_rule and bet.winning_rule.when:
            case Has(matcher=Shows(faces)) if faces and not bet.spots:
                chances[bet.name] = faces
    if not chances:
        return
    names = sorted(chances, key=lambda name: _place_in_the_band(chances[name], rows))
    band = grid._replace(y=grid.bottom + _BAND_HEIGHT, height=_BAND_HEIGHT)
    for name, box in zip(names, band.columns(len(names)), strict=True):
        faces = chances[name]
        if colour := _colour_of(faces):
            area = Area(box, "", "diamond", colour)
        elif _run_of_rows(faces, rows):
            area = Area(box, f"{min(faces)}–{max(faces)}")
        else:
            area = Area(box, game.bets[name].label)
        yield _Outside(name, area, box.right_end(box.width // 2))


def _place_in_the_band(faces: frozenset[Card], rows: Sequence[Sequence[Card]]) -> tuple[int, int]:
    """Blocks of rows go at their own ends and colours in the middle, with the evens before them."""
    lowest = min(faces).rank
    if run := _run_of_rows(faces, rows):
        return (0 if run.start == 0 else 4), lowest
    if _colour_of(faces):
        return 2, lowest
    return (3 if lowest % 2 else 1), lowest


def _colour_of(faces: Collection[Card]) -> str:
    """The colour that some faces all have, if there is one."""
    colours = {face.suit for face in faces}
    return colours.pop() if len(colours) == 1 else ""
