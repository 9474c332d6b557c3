"""The certification report: one document, whatever it is rendered as."""

from collections.abc import Iterator
from dataclasses import replace

from certification.certify import Certification
from certification.reports import verdicts
from certification.reports.caps import cap_blocks
from certification.reports.document import bets, many_bets
from certification.reports.document.assumptions import assumptions_section
from certification.reports.document.examples import rounds
from certification.reports.document.front_page import front_page, further_reasons
from certification.reports.document.rules import rules_section
from certification.reports.document.sign_off import sign_off
from certification.reports.particulars import Particulars
from certification.reports.side_by_side import fingerprints, side_by_side
from documents.blocks import Block, Document, Heading, Table, Together, contents_of
from rules.model.versions import standing_letters
from rules.wording.lettered import letters_title, titled_letters

_FEWEST_SECTIONS_LISTED = 8
_MOST_ROWS_AT_FULL_SIZE = 12


def report(certification: Certification, particulars: Particulars) -> Document:
    blocks = list(front_page(certification, particulars))
    body = list(_body(certification, particulars))
    contents = contents_of(body)
    if len(contents.titles) >= _FEWEST_SECTIONS_LISTED:
        blocks += [Heading("Contents"), contents]
    blocks += body
    return Document(
        title=certification.game.name,
        subtitle="Mathematical certification report",
        footer=particulars.footer(certification.fingerprint),
        blocks=list(map(_dense_if_long, blocks)),
    )


def _dense_if_long(block: Block) -> Block:
    if isinstance(block, Table) and len(block.rows) > _MOST_ROWS_AT_FULL_SIZE:
        return replace(block, dense=True)
    if isinstance(block, Together):
        return replace(block, blocks=list(map(_dense_if_long, block.blocks)))
    return block


def _body(certification: Certification, particulars: Particulars) -> Iterator[Block]:
    in_columns = many_bets.is_suited_to(certification)
    yield from further_reasons(certification)
    yield from side_by_side(certification)
    yield from fingerprints(certification)
    yield from rules_section(certification.game)
    yield from _worked_examples(certification)
    yield from assumptions_section(certification.game)
    if in_columns:
        yield from many_bets.sections(certification)
        appendix = list(many_bets.appendix(certification))
    else:
        yield from bets.sections(certification, particulars.letterhead.accent)
        appendix = list(bets.appendix(certification))
    yield from cap_blocks(certification)
    yield from verdicts.checks(certification)
    yield from sign_off(certification, has_appendix=bool(appendix))
    yield from appendix


def _worked_examples(certification: Certification) -> Iterator[Block]:
    game = certification.game
    if game.has_runs:
        from certification.reports.document.examples import runs

        blocks = list(runs.worked_examples(certification))
    else:
        blocks = list(rounds.worked_examples(certification.plain))
    if blocks and game.lettering:
        letters = letters_title(titled_letters(game, standing_letters(game).items()))
        blocks[0] = Heading(f"Worked examples, with {letters}")
    yield from blocks
