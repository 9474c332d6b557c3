"""What a bet comes to in money: the cost of caps and rounding, and the house's liability."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from certification.certify import Certification
from documents.blocks import Block, Heading, Paragraph, Table
from rules.basics.money import Cents
from rules.basics.numbers import percent
from rules.model.bets import Bet
from rules.model.game import Game

ADDED = "Added by caps and rounding"


class EdgeAtStake(NamedTuple):
    """A bet's house edge at one stake, and how much of it is not in the plain figure."""

    # As in "$3, the minimum bet".
    stake: str
    edge: Fraction
    added: Fraction

    def cells(self) -> list[str]:
        return [self.stake, percent(self.edge), percent(self.added)]


def edges_at_stakes(certification: Certification, bet: Bet) -> list[EdgeAtStake]:
    """The edge at the bet's limits and at any stake that was asked for."""
    analyser = certification.analyser
    asked = certification.scope.stakes
    stakes = {
        "the minimum bet": bet.limits.minimum,
        "the stake asked for": asked.get(bet.name, asked.get(bet.kind)),
        "the maximum bet": bet.limits.maximum,
    }
    plain_edge = analyser.analyse(bet.name).house_edge
    edges = []
    for name, stake in stakes.items():
        if stake:
            edge = analyser.analyse(bet.name, {bet.name: stake}).house_edge
            title = f"{certification.game.currency.amount(stake)}, {name}"
            edges.append(EdgeAtStake(title, edge, edge - plain_edge))
    return edges


def caps_and_rounding(certification: Certification, bet: Bet, label: str) -> Iterator[Block]:
    """A table where they change the edge at some stake of note, and otherwise a sentence."""
    edges = edges_at_stakes(certification, bet)
    if any(at_stake.added for at_stake in edges):
        # The same prize is a smaller share of a larger stake.
        added = "Added by the stake, caps and rounding" if bet.has_prizes else ADDED
        yield Heading(f"{label}: caps and rounding", minor=True)
        yield Table(["Stake", "House edge", added], [one.cells() for one in edges], "lrr")
    elif edges and not bet.stake:
        stakes = ", or ".join(f"at {at_stake.stake}" for at_stake in edges)
        yield Paragraph(f"Caps and rounding add nothing to the house edge {stakes}.")


def most_stake(game: Game, bet: Bet) -> Cents | None:
    """An offered bet is held to a share of another, as well as to any maximum of its own."""
    ceilings = [bet.limits.maximum]
    if offer := game.offer_of(bet):
        beside = game.bets[offer.goes_with].limits.maximum or 0
        ceilings.append(game.most_offered(offer.share, beside))
    return min(filter(None, ceilings), default=None)
