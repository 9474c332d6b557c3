"""A bet, and the rules and paytables that settle it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rules.basics.currency import Currency
from rules.basics.errors import Location
from rules.basics.money import Cents
from rules.basics.words import slug
from rules.equipment.devices import Spot
from rules.model.conditions import Condition, tests_in
from rules.model.pays import PUSH, Pay, Prize, prize_of
from rules.model.rounding import Commission
from rules.rankings.matchers import Listed, Matcher, OfClass, Special, overlap
from rules.syntax.nodes import Entry, MappingNode

if TYPE_CHECKING:
    from rules.model.lasting.terms import Lasting
    from rules.model.prizes.terms import Envy, Meter


@dataclass(frozen=True)
class Line:
    """One line of a paytable: a kind of hand, and its pay."""

    matcher: Listed
    pay: Pay
    location: Location = field(compare=False)
    # Whether it is what remains of an inherited range that a variant has cut into.
    left_over: bool = field(default=False, compare=False)
    # The hand and the pay in the file's own words, for warnings.
    written: Entry | None = field(default=None, compare=False, repr=False)

    @property
    def name(self) -> str:
        return self.matcher.name

    @property
    def prize(self) -> Prize | None:
        return prize_of(self.pay)

    @property
    def pays_a_share(self) -> bool:
        """Whether its pay is a share of the meter."""
        return bool(self.prize and self.prize.share)


@dataclass(frozen=True)
class Paytable:
    """A list of hands with their pays. A hand takes the first line that fits it."""

    name: str
    # Special hands come first, the best pay first.
    lines: tuple[Line, ...]
    # The pay of a hand that has no line, where the table gives one.
    otherwise: Pay | None
    # The hands that pay out of their order on purpose.
    meant: tuple[Listed, ...]
    location: Location = field(compare=False)
    # Whether a hand takes the best pay that any pick of its cards earns. All the lines are then in
    # order of pay, and their tests are as `test_for` gives them, so the first that fits is right.
    by_best_line: bool = False

    def is_meant(self, hand: Listed) -> bool:
        """Whether the file says that this hand pays out of its order on purpose."""
        return any(overlap(hand, self.test_for(marked)) for marked in self.meant)

    def test_for(self, hand: Listed) -> Listed:
        """The test that this table's line for a hand would make."""
        if not self.by_best_line or not isinstance(hand, OfClass | Special):
            return hand
        if isinstance(hand, Special) and (hand.holds or hand.run):
            return hand  # It looks at every card already.
        return replace(hand, from_any_cards=True)


# It ends the name of a bet in prison that has a newer one beside it.
IN_PRISON = " in prison"


class By(Enum):
    """What is looked up in a paytable, as if it were the total of the dice."""

    ITS_NUMBER = auto()
    # How many totals the bet has collected, this roll's included.
    COLLECTED = auto()


@dataclass(frozen=True)
class Lookup:
    """A pay that is found by looking one hand up in a paytable."""

    table: Paytable
    hand: str
    # The pay of a hand that has no line. With None, such a hand is an error in the game.
    otherwise: Pay | None
    # Only a bet that lasts can look up anything but the hand itself.
    by: By | None = None


@dataclass(frozen=True)
class Rule:
    """One way in which a bet is settled: a condition, and what is paid when it holds."""

    when: Condition
    pays: Pay | Lookup
    # Whether it settles only the stake that a hand began with. What moves have added is a push.
    first_stake_only: bool = False
    # The line of the file that gives it, for warnings.
    written: MappingNode | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Limits:
    """The least and the most that may be staked. None is no limit."""

    minimum: Cents | None = None
    maximum: Cents | None = None

    def allow(self, stake: Cents) -> bool:
        return (self.minimum or stake) <= stake <= (self.maximum or stake)

    def breach(self, stake: Cents, currency: Currency) -> str | None:
        """How a stake breaks the limits, in words. None if it is within them."""
        if self.minimum and stake < self.minimum:
            return f"below the table minimum of {currency.amount(self.minimum)}"
        if self.maximum and stake > self.maximum:
            return f"above the table maximum of {currency.amount(self.maximum)}"
        return None


class Role(Enum):
    """How a bet comes to be staked."""

    OPENING = auto()  # staked before the deal
    COMPANION = auto()  # staked with its opening bet, and equal to it
    RAISE = auto()  # staked by a choice
    BONUS = auto()  # paid on its opening bet's stake, with nothing of its own to lose
    OFFERED = auto()  # staked in the round by a player who wants it, and counted on its own


class Share(NamedTuple):
    """Some equal parts of a shared bet's stake, which go on another bet."""

    # That bet's name as the game lists it, so that a change to its pay is followed.
    bet: str
    # Where they go, if that bet names numbers.
    spot: Spot | None = None
    parts: int = 1
    # Whether there are so many on each number of the shared bet's own spot.
    on_each_number: bool = False


@dataclass(frozen=True)
class Bet:
    """One bet of a game. It is settled by the first of its rules that fits."""

    name: str
    label: str
    role: Role
    # The name of the opening bet that it follows from. An opening or offered bet names itself.
    opened_by: str
    # Another opening bet, without which this one cannot be made.
    needs: str | None
    forfeited_by_fold: bool
    # With its own `pays`, these are its `exceptions`, its `winning_rule`, and a loss.
    # Only in a bet that lasts can that loss have a condition.
    rules: tuple[Rule, ...]
    limits: Limits
    # The most that it can win.
    cap: Cents | None
    cap_location: Location | None = field(compare=False)
    commission: Commission | None = None
    # Where the file gives the bet one `pays` of its own, if it does.
    pays_at: Location | None = field(default=None, compare=False)
    # Where on the layout it can go.
    spots: tuple[Spot, ...] = ()
    # Where it has been put.
    spot: Spot | None = None
    also_called: tuple[str, ...] = field(default=(), compare=False)
    # None for a bet that every round settles and takes down.
    lasting: "Lasting | None" = None
    # The other bets among which its stake is divided. It then has no rules of its own.
    shares: tuple[Share, ...] = ()
    # The stake that its prizes are stated for. Only a bet that pays money has one.
    stake: Cents | None = None
    meter: "Meter | None" = None
    envy: "Envy | None" = None

    @cached_property
    def spellings(self) -> list[str]:
        """Every name that it answers to, as a slug."""
        return [slug(name) for name in (*self.also_called, self.label, self.name)]

    @cached_property
    def kind(self) -> str:
        """Its name without its numbers: "split" for "split 17-20"."""
        if self.spot is None:
            return self.name_when_free
        return self.name_when_free.removesuffix(f" {self.spot.name}")

    @property
    def name_when_free(self) -> str:
        """Its name as it was before any `set_apart`."""
        return self.name.removesuffix(IN_PRISON)

    @property
    def is_set_apart(self) -> bool:
        return self.name != self.name_when_free

    @property
    def exceptions(self) -> tuple[Rule, ...]:
        """The `unless` lines of a bet with its own `pays`. They are tried before it can win."""
        if self.pays_at is None:
            return ()
        return self.rules[:-2]

    @property
    def winning_rule(self) -> Rule | None:
        """The rule that gives a bet its own `pays`. None for any other bet."""
        if self.pays_at is None:
            return None
        return self.rules[-2]

    @property
    def own_pay(self) -> Pay | None:
        """The one pay of a bet that has its own `pays`. None for any other bet."""
        rule = self.winning_rule
        if rule is None or isinstance(rule.pays, Lookup):
            return None
        return rule.pays

    def with_own_pay(self, pay: Pay) -> "Bet":
        """A bet that has its own `pays`, at another pay."""
        *exceptions, winning, losing = self.rules
        repriced = replace(winning, pays=pay, written=None)
        return replace(self, rules=(*exceptions, repriced, losing))

    def name_on(self, spot: Spot) -> str:
        """Its name once it is placed on a spot. A bet with only one spot keeps its name."""
        if len(self.spots) > 1:
            return f"{self.name} {spot.name}"
        return self.name

    def placed_on(self, spot: Spot) -> "Bet":
        """The same bet, put on one of its spots."""
        name = self.name_on(spot)
        label = self.label
        if len(self.spots) > 1:
            label += f" {spot.name}"
        return replace(self, name=name, opened_by=name, label=label, spot=spot)

    def set_apart(self) -> "Bet":
        """The same bet in prison, named apart from a new one that has been made beside it."""
        name = self.name + IN_PRISON
        return replace(self, name=name, opened_by=name, label=self.label + IN_PRISON)

    def after_commission(self, pay: Pay) -> Pay:
        """What is left of a pay once any commission is taken, with no rounding."""
        if self.commission and pay > 0:
            return max(pay - self.commission.share(pay), PUSH)
        return pay

    def lookups(self) -> list[Lookup]:
        """Each use that its rules make of a paytable."""
        return [rule.pays for rule in self.rules if isinstance(rule.pays, Lookup)]

    def lines(self) -> list[Line]:
        """The lines of its paytables. A table that two rules use is taken once."""
        tables = {lookup.table.name: lookup.table for lookup in self.lookups()}
        lines: list[Line] = []
        for table in tables.values():
            lines += table.lines
        return lines

    def pays(self) -> list[Pay]:
        """Every pay that the rules can give."""
        pays = []
        for rule in self.rules:
            if not isinstance(rule.pays, Lookup):
                pays.append(rule.pays)
            elif rule.pays.otherwise is not None:
                pays.append(rule.pays.otherwise)
        return pays + [line.pay for line in self.lines()]

    @property
    def prizes(self) -> list[Prize]:
        """Those of its pays that are money."""
        return [prize for prize in map(prize_of, self.pays()) if prize]

    @property
    def has_prizes(self) -> bool:
        """Whether it pays money in place of odds, or is paid envy."""
        return bool(self.prizes or self.meter or self.envy)

    @property
    def winning_odds(self) -> list[Pay]:
        """Those of its pays that win, and are not money."""
        return [pay for pay in self.pays() if pay > PUSH and not prize_of(pay)]

    def tests(self) -> Iterator[tuple[str, Matcher]]:
        """Every test that the rules make, with the name of the hand that it is made of."""
        for rule in self.rules:
            yield from tests_in([rule.when])
            if isinstance(rule.pays, Lookup):
                for line in rule.pays.table.lines:
                    yield rule.pays.hand, line.matcher
        if self.envy:
            for line in self.envy.lookup.table.lines:
                yield self.envy.lookup.hand, line.matcher
