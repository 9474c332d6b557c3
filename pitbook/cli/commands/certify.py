"""`certify`: a game's exact figures, the verdict on its claims, and its report."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import (
    CoresOption,
    Format,
    FormatOption,
    GameArgument,
    NoCacheOption,
    RoundsOption,
    examples,
    pairs,
)
from pitbook.cli.views.output import CHECK_FAILED, complain, say_json, warn
from pitbook.cli.views.progress_bar import watched_resources
from pitbook.version import __version__
from rules.basics.errors import InputError
from rules.basics.saving import check_target, write_whole
from rules.loading.loader import load_game
from rules.referee.typed_rounds import read_exposure, read_opening_stakes

if TYPE_CHECKING:
    from certification.certify import Certification

commands = typer.Typer()

_REPORTS = [".html", ".pdf", ".xlsx", ".md"]


@commands.command(
    epilog=examples(
        "certify three-card-poker",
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
    expose: Annotated[
        list[str] | None, typer.Option(metavar="WHO=N", help="Let the player see hidden cards.")
    ] = None,
    threshold: Annotated[
        str | None, typer.Option(metavar="HAND", help="Also price playing this hand or better.")
    ] = None,
    profile: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A jurisdiction's requirements to meet.")
    ] = None,
    cross_check: Annotated[
        bool, typer.Option("--cross-check", help="Confirm the figures by simulation.")
    ] = False,
    rounds: RoundsOption = 250_000,
    seed: Annotated[int, typer.Option(metavar="S", help="The simulation's seed.")] = 1,
    cores: CoresOption = None,
    report: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Write .html, .pdf, .xlsx or .md. May be repeated."),
    ] = None,
    certificate: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a certificate, for verify.")
    ] = None,
    sign: Annotated[
        Path | None, typer.Option(metavar="KEY", help="Sign the certificate with this private key.")
    ] = None,
    no_cache: NoCacheOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Work out exact house edges, and check what is claimed."""
    from certification.certify import Scope, certify

    _check_targets(report or [], certificate, sign)
    game = load_game(name)
    stakes = read_opening_stakes(game, pairs(stake, "--stake", "ante=25"))
    exposure = read_exposure(game, pairs(expose, "--expose", "dealer=1"))
    resources = watched_resources(cache=not no_cache, cores=cores)
    certification = certify(game, Scope(bet or (), stakes, exposure, threshold), resources)
    if profile:
        certification = _with_profile(certification, profile)
    if cross_check:
        certification = _with_cross_check(certification, rounds, seed)
    for path in report or ():
        _write_report(certification, path)
    if certificate:
        _write_certificate(certification, certificate, sign)
    _print(certification, output)
    if not certification.passed:
        raise typer.Exit(CHECK_FAILED)


def _check_targets(reports: list[Path], certificate: Path | None, sign: Path | None) -> None:
    for path in reports:
        check_target(path, _REPORTS)
    if certificate:
        check_target(certificate)
        if certificate.suffix.lower() in (".yaml", ".yml", ".key", ".pub", *_REPORTS):
            raise InputError(f"{certificate} is named as another kind of file. Use .json.")
    if sign:
        from certification.certificates.signing import load_private_key

        load_private_key(sign)
        if not certificate:
            raise InputError("--sign needs --certificate FILE.")


def _print(certification: "Certification", output: Format) -> None:
    from certification.certificates.format_1 import certification_json
    from pitbook.cli.views.certification import print_certification

    if output is Format.JSON:
        say_json(certification_json(certification))
    else:
        print_certification(certification)


def _with_profile(certification: "Certification", path: Path) -> "Certification":
    from certification.checks.compliance import comply
    from certification.checks.profiles import load_profile

    found = comply(
        certification.plain, certification.bets, certification.scope.stakes, load_profile(path)
    )
    return replace(certification, compliance=found)


def _with_cross_check(certification: "Certification", rounds: int, seed: int) -> "Certification":
    from certification.checks.cross_check import cross_check

    bets, stakes = certification.bets, certification.scope.stakes
    found = cross_check(certification.analyser, bets, stakes, rounds=rounds, seed=seed)
    return replace(certification, cross_check=found)


def _write_report(certification: "Certification", path: Path) -> None:
    from pitbook.cli.views.saving import save_document

    if path.suffix.lower() == ".xlsx":
        from certification.reports.workbook import workbook
        from documents.sheets import render_xlsx

        write_whole(path, render_xlsx(workbook(certification)))
    else:
        from certification.reports.report import report

        save_document(report(certification, __version__, date.today()), path)
    complain(f"Wrote {path}.")


def _write_certificate(certification: "Certification", path: Path, key: Path | None) -> None:
    from certification.certificates.certificate import certificate_bytes, issue, signed_bytes

    if any(
        each and not each.passed for each in (certification.compliance, certification.cross_check)
    ):
        warn("A certificate holds only figures and claims, and not the check that failed.")
    certificate = issue(certification, __version__, date.today())
    if key:
        from certification.certificates.signing import load_private_key, sign

        certificate["signature"] = sign(load_private_key(key), signed_bytes(certificate))
    write_whole(path, certificate_bytes(certificate))
    complain(f"Wrote {path}.")
