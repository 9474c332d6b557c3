"""The report's first page: whose it is, the verdict with its reasons, and each bet's return."""

from collections.abc import Iterator
from dataclasses import replace

from certification.certify import Certification
from certification.checks.verdict import Verdict
from certification.reports.banner import banner
from certification.reports.document.returns import returns_section
from certification.reports.particulars import Particulars
from certification.reports.scope import scope_rows
from certification.reports.verdicts import failures
from documents.blocks import Block, Bullets, Heading, Paragraph, Table, VerdictBox
from rules.model.versions import standing_letters
from rules.wording.lettered import letters_title, titled_letters

FURTHER_REASONS = "Further reasons for the verdict"

# Reasons beyond these would push the returns off the page, and so come after them.
_MOST_REASONS = 5
_MOST_LETTERS_OF_REASONS = 600


def front_page(certification: Certification, particulars: Particulars) -> Iterator[Block]:
    yield Table([], [*particulars.facts(), ("Fingerprint", _fingerprint(certification))], "ll")
    yield _verdict(certification)
    first, further = _reasons(certification)
    if first:
        yield Bullets(first)
    if further:
        yield Paragraph(f'"{FURTHER_REASONS}" lists {len(further)} more.', small=True)
    yield Table([], scope_rows(certification), "ll")
    yield from returns_section(certification)


def further_reasons(certification: Certification) -> Iterator[Block]:
    _, further = _reasons(certification)
    if further:
        yield Heading(FURTHER_REASONS)
        yield Bullets(further)


def _fingerprint(certification: Certification) -> str:
    """Each letter has a fingerprint of its own, so it says whose this is."""
    game = certification.game
    if not game.lettering:
        return certification.fingerprint
    letters = letters_title(titled_letters(game, standing_letters(game).items()))
    return f"{certification.fingerprint}\nwith {letters}"


def _verdict(certification: Certification) -> VerdictBox:
    box = banner(certification.judgement)
    if certification.verdict is not Verdict.PASSED:
        return box
    return replace(box, text=f"{box.text} The review of the rules gave no warning.".strip())


def _reasons(certification: Certification) -> tuple[list[str], list[str]]:
    """Each failure and warning, the gravest first: those for the first page, and the rest."""
    reasons = [*failures(certification), *certification.judgement.printed_warnings]
    first = reasons[:_MOST_REASONS]
    while len(first) > 1 and len("".join(first)) > _MOST_LETTERS_OF_REASONS:
        first.pop()
    return first, reasons[len(first) :]
