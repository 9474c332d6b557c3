"""A wheel whose pockets show signs that repeat, such as a money wheel."""

from rules.basics.numbers import parse_whole
from rules.equipment.cards import Card
from rules.equipment.devices import MOST_FACES, WHEEL, Device, Sign
from rules.syntax.nodes import MappingNode


def wheel_of_signs(node: MappingNode) -> Device:
    """The wheel whose `pockets` give each sign, with the number of pockets that show it."""
    if misplaced := node.given(["groups", "layout", "order"]):
        raise node.key(misplaced[0]).error(f'Only a wheel of numbers has "{misplaced[0]}".')
    section = node.mapping("pockets")
    copies: dict[Card, int] = {}
    for place, name in enumerate(section.entries):
        key = section.key(name)
        if "," in key.text or "or" in key.text.lower().split():
            raise key.error('A sign cannot have a comma or the word "or" in its name.')
        pockets = section.scalar(name).read(lambda text: parse_whole(text, 1, MOST_FACES))
        copies[Sign(key.text, place)] = pockets
    if len(copies) < 2 or sum(copies.values()) > MOST_FACES:
        raise node.key("pockets").error(
            f"A wheel needs two or more different signs, on {MOST_FACES} pockets at most."
        )
    return Device(copies, WHEEL, groups={}, layout=())
