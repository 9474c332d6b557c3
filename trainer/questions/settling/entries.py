"""The things that are settled one by one at a seat: its bets, and the hands of a split."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, assert_never

from rules.basics.money import Cents, as_decimal
from rules.model.bets import Bet, Role
from rules.model.pays import PUSH, Pay, prize_of
from rules.referee.settlement import BetResult, Settlement

# What an answer calls the envy that a seat is paid.
ENVY = "envy"


class Handling(Enum):
    """What the dealer should do with an entry."""

    PAY = auto()
    PUSH = auto()
    TAKE = auto()
    # As of a hand that was surrendered.
    TAKE_PART = auto()


class Entry(NamedTuple):
    """One thing that a dealer takes, pushes or pays."""

    name: str
    label: str
    bet: Bet
    # The player's own money on it. A bonus and a bet that was pulled back have none.
    stake: Cents
    net: Cents
    pay: Pay
    # Whether it lies on the table, so that an answer must deal with it.
    is_on_table: bool = True
    # Which hand of a split it is, from 0.
    hand: int | None = None
    # Whether it is the seat's envy, which is paid as a bonus is and belongs to no one bet.
    is_envy: bool = False

    @property
    def paid(self) -> Cents:
        """What the dealer hands over. A prize takes the place of the stake, and odds do not."""
        if prize_of(self.pay):
            return self.net + self.stake
        return self.net

    @property
    def is_bonus(self) -> bool:
        return self.bet.role is Role.BONUS

    @property
    def handling(self) -> Handling:
        if self.net > 0 or prize_of(self.pay):
            return Handling.PAY
        if self.pay >= PUSH:
            return Handling.PUSH
        if self.net == -self.stake:
            return Handling.TAKE
        return Handling.TAKE_PART

    @property
    def called(self) -> str:
        """What a sentence calls it: "the Ante", or "hand 2"."""
        if self.hand is None:
            return f"the {self.label}"
        return self.name

    @property
    def as_typed(self) -> str:
        """Its right result, as an answer gives it: "ante: 25.00", "play: push"."""
        match self.handling:
            case Handling.PAY:
                return f"{self.name}: {self._win_as_typed}"
            case Handling.PUSH:
                return f"{self.name}: push"
            case Handling.TAKE:
                return f"{self.name}: lose"
            case Handling.TAKE_PART:
                return f"{self.name}: lose {as_decimal(-self.net)}"
            case _:
                assert_never(self.handling)

    @property
    def _win_as_typed(self) -> str:
        """Where a bet pays both prizes and odds, an amount alone may not say which it is."""
        amount = as_decimal(self.paid)
        if not self.bet.prizes or not self.bet.winning_odds:
            return str(amount)
        if prize_of(self.pay):
            return f"prize {amount}"
        return f"{amount} stake stays"


def entries_of(dealt: Settlement) -> list[Entry]:
    """All that an answer may name at a seat, in the house's order.

    A bonus is listed whether or not it is due, so that naming it never shows which.
    """
    entries = []
    for result in dealt.in_house_order():
        if len(dealt.by_hand) > 1 and dealt.game.is_settled_by_hand(result.bet):
            entries += _hands(dealt)
        else:
            entries.append(whole_bet(result))
    pulled = [choice.pulls.bet for choice in dealt.choices if choice.pulls]
    for name, bet in dealt.game.bets.items():
        is_a_bonus_here = bet.role is Role.BONUS and bet.opened_by in dealt.bets
        if name not in dealt.bets and (is_a_bonus_here or name in pulled):
            entries.append(Entry(name, bet.label, bet, 0, 0, PUSH, is_on_table=False))
    if dealt.others is not None:
        entries.append(_envy(dealt))
    return entries


def _envy(dealt: Settlement) -> Entry:
    """Every seat of a full table has this, due or not, even one without the bet."""
    bet = dealt.game.envy_bets[0]
    as_a_bonus = replace(bet, name=ENVY, label="Envy", role=Role.BONUS, rules=(), also_called=())
    return Entry(ENVY, "Envy", as_a_bonus, 0, dealt.envy_cents, PUSH, False, is_envy=True)


def whole_bet(result: BetResult) -> Entry:
    """A bet as one entry, even where it is the sum of several hands."""
    bet = result.bet
    if bet.role is Role.BONUS:
        pay = max(result.pay, PUSH)
        return Entry(bet.name, bet.label, bet, 0, result.net_cents, pay, is_on_table=False)
    return Entry(bet.name, bet.label, bet, result.stake_cents, result.net_cents, result.pay)


def _hands(dealt: Settlement) -> list[Entry]:
    """The hands of a split. They are played from the dealer's left, like the seats."""
    hands = []
    for index, hand in enumerate(dealt.by_hand):
        result = hand.result
        name = f"hand {index + 1}"
        money = (result.stake_cents, result.net_cents, result.pay)
        hands.append(Entry(name, name.capitalize(), result.bet, *money, hand=index))
    return hands


def due(dealt: Settlement) -> list[Entry]:
    """The entries that a right answer names, in the house's order."""
    return [entry for entry in entries_of(dealt) if entry.is_on_table or entry.net]


def in_words(dealt: Settlement, entry: Entry) -> str:
    """What the dealer does with an entry: "pay the Ante $25"."""
    amount = dealt.game.currency.amount(abs(entry.net))
    match entry.handling:
        case Handling.PAY if prize_of(entry.pay):
            prize = dealt.game.currency.amount(entry.paid)
            return f"pay {entry.called} {prize} in place of its stake"
        case Handling.PAY:
            return f"pay {entry.called} {amount}"
        case Handling.PUSH:
            return f"push {entry.called}"
        case Handling.TAKE:
            return f"take {entry.called}"
        case Handling.TAKE_PART:
            return f"take {amount} of {entry.called}"
        case _:
            assert_never(entry.handling)


def reason_for(dealt: Settlement, entry: Entry) -> str:
    """The rule behind an entry's right result, in a dealer's words."""
    if entry.is_envy:
        from rules.referee.table.reasons import why_envy

        return why_envy(dealt)
    if entry.hand is not None:
        return dealt.why_hand(dealt.by_hand[entry.hand])
    if entry.name in dealt.bets:
        return dealt.why(entry.name)
    if entry.is_bonus:
        return "it is not paid on this hand"
    return "it was pulled back, so it neither wins nor loses"
