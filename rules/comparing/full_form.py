"""Any part of a game as plain data, with all that can change a settlement and nothing else.

It is made by walking the model's own fields, so a new field is in it unless `fields.py` says that
it is harmless. A field at its default is left out, so that a new one changes no old game's form.
"""

from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import Enum
from fractions import Fraction
from typing import Any

from rules.basics.words import slug
from rules.comparing.canonical.forms import unordered
from rules.comparing.fields import harmless_fields
from rules.equipment.cards import Card
from rules.equipment.devices import Spot
from rules.model.bets import Bet, Line, Lookup, Role, Rule
from rules.model.choices import Choice
from rules.model.conditions import ALWAYS, AllOf, AnyOf, Compares, Has, Qualifies
from rules.model.game import Game
from rules.model.pays import PUSH, Pay, pay_form
from rules.model.steps import Decision, Draw, Turn
from rules.rankings.matchers import AtLeast, Listed, OfClass, Score, Special, is_lead, overlap
from rules.rankings.points import PointsRanking

# The key under which a form gives the class that it was made from.
KIND = "kind"

# The fields that are lists, though their order means nothing.
_UNORDERED = {
    (AllOf, "parts"),
    (AnyOf, "parts"),
    (Turn, "until"),
    (Bet, "spots"),
    (Bet, "shares"),
    (PointsRanking, "melds"),
}


class FullForm:
    """Makes the forms of one game's parts. A hand is given by what it is, and not by its name."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._hands: dict[str, Any] = {}

    def of(self, value: Any) -> Any:
        if is_dataclass(value):
            return self._of_part(value)
        if isinstance(value, Spot):
            return self._of_named_tuple(value._replace(name=slug(value.name)))
        if hasattr(value, "_fields"):
            return self._of_named_tuple(value)
        if isinstance(value, Mapping):
            return {str(key): self.of(entry) for key, entry in value.items()}
        if isinstance(value, frozenset | set):
            return unordered(map(self.of, value))
        if isinstance(value, tuple | list):
            return [self.of(entry) for entry in value]
        return _plain(value)

    def hand(self, name: str) -> Any:
        if name not in self._hands:
            form = self.of(self.game.hands[name])
            # After a split, only the turn's own hand follows the cards that are in play.
            if self.game.turn and self.game.turn.hand == name:
                form["is played"] = True
            self._hands[name] = form
        return self._hands[name]

    def test(self, hand: str, matcher: Any) -> Any:
        """A test of one hand. A margin is over some other hand, which is part of the test."""
        form = self.of(matcher)
        if is_lead(matcher) and (rival := self.rival(hand)):
            form["over"] = self.hand(rival)
        return form

    def rival(self, hand: str) -> str | None:
        return self.game.showdown.rival(hand) if self.game.showdown else None

    def pays(self, lookup: Lookup) -> dict[str, Any]:
        """What a paytable pays, however its ranges are cut and its lines are listed."""
        lines = []
        for line, precedence in _with_precedence(_telling_lines(lookup)):
            test = self.test(lookup.hand, line.matcher)
            lines.append({"on": test, "pay": pay_form(line.pay), "precedence": precedence})
        return {"lines": unordered(lines), "otherwise": self.of(lookup.otherwise)}

    def _of_part(self, part: Any) -> Any:
        """The parts that name a hand, or in which order matters in a way of its own."""
        match part:
            case Qualifies(hand, qualifier):
                return self.of(ALWAYS if qualifier is None else Has(hand, qualifier))
            case Has(hand, matcher):
                return self._fields(part, hand=self.hand(hand), matcher=self.test(hand, matcher))
            case Compares(first, second):
                return self._fields(part, first=self.hand(first), second=self.hand(second))
            case Lookup():
                return self._fields(part, hand=self.hand(part.hand), table=self.pays(part))
            case Draw():
                return self._fields(part, to=self.hand(part.to))
            case Turn():
                return self._fields(part, hand=self.hand(part.hand)) | _implied(part.moves)
            case Decision():
                return self._fields(part) | _implied(part.choices)
            case Bet():
                return self._fields(part, rules=self.of(rules_as_paid(part)))
            case _:
                return self._fields(part)

    def _fields(self, part: Any, **given: Any) -> dict[str, Any]:
        """Every field of a part. `given` holds the forms of those that are made another way."""
        kind = type(part)
        harmless = harmless_fields(kind)
        form = {KIND: kind.__name__, **given}
        for field in fields(part):
            if field.name in harmless or field.name in given:
                continue
            value = self.of(getattr(part, field.name))
            if (kind, field.name) in _UNORDERED:
                value = unordered(value)
            if field.default is MISSING or value != self.of(field.default):
                form[field.name] = value
        return form

    def _of_named_tuple(self, value: Any) -> dict[str, Any]:
        form = {}
        defaults = value._field_defaults
        # A part that few games have lists its own, so that `fields.py` need not import it.
        harmless = getattr(value, "harmless_fields", ())
        for name, entry in value._asdict().items():
            if name in harmless:
                continue
            if name not in defaults or entry != defaults[name]:
                form[name] = self.of(entry)
        return form


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, Fraction):
        return pay_form(value)
    if isinstance(value, Card):
        return str(value)
    if value is None or isinstance(value, int | str):
        return value
    raise TypeError(f"The digest has no form for a {type(value).__name__}.")


def _implied(choices: Mapping[str, Choice]) -> dict[str, str]:
    """Of several choices that do nothing, the first is the one that a round may leave unsaid."""
    checks = [name for name, choice in choices.items() if choice.checks]
    if len(checks) > 1:
        return {"left unsaid": checks[0]}
    return {}


def rules_as_paid(bet: Bet) -> tuple[Rule, ...]:
    """A bet's rules. A bonus has no stake to lose, so each of its losses is given as a push."""
    if bet.role is not Role.BONUS:
        return bet.rules
    return tuple(replace(rule, pays=_without_losses(rule.pays)) for rule in bet.rules)


def _without_losses(pays: Pay | Lookup) -> Pay | Lookup:
    if not isinstance(pays, Lookup):
        return max(pays, PUSH)
    lines = tuple(replace(line, pay=max(line.pay, PUSH)) for line in pays.table.lines)
    otherwise = None if pays.otherwise is None else max(pays.otherwise, PUSH)
    return replace(pays, table=replace(pays.table, lines=lines), otherwise=otherwise)


# Paytables. A hand takes the first line that fits it.


def _telling_lines(lookup: Lookup) -> list[Line]:
    """A table's lines, with ranges joined, and without those that say no more than "otherwise"."""
    lines = _joined(lookup.table.lines)
    telling = []
    for line in lines:
        is_named = isinstance(line.matcher, Special | AtLeast)
        if _differ(line.pay, lookup.otherwise) or is_named or _shields(line, lines):
            telling.append(line)
    return telling


def _shields(line: Line, lines: list[Line]) -> bool:
    """Whether a line keeps some hand from a later one that pays differently."""
    return any(_contend(line, later) for later in lines[lines.index(line) + 1 :])


def _joined(lines: Iterable[Line]) -> list[Line]:
    """The lines, with each two neighbouring ranges that touch and pay alike made into one."""
    joined: list[Line] = []
    for line in lines:
        if joined and (both := _range_of(joined[-1], line)):
            joined[-1] = replace(line, matcher=both)
        else:
            joined.append(line)
    return joined


def _range_of(earlier: Line, later: Line) -> Score | None:
    first, second = earlier.matcher, later.matcher
    if not isinstance(first, Score) or not isinstance(second, Score):
        return None
    if _differ(earlier.pay, later.pay):
        return None
    touch = first.high + 1 == second.low or second.high + 1 == first.low
    if not touch or replace(first, low=second.low, high=second.high) != second:
        return None
    return replace(first, low=min(first.low, second.low), high=max(first.high, second.high))


def _with_precedence(lines: list[Line]) -> list[tuple[Line, int]]:
    """Each line, numbered higher than any earlier line that it gives way to."""
    numbered: list[tuple[Line, int]] = []
    for line in lines:
        ahead = [number for earlier, number in numbered if _contend(earlier, line)]
        numbered.append((line, max(ahead, default=0) + 1))
    return numbered


def _contend(one: Line, other: Line) -> bool:
    """Whether it could matter which of two lines comes first."""
    return _differ(one.pay, other.pay) and _may_both_fit(one.matcher, other.matcher)


def _differ(pay: Pay, other: Pay | None) -> bool:
    return other is None or pay_form(pay) != pay_form(other)


def _may_both_fit(one: Listed, other: Listed) -> bool:
    if isinstance(one, OfClass) and isinstance(other, OfClass):
        return one == other or one.from_any_cards
    if isinstance(one, Score) and isinstance(other, Score) and one.of is other.of:
        return overlap(one, other)
    return True
