"""The report's statement of the rules, and of each paytable."""

from collections.abc import Iterator

from documents.blocks import Block, Bullets, Heading, Paragraph, Table
from rules.model.bets import Lookup
from rules.model.game import Game
from rules.model.versions import lettered_in
from rules.wording.bets.rows import printed_rows
from rules.wording.paytable_titles import paytable_title
from rules.wording.sections import Section, rules_in_words

# More sections than these are set as rows of a table, which take far less room.
_MOST_HEADED_SECTIONS = 12
# About six lines. A longer section is set as a list.
_MOST_LETTERS_OF_A_PARAGRAPH = 600


def rules_section(game: Game) -> Iterator[Block]:
    yield Heading("The rules")
    sections = rules_in_words(game)
    if len(sections) > _MOST_HEADED_SECTIONS and not any(one.is_list for one in sections):
        yield Table([], [[one.title, " ".join(one.sentences)] for one in sections], "ll")
    else:
        for section in sections:
            yield from _headed(section)
    for name, lookup in game.paytables.items():
        if not _is_given_elsewhere(game, name, lookup):
            rows = printed_rows(game, game.bet_paid_by(name), lookup)
            yield Table([f"The {paytable_title(game, name)} paytable", "Pays"], rows, "lr")


def _headed(section: Section) -> Iterator[Block]:
    yield Heading(section.title, minor=True)
    text = " ".join(section.sentences)
    if section.is_list:
        yield from map(Paragraph, section.sentences)
    elif len(text) > _MOST_LETTERS_OF_A_PARAGRAPH:
        yield Bullets(section.sentences)
    else:
        yield Paragraph(text)


def _is_given_elsewhere(game: Game, name: str, lookup: Lookup) -> bool:
    """Letters are set out side by side, and a lasting bet's rules give its pays by number."""
    is_in_the_words = game.bet_paid_by(name).lasting is not None and bool(lookup.by)
    return name in lettered_in(game) or is_in_the_words
