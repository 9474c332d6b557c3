"""The `paytables` section, merged by what each line means and not by how it is spelled."""

from collections.abc import Sequence
from dataclasses import replace

from rules.basics.errors import Fault, Faults, FileError, InputError
from rules.basics.words import one_of, quoted, unknown
from rules.model.bets import Line, Paytable
from rules.model.pays import Pay, parse_pay
from rules.model.paytables import in_paying_order
from rules.rankings.matchers import Listed, Score, overlap
from rules.rankings.names import parse_line
from rules.rankings.ranking import Ranking
from rules.syntax.nodes import MappingNode, Node, ScalarNode, as_scalar


class Paytables:
    """Each file's `paytables`, oldest first. A table is read in the ranking of its bet's hand."""

    def __init__(self, sections: Sequence[MappingNode], faults: Faults) -> None:
        self._sections = sections
        self._faults = faults
        self._built: dict[str, tuple[Paytable, Ranking]] = {}

    def get(self, name: str, ranking: Ranking) -> Paytable:
        names = [name for section in self._sections for name in section.entries]
        name = one_of(name, names, "a paytable in this game")
        if name not in self._built:
            self._built[name] = self._build(name, ranking), ranking
        table, read_in = self._built[name]
        if read_in is not ranking:
            raise InputError(f"The {name} paytable is already used for {read_in.name} hands.")
        return table

    def refuse_unused(self) -> None:
        for name, (key, _) in self._sections[-1].entries.items():
            if name not in self._built:
                self._faults.add(key.error(unknown(key.text, "any bet's paytable", self._built)))

    def _build(self, name: str, ranking: Ranking) -> Paytable:
        def hand(text: str) -> Listed:
            return parse_line(text, ranking, f"a hand in the {name} paytable")

        sections = [section for section in self._sections if name in section.entries]
        table = Paytable(name, (), None, (), sections[-1].key(name).location)
        for node in (section.mapping(name) for section in sections):
            seen: dict[Listed, ScalarNode] = {}
            for word, (key, value) in node.entries.items():
                with self._faults.gathering():
                    if word == "meant":
                        meant = tuple(item.read(hand) for item in node.scalars(word))
                        table = replace(table, meant=table.meant + meant)
                    elif word == "otherwise":
                        table = replace(table, otherwise=self._pay(value))
                    else:
                        pay, listed = self._pay(value), key.read(hand)
                        _refuse_overlap(listed, key, seen)
                        table = replace(table, lines=_put(table.lines, listed, pay, key))
        if len({line.matcher.of for line in table.lines if isinstance(line.matcher, Score)}) > 1:
            message = f"The {name} paytable mixes scores with lines of another kind. Keep to one."
            self._faults.add(FileError(Fault(message, table.location)))
        return replace(table, lines=in_paying_order(table.lines, ranking))

    def _pay(self, node: Node) -> Pay | None:
        with self._faults.gathering():
            pay = as_scalar(node)
            return None if pay.says("removed") else pay.read(parse_pay)
        return None


def _refuse_overlap(hand: Listed, key: ScalarNode, seen: dict[Listed, ScalarNode]) -> None:
    for earlier, at in seen.items():
        if overlap(hand, earlier):
            verb = "is the same hand as" if hand == earlier else "overlaps"
            raise key.error(
                f"{quoted(key.text)} {verb} {quoted(at.text)} on line {at.location.line}. "
                "A hand can have only one pay: change or delete one of them."
            )
    seen[hand] = key


def _put(lines: Sequence[Line], hand: Listed, pay: Pay | None, key: ScalarNode) -> tuple[Line, ...]:
    """Put in one line, or with no pay take it out. Of an overlapped range, the ends stay."""
    kept = [] if pay is None else [Line(hand, pay, key.location)]
    for line in lines:
        old = line.matcher
        if not overlap(old, hand):
            kept.append(line)
        elif isinstance(old, Score) and isinstance(hand, Score):
            ends = [replace(old, high=hand.low - 1), replace(old, low=hand.high + 1)]
            kept += [
                replace(line, matcher=end, left_over=True) for end in ends if end.low <= end.high
            ]
    return tuple(kept)
