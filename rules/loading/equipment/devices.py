"""The `wheel` and `dice` sections, and the `spots` of a bet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations
from math import comb

from rules.basics.errors import InputError, build_both, build_each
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
    numbers_text,
    spot_of,
)
from rules.syntax.nodes import MappingNode, ScalarNode

MOST_SPOTS = 500
_COLOURS = ("red", "black", "green")


def build_device(root: MappingNode) -> Device | None:
    """The game's wheel or its dice. None in a game of cards."""
    equipment = root.given(["deck", WHEEL, DICE])
    if len(equipment) > 1:
        names = listing(map(quoted, equipment))
        raise root.key(equipment[-1]).error(f"A game has only one of {names}.")
    if WHEEL in equipment:
        return _device(WHEEL, root.mapping(WHEEL), faces_key="pockets")
    if DICE in equipment:
        return _device(DICE, root.mapping(DICE), faces_key="faces")
    return None


def _device(name: str, node: MappingNode, faces_key: str) -> Device:
    if isinstance(node.get(faces_key), MappingNode):
        from rules.loading.equipment.signs import wheel_of_signs

        return wheel_of_signs(node)
    faces = _faces(node, faces_key)
    # Groups and the layout are lists of faces, and it takes a device to read those.
    bare = Device(dict.fromkeys(faces, 1), name, groups={}, layout=())
    groups, layout = build_both(
        lambda: _groups(node.mapping("groups"), bare), lambda: _layout(node, bare)
    )
    return replace(bare, groups=groups, layout=layout, order=_order(node, bare))


def _faces(node: MappingNode, key: str) -> list[Card]:
    """Every face in order, each with the colour of the group that it is in."""
    labels = labels_in(node.joined_text(key))
    are_all_known = set(labels) <= set(LABELS)
    if len(labels) < 2 or _has_repeats(labels) or not are_all_known:
        raise node.error(
            f'"{key}" needs two or more different numbers up to {MOST_FACES}, as in "0, 00, 1 to '
            '36". A wheel may instead give each sign with its pockets, as in "joker: 1".'
        )
    groups = node.mapping("groups")
    colours = {}
    for colour in _COLOURS:
        for label in labels_in(groups.joined_text(colour)):
            colours[label] = colour
    return sorted(Face(label, colours.get(label, "")) for label in labels)


def _groups(section: MappingNode, device: Device) -> dict[str, frozenset[Card]]:
    def build(name: str) -> frozenset[Card]:
        with section.key(name).blamed():
            return device.faces(section.joined_text(name))

    return dict(zip(section.entries, build_each(section.entries, build), strict=True))


def _layout(node: MappingNode, device: Device) -> tuple[tuple[Card, ...], ...]:
    rows = []
    for item in node.scalars("layout"):
        with item.blamed():
            rows.append(tuple(map(device.face, labels_in(item.text))))
    lengths = set(map(len, rows))
    if len(lengths) > 1 or _has_repeats(list(chain.from_iterable(rows))):
        raise node.key("layout").error("Its rows must be of one length, with no number twice.")
    return tuple(rows)


def _order(node: MappingNode, device: Device) -> tuple[Card, ...]:
    if "order" not in node:
        return ()
    key = node.key("order")
    with key.blamed():
        order = device.listed(node.joined_text("order"))
    if repeated := {face for face in order if order.count(face) > 1}:
        raise key.error(f"The order has {numbers_text(repeated)} more than once.")
    if missing := set(device.copies).difference(order):
        raise key.error(f"The order leaves out {numbers_text(missing)}. Give every pocket once.")
    return tuple(order)


def _has_repeats(items: Sequence[object]) -> bool:
    return len(set(items)) < len(items)


def build_spots(bet: MappingNode, device: Device | None, *, needs_all: bool) -> tuple[Spot, ...]:
    """Where on the layout a bet can go, the lowest numbers first.

    `needs_all` is whether the bet asks that all its numbers show. On dice, a number that a spot
    repeats must then show as often. Anywhere else it counts once.
    """
    if "spots" not in bet:
        return ()
    key = bet.key("spots")
    if device is None:
        raise key.error("Only a bet on a wheel or on dice can name its numbers.")
    if device.has_signs:
        raise key.error("A wheel of signs has no numbers. Give each sign a bet of its own.")
    section = bet.get("spots")
    if isinstance(section, MappingNode):
        with key.blamed():
            spots = _named_spots(section, device)
    else:
        spots = _listed_spots(bet.scalars("spots"), device)
    if device.name != DICE or not needs_all:
        spots = [
            _without_repeats(spot, is_named=isinstance(section, MappingNode)) for spot in spots
        ]
    spots = list(dict.fromkeys(spots))
    sizes = {len(spot.numbers) for spot in spots}
    if len(sizes) != 1 or 0 in sizes:
        raise key.error(
            "Give one or more spots, each with as many numbers. Join a spot's numbers with hyphens."
        )
    return tuple(sorted(spots, key=lambda spot: spot.numbers))


def _without_repeats(spot: Spot, *, is_named: bool) -> Spot:
    if is_named:
        return spot._replace(repeats=())
    return spot_of(spot.faces)


def _named_spots(section: MappingNode, device: Device) -> list[Spot]:
    spots = []
    for name in section.entries:
        numbers = device.listed(section.joined_text(name))
        spots.append(spot_of(numbers)._replace(name=name))
    return spots


def _listed_spots(items: list[ScalarNode], device: Device) -> list[Spot]:
    def build(item: ScalarNode) -> list[Spot]:
        return item.read(lambda text: _parse_spots(text, device))

    return list(chain.from_iterable(build_each(items, build)))


def _parse_spots(text: str, device: Device) -> list[Spot]:
    """The spots that "any 2", "2 by 3" or a list of numbers stands for."""
    words = tidy(text)
    if any_numbers := re.fullmatch(r"any ([0-9])", words):
        size = int(any_numbers[1])
        if comb(len(device.copies), size) > MOST_SPOTS:
            raise InputError(f"{quoted(text)} makes more than {MOST_SPOTS} spots.")
        return list(map(spot_of, combinations(device.copies, size)))
    if block := re.fullmatch(r"([1-9][0-9]?) (?:by|x) ([1-9][0-9]?)", words):
        return _blocks(device, height=int(block[1]), width=int(block[2]))
    return [spot_of(device.listed(text))]


def _blocks(device: Device, height: int, width: int) -> list[Spot]:
    """A spot for every rectangle of one size on the layout."""
    layout = device.layout
    if height > len(layout) or width > len(layout[0]):
        raise InputError(f"The layout has no block of {height} rows by {width}.")
    spots = []
    for top in range(len(layout) - height + 1):
        for left in range(len(layout[0]) - width + 1):
            faces: list[Card] = []
            for row in layout[top : top + height]:
                faces += row[left : left + width]
            spots.append(spot_of(faces))
    return spots
