"""The public functions. Each raises InputError for input that cannot be used."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from pitbook.home import cached_resources
from rules.basics.errors import InputError
from rules.loading.loader import load_submission
from rules.model.game import Game
from rules.model.versions import check_tables_in_play
from rules.referee import settle as referee
from rules.referee.settlement import Settlement
from rules.referee.typed.meters import read_meter, with_meter
from rules.referee.typed.pairs import read_opening_stakes
from rules.referee.typed.rounds import read_round

if TYPE_CHECKING:
    from certification.analysis.analyser import BetAnalysis
    from certification.certify import Certification
    from rules.referee.runs.run import Run
    from rules.referee.table.settle import TableSettlement

Amount: TypeAlias = int | str | Decimal


def load(game: str | PathLike[str]) -> Game:
    """A bundled game by its name, or the game in a YAML file."""
    if isinstance(game, str):
        return load_submission(game)
    return load_submission(Path(game))


def settle(
    game: Game,
    cards: Mapping[str, str | Iterable[str]],
    bets: Mapping[str, Amount],
    choices: str | Iterable[str] = (),
) -> Settlement:
    """Settle one seat's round. For a wheel or dice, `cards` is as in {"spin": "17"}.

    >>> cards = {"player": "7s 7h 7d", "dealer": "Qs 4h 2d"}
    >>> settle(load("three-card-poker"), cards, {"ante": 10, "pair-plus": 10}, "play").net
    Decimal('360.00')
    """
    check_tables_in_play(game)
    dealt = [(place, " ".join(_several(held))) for place, held in cards.items()]
    return referee.settle(game, read_round(game, dealt, _as_text(bets), _several(choices)))


def at_meter(game: Game, reading: Amount) -> Game:
    """The same game with its meter at a reading. As it is loaded, the meter is at its seed."""
    return with_meter(game, _typed(reading, "meter"))


def settle_table(seats: Iterable[Settlement]) -> "TableSettlement":
    """Settle together the seats of one deal, each as `settle` gave it, in the dealer's order.

    This adds what turns on the other seats: envy, a meter that several win, and a table's cap.
    """
    from rules.referee.table import settle as table
    from rules.referee.table.checks import check_one_table

    listed = list(seats)
    check_one_table(listed)
    return table.settle_table(listed)


def settle_events(game: Game, events: str | Iterable[str]) -> "Run":
    """Settle a run of rolls or spins. Events are written as for `pitbook settle --events`.

    >>> run = settle_events(load("sic-bo"), "small=10; roll 1 2 4; big=5")
    >>> run.net, run.standing
    (Decimal('10.00'), {'big': Decimal('5.00')})
    """
    from rules.referee.runs.run import settle_run
    from rules.referee.runs.typed import read_events

    check_tables_in_play(game)
    return settle_run(game, read_events(game, ";".join(_several(events))))


def analyse(
    game: Game,
    bet: str,
    *,
    stake: Amount | None = None,
    meter: Amount | None = None,
    players: int = 1,
    variance: bool = False,
    cache: bool = True,
) -> "BetAnalysis":
    """The exact figures of an opening or offered bet, under best play.

    A stake applies caps and rounding. Where hands are split, the variance takes some seconds to
    count, and is None unless `variance` asks for it. A `meter` is at its seed unless it is given,
    and `players` is how many make the bet, for envy.
    """
    from certification.analysis.analyser import Analyser
    from rules.model.seats import check_players

    check_tables_in_play(game)
    amounts = {}
    if stake is not None:
        amounts[bet] = stake
    stakes = read_opening_stakes(game, _as_text(amounts))
    analyser = Analyser(game, cached_resources(results=cache))
    analyser = analyser.at(_meter(game, meter), check_players(game, players))
    if variance:
        return analyser.with_variance(bet, stakes)
    return analyser.analyse(bet, stakes)


def certify(
    game: Game,
    *,
    bets: str | Iterable[str] = (),
    stakes: Mapping[str, Amount] | None = None,
    meter: Amount | None = None,
    players: int = 1,
    variance: bool = False,
    cache: bool = True,
) -> "Certification":
    """Analyse the bets named, or else all of them, and check the game's claims about them."""
    from certification.certify import Scope, certify

    staked = read_opening_stakes(game, _as_text(stakes or {}))
    scope = Scope(
        bets=list(_several(bets)),
        stakes=staked,
        variance=variance,
        meter=_meter(game, meter),
        players=players,
    )
    return certify(game, scope, cached_resources(results=cache))


def _meter(game: Game, meter: Amount | None) -> int | None:
    if meter is None:
        return None
    return read_meter(game, _typed(meter, "meter"))


def _several(names: str | Iterable[str]) -> Iterable[str]:
    """One string on its own is taken as a list of one."""
    if isinstance(names, str):
        return [names]
    return names


def _as_text(stakes: Mapping[str, Amount]) -> list[tuple[str, str]]:
    """Each bet and its stake, as they would be typed."""
    return [(bet, _typed(amount, f"{bet} stake")) for bet, amount in stakes.items()]


def _typed(amount: Amount, what: str) -> str:
    if isinstance(amount, Decimal):
        return f"{amount.normalize():f}"
    if isinstance(amount, int | str):
        return str(amount)
    raise InputError(f"The {what} must be exact: an int, a str or a Decimal.")
