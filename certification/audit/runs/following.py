"""Follows the events of one row with the referee."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from certification.audit.runs.doubt import possible_marks
from rules.basics.errors import FileError, InputError
from rules.basics.money import Cents
from rules.basics.words import quoted
from rules.referee.moves import WrongMoveError
from rules.referee.runs.rolling import Rolled, roll
from rules.referee.runs.run import Call, Event, Roll, Stake, event_text
from rules.referee.runs.staking import call, set_stake
from rules.referee.runs.table import Standing, Table, empty_table, name_in_front


class InDoubtError(InputError):
    """A row can be read, but what was on the table before it is not known."""


class RefusedEventError(WrongMoveError):
    """An event that the rules do not allow at that moment."""

    def __init__(self, message: str, event: Event) -> None:
        super().__init__(message)
        self.event = event


class Followed(NamedTuple):
    """What the rules make of a row's events."""

    table: Table
    rolls: list[Rolled]
    # For each bet, the commission that was handed over between rolls, less what was handed back.
    charges: Mapping[str, Cents]
    # About stakes that are improper or outside the limits.
    warnings: list[str]

    @property
    def commission(self) -> Cents:
        return sum(self.charges.values())

    @property
    def net(self) -> Cents:
        return sum(rolled.net_cents for rolled in self.rolls) - self.commission

    @property
    def has_a_result(self) -> bool:
        """Whether any bet was settled, or any money changed hands."""
        effects = (effect for rolled in self.rolls for effect in rolled.effects.values())
        return bool(self.net) or any(effect.result for effect in effects)


def follow(
    table: Table, in_columns: Sequence[Event], listed: Sequence[Event], *, is_start: bool = False
) -> Followed:
    """An event that the rules refuse is a RefusedEventError.

    With `is_start`, the log begins here with its marks given, so bets may be up from before it.
    """
    rolls = []
    charges: dict[str, Cents] = {}
    warnings: list[str] = []
    events = [*_in_a_dealers_order(table, in_columns), *listed]
    for number, event in enumerate(events):
        try:
            match event:
                case Roll(faces):
                    rolls.append(roll(table, faces))
                    table = rolls[-1].after
                case Call(bet, on):
                    table = call(table, bet, on)
                case Stake(bet, 0) if number < len(in_columns) and bet not in table.standing:
                    pass  # A column may have 0 wherever there is no such bet.
                case Stake() if is_start and not rolls and (up := _up_already(table, event)):
                    table = table.holding({**table.standing, up.name: up})
                case Stake(bet, cents):
                    table, due, cautions = set_stake(table, bet, cents)
                    charges[bet] = charges.get(bet, 0) + due
                    warnings += cautions
        except (FileError, InDoubtError):
            raise
        except InputError as error:
            message = f"{quoted(event_text(table.game, event))}: {error}"
            raise RefusedEventError(message, event) from None
    return Followed(table, rolls, charges, warnings)


def _in_a_dealers_order(table: Table, events: Sequence[Event]) -> list[Event]:
    """Columns have no order, so a bet behind another is lowered before it and raised after it."""

    def turn(event: Event) -> int:
        if not isinstance(event, Stake):
            return 3
        if not name_in_front(table.game, event.bet) and not table.game.bet(event.bet).needs:
            return 1
        standing = table.standing.get(event.bet)
        return 0 if standing and event.cents < standing.stake else 2

    return sorted(events, key=turn)


def _up_already(table: Table, stake: Stake) -> Standing | None:
    """A bet that cannot be made now, but could have been before the log began."""
    game = table.game
    bet = game.bet(stake.bet)
    lasting = bet.lasting
    if lasting is None or lasting.behind or not stake.cents or bet.name in table.standing:
        return None
    is_fresh = table.marks == empty_table(game).marks
    if lasting.collects and not is_fresh:
        raise InDoubtError(f"The log does not show what the {bet.label} bet had collected.")
    if lasting.moves:
        return Standing(bet.name, stake.cents, bet.spot.total) if bet.spot else None
    if is_fresh or _as_made(table, stake):
        return None
    earlier = (_as_made(table._replace(marks=marks), stake) for marks in possible_marks(game))
    return next(filter(None, earlier), None)


def _as_made(table: Table, stake: Stake) -> Standing | None:
    try:
        return set_stake(table, stake.bet, stake.cents).table.standing[stake.bet]
    except InputError:
        return None
