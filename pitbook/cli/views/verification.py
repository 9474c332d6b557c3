"""The verification of a certificate, in the terminal."""

from certification.certificates.certificate import Certificate
from certification.certificates.verification import Signature, Verification
from pitbook.cli.views.output import paragraph, say, table

_MOST_PROBLEMS = 12
# An invalid signature is one of the problems, so it needs no remark.
_SIGNATURE_REMARKS = {
    Signature.UNSIGNED: "It is not signed, so this does not show who issued it.",
    Signature.NOT_CHECKED: "It is signed, but the signature was not checked. Give --public-key.",
    Signature.VALID: "It was signed by the holder of this key.",
}


def print_verification(
    certificate: Certificate, verification: Verification, game_name: str | None
) -> None:
    """`game_name` is how the user named the game that the certificate was compared with."""
    if verification.problems:
        _print_problems(verification.problems)
    else:
        _print_sound(certificate, verification.signature)

    differences = verification.game_differences
    if differences:
        say()
        say(f"{game_name} is not the certified game:")
        say(table(differences, ["What", "Certified", "This game"], align="lll", wrap=(1, 2)))
    elif differences is not None and not verification.problems:
        say(f"{game_name} is the certified game.")
    say()
    say("VERIFIED" if verification.passed else "FAILED")


def _print_problems(problems: list[str]) -> None:
    say("The certificate is not sound:")
    for problem in problems[:_MOST_PROBLEMS]:
        paragraph(problem, indent="  ", hanging="  ")
    if len(problems) > _MOST_PROBLEMS:
        say(f"  And {len(problems) - _MOST_PROBLEMS} more.")


def _print_sound(certificate: Certificate, signature: Signature) -> None:
    say(f"{certificate['game']}\n{certificate['fingerprint']}")
    paragraph(f"Every figure was worked out again, and agrees. {_SIGNATURE_REMARKS[signature]}")
    for bet in certificate["bets"].values():
        if assumed := bet.get("best_play_assumes"):
            paragraph(f"Best play is {bet['best_play']}. It assumes: {'; '.join(assumed)}.")
    if not certificate["claims_reproduced"]:
        say("It records claims that were NOT reproduced.")
