"""What a player may do between rolls: make a bet, change it, take it down, call it off or on."""

from functools import lru_cache
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.conditions import ALWAYS, Condition
from rules.model.game import Game
from rules.referee.runs import refusals
from rules.referee.runs.memory import Moment
from rules.referee.runs.pricing import commission_when_made, stake_warnings
from rules.referee.runs.table import Marks, Standing, Table, joined, name_in_front, number_of
from rules.referee.wagers import on_its_spot


class Staked(NamedTuple):
    """The table once a stake has been set."""

    table: Table
    # The commission that the player hands over now. It is negative where some is handed back.
    commission: Cents = 0
    warnings: tuple[str, ...] = ()


def set_stake(table: Table, name: str, stake: Cents) -> Staked:
    """Makes a bet or changes its stake, and with 0 takes it down. The stake is the new total.

    Beside a bet that is in prison, a stake is a new bet.
    """
    game = table.game
    bet = game.bet(name)
    if stake < 0:
        raise InputError(f"The {bet.label} stake is negative.")
    if bet.is_set_apart:
        raise InputError(refusals.is_in_prison(game, bet))
    old = table.standing.get(bet.name)
    if old and old.in_prison and stake:
        table, old = _with_prisoner_apart(table, old), None
    if old is None:
        old = _made(table, bet, stake)
    elif stake == old.stake:
        return Staked(table)
    elif stake > old.stake:
        _check_it_can_be_raised(table, bet, old)
    else:
        _check_it_can_come_down(table, bet, old)
    if not stake:
        return _taken_down(table, old)
    number = number_of(game, table.marks, old)
    commission = commission_when_made(game, bet, number, stake)
    new = old._replace(stake=stake, commission=commission)
    after = table.holding({**table.standing, new.name: new})
    _check_limit(after, new)
    if stake < old.stake:
        for behind in _bets_behind(after, new.name):
            _check_limit(after, behind)
    return Staked(after, commission - old.commission, stake_warnings(game, new.name, number, stake))


def call(table: Table, name: str, on: bool) -> Table:
    """Calls a bet off or on. A bet that is named without its number is called on every number."""
    bet = table.game.bet(name)
    refusal = f"The {bet.label} bet cannot be called {'on' if on else 'off'}"
    if not bet.lasting or not bet.lasting.can_be_called:
        raise InputError(f"{refusal}: the rules do not let the player call it.")
    called = {}
    for standing in table.standing.values():
        if bet.name in (standing.name, table.game.bet(standing.name).kind):
            if standing.in_prison and standing.name != bet.name:
                continue
            if standing.in_prison:
                raise InputError(f"{refusal}: it is in prison.")
            called[standing.name] = standing._replace(called_on=on)
    if not called:
        raise InputError(f"{refusal}: it is not up.")
    return table.holding({**table.standing, **called})


def _with_prisoner_apart(table: Table, prisoner: Standing) -> Table:
    """A bet in prison gives up its name to a new one. It joins any that is set apart already."""
    game = table.game
    bet = game.bet(prisoner.name)
    apart = prisoner._replace(name=bet.set_apart().name)
    earlier = table.standing.get(apart.name)
    is_tied_to_another = name_in_front(game, bet.name) or _bets_behind(table, bet.name)
    if is_tied_to_another or (earlier and earlier.collected != apart.collected):
        raise InputError(f"The {bet.label} bet cannot be raised or made again: it is in prison.")
    left = {name: up for name, up in table.standing.items() if name != prisoner.name}
    return table.holding({**left, apart.name: joined(earlier, apart) if earlier else apart})


def _made(table: Table, bet: Bet, stake: Cents) -> Standing:
    """A new bet, as yet with no stake, unless it cannot be made now."""
    if not stake:
        raise InputError(refusals.not_up(table, bet))
    standing = _with_no_stake(table.game, bet.name)
    if bet.needs and bet.needs not in table.standing:
        needed = table.game.bets[bet.needs].label
        raise InputError(f"The {bet.label} bet cannot be made without the {needed} bet.")
    _check_it_could_be_made(table, bet, standing, "made")
    in_front = name_in_front(table.game, standing.name)
    if in_front and in_front not in table.standing:
        label = table.game.bet(in_front).label
        raise InputError(
            f"The {bet.label} bet cannot be made: it goes behind a {label} bet, and none is up."
        )
    return standing


@lru_cache(maxsize=1 << 10)
def _with_no_stake(game: Game, name: str) -> Standing:
    bet = game.bet(name)
    if bet.lasting and bet.lasting.moves:
        if bet.spot:
            raise InputError(
                f"The {bet.label} bet cannot be made on its number: only a roll moves it there. "
                f'Bet on "{bet.kind}".'
            )
        return Standing(bet.name, 0)
    spot = on_its_spot(bet).spot
    return Standing(bet.name, 0, spot.total if spot else None)


def _check_it_could_be_made(table: Table, bet: Bet, standing: Standing, deed: str) -> None:
    lasting = bet.lasting
    if lasting is None:
        return
    if not _can_be_made(table.game, table.marks, standing):
        raise InputError(refusals.only_when(table, bet, deed, lasting.made_when))
    if lasting.made_after is not ALWAYS and table.last:
        marks, faces = table.last
        if not Moment(table.game, marks, faces, standing).fits(lasting.made_after):
            raise InputError(refusals.only_after(table.game, bet, deed, lasting.made_after))


@lru_cache(maxsize=1 << 12)
def _can_be_made(game: Game, marks: Marks, standing: Standing) -> bool:
    lasting = game.bet(standing.name).lasting
    assert lasting
    return Moment(game, marks, (), standing).fits(lasting.made_when)


def _check_it_can_be_raised(table: Table, bet: Bet, standing: Standing) -> None:
    lasting = bet.lasting
    if lasting is None:
        return
    refusal = f"The {bet.label} bet cannot be raised"
    if lasting.added_to is not None:
        _require(table, standing, "raised", lasting.added_to)
    elif lasting.moves and standing.on_total is not None:
        raise InputError(f"{refusal}: it has moved to its number.")
    elif standing.collected:
        raise InputError(f"{refusal}: it has begun to collect its numbers.")
    else:
        _check_it_could_be_made(table, bet, standing, "raised")


def _check_it_can_come_down(table: Table, bet: Bet, standing: Standing) -> None:
    if standing.in_prison:
        raise InputError(f"The {bet.label} bet cannot be lowered or taken down: it is in prison.")
    if bet.lasting:
        _require(table, standing, "lowered or taken down", bet.lasting.taken_down)


def _require(table: Table, standing: Standing, deed: str, condition: Condition) -> None:
    if not Moment(table.game, table.marks, (), standing).fits(condition):
        bet = table.game.bet(standing.name)
        raise InputError(refusals.only_when(table, bet, deed, condition))


def _check_limit(table: Table, standing: Standing) -> None:
    """Refuses more behind a bet than the house takes."""
    game = table.game
    bet = game.bet(standing.name)
    if not bet.lasting or not bet.lasting.behind:
        return
    name = name_in_front(game, standing.name)
    number = number_of(game, table.marks, standing)
    if name is None or number is None:
        return
    times = bet.lasting.behind.most_times(number)
    in_front = table.standing[name]
    if times is not None and standing.stake > times * in_front.stake:
        raise InputError(refusals.over_the_limit(game, standing, in_front, number, times))


def _bets_behind(table: Table, name: str) -> list[Standing]:
    return [bet for bet in table.standing.values() if name_in_front(table.game, bet.name) == name]


def _taken_down(table: Table, standing: Standing) -> Staked:
    """A bet comes down with all that is behind it, and any commission on them is handed back."""
    for other in map(table.game.bet, table.standing):
        if other.needs == standing.name:
            label = table.game.bet(standing.name).label
            raise InputError(f"The {label} bet cannot be taken down: {other.label} needs it.")
    commission = -standing.commission
    for behind in _bets_behind(table, standing.name):
        taken = _taken_down(table, behind)
        table = taken.table
        commission += taken.commission
    left = {name: bet for name, bet in table.standing.items() if name != standing.name}
    return Staked(table.holding(left), commission)
