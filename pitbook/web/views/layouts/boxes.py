"""One end of a dice table: the numbered boxes and the puck, the lines, and the centre bets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pitbook.web.views.layouts.drawing import (
    CHIP_WIDTH,
    Area,
    Drawing,
    Piece,
    Point,
    Rectangle,
    side_by_side,
)
from pitbook.web.views.layouts.zones import Zone, is_against, zone_of
from rules.basics.words import sentence
from rules.model.bets import Bet
from rules.model.game import Game
from trainer.questions.runs.layout import Layout

_WIDTH = 360
_HEIGHT = 184
_PUCK_RADIUS = 10
_PUCK_OFF = Point(14, 12)
# The lines run down the left and along the bottom, one inside the other.
_LINE = Rectangle(2, 26, 248, 140)
_LINE_AGAINST = Rectangle(12, 26, 238, 121)
_LINE_LANE = Rectangle(12, 147, 238, 19)
_LINE_AGAINST_LANE = Rectangle(22, 129, 228, 18)
_BEHIND_THE_LINE = Rectangle(12, 166, 238, 18)
# Each box has a strip behind it, its number, room for chips, and a strip before it.
_BOXES = Rectangle(22, 10, 228, 78)
_STRIP = 21
_NUMBER_HEIGHT = 17
_TRAVELLING = Rectangle(22, 88, 228, 21)
_TRAVELLING_AGAINST_WIDTH = 30
_FIELD = Rectangle(22, 109, 228, 20)
_CORNER_WIDTH = 42
_DICE = Rectangle(256, 2, 102, 40)
_CENTRE = Rectangle(256, 46, 102, 136)
# How far from the right the chips in a band lie.
_CHIPS_END = 84


def boxes_drawing(game: Game, bets: Sequence[Bet], layout: Layout) -> Drawing:
    felt = _Felt(game, layout.boxes, bets)
    places = side_by_side((bet.name, lane) for bet in bets if (lane := felt.lane_of(bet)))
    label = f"The layout. {layout.in_words}".strip()
    return Drawing(_WIDTH, _HEIGHT, label, felt.areas, list(felt.pucks(layout)), _DICE, places)


class _Listing(NamedTuple):
    """A bet that is printed on the felt, and where."""

    bet: Bet
    zone: Zone
    is_against: bool


@lru_cache(maxsize=64)
def _listings(game: Game, boxes: tuple[int, ...]) -> tuple[_Listing, ...]:
    """Odds have nothing printed."""
    return tuple(
        _Listing(bet, zone_of(game, bet, boxes), is_against(game, bet))
        for bet in game.bets.values()
        if not (bet.lasting and bet.lasting.behind)
    )


@lru_cache(maxsize=64)
def _totals_with_a_box(game: Game, boxes: tuple[int, ...]) -> tuple[int, ...]:
    """A centre bet may name a total, as a Horn High does, that has no box."""
    totals = set()
    for bet in game.bets.values():
        for spot in bet.spots:
            zone = zone_of(game, bet.placed_on(spot), boxes)
            if spot.total is not None and zone not in (Zone.CENTRE, Zone.CORNER):
                totals.add(spot.total)
    return tuple(sorted(totals))


class _Felt:
    """What is printed on the felt of a game, and where on it the chips of each bet go."""

    def __init__(self, game: Game, totals: tuple[int, ...], staked: Sequence[Bet]) -> None:
        self._game = game
        self._totals = totals
        self.areas: list[Area] = []
        # For each bet with an area of its own, by name.
        self._lanes: dict[str, Rectangle] = {}
        self._print_lines()
        self._boxes = self._print_boxes()
        self._print_band(self._listed(Zone.TRAVELLING, against=False), _TRAVELLING)
        self._print_field()
        self._print_centre(staked)

    def lane_of(self, bet: Bet) -> Rectangle | None:
        """None for a bet that works like no bet of a real table. It lies beside the layout."""
        if bet.name in self._lanes:
            return self._lanes[bet.name]
        if bet.spot is None or bet.spot.total is None:
            return self._lane_of_odds(bet)
        box = self._boxes.get(bet.spot.total)
        if box is None:
            return None
        match self._zone(bet):
            case Zone.BEHIND_BOX:
                return box._replace(y=box.y + 4, height=_STRIP - 4)
            case Zone.BEFORE_BOX:
                return box._replace(y=box.bottom - _STRIP + 4, height=_STRIP - 4)
            case _:
                above = _STRIP + _NUMBER_HEIGHT
                return box._replace(y=box.y + above, height=box.height - above - _STRIP)

    def pucks(self, layout: Layout) -> Iterator[Piece]:
        """A puck that is on stands at the head of its box. With several, each has its initial."""
        for index, (name, total) in enumerate(layout.pucks.items()):
            initial = sentence(name)[0] + " " if len(layout.pucks) > 1 else ""
            aside = _PUCK_OFF._replace(y=_PUCK_OFF.y + 2 * _PUCK_RADIUS * index)
            if total is None:
                yield Piece("puck-off", aside, _PUCK_RADIUS, f"{initial}OFF")
            elif total in self._boxes:
                head = Point(self._boxes[total].middle.x + CHIP_WIDTH * index, _PUCK_RADIUS + 1)
                yield Piece("puck-on", head, _PUCK_RADIUS, f"{initial}ON")
            else:
                yield Piece("puck-on", aside, _PUCK_RADIUS, f"{initial}{total}")

    def _zone(self, bet: Bet) -> Zone:
        return zone_of(self._game, bet, self._totals)

    def _listed(self, zone: Zone, *, against: bool | None = None) -> list[Bet]:
        """The bets that are printed in a zone."""
        return [
            listing.bet
            for listing in _listings(self._game, self._totals)
            if listing.zone is zone and against in (None, listing.is_against)
        ]

    def _lane_of_odds(self, bet: Bet) -> Rectangle | None:
        """Odds go behind a bet on the outer line, and beside any other."""
        if not bet.lasting or not bet.lasting.behind:
            return None
        lane = self._lanes.get(bet.lasting.behind.bet)
        if lane and lane.y == _LINE_LANE.y:
            return lane._replace(y=_BEHIND_THE_LINE.y, height=_BEHIND_THE_LINE.height)
        return lane

    def _print_lines(self) -> None:
        lines = ((False, _LINE, _LINE_LANE), (True, _LINE_AGAINST, _LINE_AGAINST_LANE))
        for against, outline, band in lines:
            if bets := self._listed(Zone.LINE, against=against):
                self.areas.append(Area(outline, style="line"))
                self._print_band(bets, band, style="line-title")

    def _print_band(self, bets: Sequence[Bet], band: Rectangle, style: str = "title") -> None:
        for bet, box in zip(bets, band.columns(len(bets)) if bets else [], strict=True):
            self.areas.append(Area(box, bet.label, style))
            self._lanes[bet.name] = box.right_end(min(_CHIPS_END, box.width // 3))

    def _print_boxes(self) -> dict[int, Rectangle]:
        row = _BOXES
        # The box for a travelling bet that is against its number lies at the end of the row.
        for bet in self._listed(Zone.TRAVELLING, against=True):
            box = row._replace(y=_LINE.y, width=_TRAVELLING_AGAINST_WIDTH)
            box = box._replace(height=row.bottom - box.y)
            label_box, lane = box.rows(2)
            self.areas.append(Area(box, bet.label, "stacked", label_box=label_box))
            self._lanes[bet.name] = lane
            row = row.right_end(row.width - box.width)
        totals = _totals_with_a_box(self._game, self._totals)
        boxes = dict(zip(totals, row.columns(len(totals)) if totals else [], strict=True))
        for total, box in boxes.items():
            inner = box._replace(y=box.y + _STRIP, height=box.height - 2 * _STRIP)
            number = inner._replace(y=inner.y + 1, height=_NUMBER_HEIGHT)
            self.areas += [Area(box), Area(inner, str(total), "total", label_box=number)]
        return boxes

    def _print_field(self) -> None:
        band = _FIELD
        for bet in self._on_each_spot(self._listed(Zone.CORNER)):
            self._print_small(bet, band._replace(width=_CORNER_WIDTH))
            band = band.right_end(band.width - _CORNER_WIDTH)
        self._print_band(self._listed(Zone.FIELD), band)

    def _print_centre(self, staked: Sequence[Bet]) -> None:
        """The plainest bets always have a box. There is room for others only when they are made."""
        lasting = []
        one_roll = []
        for bet in self._listed(Zone.CENTRE):
            if bet.lasting and bet.spots and not bet.shares:
                lasting.append(bet)
            elif not bet.lasting and not bet.spots and not bet.shares:
                one_roll.append(bet)
        printed = {bet.name: bet for bet in self._on_each_spot(lasting) + one_roll}
        printed |= {bet.name: bet for bet in staked if self._zone(bet) is Zone.CENTRE}
        if not printed:
            return
        rows = _CENTRE.rows((len(printed) + 1) // 2)
        boxes = [box for row in rows for box in row.columns(2)]
        if len(printed) % 2:
            boxes[-2:] = [rows[-1]]
        for bet, box in zip(printed.values(), boxes, strict=True):
            self._print_small(bet, box)

    def _print_small(self, bet: Bet, box: Rectangle) -> None:
        label_box = box._replace(width=box.width - CHIP_WIDTH)
        self.areas.append(Area(box, bet.label, "stacked", label_box=label_box))
        self._lanes[bet.name] = box.right_end(CHIP_WIDTH + 2)

    @staticmethod
    def _on_each_spot(bets: Sequence[Bet]) -> list[Bet]:
        return [bet.placed_on(spot) for bet in bets for spot in bet.spots]
