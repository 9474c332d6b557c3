"""`certify`: a game's exact figures, the verdict on its claims, and its report."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import (
    YAML_SUFFIXES,
    CoresOption,
    Format,
    FormatOption,
    GameArgument,
    MeterOption,
    NoCacheOption,
    RoundsOption,
    StrictOption,
    examples,
    pairs,
)
from pitbook.cli.letterheads import LetterheadOption, letterhead_from, refuse_unused_letterhead
from pitbook.cli.passwords import PasswordFileOption, unlock
from pitbook.cli.views.output import CHECK_FAILED, complain, say_json
from pitbook.cli.views.progress_bar import watched_resources
from pitbook.version import __version__
from rules.basics.errors import InputError
from rules.basics.saving import check_target
from rules.loading.loader import load_submission
from rules.referee.typed.meters import read_meter
from rules.referee.typed.pairs import read_exposure, read_opening_stakes

if TYPE_CHECKING:
    from certification.certify import Certification
    from certification.checks.profiles import Profile
    from certification.reports.particulars import Particulars

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "certify three-card-poker",
        "certify three-card-poker-progressive --meter 12000 --players 6",
        "certify harbour.yaml --bet pair-plus --stake pair-plus=100",
        "certify harbour.yaml --cross-check --report harbour.pdf --certificate harbour.json",
    )
)
def certify(
    name: GameArgument,
    bet: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this bet. May be repeated.")
    ] = None,
    stake: Annotated[
        list[str] | None,
        typer.Option(metavar="BET=AMOUNT", help="Apply caps and rounding at this stake."),
    ] = None,
    meter: MeterOption = None,
    players: Annotated[
        int,
        typer.Option(
            "--players",
            "--seats",
            min=1,
            metavar="N",
            help="Players who make the bet, where it pays envy.",
        ),
    ] = 1,
    expose: Annotated[
        list[str] | None,
        typer.Option(metavar="WHO=N", help="Let the player see hidden cards, as in dealer=1."),
    ] = None,
    threshold: Annotated[
        str | None, typer.Option(metavar="HAND", help="Also price playing this hand or better.")
    ] = None,
    variance: Annotated[
        bool,
        typer.Option("--variance", help="Also count a standard deviation that is slow to find."),
    ] = False,
    profile: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A jurisdiction's requirements to meet.")
    ] = None,
    cross_check: Annotated[
        bool, typer.Option("--cross-check", help="Confirm the figures by simulation.")
    ] = False,
    rounds: RoundsOption = 250_000,
    seed: Annotated[int, typer.Option(metavar="N", help="The simulation's seed.")] = 1,
    cores: CoresOption = None,
    report: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Write .html, .pdf, .xlsx or .md. May be repeated."),
    ] = None,
    client: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who the report is for.")
    ] = None,
    report_number: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The report's number, for every page.")
    ] = None,
    letterhead: LetterheadOption = None,
    certificate: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a certificate, for verify.")
    ] = None,
    sign: Annotated[
        Path | None, typer.Option(metavar="KEY", help="Sign the certificate with this private key.")
    ] = None,
    password_file: PasswordFileOption = None,
    strict: StrictOption = False,
    no_cache: NoCacheOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Work out exact house edges, and check what is claimed."""
    from certification.certify import Sample, Scope, certify
    from certification.checks.verdict import Verdict
    from pitbook.cli.views.lab.certification import print_certification

    reports = report or []
    _check_files(reports, certificate, sign)
    particulars = _read_particulars(reports, client, report_number, letterhead)
    game = load_submission(name)
    password = unlock(sign, password_file)
    scope = Scope(
        bets=bet or (),
        stakes=read_opening_stakes(game, pairs(stake, "--stake", "ante=25")),
        expose=read_exposure(game, pairs(expose, "--expose", "dealer=1")),
        threshold=threshold,
        variance=variance,
        meter=read_meter(game, meter),
        players=players,
    )
    sample = Sample(rounds, seed) if cross_check else None
    resources = watched_resources(cache=not no_cache, cores=cores)

    certification = certify(game, scope, resources, profile=_read_profile(profile), sample=sample)

    for path in reports:
        assert particulars
        _write_report(certification, path, particulars)
    if certificate:
        _write_certificate(certification, certificate, sign, password)
    if output is Format.JSON:
        from pitbook.payloads.certification import certification_json

        say_json(certification_json(certification))
    else:
        print_certification(certification)
    falls_short = strict and certification.verdict is not Verdict.PASSED
    if falls_short or not certification.passed:
        raise typer.Exit(CHECK_FAILED)


def _read_profile(path: Path | None) -> "Profile | None":
    if path is None:
        return None
    from certification.checks.profiles import load_profile

    return load_profile(path)


def _check_files(reports: list[Path], certificate: Path | None, private_key: Path | None) -> None:
    """Refuses a file that will not do, before any long count is made for it."""
    if private_key and not certificate:
        raise InputError("--sign needs --certificate FILE.")
    if not reports and not certificate:
        return
    from certification.reports.files import REPORT_SUFFIXES

    for path in reports:
        check_target(path, REPORT_SUFFIXES)
    if certificate:
        check_target(certificate)
        # A slip here would write over a game, a key or a report.
        if certificate.suffix.lower() in (*YAML_SUFFIXES, ".key", ".pub", *REPORT_SUFFIXES):
            raise InputError(f"{certificate} is named as another kind of file. Use .json.")


def _read_particulars(
    reports: list[Path], client: str | None, number: str | None, letterhead: Path | None
) -> "Particulars | None":
    """What the reports say of themselves. Any of it is refused where no report would show it."""
    refuse_unused_letterhead(letterhead, prints=bool(reports), remedy="Add --report FILE")
    for option, text in (("--client", client), ("--report-number", number)):
        if text is not None and not reports:
            raise InputError(f"{option} is for a report, and none is asked for. Add --report FILE.")
    if not reports:
        return None
    from certification.reports.particulars import (
        LONGEST_CLIENT,
        LONGEST_NUMBER,
        Particulars,
        read_particular,
    )

    return Particulars(
        version=__version__,
        issued=date.today(),
        client=read_particular(client, "--client", LONGEST_CLIENT),
        number=read_particular(number, "--report-number", LONGEST_NUMBER),
        letterhead=letterhead_from(letterhead),
    )


def _write_report(certification: "Certification", path: Path, particulars: "Particulars") -> None:
    from certification.reports.files import write_report
    from pitbook.cli.saving import warn_of_missing_letters

    missing = write_report(certification, path, particulars)
    warn_of_missing_letters(missing, path)
    complain(f"Wrote {path}.")


def _write_certificate(
    certification: "Certification", path: Path, private_key: Path | None, password: str | None
) -> None:
    from certification.certificates.certificate import issue, write_certificate

    write_certificate(issue(certification, __version__, date.today(), private_key, password), path)
    complain(f"Wrote {path}.")
