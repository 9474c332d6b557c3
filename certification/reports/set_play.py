"""A house way beside best play: how often each line applies, and what leaving it gains."""

from collections.abc import Iterator

from certification.analysis.set_strategy import SetStrategy
from documents.blocks import Block, Heading, Paragraph, Table
from rules.basics.numbers import percent

TITLE = "The house way, line by line"


def house_way_blocks(strategy: SetStrategy) -> Iterator[Block]:
    yield Heading(TITLE, minor=True)
    yield house_way_table(strategy)
    yield Paragraph(house_way_note(strategy), small=True)


def house_way_table(strategy: SetStrategy) -> Table:
    setting = strategy.game.setting
    assert setting
    rows = []
    for line, share in zip(setting.house_way, strategy.solution.lines, strict=True):
        rows.append([line.name, percent(share.hands), percent(share.gain)])
    if strategy.has_a_choice:
        return Table(["Line", "Hands", "Best play gains"], rows, "lrr")
    return Table(["Line", "Hands"], [row[:2] for row in rows], "lr")


def house_way_note(strategy: SetStrategy) -> str:
    sentences = ["The dealer banks. A player who banks against several others is not counted."]
    if strategy.has_a_choice:
        gains = (
            "The gains are per bet, over all deals, so they add up to the gap between the house "
            "edge by the house way and that at best play."
        )
        sentences.insert(0, gains)
    return " ".join(sentences)
