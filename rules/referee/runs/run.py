"""A run: events, one after another, from an empty table."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple, TypeAlias, assert_never

from rules.basics.errors import InputError
from rules.basics.money import Cents, as_decimal
from rules.basics.words import quoted
from rules.equipment.cards import cards_text
from rules.equipment.devices import VERBS
from rules.model.bets import Role
from rules.model.game import Game
from rules.referee.checks import check_counts
from rules.referee.runs.rolling import Rolled, roll
from rules.referee.runs.staking import call, set_stake
from rules.referee.runs.table import Faces, Table, empty_table
from rules.referee.settlement import Round


class Stake(NamedTuple):
    """A bet is made or its stake is changed. With 0 it is taken down."""

    bet: str
    cents: Cents


class Call(NamedTuple):
    """The player calls a bet on or off."""

    bet: str
    on: bool


class Roll(NamedTuple):
    """The dice are rolled, or the wheel is spun."""

    faces: Faces


Event: TypeAlias = Stake | Call | Roll


class Charge(NamedTuple):
    """Commission that changed hands between rolls. It is negative where it was handed back."""

    rolls_before: int
    bet: str
    cents: Cents


class Run(NamedTuple):
    """What a run of rolls or spins has won and lost, and what it has left on the layout."""

    table: Table
    rolls: tuple[Rolled, ...]
    charges: tuple[Charge, ...]
    # A line for each stake that is improper or outside the table's limits.
    warnings: tuple[str, ...]

    @property
    def net_cents(self) -> Cents:
        won = sum(rolled.net_cents for rolled in self.rolls)
        return won - sum(charge.cents for charge in self.charges)

    @property
    def net(self) -> Decimal:
        """What the player has won, or with a minus sign lost. Stakes that are up are not in it."""
        return as_decimal(self.net_cents)

    @property
    def standing(self) -> Mapping[str, Decimal]:
        """The stake of each bet that is still up."""
        return {name: as_decimal(bet.stake) for name, bet in self.table.standing.items()}

    @property
    def nets(self) -> dict[str, Cents]:
        """The net of each bet, under the name that it had when the money changed hands."""
        nets: dict[str, Cents] = {}
        for charge in self.charges:
            nets[charge.bet] = nets.get(charge.bet, 0) - charge.cents
        for rolled in self.rolls:
            for name, effect in rolled.effects.items():
                nets[name] = nets.get(name, 0) + effect.net_cents
        return nets


def settle_run(game: Game, events: Iterable[Event]) -> Run:
    """Follows some events. The error for one that the rules refuse says which it is."""
    table = empty_table(game)
    _check_every_bet_is_staked(game)
    rolls: list[Rolled] = []
    charges = []
    warnings: list[str] = []
    for number, event in enumerate(events, start=1):
        try:
            match event:
                case Roll():
                    rolls.append(roll(table, event.faces))
                    table = rolls[-1].after
                case Stake():
                    table, commission, cautions = set_stake(table, event.bet, event.cents)
                    warnings += cautions
                    if commission:
                        charges.append(Charge(len(rolls), game.bet(event.bet).name, commission))
                case Call():
                    table = call(table, event.bet, event.on)
                case _:
                    assert_never(event)
        except InputError as error:
            raise event_error(number, event_text(game, event), error) from None
    return Run(table, tuple(rolls), tuple(charges), tuple(dict.fromkeys(warnings)))


def settle_as_run(game: Game, round: Round) -> Run:
    """A round of a game in which bets last: its stakes on an empty table, and then its roll."""
    assert game.device
    check_counts(game, round.cards)
    if game.device.name not in round.cards:
        raise InputError(f"The {VERBS[game.device.name]} is needed to settle this round.")
    if round.choices:
        raise InputError(f"There is nothing to choose in {game.name}.")
    stakes = [Stake(name, cents) for name, cents in round.stakes.items() if cents]
    if not stakes:
        raise InputError("No bet was made. Put a stake on one.")
    return settle_run(game, [*stakes, Roll(round.cards[game.device.name])])


def _check_every_bet_is_staked(game: Game) -> None:
    for bet in game.bets.values():
        if bet.role is not Role.OPENING:
            raise InputError(
                f"A run cannot be settled in {game.name}, since its {bet.label} follows from "
                "another bet. Settle one round at a time."
            )


def event_text(game: Game, event: Event) -> str:
    """An event as it would be typed."""
    match event:
        case Stake(bet, cents):
            return f"{bet}={str(as_decimal(cents)).removesuffix('.00')}"
        case Call(bet, on):
            return f"{'on' if on else 'off'} {bet}"
        case Roll(faces):
            assert game.device
            return f"{VERBS[game.device.name]} {cards_text(faces)}"
        case _:
            assert_never(event)


def event_error(number: int, text: str, error: InputError) -> InputError:
    return InputError(f"Event {number}, {quoted(text)}: {error}")
