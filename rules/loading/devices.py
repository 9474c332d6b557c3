"""The `wheel` and `dice` sections, and the `spots` of a bet."""

import re
from dataclasses import replace
from itertools import combinations
from math import comb

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, tidy
from rules.equipment.cards import Card
from rules.equipment.devices import (
    DICE,
    LABELS,
    MOST_FACES,
    WHEEL,
    Device,
    Face,
    Spot,
    labels_in,
    spot_of,
)
from rules.syntax.nodes import MappingNode

MOST_SPOTS = 500
_COLOURS = ("red", "black", "green")


def build_device(root: MappingNode) -> Device | None:
    given = [key for key in ("deck", WHEEL, DICE) if key in root]
    if len(given) > 1:
        raise root.key(given[-1]).error(f"A game has only one of {listing(map(quoted, given))}.")
    if given not in ([WHEEL], [DICE]):
        return None
    name, node = given[0], root.mapping(given[0])
    key = "pockets" if name == WHEEL else "faces"
    labels = labels_in(_text(node, key))
    if not 2 <= len(labels) == len(set(labels).intersection(LABELS)):
        raise node.error(
            f'"{key}" needs two or more different numbers up to {MOST_FACES}, as in "0, 00, 1 to '
            '36". Where several show one sign, number them apart and put them in a group.'
        )
    groups = node.mapping("groups")
    colours = {n: each for each in _COLOURS for n in labels_in(_text(groups, each))}
    faces = sorted(Face(label, colours.get(label, "")) for label in labels)
    device = Device(dict.fromkeys(faces, 1), name, {}, ())
    members = {}
    for group in groups.entries:
        with groups.key(group).blamed():
            members[group] = device.faces(_text(groups, group))
    return replace(device, groups=members, layout=_layout(node, device))


def _text(node: MappingNode, key: str) -> str:
    return " ".join(item.text for item in node.scalars(key))


def _layout(node: MappingNode, device: Device) -> tuple[tuple[Card, ...], ...]:
    rows = tuple(
        row.read(lambda text: tuple(map(device.face, labels_in(text))))
        for row in node.scalars("layout")
    )
    laid = [face for row in rows for face in row]
    if len({len(row) for row in rows}) > 1 or len(set(laid)) < len(laid):
        raise node.key("layout").error("Its rows must be of one length, with no number twice.")
    return rows


def build_spots(bet: MappingNode, device: Device | None) -> tuple[Spot, ...]:
    if "spots" not in bet:
        return ()
    if device is None:
        raise bet.key("spots").error("Only a bet on a wheel or on dice can name its numbers.")
    if isinstance(named := bet.get("spots"), MappingNode):
        with bet.key("spots").blamed():
            spots = [Spot(name, device.faces(_text(named, name))) for name in named.entries]
    else:
        listed = (item.read(lambda text: _spots(text, device)) for item in bet.scalars("spots"))
        spots = list(dict.fromkeys(spot for each in listed for spot in each))
    if len({len(spot.faces) for spot in spots}) != 1 or not spots[0].faces:
        raise bet.key("spots").error(
            "Give one or more spots, each with as many numbers. Join a spot's numbers with hyphens."
        )
    return tuple(sorted(spots, key=lambda spot: sorted(spot.faces)))


def _spots(text: str, device: Device) -> list[Spot]:
    words = tidy(text)
    if match := re.fullmatch(r"any ([0-9])", words):
        if comb(len(device.copies), int(match[1])) > MOST_SPOTS:
            raise InputError(f"{quoted(text)} makes more than {MOST_SPOTS} spots.")
        return list(map(spot_of, combinations(device.copies, int(match[1]))))
    if match := re.fullmatch(r"([1-9][0-9]?) (?:by|x) ([1-9][0-9]?)", words):
        rows, across, grid = int(match[1]), int(match[2]), device.layout
        if not grid or rows > len(grid) or across > len(grid[0]):
            raise InputError(f"The layout has no block of {rows} rows by {across}.")
        return [
            spot_of(face for row in grid[top : top + rows] for face in row[left : left + across])
            for top in range(len(grid) - rows + 1)
            for left in range(len(grid[0]) - across + 1)
        ]
    return [spot_of(device.faces(text))]
