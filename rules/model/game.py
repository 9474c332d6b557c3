"""A game as the referee and the analyser read it: checked, resolved and frozen."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from rules.basics.currency import USD, Currency
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import listing
from rules.equipment.cards import Shoe
from rules.equipment.devices import Device
from rules.model.bet_names import find_bet
from rules.model.bets import IN_PRISON, Bet, Lookup, Role
from rules.model.choices import Choice, Play
from rules.model.claims import AnyClaim
from rules.model.conditions import ALWAYS, NEVER, choices_named_in, tests_in
from rules.model.hands import Hand, Showdown
from rules.model.lettering import Lettering
from rules.model.moves import Move, moves_in
from rules.model.origin import Origin
from rules.model.pays import MoneyPay, Pay
from rules.model.procedure import Procedure
from rules.model.rounding import Rounding
from rules.model.steps import (
    Arrange,
    Deal,
    DealUntil,
    Decision,
    Draw,
    Offer,
    Step,
    Turn,
    asks_the_player,
    conditions_of,
    deals_shown_by,
    most_cards,
)
from rules.rankings.matchers import Matcher, is_lead

if TYPE_CHECKING:
    from rules.model.caps import Caps
    from rules.model.lasting.marks import Mark
    from rules.model.prizes.terms import Meter
    from rules.model.setting.parts import Setting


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
    # A parent's claims that it does not inherit, since it changes their bets.
    lapsed_claims: tuple[AnyClaim, ...] = ()
    # Where it offers lettered paytables. Its `bets` and `claims` are those of the standing letters.
    lettering: Lettering | None = None
    currency: Currency = USD
    # The most that an offered bet takes is rounded down to a multiple of this.
    offers_rounded_to: Cents = 1
    # What the table remembers from one roll or spin to the next.
    marks: "tuple[Mark, ...]" = ()
    # The caps on a hand and on the table, if there is either. A bet has its own cap.
    caps: "Caps | None" = None
    # How hands are set in parts, in a game that has an `Arrange` step.
    setting: "Setting | None" = None

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"

    # The round. These list the steps of one kind: only `steps` says what comes after what.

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
    def offers(self) -> tuple[Offer, ...]:
        return tuple(step for step in self.steps if isinstance(step, Offer))

    @cached_property
    def turn(self) -> Turn | None:
        """The turn, if there is one. A round has one at most, and then no decision."""
        return next((step for step in self.steps if isinstance(step, Turn)), None)

    @cached_property
    def repeating_draw(self) -> Draw | None:
        """The draw that repeats, if there is one. A round has one at most."""
        return next((draw for draw in self.draws if draw.repeats), None)

    @cached_property
    def deal_until(self) -> DealUntil | None:
        """The deal that goes on to a match, if there is one. It is the last step."""
        return next((step for step in self.steps if isinstance(step, DealUntil)), None)

    @cached_property
    def arranges(self) -> dict[str, Arrange]:
        """The step at which each hand is set, by the name of the hand."""
        return {step.hand: step for step in self.steps if isinstance(step, Arrange)}

    @property
    def is_set_by_choice(self) -> bool:
        """Whether the player chooses how a hand is set."""
        return any(step.by_choice for step in self.arranges.values())

    @cached_property
    def goes_again(self) -> bool:
        """Whether some spins or rolls count for nothing, and are made again."""
        return any(deal.until is not ALWAYS for deal in self.deals)

    @cached_property
    def hands_can_bust(self) -> bool:
        """Whether some hand takes card after card, by a turn or by a draw that repeats."""
        return self.turn is not None or self.repeating_draw is not None

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """Every choice of every decision."""
        found: list[Choice] = []
        for decision in self.decisions:
            found += decision.choices.values()
        return tuple(found)

    @cached_property
    def can_fold(self) -> bool:
        return any(choice.folds for choice in self.choices)

    @cached_property
    def device(self) -> Device | None:
        """The wheel or the dice, in a game that has no cards."""
        if isinstance(self.shoe, Device):
            return self.shoe
        return None

    @cached_property
    def has_runs(self) -> bool:
        """Whether anything lasts from one round to the next, as `rules.model.lasting` defines."""
        return bool(self.marks) or any(bet.lasting for bet in self.bets.values())

    @cached_property
    def seats_hold_cards(self) -> bool:
        return not all(deal.shared for deal in self.deals)

    @cached_property
    def places(self) -> dict[str, int]:
        """The most cards that each place can get."""
        most: dict[str, int] = {}
        for step in self.steps:
            for place, cards in most_cards(step).items():
                most[place] = most.get(place, 0) + cards
        return most

    def seen_at(self, decision: Decision) -> tuple[Deal, ...]:
        """The deals that the player has seen when a decision comes."""
        return self._seen_by_turn[decision.turn]

    @cached_property
    def _seen_by_turn(self) -> list[tuple[Deal, ...]]:
        by_turn = []
        for number, step in enumerate(self.steps):
            if asks_the_player(step):
                by_turn.append(deals_shown_by(self.steps[:number]))
        return by_turn

    def lasting_moves(self, made: Play) -> Play:
        """Those of a hand's moves that bear on its stake, its later moves or its settlement.

        A plain hit is not one: the cards say all that there is to say of it.
        """
        lasting: list[Move] = []
        for move in moves_in(made):
            changes_the_hand = move.wager or move.gives_up or move.then is not None
            is_asked_about = move.word in self._moves_asked_about
            if move.adds or (move not in lasting and (changes_the_hand or is_asked_about)):
                lasting.append(move)
        return tuple(lasting)

    @cached_property
    def _moves_asked_about(self) -> set[str]:
        if self.turn is None:
            return set()
        settling = [rule.when for rule in self.bets[self.turn.bet].rules]
        return choices_named_in([*self.turn.conditions, *settling])

    # What the rules ask of the hands.

    @cached_property
    def tests(self) -> list[tuple[str, Matcher]]:
        """Every test that any rule makes, with the name of the hand that it is made of."""
        tests: list[tuple[str, Matcher]] = []
        for step in self.steps:
            tests += tests_in(conditions_of(step))
        for bet in self.bets.values():
            tests += bet.tests()
        return tests

    @cached_property
    def tests_a_lead(self) -> bool:
        """Whether any rule asks by how much a hand wins."""
        return any(is_lead(test) for _, test in self.tests)

    # The bets.

    @cached_property
    def opening_bets(self) -> dict[str, Bet]:
        return {name: bet for name, bet in self.bets.items() if bet.role is Role.OPENING}

    @cached_property
    def counted_bets(self) -> dict[str, Bet]:
        """The bets that have figures of their own: those that open, and those that are offered."""
        return {name: bet for name, bet in self.bets.items() if bet.opened_by == name}

    @cached_property
    def figured_bets(self) -> dict[str, Bet]:
        """The counted bets, with each spot by itself where a bet's spots can differ in worth."""
        figured: dict[str, Bet] = {}
        for bet in self.counted_bets.values():
            if self.has_runs and _is_counted_by_spot(bet):
                figured |= {bet.name_on(spot): bet.placed_on(spot) for spot in bet.spots}
            else:
                figured[bet.name] = bet
        return figured

    def figured_as(self, name: str) -> list[Bet]:
        """The figured bets that a name stands for: one, or else every spot of the bet."""
        bet = self.bet(name)
        if bet.name in self.figured_bets:
            return [self.figured_bets[bet.name]]
        kind = self.opening_bet(name).name
        return [figured for figured in self.figured_bets.values() if figured.kind == kind]

    @cached_property
    def companions(self) -> tuple[Bet, ...]:
        return tuple(bet for bet in self.bets.values() if bet.role is Role.COMPANION)

    @cached_property
    def main_bet(self) -> Bet | None:
        """The opening bet that the player's decisions are about. None where there are none."""
        if self.turn:
            return self.bets[self.turn.bet]
        if self.setting:
            return self.bets[self.arranges[self.setting.sides[0]].bet]
        if not self.decisions:
            return None
        return self.bets[self.decisions[0].bet]

    def decides(self, bet: Bet) -> bool:
        """Whether some decision is about this opening bet."""
        return self.main_bet is not None and self.main_bet.name == bet.name

    def is_settled_by_hand(self, bet: Bet) -> bool:
        """Whether this is the bet of a turn, which is settled once for each hand."""
        return self.turn is not None and self.turn.bet == bet.name

    def offer_of(self, bet: Bet) -> Offer | None:
        return next((offer for offer in self.offers if offer.bet == bet.name), None)

    @cached_property
    def scale(self) -> int:
        """How many times larger than at a table in dollars its ordinary stakes are."""
        amounts = []
        for bet in self.bets.values():
            amounts += [bet.limits.minimum, bet.limits.maximum]
        return self.currency.scale_within([amount for amount in amounts if amount])

    @cached_property
    def meter(self) -> "Meter | None":
        """The meter, if there is one. One bet at most has it."""
        return next((bet.meter for bet in self.bets.values() if bet.meter), None)

    @cached_property
    def envy_bets(self) -> list[Bet]:
        """The bets that are paid envy."""
        return [bet for bet in self.bets.values() if bet.envy]

    @cached_property
    def has_prizes(self) -> bool:
        """Whether any bet pays money in place of odds, or is paid envy."""
        return any(bet.stake or bet.meter or bet.envy or bet.prizes for bet in self.bets.values())

    def most_offered(self, share: Fraction, stake: Cents) -> Cents:
        """The most that an offer takes beside a stake, rounded down to what can be paid."""
        most = int(share * stake)
        return most - most % self.offers_rounded_to

    def bet(self, name: str) -> Bet:
        """A bet as it is listed, or as it is placed on its numbers: "split 17-20"."""
        return self.bets.get(name) or _bet_named(self, name)

    def opening_bet(self, name: str) -> Bet:
        """An opening or offered bet as it is listed, whatever numbers are named."""
        bet = self.bets[self.bet(name).kind]
        if bet.name not in self.counted_bets:
            raise InputError(f'"{bet.name}" is counted with "{bet.opened_by}". Name that bet.')
        return bet

    def counted_with(self, opening: str) -> tuple[Bet, ...]:
        """An opening bet and the bets that follow from it."""
        if opening not in self.bets and opening in self.figured_bets:
            return (self.figured_bets[opening],)
        return tuple(bet for bet in self.bets.values() if bet.opened_by == opening)

    def shared_among(self, bet: Bet) -> tuple[Bet, ...]:
        """The bets, as they are listed, that take the shares of a bet. Most bets have none."""
        return tuple(self.bets[name] for name in dict.fromkeys(share.bet for share in bet.shares))

    def payout(self, bet: Bet, stake: Cents, pay: Pay) -> Cents:
        """The net result of a stake at a pay, after commission, rounding and the bet's cap."""
        if type(pay) is MoneyPay:
            net = pay.cents - stake
        elif bet.commission and pay > 0:
            net = bet.commission.net(stake, pay, self.rounding)
        else:
            net = self.rounding.net(stake, pay)
        if bet.cap:
            return min(net, bet.cap)
        return net

    # The paytables.

    @cached_property
    def paytables(self) -> dict[str, Lookup]:
        """Each paytable, as the first bet that uses it reads it."""
        found: dict[str, Lookup] = {}
        for bet in self.bets.values():
            for lookup in bet.lookups():
                found.setdefault(lookup.table.name, lookup)
        return found

    def lookup_of(self, bet: Bet) -> Lookup:
        """The one paytable that a bet is paid from."""
        lookups = {lookup.table.name: lookup for lookup in bet.lookups()}
        if len(lookups) == 1:
            return lookups.popitem()[1]
        message = f'"{bet.name}" is not paid from one paytable.'
        if self.paytables:
            others = [self.bet_paid_by(table).name for table in self.paytables]
            message += f" Name {listing(others, 'or')}."
        raise InputError(message)

    def bet_paid_by(self, table: str) -> Bet:
        """The first bet that is paid from a paytable."""
        for bet in self.bets.values():
            if any(lookup.table.name == table for lookup in bet.lookups()):
                return bet
        raise KeyError(table)


def _is_counted_by_spot(bet: Bet) -> bool:
    """Whether each of a bet's spots has figures of its own.

    A bet that the dice move is made on no spot, and a shared one is alike on all of them.
    """
    if len(bet.spots) < 2 or not bet.rules:
        return False
    if bet.lasting:
        return not bet.lasting.moves
    return len({(len(spot.faces), len(spot.repeats)) for spot in bet.spots}) > 1


@lru_cache(maxsize=1 << 12)
def _bet_named(game: Game, name: str) -> Bet:
    """The bet that a typed name stands for. Cached, since a log repeats a few very many times."""
    if game.has_runs and name.lower().endswith(IN_PRISON):
        bet = find_bet(name[: -len(IN_PRISON)], game.bets, game.device, game.name)
        if bet.lasting and bet.lasting.imprisoned_when != NEVER:
            return bet.set_apart()
    return find_bet(name, game.bets, game.device, game.name)
