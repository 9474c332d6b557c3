"""`settle` and `scenarios`: asking the referee."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import (
    CardsOption,
    ChooseOption,
    Format,
    FormatOption,
    GameArgument,
    MeterOption,
    examples,
    pairs,
)
from pitbook.cli.views.output import CHECK_FAILED, say_json, warn
from pitbook.cli.views.settlement import print_scenario_run, print_settlement
from pitbook.payloads.settlement import scenario_run_json, settlement_json
from pitbook.payloads.values import Payload
from rules.basics.errors import InputError
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.referee import settle as referee
from rules.referee.settlement import Round
from rules.referee.typed.meters import with_meter
from rules.referee.typed.rounds import read_round
from rules.scenarios.files import BUNDLED, run_scenario_files

if TYPE_CHECKING:
    from rules.referee.runs.run import Run

commands = typer.Typer()


@commands.command(
    epilog=examples(
        'settle three-card-poker --cards player="7s 7h 7d" \\\n'
        '    --cards dealer="Qs 4h 2d" --bet ante=10 --bet pair-plus=10 --choose play',
        'settle blackjack --cards player="8c 8d 6h Ks Ac" --cards dealer="9s Th" \\\n'
        '    --bet main=10 --choose "split, hit, stand"',
        'settle roulette-double-zero --spin 17 --bet "split 17-20=5" --bet black=10',
        'settle sic-bo --roll "2 2 5" --bet "double 2=5" --bet small=10',
        'settle craps --events "pass=10; roll 3 3; pass-odds=50; place 8=12; roll 2 4"',
    )
)
def settle(
    name: GameArgument,
    cards: CardsOption = None,
    spin: Annotated[str | None, typer.Option(metavar="POCKET", help="Where the ball fell.")] = None,
    roll: Annotated[
        str | None, typer.Option(metavar="DICE", help='What the dice show, as in "2 3 6".')
    ] = None,
    bet: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BET=STAKE", help="A stake, as in ante=10. Give it once for each bet."
        ),
    ] = None,
    choose: ChooseOption = None,
    events: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TEXT",
            help='A run of rolls or spins, in order: "BET=STAKE; off BET; on BET; roll 3 4". '
            "A stake of 0 takes a bet down.",
        ),
    ] = None,
    meter: MeterOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Settle a round, and show the rule behind each bet."""
    game = with_meter(load_game(name), meter)
    if events is not None:
        if cards or bet or choose or spin is not None or roll is not None:
            raise InputError(
                "--events gives the whole run. Put the bets and the rolls or spins in it, and "
                "leave out --bet, --roll, --spin, --cards and --choose."
            )
        _settle_events(game, ";".join(events), output)
        return
    dealt = pairs(cards, "--cards", 'player="Ah Kd 2c"')
    if spin is not None:
        dealt.append(("spin", spin))
    if roll is not None:
        dealt.append(("roll", roll))
    staked = pairs(bet, "--bet", "ante=10")
    round = read_round(game, dealt, staked, choose or ())
    if game.has_runs:
        _settle_one_roll(game, round, output)
        return
    settlement = referee.settle(game, round)
    for warning in settlement.warnings:
        warn(warning)
    if output is Format.JSON:
        say_json(settlement_json(settlement))
    else:
        print_settlement(settlement)


def _settle_events(game: Game, events: str, output: Format) -> None:
    from pitbook.payloads.runs import run_json
    from rules.referee.runs.run import settle_run
    from rules.referee.runs.typed import read_events

    _show_run(settle_run(game, read_events(game, events)), run_json, output)


def _settle_one_roll(game: Game, round: Round, output: Format) -> None:
    from pitbook.payloads.runs import one_roll_json
    from rules.referee.runs.run import settle_as_run

    _show_run(settle_as_run(game, round), one_roll_json, output)


def _show_run(run: "Run", as_json: Callable[["Run"], Payload], output: Format) -> None:
    from pitbook.cli.views.runs import print_run

    for warning in run.warnings:
        warn(warning)
    if output is Format.JSON:
        say_json(as_json(run))
    else:
        print_run(run)


@commands.command(epilog=examples("scenarios", "scenarios my-rounds.yaml"))
def scenarios(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Files or folders. Default: ./scenarios, or else the bundled rounds."),
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Check that the rounds in YAML files settle as they say."""
    run = run_scenario_files(paths or [_usual_folder()])
    if output is Format.JSON:
        say_json(scenario_run_json(run))
    else:
        print_scenario_run(run)
    if not run.passed:
        raise typer.Exit(CHECK_FAILED)


def _usual_folder() -> Path:
    here = Path("scenarios")
    if here.is_dir():
        return here
    return BUNDLED
