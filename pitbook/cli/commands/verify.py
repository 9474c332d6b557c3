"""`verify` and `keygen`: checking a certificate, and the keys that sign one."""

from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import Format, FormatOption, StrictOption, examples
from pitbook.cli.passwords import PasswordFileOption, new_password, warn_if_password_is_unused
from pitbook.cli.views.output import CHECK_FAILED, say, say_json
from pitbook.cli.views.progress_bar import watched_resources
from pitbook.home import data_folder
from pitbook.payloads.written_files import key_pair_json
from pitbook.version import __version__
from rules.basics.errors import InputError
from rules.loading.loader import load_submission

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "verify harbour.json", "verify harbour.json on-the-floor.yaml --public-key lab.pub"
    )
)
def verify(
    certificate: Annotated[Path, typer.Argument(help="A file that certify --certificate wrote.")],
    name: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help="Check that it certifies this game."),
    ] = None,
    public_key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The key that must have signed it.")
    ] = None,
    strict: StrictOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Check a certificate, by working out its figures again."""
    from certification.certificates.certificate import read_certificate
    from certification.certificates.verification import verify
    from certification.checks.verdict import Verdict
    from pitbook.cli.views.lab.verification import print_verification
    from pitbook.payloads.verification import verification_json

    if name and name.lower().endswith(".pub"):
        raise InputError(f"{name} is a key, and not a game. Give it as --public-key {name}")
    stated = read_certificate(certificate)
    game = load_submission(name) if name else None
    verification = verify(stated, game, public_key, watched_resources(), __version__)
    if output is Format.JSON:
        say_json(verification_json(stated, verification))
    else:
        print_verification(stated, verification, name)
    falls_short = strict and verification.judgement.verdict is not Verdict.PASSED
    if falls_short or not verification.passed:
        raise typer.Exit(CHECK_FAILED)


@commands.command(epilog=examples("keygen", "keygen lab --password"))
def keygen(
    name: Annotated[
        Path | None,
        typer.Argument(help="Writes NAME.key and NAME.pub. Default: in the records' folder."),
    ] = None,
    password: Annotated[
        bool, typer.Option("--password", help="Lock the private key with a password, asked twice.")
    ] = False,
    password_file: PasswordFileOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Make a pair of keys for signing certificates."""
    from certification.certificates.signing import write_key_pair

    if name is None:
        name = data_folder("keys") / "signing"
    if password or password_file:
        files = write_key_pair(name, new_password(password_file))
    else:
        files = write_key_pair(name)
        warn_if_password_is_unused(files.private, None)
    if output is Format.JSON:
        say_json(key_pair_json(files.private, files.public))
    else:
        say(f"Keep secret: {files.private}")
        say(f"Give to those who verify: {files.public}")
