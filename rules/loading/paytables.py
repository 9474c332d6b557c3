"""The `paytables` section, merged by what each line means and not by how it is spelled."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.basics.currency import USD, Currency
from rules.basics.errors import Fault, Faults, FileError, InputError
from rules.basics.words import look_up, one_of, quoted, unknown
from rules.loading.pays import check_pay, read_pay
from rules.model.bets import Line, Paytable
from rules.model.lines import with_lines
from rules.model.pays import Pay
from rules.rankings.matchers import AtLeast, Listed, Score, overlap
from rules.rankings.names import UndeclaredHandError, parse_line
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import Ranking
from rules.syntax.nodes import Entry, MappingNode, Node, ScalarNode, as_scalar


class _Built(NamedTuple):
    """A paytable, and the ranking in which its lines were read."""

    table: Paytable
    ranking: Ranking


class Paytables:
    """The paytables of a game and its parents.

    Each is built when a bet first asks for it, because its lines can be read only in the ranking
    of that bet's hand.
    """

    def __init__(
        self, sections: Sequence[MappingNode], faults: Faults, currency: Currency = USD
    ) -> None:
        self.currency = currency
        # The `paytables` section of each file, the oldest first.
        self._sections = sections
        self._faults = faults
        self._built: dict[str, _Built] = {}

    def get(self, name: str, ranking: Ranking) -> Paytable:
        """A paytable by its name, for hands of one ranking."""
        names: list[str] = []
        for section in self._sections:
            names += section.entries
        name = one_of(name, names, "a paytable in this game")
        if name not in self._built:
            self._built[name] = _Built(self._build(name, ranking), ranking)
        built = self._built[name]
        if built.ranking is not ranking:
            raise InputError(f"The {name} paytable is already used for {built.ranking.name} hands.")
        return built.table

    def refuse_unused(self) -> None:
        """Adds a fault for each table in the game's own file that no bet has asked for."""
        for name, entry in self._sections[-1].entries.items():
            if name not in self._built:
                message = unknown(entry.key.text, "any bet's paytable", self._built)
                self._faults.add(entry.key.error(message))

    def _build(self, name: str, ranking: Ranking) -> Paytable:
        sections = [section for section in self._sections if name in section.entries]
        location = sections[-1].key(name).location
        table = Paytable(name, lines=(), otherwise=None, meant=(), location=location)
        for place, section in enumerate(sections, start=1):
            replaced: set[str] = set()
            for later in sections[place:]:
                replaced.update(key.text for key, _ in later.mapping(name).entries.values())
            table = self._changed_by(table, section.mapping(name), ranking, replaced)
        things_counted = set()
        for line in table.lines:
            if isinstance(line.matcher, Score):
                things_counted.add(line.matcher.of)
        if len(things_counted) > 1:
            message = f"The {name} paytable mixes scores with lines of another kind. Keep to one."
            self._faults.add(FileError(Fault(message, location)))
        if table.by_best_line:
            self._check_best_line(table, ranking)
        return with_lines(table, table.lines, ranking)

    def _check_best_line(self, table: Paytable, ranking: Ranking) -> None:
        if not isinstance(ranking, PatternRanking):
            message = 'Only a ranking by "hands" can be "paid-by: best line".'
            self._faults.add(FileError(Fault(message, table.location)))
        for line in table.lines:
            if isinstance(line.matcher, AtLeast) and line.matcher.ceiling:
                message = (
                    f"{quoted(line.name)} rules out better hands, so it cannot be in a paytable "
                    'with "paid-by: best line".'
                )
                self._faults.add(FileError(Fault(message, line.location)))

    def _changed_by(
        self, table: Paytable, node: MappingNode, ranking: Ranking, replaced: set[str]
    ) -> Paytable:
        """A table with one file's lines laid over it. A later file gives `replaced` anew."""
        what = f"a hand in the {table.name} paytable"

        def parse_hand(text: str) -> Listed:
            try:
                return parse_line(text, ranking, what)
            except UndeclaredHandError as error:
                raise InputError(
                    f'{error} Or declare a hand of your own under "rankings: {{{ranking.name}: '
                    '{specials: ...}}", by its "ranks", its "suit" or the like.'
                ) from None

        # The hands that this file has listed so far, each with its key.
        listed: dict[Listed, ScalarNode] = {}
        for word, (key, value) in node.entries.items():
            with self._faults.gathering():
                if word == "meant":
                    meant = tuple(item.read(parse_hand) for item in node.scalars(word))
                    table = replace(table, meant=table.meant + meant)
                elif word == "paid-by":
                    table = replace(table, by_best_line=as_scalar(value).read(_parse_paid_by))
                elif word == "otherwise":
                    table = replace(table, otherwise=self._pay(value))
                else:
                    pay = self._pay(value, is_replaced=key.text in replaced)
                    hand = key.read(parse_hand)
                    _refuse_overlap(hand, key, listed)
                    listed[hand] = key
                    lines = _without(table.lines, hand)
                    if pay is not None:
                        lines.insert(0, Line(hand, pay, key.location, written=Entry(key, value)))
                    table = replace(table, lines=tuple(lines))
        return table

    def _pay(self, node: Node, *, is_replaced: bool = False) -> Pay | None:
        """The pay of a line. None if it is "removed" or replaced, or if it has a fault."""
        with self._faults.gathering():
            written = as_scalar(node)
            if written.says("removed"):
                return None
            if not is_replaced:
                return read_pay(written, self.currency)
            # A parent's prize may be in another currency, which matters only if it is kept.
            written.read(check_pay)
        return None


def _parse_paid_by(text: str) -> bool:
    return look_up(text, {"best hand": False, "best line": True}, "what a hand is paid by")


def _refuse_overlap(hand: Listed, key: ScalarNode, listed: dict[Listed, ScalarNode]) -> None:
    for earlier, earlier_key in listed.items():
        if overlap(hand, earlier):
            verb = "is the same hand as" if hand == earlier else "overlaps"
            raise key.error(
                f"{quoted(key.text)} {verb} {quoted(earlier_key.text)} on line "
                f"{earlier_key.location.line}. "
                "A hand can have only one pay: change or delete one of them."
            )


def _without(lines: Sequence[Line], hand: Listed) -> list[Line]:
    """Some lines with one hand taken out. Of a range that it overlaps, the ends stay."""
    kept = []
    for line in lines:
        if not overlap(line.matcher, hand):
            kept.append(line)
        elif isinstance(line.matcher, Score) and isinstance(hand, Score):
            below = replace(line.matcher, high=hand.low - 1)
            above = replace(line.matcher, low=hand.high + 1)
            for end in (below, above):
                if end.low <= end.high:
                    kept.append(replace(line, matcher=end, left_over=True))
    return kept
