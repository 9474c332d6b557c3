"""Lists of totals of the dice, and the sets of them that a file names."""

import re
from collections.abc import Iterable, Sequence

from rules.basics.errors import InputError, build_each
from rules.basics.words import listing, look_up, quoted, slug, tidy
from rules.equipment.devices import DICE, Device
from rules.model.conditions import AllOf, AnyOf, Condition, Has, Not, Verb
from rules.model.steps import Deal
from rules.rankings.matchers import Score
from rules.rankings.score_names import parse_score
from rules.rankings.values import Count
from rules.syntax.nodes import MappingNode, ScalarNode

_RANGE_SIGN = re.compile(r" ?- ?| to ")
_BETWEEN_ITEMS = re.compile(r"(?:[ ,]|\bor\b|\band\b)+")


class Totals:
    """The totals that a game's dice can make, and the `totals` of its `dice` section."""

    def __init__(self, root: MappingNode, device: Device, deals: Sequence[Deal]) -> None:
        self._device = device
        self.possible = {0}
        for _ in range(sum(deal.cards for deal in deals)):
            self.possible = {total + face.rank for total in self.possible for face in device.copies}
        self.named: dict[str, frozenset[int]] = {}
        section = root.mapping(DICE).mapping("totals")
        self._section = section
        for name in section.entries:
            if not name[:1].isalpha():
                raise section.key(name).error("The name of a set of totals starts with a letter.")
            self.named[name] = self.read(section, name)

    def key_of(self, name: str) -> ScalarNode:
        """Where the file names a set."""
        return self._section.key(name)

    def read(self, node: MappingNode, key: str) -> frozenset[int]:
        """The totals under a key, of which there must be some."""
        self.require_dice(node.key(key))
        found = build_each(node.scalars(key), lambda item: item.read(self.parse))
        if not found:
            raise node.key(key).error('Give one or more totals, as in "4, 5, 6".')
        return frozenset().union(*found)

    def require_dice(self, key: ScalarNode) -> None:
        if self._device.name != DICE:
            raise key.error(f"{quoted(key.text)} is about totals, so it needs a game of dice.")

    def parse(self, text: str) -> frozenset[int]:
        """The totals of a set by its name, or of a list such as "2 to 6, 8"."""
        words = tidy(text)
        if words[:1].isalpha():
            name = words
            if slug(name) not in self.named:
                name = re.sub("^an? ", "", words)
            return look_up(name, self.named, 'a set under "totals"')
        found: set[int] = set()
        for item in _BETWEEN_ITEMS.split(_RANGE_SIGN.sub("-", words)):
            score = parse_score(item)
            for end in (score.low, score.high):
                if end not in self.possible:
                    span = f"{min(self.possible)} to {max(self.possible)}"
                    raise InputError(f"These dice cannot total {item}. They make {span}.")
            found.update(total for total in self.possible if score.low <= total <= score.high)
        return frozenset(found)

    def allowed_by(self, condition: Condition) -> set[int]:
        """The totals on which a condition may hold, for all that can be told from the total."""
        return {total for total in self.possible if _holds_on(condition, total) is not False}


def totalling(totals: Iterable[int], called: str = "") -> AnyOf:
    """The condition that the dice make one of some totals."""
    parts = [Has(DICE, Score(total, total), Verb.TOTALS) for total in sorted(totals)]
    return AnyOf(tuple(parts), called)


def totals_text(totals: Iterable[int]) -> str:
    return listing(map(str, sorted(totals)))


def _holds_on(condition: Condition, total: int) -> bool | None:
    """Whether a condition holds on a total. It is None where the total alone does not say."""
    match condition:
        case Has(matcher=Score(low, high, Count.POINTS)):
            return low <= total <= high
        case Not(part):
            answer = _holds_on(part, total)
            return None if answer is None else not answer
        case AllOf(parts):
            answers = {_holds_on(part, total) for part in parts}
            if False in answers:
                return False
            return None if None in answers else True
        case AnyOf(parts):
            answers = {_holds_on(part, total) for part in parts}
            if True in answers:
                return True
            return None if None in answers else False
        case _:
            return None
