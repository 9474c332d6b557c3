"""`settle` and `scenarios`: asking the referee."""

from pathlib import Path
from typing import Annotated, Any

import typer

from pitbook.cli.arguments import (
    CardsOption,
    ChooseOption,
    Format,
    FormatOption,
    GameArgument,
    examples,
    pairs,
)
from pitbook.cli.views.output import CHECK_FAILED, money, say, say_json, table, warn
from pitbook.cli.views.settlement import settlement_json, working
from rules.basics.errors import Faults
from rules.basics.words import counted, sentence
from rules.equipment.cards import cards_text
from rules.loading.loader import load_game
from rules.referee import settle as referee
from rules.referee.typed_rounds import read_round
from rules.scenarios import BUNDLED, Scenario, run_scenarios, scenario_files

commands = typer.Typer()


@commands.command(
    epilog=examples(
        'settle three-card-poker --cards player="7s 7h 7d" \\\n'
        '    --cards dealer="Qs 4h 2d" --bet ante=10 --bet pair-plus=10 --choose play',
        'settle roulette-double-zero --spin 17 --bet "split 17-20=5" --bet black=10',
        'settle sic-bo --roll "2 2 5" --bet "double 2=5" --bet small=10',
    )
)
def settle(
    name: GameArgument,
    cards: CardsOption = None,
    spin: Annotated[str | None, typer.Option(metavar="POCKET", help="Where the ball fell.")] = None,
    roll: Annotated[str | None, typer.Option(metavar="DICE", help='As in "2 3 6".')] = None,
    bet: Annotated[
        list[str] | None, typer.Option(metavar="BET=STAKE", help="Once for each opening bet.")
    ] = None,
    choose: ChooseOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Settle one seat's round, with the rule behind each bet."""
    game = load_game(name)
    dealt, staked = pairs(cards, "--cards", 'player="Ah Kd 2c"'), pairs(bet, "--bet", "ante=10")
    dealt += [(verb, text) for verb, text in (("spin", spin), ("roll", roll)) if text is not None]
    settlement = referee.settle(game, read_round(game, dealt, staked, choose or ()))
    for warning in settlement.warnings:
        warn(warning)
    if output is Format.JSON:
        say_json(settlement_json(settlement))
        return
    held = [[sentence(place), cards_text(each)] for place, each in settlement.round.cards.items()]
    say(f"{table(held, align='ll')}\n\n{working(settlement)}\n")
    say(f"{sentence(settlement.verdict)}.")


@commands.command(epilog=examples("scenarios", "scenarios my-rounds.yaml"))
def scenarios(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Files or folders. If none: ./scenarios, or else the bundled rounds."),
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Check rounds written in YAML against the referee."""
    here = Path("scenarios")
    faults = Faults()
    files: dict[Path, list[Scenario]] = {}
    for path in scenario_files(paths or [here if here.is_dir() else BUNDLED]):
        with faults.gathering():
            files[path] = run_scenarios(path)
    faults.raise_any()
    rounds = [scenario for each in files.values() for scenario in each]
    failed = [scenario for scenario in rounds if scenario.differences]
    if output is Format.JSON:
        counts = {"total": len(rounds), "failed": len(failed)}
        say_json({"passed": not failed, **counts, "scenarios": list(map(_scenario_json, rounds))})
    else:
        for path, each in files.items():
            say(f"{path}: {sum(not one.differences for one in each)} of {len(each)} agree")
        for scenario in failed:
            say(f"\n{scenario.location}: {scenario.name}")
            say("\n".join(f"  {text}" for text in scenario.differences))
            say(working(scenario.settlement))
        say(f"\n{counted(len(rounds), 'round')} checked, {len(failed) or 'none'} wrong.")
    if failed:
        raise typer.Exit(CHECK_FAILED)


def _scenario_json(scenario: Scenario) -> dict[str, Any]:
    return {
        "name": scenario.name,
        "file": scenario.location.file,
        "line": scenario.location.line,
        "passed": not scenario.differences,
        "expected": money(scenario.net),
        "net": money(scenario.settlement.net_cents),
        "differences": scenario.differences,
    }
