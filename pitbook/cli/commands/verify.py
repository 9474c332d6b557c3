"""`verify` and `keygen`: checking a certificate, and the keys that sign one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import Format, FormatOption, examples
from pitbook.cli.views.output import CHECK_FAILED, paragraph, say, say_json, table
from pitbook.cli.views.progress_bar import watched_resources
from rules.basics.errors import InputError
from rules.basics.saving import write_new
from rules.loading.loader import load_game

if TYPE_CHECKING:
    from certification.certificates.certificate import Certificate
    from certification.certificates.verification import Verification

commands = typer.Typer()

_MOST_PROBLEMS = 12
_SIGNATURES = {
    "unsigned": "It is not signed, so this does not show who issued it.",
    "not checked": "It is signed, but the signature was not checked. Give --public-key.",
    "valid": "It was signed by the holder of this key.",
}


@commands.command(
    epilog=examples(
        "verify harbour.json", "verify harbour.json on-the-floor.yaml --public-key lab.pub"
    )
)
def verify(
    certificate: Annotated[Path, typer.Argument(help="From certify --certificate.")],
    name: Annotated[
        str | None, typer.Argument(metavar="GAME", help="Is this the game that was certified?")
    ] = None,
    public_key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The key that must have signed it.")
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Work out a certificate's figures again, and compare."""
    from certification.certificates.certificate import read_certificate
    from certification.certificates.verification import verify

    stated = read_certificate(certificate)
    found = verify(stated, load_game(name) if name else None, public_key, watched_resources())
    if output is Format.JSON:
        changes = found.game_differences
        game = (
            {}
            if changes is None
            else {"same_game": not changes, "differences": [each._asdict() for each in changes]}
        )
        what = {key: stated.get(key) for key in ("game", "fingerprint")}
        say_json(
            {
                "passed": found.passed,
                **what,
                "problems": found.problems,
                "signature": found.signature,
                **game,
            }
        )
    else:
        _print(stated, found, name)
    if not found.passed:
        raise typer.Exit(CHECK_FAILED)


@commands.command(epilog=examples("keygen", "keygen lab"))
def keygen(
    name: Annotated[
        Path | None,
        typer.Argument(help="Writes NAME.key and NAME.pub. With the records, if left out."),
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Make a pair of keys for signing certificates."""
    from certification.certificates.signing import new_key_pair
    from pitbook.home import data_folder

    stem = str(name or data_folder("keys") / "signing").removesuffix(".key")
    private, public = Path(f"{stem}.key"), Path(f"{stem}.pub")
    private_bytes, public_bytes = new_key_pair()
    write_new(private, private_bytes, private=True)
    try:
        write_new(public, public_bytes)
    except InputError:
        private.unlink()
        raise
    if output is Format.JSON:
        say_json({"private_key": str(private), "public_key": str(public)})
    else:
        say(f"Keep secret: {private}\nGive to those who verify: {public}")


def _print(stated: "Certificate", found: "Verification", name: str | None) -> None:
    if found.problems:
        say("The certificate is not sound:")
        for problem in found.problems[:_MOST_PROBLEMS]:
            paragraph(problem, "  ", "  ")
        if more := len(found.problems[_MOST_PROBLEMS:]):
            say(f"  And {more} more.")
    else:
        say(f"{stated['game']}\n{stated['fingerprint']}")
        paragraph(f"Every figure was worked out again, and agrees. {_SIGNATURES[found.signature]}")
        if not stated["claims_reproduced"]:
            say("It records claims that were NOT reproduced.")
    if found.game_differences:
        say(f"\n{name} is not the certified game:")
        say(
            table(
                found.game_differences, ["What", "Certified", "This game"], align="lll", wrap=(1, 2)
            )
        )
    elif found.game_differences is not None and not found.problems:
        say(f"{name} is the certified game.")
    say("\nVERIFIED" if found.passed else "\nFAILED")
