"""One seat's round, and the referee's ruling on it."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from rules.basics.money import Cents, as_decimal, dollars, signed_dollars
from rules.basics.words import look_up
from rules.equipment.cards import Card, Cards
from rules.model.bets import Bet, Line, Role, Rule
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.pays import Pay
from rules.model.steps import Play
from rules.rankings.values import HandValue
from rules.wording import reasons


class Round(NamedTuple):
    """The cards at each place, the stake on each bet, and a choice for each decision."""

    cards: Cards
    stakes: Mapping[str, Cents]
    choices: Sequence[str] = ()

    def held(self, hand: Hand) -> tuple[Card, ...]:
        return hand.pick(self.cards)


class BetResult(NamedTuple):
    """How one bet was settled. `rule` is None where a fold forfeited it."""

    bet: Bet
    stake_cents: Cents
    net_cents: Cents
    pay: Pay
    rule: Rule | None
    line: Line | None

    @property
    def stake(self) -> Decimal:
        """The bet's own stake: nothing for a bonus."""
        return as_decimal(0 if self.bet.role is Role.BONUS else self.stake_cents)

    @property
    def net(self) -> Decimal:
        return as_decimal(self.net_cents)

    @property
    def result(self) -> str:
        """One of "win", "lose" and "push", or "none" for a bonus that was not earned."""
        if self.pay:
            return "win" if self.pay > 0 else "lose"
        return "none" if self.bet.role is Role.BONUS else "push"


class Settlement(NamedTuple):
    """Each bet's result. Reasons are put into words only when they are asked for."""

    game: Game
    round: Round
    choices: Play
    hands: Mapping[str, HandValue]
    bets: Mapping[str, BetResult]
    net_cents: Cents

    @property
    def net(self) -> Decimal:
        """What the player won, or with a minus sign lost."""
        return as_decimal(self.net_cents)

    @property
    def nets(self) -> dict[str, Cents]:
        return {name: result.net_cents for name, result in self.bets.items()}

    def nets_by_opening_bet(self) -> dict[str, Cents]:
        """Each opening bet together with the bets that follow from it."""
        nets: dict[str, Cents] = {}
        for bet, _, net, _, _, _ in self.bets.values():
            nets[bet.opened_by] = nets.get(bet.opened_by, 0) + net
        return nets

    def result_of(self, bet: Bet) -> BetResult | None:
        """Of a bet that names numbers, the first that was placed."""
        own = (result for result in self.bets.values() if result.bet.kind == bet.name)
        return self.bets.get(bet.name) or next(own, None)

    @property
    def folded(self) -> bool:
        return any(choice.folds for choice in self.choices)

    def in_house_order(self) -> list[BetResult]:
        """The bets as the dealer takes and pays them."""
        procedure = self.game.procedure
        results = sorted(self.bets.values(), key=lambda each: procedure.order.index(each.bet.kind))
        return sorted(results, key=lambda result: procedure.losers_first and result.pay >= 0)

    @property
    def verdict(self) -> str:
        return net_in_words(self.net_cents)

    def why(self, bet: str) -> str:
        """The rule behind a bet's result, in a dealer's words."""
        result = look_up(bet, self.bets, "a bet in this round")
        if result.rule is None:
            word = self.choices[-1].word
            cause = "the player folded" if word == "fold" else f"the player chose {word}"
        else:
            cause = reasons.cause(self.game, result.bet, result.rule, result.line, self.hands)
        effect = reasons.effect(
            self.game, result.bet, result.pay, result.stake_cents, result.net_cents
        )
        if not cause or (effect == "loses" and " loses to " in cause):
            return cause or effect
        return f"{cause}: {effect}"

    def working(self) -> list[list[str]]:
        """A row for each bet, in the house's order: its label, stake, reason and result."""
        return [
            [
                r.bet.label,
                dollars(r.stake_cents) if r.stake else "",
                self.why(r.bet.name),
                signed_dollars(r.net_cents),
            ]
            for r in self.in_house_order()
        ] + [
            [self.game.bets[c.pulls].label, "", "pulled back", ""] for c in self.choices if c.pulls
        ]

    @property
    def warnings(self) -> list[str]:
        """A line for each stake outside the table's limits."""
        return [
            f"The {bet.label} stake of {dollars(stake)} is {breach}."
            for bet, stake, *_ in self.bets.values()
            if (breach := bet.limits.breach(stake))
        ]


def net_in_words(net: Cents) -> str:
    if not net:
        return "the player breaks even"
    return f"the player {'wins' if net > 0 else 'loses'} {dollars(abs(net))}"
