"""The `serve` command: the trainer on the phones of a class."""

import signal
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import AsciiOption, Format, FormatOption, MeterOption, examples
from pitbook.cli.letterheads import LetterheadOption, letterhead_from
from pitbook.cli.training.setting_up import game_to_train_on
from rules.basics.errors import InputError
from rules.referee.typed.meters import with_meter

if TYPE_CHECKING:
    from pitbook.web.server.app import Site
    from pitbook.web.server.running import Server
    from rules.model.game import Game
    from trainer.exams.blueprint import Blueprint

commands = typer.Typer()

# How long the server waits for a first phone before it says what may be in the way.
_PATIENCE_SECONDS = 90


@commands.command(
    epilog=examples(
        "serve three-card-poker three-card-rummy --host 0.0.0.0",
        "serve harbour.yaml --exam final.yaml --host 0.0.0.0",
    )
)
def serve(
    names: Annotated[
        list[str], typer.Argument(metavar="GAME", help="Bundled games' names, or YAML files.")
    ],
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="0.0.0.0 lets phones in, and 127.0.0.1 only this PC."),
    ] = "127.0.0.1",
    port: Annotated[
        int,
        typer.Option(
            min=0, max=65535, metavar="N", help="The port to serve on. 0 picks a free one."
        ),
    ] = 8700,
    exam: Annotated[
        list[Path] | None,
        typer.Option(
            "--exam",
            "--blueprint",
            metavar="BLUEPRINT",
            help="An exam that can be set. May be repeated.",
        ),
    ] = None,
    meter: MeterOption = None,
    letterhead_file: LetterheadOption = None,
    new_class: Annotated[
        bool, typer.Option("--new-class", help="Make new codes, and sign everyone out.")
    ] = False,
    ascii_only: AsciiOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Put drills and exams on a class's phones. For a classroom's network, not the internet."""
    from pitbook.cli.training.clock import wall_time
    from pitbook.cli.views.school import classroom
    from pitbook.home import records_file
    from pitbook.web.room import Room
    from pitbook.web.server.addresses import reach_of
    from pitbook.web.server.app import Site
    from pitbook.web.server.limits import Limits
    from pitbook.web.server.running import Server, listen
    from pitbook.web.server.syllabus import syllabus_of
    from trainer.records.classroom import end_class
    from trainer.records.database import open_records, transaction

    letterhead = letterhead_from(letterhead_file)
    games = [game_to_train_on(name, "give an --exam that says rounds:") for name in names]
    games = _at_meter(games, meter)
    syllabus = syllabus_of(games, [_blueprint_for(games, path) for path in exam or ()])
    with listen(host, port) as listener, open_records(records_file()) as db:
        if new_class:
            with transaction(db):
                end_class(db)
        reach = reach_of(host, *listener.getsockname()[:2])
        room = Room(
            *syllabus,
            db,
            wall_time,
            reach.urls,
            is_loopback=reach.is_loopback,
            letterhead=letterhead,
        )
        site = Site(room, reach, Limits())
        server = Server(site.app, listener, Limits())
        # A request from the system to stop is taken as Ctrl-C is.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with closing(room), suppress(KeyboardInterrupt):
            if output is Format.JSON:
                classroom.print_links(site)
            else:
                classroom.print_welcome(site, ascii_only)
            _run(server, site)
    if output is Format.TEXT:
        classroom.print_farewell()


def _at_meter(games: list["Game"], meter: str | None) -> list["Game"]:
    """Puts each game that has a meter at the reading. Where none has, a reading is refused."""
    any_has_meter = any(game.meter for game in games)
    return [game if any_has_meter and not game.meter else with_meter(game, meter) for game in games]


def _blueprint_for(games: list["Game"], path: Path) -> "Blueprint":
    """Loads a blueprint, and refuses it now if it could be set for none of the games."""
    from pitbook.cli.views.output import warn
    from pitbook.cli.views.reviews import print_warnings
    from trainer.exams.blueprint import load_blueprint
    from trainer.exams.outright import check_outright
    from trainer.quiz.plans import plan_exam
    from trainer.records.identity import Trainee

    blueprint = load_blueprint(path)
    refusals = []
    for game in games:
        try:
            plan_exam(game, Trainee.named("anyone"), blueprint)
            found = check_outright(path, blueprint, game)
        except InputError as error:
            refusals.append(f"{path} cannot be set for {game.name}. {error}")
        else:
            print_warnings(found.warnings + found.cautions)
    if len(refusals) == len(games):
        raise InputError("\n".join(refusals))
    for refusal in refusals:
        warn(refusal)
    return blueprint


def _run(server: "Server", site: "Site") -> None:
    """Serves until Ctrl-C, and gives advice if no phone gets through."""
    from pitbook.cli.views.school.classroom import print_help_if_unreached

    reminder = threading.Timer(_PATIENCE_SECONDS, print_help_if_unreached, [site])
    reminder.daemon = True
    reminder.start()
    try:
        server.run()
    finally:
        reminder.cancel()
