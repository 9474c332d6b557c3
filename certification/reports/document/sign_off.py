"""The sign-off: what the signatures vouch for, and what they do not."""

from collections.abc import Iterator

from certification.certify import Certification
from certification.checks.verdict import Verdict
from certification.reports.scope import scope_rows
from documents.blocks import Block, Heading, Paragraph, sign_off_block

_NOT_COVERED = "Equipment, shuffling, software and the conduct of the game."


def sign_off(certification: Certification, *, has_appendix: bool) -> Iterator[Block]:
    subject = "This report, with its appendix," if has_appendix else "This report"
    named = "the fingerprint on its first page"
    if certification.versions:
        named = "the fingerprints that it lists"
    sentences = [
        f"{subject} covers the mathematics of the rules that have {named}, and of no others.",
        f"Its verdict is {certification.verdict.upper()}.",
        *certification.judgement.reasons_for(Verdict.PARTIAL),
        "It is signed only if signed below.",
    ]
    blocks: list[Block] = [
        Heading("Sign-off"),
        Paragraph(" ".join(sentences)),
    ]
    for label, text in [*scope_rows(certification), ("Not covered", _NOT_COVERED)]:
        blocks.append(Paragraph(f"{label}: {text}"))
    yield sign_off_block(blocks, ["Analyst", "Approver"])
