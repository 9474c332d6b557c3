"""The `house-way` section.

Its lines have names, so a variant changes or removes one as it would a bet. A new line says which
line it comes `before` or `after`.
"""

from functools import partial

from rules.basics.errors import build_each
from rules.basics.words import listing, one_of, quoted, slug
from rules.loading.lineage import INHERITED_LINES
from rules.loading.setting.holdings import Holding, with_more_held
from rules.loading.setting.picks import parse_pick
from rules.model.setting.house_way import BetterOf, LowPick, SetTest, WayLine
from rules.model.setting.parts import Part
from rules.syntax.nodes import MappingNode, as_scalar

MOST_LINES = 200


def build_house_way(root: MappingNode, high: Part, low: Part) -> tuple[WayLine, ...]:
    """The lines in the order in which they are tried."""
    section = root.mapping("house-way")
    section.read(INHERITED_LINES, lambda text: one_of(text, ["none"], "what to inherit"), "")
    names = [name for name in section.entries if name != INHERITED_LINES]
    if not names:
        raise root.key("setting").error('Hands that are set need a "house-way", with its lines.')
    if len(names) > MOST_LINES:
        raise root.key("house-way").error(f"A house way may have {MOST_LINES} lines at most.")
    names = _in_order(section, names)
    lines = build_each(names, lambda name: _line(section, name, high, low))
    for number, name in enumerate(names):
        for earlier in lines[:number]:
            if _takes_every_hand_of(earlier, lines[number]):
                raise section.key(name).error(
                    f"This line is never reached: {quoted(earlier.name)} comes first, and takes "
                    f'every hand that it is for. Add "before: {earlier.name}", or remove it.'
                )
    if lines[-1].sets or lines[-1].single or lines[-1].can_make:
        raise root.key("house-way").error(
            'The last line of a house way has no "holding", so that every hand has a line.'
        )
    return tuple(lines)


def _line(section: MappingNode, name: str, high: Part, low: Part) -> WayLine:
    key, node = section.key(name), section.mapping(name)
    held = Holding()
    for words in [*node.scalars("holding"), *node.scalars("with")]:
        held = words.read(partial(with_more_held, held, ranking=high.ranking))
    needed = sum(test.least_size for test in held.sets) + len(held.singles)
    if needed > high.cards + low.cards:
        raise key.error(f"This line needs {needed} cards, and a hand has {high.cards + low.cards}.")
    if "low" not in node:
        raise key.error('Say what this line puts in the low hand, as in "low: the lower pair".')
    pick = _pick(node, held.sets, high, low)
    single = held.singles[0] if held.singles else None
    return WayLine(held.sets, single, held.can_make, pick, held.singles[1:], key.text, key.location)


def _pick(line: MappingNode, sets: tuple[SetTest, ...], high: Part, low: Part) -> LowPick:
    parse = partial(parse_pick, sets=sets, high=high, low=low)
    written = line.entries["low"].value
    if not isinstance(written, MappingNode):
        return as_scalar(written).read(parse)
    picks = tuple(pick.read(parse) for pick in written.scalars("better-of"))
    if len(picks) < 2:
        raise written.error('List two or more low hands under "better-of".')
    return BetterOf(picks)


def _in_order(section: MappingNode, names: list[str]) -> list[str]:
    """The lines as they are written, but with each that names a neighbour moved beside it."""
    beside: dict[tuple[str, str], list[str]] = {}
    unmoved = []
    for name in names:
        node = section.mapping(name)
        sides = node.given(["before", "after"])
        if len(sides) > 1:
            raise node.key("after").error('Give "before" or "after", and not both.')
        if sides:
            others = [section.key(other).text for other in names if other != name]
            find = partial(one_of, known=others, what="another line of the house way")
            neighbour = slug(node.scalar(sides[0]).read(find))
            beside.setdefault((sides[0], neighbour), []).append(name)
        else:
            unmoved.append(name)

    def with_neighbours(some: list[str]) -> list[str]:
        placed: list[str] = []
        for name in some:
            placed += with_neighbours(beside.get(("before", name), []))
            placed.append(name)
            placed += with_neighbours(beside.get(("after", name), []))
        return placed

    ordered = with_neighbours(unmoved)
    if lost := [section.key(name) for name in names if name not in ordered]:
        lines = listing(quoted(key.text) for key in lost)
        raise lost[0].error(f"The lines {lines} are placed only by one another.")
    return ordered


def _takes_every_hand_of(earlier: WayLine, later: WayLine) -> bool:
    if len(earlier.sets) > len(later.sets) or len(earlier.singles) > len(later.singles):
        return False
    for wide, narrow in zip(earlier.sets, later.sets, strict=False):
        if not _spans(wide.sizes, narrow.sizes) or not _spans(wide.ranks, narrow.ranks):
            return False
    if not all(map(_spans, earlier.singles, later.singles)):
        return False
    if earlier.can_make:
        return bool(later.can_make) and later.can_make <= earlier.can_make
    return True


def _spans(wide: tuple[int, int], narrow: tuple[int, int]) -> bool:
    return wide[0] <= narrow[0] and narrow[1] <= wide[1]
