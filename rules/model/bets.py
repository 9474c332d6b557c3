"""A bet, and the rules and paytables that settle it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from rules.basics.errors import Location
from rules.basics.money import Cents, dollars
from rules.basics.words import slug
from rules.equipment.devices import Spot
from rules.model.conditions import Condition, tests_in
from rules.model.pays import Pay
from rules.model.rounding import Commission
from rules.rankings.matchers import Listed, Matcher, overlap


@dataclass(frozen=True)
class Line:
    matcher: Listed
    pay: Pay
    location: Location = field(compare=False)
    # What is left of an inherited range that a variant has cut into.
    left_over: bool = field(default=False, compare=False)

    @property
    def name(self) -> str:
        return self.matcher.name


@dataclass(frozen=True)
class Paytable:
    """A hand takes the first line that fits: special hands come first, best pay first."""

    name: str
    lines: tuple[Line, ...]
    otherwise: Pay | None
    # Lines that pay out of their order on purpose.
    meant: tuple[Listed, ...]
    location: Location = field(compare=False)

    def is_meant(self, hand: Listed) -> bool:
        return any(overlap(hand, marked) for marked in self.meant)


@dataclass(frozen=True)
class Lookup:
    """Pay from a paytable, on one hand. `otherwise` covers the hands that have no line."""

    table: Paytable
    hand: str
    otherwise: Pay | None


@dataclass(frozen=True)
class Rule:
    when: Condition
    pays: Pay | Lookup


@dataclass(frozen=True)
class Limits:
    minimum: Cents | None = None
    maximum: Cents | None = None

    def breach(self, stake: Cents) -> str | None:
        if self.minimum and stake < self.minimum:
            return f"below the table minimum of {dollars(self.minimum)}"
        if self.maximum and stake > self.maximum:
            return f"above the table maximum of {dollars(self.maximum)}"
        return None


class Role(Enum):
    OPENING = auto()  # staked before the deal
    COMPANION = auto()  # staked with its opening bet, and equal to it
    RAISE = auto()  # staked by a choice
    BONUS = auto()  # paid on its opening bet's stake, with nothing of its own to lose


@dataclass(frozen=True)
class Bet:
    """A bet is settled by the first of its rules that fits."""

    name: str
    label: str
    role: Role
    opened_by: str
    needs: str | None
    forfeited_by_fold: bool
    rules: tuple[Rule, ...]
    limits: Limits
    cap: Cents | None
    cap_location: Location | None = field(compare=False)
    commission: Commission | None = None
    # Where the bet has one `pays` of its own. That is its last rule but one.
    pays_at: Location | None = field(default=None, compare=False)
    # Where on the layout it can go, and where it has been put.
    spots: tuple[Spot, ...] = ()
    spot: Spot | None = None
    also_called: tuple[str, ...] = field(default=(), compare=False)

    @property
    def spellings(self) -> list[str]:
        return [slug(each) for each in (*self.also_called, self.label, self.name)]

    @cached_property
    def kind(self) -> str:
        """Its name without its numbers."""
        return self.name.removesuffix(f" {self.spot.name}") if self.spot else self.name

    @property
    def winning_rule(self) -> Rule | None:
        return self.rules[-2] if self.pays_at else None

    def name_on(self, spot: Spot) -> str:
        """A bet with only one spot keeps its name."""
        return self.name + f" {spot.name}" * (len(self.spots) > 1)

    def placed_on(self, spot: Spot) -> "Bet":
        name = self.name_on(spot)
        label = self.label + name.removeprefix(self.name)
        return replace(self, name=name, opened_by=name, label=label, spot=spot)

    def after_commission(self, pay: Pay) -> Pay:
        return pay * (1 - self.commission.rate) if self.commission and pay > 0 else pay

    def lookups(self) -> list[Lookup]:
        return [rule.pays for rule in self.rules if isinstance(rule.pays, Lookup)]

    def lines(self) -> list[Line]:
        tables = {lookup.table.name: lookup.table for lookup in self.lookups()}
        return [line for table in tables.values() for line in table.lines]

    def pays(self) -> list[Pay]:
        """Every pay that the rules can give."""
        plain = (r.pays.otherwise if isinstance(r.pays, Lookup) else r.pays for r in self.rules)
        return [*(pay for pay in plain if pay is not None), *(line.pay for line in self.lines())]

    def tests(self) -> Iterator[tuple[str, Matcher]]:
        """Every test that the rules make, with the hand that it is made of."""
        for rule in self.rules:
            yield from tests_in([rule.when])
            if isinstance(rule.pays, Lookup):
                yield from ((rule.pays.hand, line.matcher) for line in rule.pays.table.lines)
