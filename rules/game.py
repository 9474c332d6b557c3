"""A game as the referee and the analyser read it: checked, resolved and frozen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from rules.cards import Shoe
from rules.claims import AnyClaim
from rules.conditions import Condition, Has, simple_parts
from rules.errors import FileError, InputError, Location
from rules.money import Cents, dollars
from rules.origin import Origin
from rules.pays import Pay
from rules.procedure import Procedure
from rules.rankings.matchers import AtLeast, Listed, Matcher, Score, overlap
from rules.rankings.names import Ranking
from rules.words import listing, look_up

# The place that each seat has its own cards in.
PLAYER = "player"


@dataclass(frozen=True)
class Deal:
    """Cards dealt to a place. The player sees those that are face up."""

    to: str
    cards: int
    face_up: bool


@dataclass(frozen=True)
class Choice:
    """A choice folds, or places `bet` at a multiple of the opening bet, or does neither."""

    name: str
    folds: bool = False
    bet: str | None = None
    times: int = 0


@dataclass(frozen=True)
class Decision:
    """Put to a player who has made the opening bet `bet` and has not folded."""

    bet: str
    choices: Mapping[str, Choice]


@dataclass(frozen=True)
class Hand:
    """The cards of one or more places, and how they rank."""

    name: str
    places: tuple[str, ...]
    size: int
    ranking: Ranking


@dataclass(frozen=True)
class Showdown:
    """Two hands compared. The qualifier is the second's; `ties` is a hand's name or "push"."""

    first: str
    second: str
    qualifier: AtLeast | Score | None
    ties: str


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
class Option:
    """A setting that a variant can change. The rules already hold its value."""

    value: str
    about: str
    offered: tuple[str, ...]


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


@dataclass(frozen=True)
class Rounding:
    """What is handed back is rounded to the chip: "down", "up" or to the "nearest"."""

    chip: Cents = 1
    direction: str = "down"

    def net(self, stake: Cents, pay: Pay) -> Cents:
        """A win is rounded, and so is what is left of a stake that loses only a part."""
        top, bottom = pay.as_integer_ratio()
        if bottom == 1 and (self.chip == 1 or top <= 0):
            return stake * top
        if top < 0:
            return min(self._round(stake * (top + bottom), bottom), stake) - stake
        return self._round(stake * top, bottom)

    def _round(self, top: int, bottom: int) -> Cents:
        bottom *= self.chip
        if self.direction == "up":
            top += bottom - 1
        elif self.direction == "nearest":
            top += bottom // 2
        return top // bottom * self.chip


class Role(Enum):
    OPENING = auto()  # staked before the deal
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

    def lines(self) -> list[Line]:
        lookups = (rule.pays for rule in self.rules if isinstance(rule.pays, Lookup))
        return [line for lookup in lookups for line in lookup.table.lines]

    def pays(self) -> list[Pay]:
        """Every pay that the rules can give."""
        plain = (r.pays.otherwise if isinstance(r.pays, Lookup) else r.pays for r in self.rules)
        return [*(pay for pay in plain if pay is not None), *(line.pay for line in self.lines())]

    def tests(self) -> Iterator[tuple[str, Matcher]]:
        """Every test that the rules make, with the hand that it is made of."""
        for rule in self.rules:
            for part in simple_parts(rule.when):
                if isinstance(part, Has):
                    yield part.hand, part.matcher
            if isinstance(rule.pays, Lookup):
                yield from ((rule.pays.hand, line.matcher) for line in rule.pays.table.lines)


@dataclass(frozen=True, eq=False)
class Game:
    """A game's rules. Get one from `pitbook.load`."""

    name: str
    about: str
    shoe: Shoe
    steps: tuple[Deal | Decision, ...]
    hands: Mapping[str, Hand]
    showdown: Showdown | None
    bets: Mapping[str, Bet]
    rounding: Rounding
    options: Mapping[str, Option]
    procedure: Procedure
    claims: tuple[AnyClaim, ...]
    origin: Origin

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"

    @cached_property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(step for step in self.steps if isinstance(step, Deal))

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(step for step in self.steps if isinstance(step, Decision))

    @cached_property
    def can_fold(self) -> bool:
        return any(choice.folds for each in self.decisions for choice in each.choices.values())

    @cached_property
    def places(self) -> dict[str, int]:
        """The number of cards that each place is dealt."""
        return {
            place: sum(deal.cards for deal in self.deals if deal.to == place)
            for place in (deal.to for deal in self.deals)
        }

    @cached_property
    def opening_bets(self) -> dict[str, Bet]:
        return {name: bet for name, bet in self.bets.items() if bet.role is Role.OPENING}

    @cached_property
    def paytables(self) -> dict[str, Lookup]:
        lookups = (rule.pays for bet in self.bets.values() for rule in bet.rules)
        return {each.table.name: each for each in lookups if isinstance(each, Lookup)}

    def bet(self, name: str) -> Bet:
        return look_up(name, self.bets, f"a bet in {self.name}")

    def opening_bet(self, name: str) -> Bet:
        bet = self.bet(name)
        if bet.role is not Role.OPENING:
            raise InputError(f'"{bet.name}" is counted with "{bet.opened_by}". Name that bet.')
        return bet

    def lookup_of(self, bet: Bet) -> Lookup:
        """The one paytable that a bet is paid from."""
        lookups = {r.pays.table.name: r.pays for r in bet.rules if isinstance(r.pays, Lookup)}
        if len(lookups) != 1:
            tabled = listing((self.bet_paid_by(name).name for name in self.paytables), "or")
            raise InputError(f'"{bet.name}" is not paid from one paytable. Name {tabled}.')
        return lookups.popitem()[1]

    def bet_paid_by(self, table: str) -> Bet:
        lookup = self.paytables[table]
        return next(bet for bet in self.bets.values() if any(r.pays is lookup for r in bet.rules))

    def counted_with(self, opening: str) -> tuple[Bet, ...]:
        """An opening bet and the bets that follow from it."""
        return tuple(bet for bet in self.bets.values() if bet.opened_by == opening)

    def decides(self, bet: Bet) -> bool:
        """Whether this is the opening bet that the player's decisions are about."""
        return any(decision.bet == bet.name for decision in self.decisions)

    def payout(self, bet: Bet, stake: Cents, pay: Pay) -> Cents:
        """The net result of a stake at a pay, after rounding and the bet's cap."""
        net = self.rounding.net(stake, pay)
        return min(net, bet.cap) if bet.cap else net

    def no_pay(self, bet: Bet, rule: Rule | None, hands: str) -> FileError:
        """The error for a round that the rules leave unsettled."""
        suspects = []
        if rule and isinstance(rule.pays, Lookup):
            suspects = [rule.pays.table.location]
            message = (
                f'The {bet.label} bet has no pay for {hands} when "{rule.when.text}". Add a line '
                f'or "otherwise" to the {rule.pays.table.name} paytable.'
            )
        else:
            message = (
                f"No settle line of the {bet.label} bet fits some rounds with {hands}. End its "
                'list with a line that has no "when".'
            )
        return FileError(self.origin.fault(message, *suspects))
