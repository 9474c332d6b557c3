"""A game as the referee and the analyser read it: checked, resolved and frozen."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rules.basics.errors import FileError, InputError
from rules.basics.money import Cents
from rules.basics.words import listing
from rules.equipment.cards import Shoe
from rules.equipment.devices import Device
from rules.model.bet_names import find_bet
from rules.model.bets import Bet, Lookup, Role, Rule
from rules.model.claims import AnyClaim
from rules.model.conditions import ALWAYS, tests_in
from rules.model.hands import Hand, Showdown
from rules.model.origin import Origin
from rules.model.pays import Pay
from rules.model.procedure import Procedure
from rules.model.rounding import Rounding
from rules.model.steps import Deal, Decision, Draw, Step
from rules.rankings.matchers import Matcher, is_lead


@dataclass(frozen=True)
class Option:
    """A setting that a variant can change. The rules already hold its value."""

    value: str
    about: str
    offered: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Game:
    """A game's rules. Get one from `pitbook.load`."""

    name: str
    about: str
    shoe: Shoe
    steps: tuple[Step, ...]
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
    def draws(self) -> tuple[Draw, ...]:
        return tuple(step for step in self.steps if isinstance(step, Draw))

    @cached_property
    def device(self) -> Device | None:
        """The wheel or the dice, in a game that has no cards."""
        return self.shoe if isinstance(self.shoe, Device) else None

    @cached_property
    def seats_hold_cards(self) -> bool:
        return not all(deal.shared for deal in self.deals)

    @cached_property
    def always_deals_alike(self) -> bool:
        return not self.draws and all(deal.when is ALWAYS for deal in self.deals)

    @cached_property
    def can_fold(self) -> bool:
        return any(choice.folds for each in self.decisions for choice in each.choices.values())

    @cached_property
    def places(self) -> dict[str, int]:
        """The most cards that each place can get."""
        dealt = {deal.to: deal.start + deal.cards for deal in self.deals}
        return {at: size + sum(draw.to == at for draw in self.draws) for at, size in dealt.items()}

    @cached_property
    def tests(self) -> list[tuple[str, Matcher]]:
        """Every test that any rule makes, with the hand that it is made of."""
        drawing = (rule.when for draw in self.draws for rule in draw.rules)
        gates = (when for decision in self.decisions for when in decision.conditions)
        return [*tests_in([*drawing, *gates]), *(t for b in self.bets.values() for t in b.tests())]

    @cached_property
    def tests_a_lead(self) -> bool:
        return any(is_lead(test) for _, test in self.tests)

    @cached_property
    def companions(self) -> tuple[Bet, ...]:
        return tuple(bet for bet in self.bets.values() if bet.role is Role.COMPANION)

    @cached_property
    def opening_bets(self) -> dict[str, Bet]:
        return {name: bet for name, bet in self.bets.items() if bet.role is Role.OPENING}

    @cached_property
    def paytables(self) -> dict[str, Lookup]:
        """Each as the first bet that uses it reads it."""
        found: dict[str, Lookup] = {}
        for lookup in (each for bet in self.bets.values() for each in bet.lookups()):
            found.setdefault(lookup.table.name, lookup)
        return found

    def bet(self, name: str) -> Bet:
        """A bet as it is listed, or as it is placed on its numbers: "split 17-20"."""
        return self.bets.get(name) or _bet_named(self, name)

    def opening_bet(self, name: str) -> Bet:
        """As it is listed, whatever numbers are named."""
        bet = self.bets[self.bet(name).kind]
        if bet.role is not Role.OPENING:
            raise InputError(f'"{bet.name}" is counted with "{bet.opened_by}". Name that bet.')
        return bet

    def lookup_of(self, bet: Bet) -> Lookup:
        """The one paytable that a bet is paid from."""
        lookups = {lookup.table.name: lookup for lookup in bet.lookups()}
        if len(lookups) != 1:
            tabled = listing((self.bet_paid_by(name).name for name in self.paytables), "or")
            hint = f" Name {tabled}." * bool(self.paytables)
            raise InputError(f'"{bet.name}" is not paid from one paytable.{hint}')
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

    def seen_at(self, decision: Decision) -> tuple[Deal, ...]:
        """The deals that the player has seen when a decision comes."""
        return self._seen[decision.turn]

    @cached_property
    def _seen(self) -> list[tuple[Deal, ...]]:
        turns = (at for at, step in enumerate(self.steps) if isinstance(step, Decision))
        return [
            tuple(s for s in self.steps[:at] if isinstance(s, Deal) and s.face_up) for at in turns
        ]

    def payout(self, bet: Bet, stake: Cents, pay: Pay) -> Cents:
        """The net result of a stake at a pay, after commission, rounding and the bet's cap."""
        if bet.commission and pay > 0:
            net = bet.commission.net(stake, pay, self.rounding)
        else:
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


@lru_cache(maxsize=1 << 12)
def _bet_named(game: Game, name: str) -> Bet:
    return find_bet(name, game.bets, game.device, game.name)
