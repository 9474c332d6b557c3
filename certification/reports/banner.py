"""A verdict in words, the same for the terminal, for every report and for `verify`."""

from certification.checks.verdict import Judgement, Verdict
from documents.blocks import Tone, VerdictBox
from rules.basics.words import counted

_TONES = {
    Verdict.FAILED: Tone.BAD,
    Verdict.PARTIAL: Tone.DOUBTFUL,
    Verdict.ATTENTION: Tone.DOUBTFUL,
    Verdict.PASSED: Tone.GOOD,
}


def banner(judgement: Judgement) -> VerdictBox:
    """The verdict and its reasons, the gravest first. The warnings are to be listed below it."""
    sentences = judgement.reasons_for(Verdict.FAILED) + judgement.reasons_for(Verdict.PARTIAL)
    if judgement.warnings:
        sentences.append(f"{counted(len(judgement.warnings), 'warning')}, below.")
    sentences += judgement.confirmed
    verdict = judgement.verdict
    return VerdictBox(verdict.upper(), " ".join(sentences), _TONES[verdict])
