"""What a certification checked and what it did not, in sentences for every report."""

from collections.abc import Iterator

from certification.certify import Certification
from certification.reports.side_by_side import every_bet
from rules.basics.words import counted, listing


def scope_rows(certification: Certification) -> list[tuple[str, str]]:
    """Each of the two with its label. The second is left out if every check was made."""
    rows = [
        ("Checked", " ".join(_checked(certification))),
        ("Not checked", " ".join(_not_checked(certification))),
    ]
    return [(label, text) for label, text in rows if text]


def _checked(certification: Certification) -> Iterator[str]:
    bets = "Every bet"
    if certification.left_out:
        bets = "Each bet in this report"
    if certification.versions:
        bets += ", under each of its lettered paytables,"
    yield f"{bets} was counted exactly, and the rules were reviewed for gaps and likely slips."
    if claims := certification.claims:
        yield f"The count was compared with {counted(len(claims), 'claim')}."
    if compliance := certification.compliance:
        requirements = counted(len(compliance.findings), "requirement")
        yield f"The game was held to {requirements} of {compliance.profile.jurisdiction}."
    if check := certification.cross_check:
        yield f"The count was cross-checked by a simulation of {counted(check.rounds, 'round')}."


def _not_checked(certification: Certification) -> Iterator[str]:
    if certification.left_out:
        yield "The game's other bets were not counted."
    if not certification.claims:
        yield "There was no claim to compare with the count."
    if not certification.compliance:
        yield "No jurisdiction's requirements were applied."
    if not certification.cross_check:
        yield "No cross-check by simulation was made."
    no_deviation = []
    no_hit_frequency = []
    for of_version, analysis in every_bet(certification):
        label = of_version.game.figured_bets[analysis.bet].label
        if analysis.variance is None:
            no_deviation.append(label)
        if analysis.hit_frequency is None:
            no_hit_frequency.append(label)
    if no_deviation:
        yield f"The standard deviation of {listing(dict.fromkeys(no_deviation))} was not counted."
    if no_hit_frequency:
        yield f"The hit frequency of {listing(dict.fromkeys(no_hit_frequency))} was not counted."
