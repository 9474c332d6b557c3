"""The verification of a certificate, in the terminal."""

from certification.certificates.certificate import Certificate
from certification.certificates.edition_2 import has_additions
from certification.certificates.verification import Signature, Verification
from certification.checks.verdict import Verdict
from certification.reports.presentation import bet_title
from certification.reports.verdicts import claim_title
from pitbook.cli.views.lab.verdict import print_verdict
from pitbook.cli.views.output import paragraph, say, table
from rules.basics.errors import printable
from rules.basics.words import listing
from rules.model.claims import AnyClaim
from rules.model.game import Game
from rules.model.versions import lettered_in
from rules.wording.claims import claimed_text

_MOST_PROBLEMS = 12
# An invalid signature is one of the problems, so it needs no remark.
_SIGNATURE_REMARKS = {
    Signature.UNSIGNED: "It is not signed, so this does not show who issued it.",
    Signature.NOT_CHECKED: "It is signed, but the signature was not checked. Give --public-key.",
    Signature.VALID: "It was signed by the holder of this key.",
}
_LAST_LINES = {
    Signature.UNSIGNED: "VERIFIED, but not signed",
    Signature.NOT_CHECKED: "VERIFIED, but its signature was not checked",
    Signature.VALID: "VERIFIED",
}
_FIRST_EDITION = (
    "It is of the first edition, and records no verdict, profile, cross-check or claims that were "
    "left out. The verdict below rests on its rules alone."
)


def print_verification(
    certificate: Certificate, verification: Verification, game_name: str | None
) -> None:
    """`game_name` is how the user named the game that the certificate was compared with."""
    if verification.problems:
        _print_problems(verification.problems)
    else:
        _print_sound(certificate, verification.signature)
        _print_checks(certificate, verification)

    differences = verification.game_differences
    if differences:
        say()
        if verification.letters:
            paragraph(f"Of the certified tables, the nearest is {_letters_used(verification)}.")
        say(f"{game_name} is not the certified game:")
        say(table(differences, ["What", "Certified", "This game"], align="lll", wrap=(1, 2)))
    elif differences is not None and not verification.problems:
        say(f"{game_name} is the certified game.")
        if verification.letters:
            paragraph(f"It uses {_letters_used(verification)}.")
        _print_other_claims(verification)
    if verification.other_currency and verification.certification:
        paragraph(
            f"It was certified in {verification.certification.game.currency.code}, and {game_name} "
            f"is played in {verification.other_currency.code}. Limits and caps were compared as "
            "they stand, and not converted."
        )
    say()
    judgement = verification.judgement
    print_verdict(judgement)
    # A sound certificate of a game that did not pass must not end on a word of approval.
    if judgement.verdict is Verdict.PASSED:
        say(_LAST_LINES[verification.signature])


def _print_other_claims(verification: Verification) -> None:
    assert verification.certification is not None
    if verification.other_claims:
        say("It makes these claims, which the certificate does not. They are NOT checked:")
    for claim in verification.other_claims:
        _print_claim(verification.certification.game, claim)


def _letters_used(verification: Verification) -> str:
    parts = []
    for name in verification.letters[0]:
        letters = dict.fromkeys(used[name] for used in verification.letters)
        parts.append(f"{name} table {listing(letters, 'or')}")
    return ", and ".join(parts)


def _print_checks(certificate: Certificate, verification: Verification) -> None:
    """Which checks the verdict takes in, and the claims that it does not."""
    certification = verification.certification
    assert certification is not None
    if not has_additions(certificate):
        paragraph(_FIRST_EDITION)
    for name, lettered in lettered_in(certification.game).items():
        paragraph(f"It holds the {name} tables {listing(lettered.tables)}.")
    for analysis in certification.bets.values():
        if analysis.prizes:
            paragraph(f"Its figures are for {bet_title(certification, analysis)}.")
    if certification.compliance:
        profile = certification.compliance.profile
        held_to = f"{printable(profile.jurisdiction)}, dated {profile.dated}"
        paragraph(f"It was held again to its copy of the profile of {held_to}.")
    if check := certification.cross_check:
        recorded = certificate["cross_check"]["rounds"]
        paragraph(
            f"It records a cross-check of {recorded:,} rounds from seed {check.seed}, and "
            f"{check.rounds:,} were played again."
        )
    if verification.claims_left_out:
        say("These claims were left out, and are NOT checked:")
    for claim in verification.claims_left_out:
        _print_claim(certification.game, claim)


def _print_claim(game: Game, claim: AnyClaim) -> None:
    say(f"  {claim_title(game, claim)} {claimed_text(game, claim)}")


def _print_problems(problems: list[str]) -> None:
    say("The certificate is not sound:")
    for problem in problems[:_MOST_PROBLEMS]:
        paragraph(printable(problem), indent="  ", hanging="  ")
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
