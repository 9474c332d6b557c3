"""A verdict in the terminal."""

from certification.checks.verdict import Judgement
from certification.reports.banner import banner
from pitbook.cli.views.output import paragraph
from rules.basics.errors import printable


def print_verdict(judgement: Judgement) -> None:
    box = banner(judgement)
    paragraph(printable(f"{box.word}: {box.text}"))
    for warning in judgement.warnings:
        paragraph(f"- {printable(warning)}", indent="  ", hanging="  ")
