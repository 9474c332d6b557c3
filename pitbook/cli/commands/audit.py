"""`audit`: settling a log again, or holding bare totals to the theory."""

from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import Format, FormatOption, GameArgument, examples
from pitbook.cli.views.output import CHECK_FAILED, say_json, warn
from pitbook.cli.views.progress_bar import watched_resources
from rules.basics.errors import InputError
from rules.basics.money import Cents, parse_money, parse_positive, parse_stake
from rules.basics.numbers import parse_whole
from rules.basics.words import counted, listing, quoted
from rules.loading.loader import load_game
from rules.model.bets import Role
from rules.model.game import Game

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "audit three-card-poker table-4.csv",
        "audit harbour.yaml --bet pair-plus --rounds 100000 --stake 5 --returned 488400",
    )
)
def audit(
    name: GameArgument,
    log: Annotated[
        Path | None, typer.Argument(help="CSV or xlsx, a row for each seat in each round.")
    ] = None,
    bet: Annotated[str | None, typer.Option(metavar="NAME", help="For totals: the bet.")] = None,
    rounds: Annotated[
        str | None, typer.Option(metavar="N", help="For totals: how many were made.")
    ] = None,
    stake: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="For totals: the stake on each.")
    ] = None,
    returned: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="For totals: paid out, with stakes.")
    ] = None,
    net: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="Or else: the players' net result.")
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Settle a log of dealt hands again, or check bare totals."""
    game = load_game(name)
    if log and not any([bet, rounds, stake, returned, net]):
        passed = _of_log(game, log, output)
    elif not log and bet and rounds and stake and bool(returned) != bool(net):
        count, cents = parse_whole(rounds, 1, 10**12), parse_positive(stake)
        result = parse_money(net) if net else _net_of(game, bet, returned or "", count * cents)
        passed = _of_totals(game, game.opening_bet(bet).name, count, cents, result, output)
    else:
        raise InputError("Give a LOG, or else --bet, --rounds, --stake, and --returned or --net.")
    if not passed:
        raise typer.Exit(CHECK_FAILED)


def _of_log(game: Game, log: Path, output: Format) -> bool:
    from certification.audit.auditor import audit_log
    from pitbook.cli.views.audit import audit_json, print_audit

    audit = audit_log(game, log, watched_resources())
    if absent := [quoted(bet) for bet in game.bets if bet in audit.unlogged_bets]:
        warn(f"The log has no {listing(absent, 'or')} column, so it is taken to have no such bet.")
    if audit.odd_stakes:
        warn(
            f"In {counted(len(audit.odd_stakes), 'row')}, from row {audit.odd_stakes[0].row}, a "
            "bet that follows from another is logged at a stake that the rules do not give. The "
            "rules' stake is the one settled."
        )
    if audit.too_large:
        warn("This game is too large to count exactly, so the return is not checked.")
    if audit.outside_limits:
        warn(f"Stakes outside the table's limits, settled as they stand: {audit.outside_limits:,}.")
    if output is Format.JSON:
        say_json(audit_json(audit))
    else:
        print_audit(audit)
    return audit.passed


def _net_of(game: Game, bet: str, returned: str, staked: Cents) -> Cents:
    opening = game.opening_bet(bet)
    if any(each.role in (Role.RAISE, Role.COMPANION) for each in game.counted_with(opening.name)):
        raise InputError(
            f"What the {opening.label} returned would hold its raises too. Give --net."
        )
    return parse_stake(returned) - staked


def _of_totals(game: Game, bet: str, rounds: int, stake: Cents, net: Cents, output: Format) -> bool:
    from certification.analysis.analyser import Analyser
    from certification.audit.returns import of_totals
    from pitbook.cli.views.audit import print_returns, returns_json

    returns = of_totals(Analyser(game, watched_resources()), bet, rounds, stake, net)
    if output is Format.JSON:
        say_json(
            {
                "passed": not returns.alert,
                "bet": bet,
                "rounds": rounds,
                "return": returns_json(returns),
            }
        )
    else:
        print_returns(returns)
    return not returns.alert
