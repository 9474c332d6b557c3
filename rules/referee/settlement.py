"""One seat's round, and the referee's ruling on it."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from rules.basics.money import Cents, as_decimal
from rules.basics.words import look_up
from rules.equipment.cards import Card, Cards, cards_text
from rules.model.bets import Bet
from rules.model.choices import Play, forfeit_in
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.outcomes import Ruling
from rules.rankings.values import HandValue
from rules.referee.bet_result import BetResult
from rules.referee.boxes import Box
from rules.referee.state import RoundSoFar
from rules.wording.reasons import bets as reasons

if TYPE_CHECKING:
    from rules.referee.caps import Cut

__all__ = ["BetResult", "HandResult", "Round", "Settlement"]


class Round(NamedTuple):
    """A round as it is given: the cards at each place, the stakes, and the choices by name."""

    cards: Cards
    stakes: Mapping[str, Cents]
    choices: Sequence[str] = ()

    def held(self, hand: Hand) -> tuple[Card, ...]:
        return hand.pick(self.cards)


class HandResult(NamedTuple):
    """How the bet of a turn was settled on one of the player's hands."""

    box: Box
    # The hands on the table, with this one as the player's.
    hands: Mapping[str, HandValue]
    # Its stake is the player's own money alone.
    result: BetResult
    # The amount that its pay was applied to, which may take in a free stake or leave out a double.
    paid_on: Cents


class Settlement(NamedTuple):
    """Each bet's result in a round. Reasons are put into words only when they are asked for."""

    game: Game
    round: Round
    choices: Play
    # It holds the hands that some rule looked at, and ranks any other when it is asked for.
    hands: Mapping[str, HandValue]
    bets: Mapping[str, BetResult]
    net_cents: Cents
    # Each decision and draw, as the referee met it.
    history: RoundSoFar
    # The bet of a turn, hand by hand. `bets` has their sum, and `hands` has the first.
    by_hand: tuple[HandResult, ...] = ()
    # At a full table with envy, the other seats by what each is called. `net_cents` then has the
    # envy in it, and no bet's net does.
    others: "Mapping[str, Settlement] | None" = None
    # Only where the cap on a hand or on the table has lowered the winnings.
    cut: "Cut | None" = None

    @property
    def envy_cents(self) -> Cents:
        if self.others is None:
            return 0
        return self.net_cents - sum(self.nets.values())

    @property
    def net(self) -> Decimal:
        """What the player won, or with a minus sign lost."""
        return as_decimal(self.net_cents)

    @property
    def nets(self) -> dict[str, Cents]:
        return {name: result.net_cents for name, result in self.bets.items()}

    def nets_by_opening_bet(self) -> dict[str, Cents]:
        """The net of each opening bet, together with the bets that follow from it."""
        nets: dict[str, Cents] = {}
        for result in self.bets.values():
            opening = result.bet.opened_by
            nets[opening] = nets.get(opening, 0) + result.net_cents
        return nets

    def result_of(self, bet: Bet) -> BetResult | None:
        """A bet's result, if it was made. Of a bet on numbers, the first that was placed."""
        if bet.name in self.bets:
            return self.bets[bet.name]
        for result in self.bets.values():
            if result.bet.kind == bet.name:
                return result
        return None

    @property
    def folded(self) -> bool:
        return forfeit_in(self.choices) is not None

    def in_house_order(self) -> list[BetResult]:
        """The bets as the dealer takes and pays them."""
        procedure = self.game.procedure

        def turn(result: BetResult) -> tuple[bool, int]:
            waits_for_losers = procedure.losers_first and result.result != "lose"
            return waits_for_losers, procedure.order.index(result.bet.kind)

        return sorted(self.bets.values(), key=turn)

    @property
    def verdict(self) -> str:
        return reasons.net_in_words(self.game, self.net_cents)

    def why(self, bet: str) -> str:
        """The rule behind a bet's result, in a dealer's words."""
        result = look_up(bet, self.bets, "a bet in this round")
        name = result.bet.name
        if self.cut and self.cut.full_wins.get(name, 0) > max(result.net_cents, 0):
            from rules.wording.caps import why_cut

            full = result._replace(net_cents=self.cut.full_wins[name])
            cut = why_cut(self.game, full.net_cents, self.cut.limit, self.cut.table_won)
            return f"{self._why(full)}{cut}"
        return self._why(result)

    def _why(self, result: BetResult) -> str:
        if self.game.is_settled_by_hand(result.bet):
            return reasons.of_each_hand([self.why_hand(hand) for hand in self.by_hand])
        stake, net = result.stake_cents, result.net_cents
        if result.shares:
            from rules.wording.sharing import why_shared

            return why_shared(self.game, result.bet, result.shares, self.hands, stake, net)
        if ruling := result.ruling:
            if cause := self._cause_of_parts(ruling):
                return reasons.why_paid(self.game, cause, ruling, stake, net)
            return reasons.why_settled(self.game, ruling, self.hands, stake, net)
        fold = self.choices[-1]
        return reasons.why_forfeited(self.game, result.bet, fold, result.pay, stake, net)

    def _cause_of_parts(self, ruling: Ruling) -> str:
        """Empty unless the bet was settled by the parts of hands that are set."""
        if self.game.setting is None or not self.game.decides(ruling.bet):
            return ""
        from rules.referee.setting.table import splits_of
        from rules.wording.setting.reasons import cause_of_parts

        return cause_of_parts(self.game, ruling, splits_of(self))

    def why_hand(self, hand: HandResult) -> str:
        """The rule behind one hand's result, and what its moves did to its stake."""
        ruling = hand.result.ruling
        assert ruling
        net = hand.result.net_cents
        why = reasons.why_settled(self.game, ruling, hand.hands, hand.paid_on, net)
        return reasons.with_stake(
            why, ruling, hand.box.moves, hand.paid_on, hand.box.stake.free, self.game.currency
        )

    def working(self) -> list[list[str]]:
        """A row for each bet, in the house's order: its label, stake, reason and result."""
        rows = []
        for result in self.in_house_order():
            if len(self.by_hand) > 1 and self.game.is_settled_by_hand(result.bet):
                rows += self._rows_by_hand()
                continue
            stake = self.game.currency.amount(result.stake_cents) if result.stake else ""
            reason = self.why(result.bet.name)
            rows.append(
                [result.bet.label, stake, reason, self.game.currency.signed(result.net_cents)]
            )
        for choice in self.choices:
            if choice.pulls:
                rows.append([self.game.bets[choice.pulls.bet].label, "", "pulled back", ""])
        return rows

    def _rows_by_hand(self) -> list[list[str]]:
        rows = []
        for number, hand in enumerate(self.by_hand, start=1):
            label = f"{hand.result.bet.label}, hand {number}"
            stake = (
                self.game.currency.amount(hand.result.stake_cents) if hand.result.stake else "free"
            )
            reason = f"{cards_text(hand.box.cards)}: {self.why_hand(hand)}"
            rows.append([label, stake, reason, self.game.currency.signed(hand.result.net_cents)])
        return rows

    @property
    def warnings(self) -> list[str]:
        """A line for each stake outside the table's limits, or that its shares do not divide."""
        money = self.game.currency.amount
        lines = []
        for name in self.bets:
            # As it was placed: moves may take a stake past the maximum.
            wager = self.history.wagers[name]
            if breach := wager.bet.limits.breach(wager.stake, self.game.currency):
                lines.append(f"The {wager.bet.label} stake of {money(wager.stake)} is {breach}.")
            if (meter := wager.bet.meter) and meter.reading < meter.seed:
                reading, seed = money(meter.reading), money(meter.seed)
                lines.append(f"The meter of {reading} is below its seed of {seed}.")
            if wager.bet.shares:
                from rules.wording.sharing import undivided_stake

                lines += undivided_stake(self.game, wager.bet, wager.stake)
        return lines
