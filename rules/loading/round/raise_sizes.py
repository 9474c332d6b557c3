"""The sizes of a raise, and the names that they give to its choices."""

import re
from collections.abc import Iterator

from rules.basics.errors import InputError
from rules.basics.numbers import parse_whole
from rules.basics.words import quoted, tidy
from rules.syntax.nodes import MappingNode

MOST_TIMES, MOST_SIZES = 1000, 10


def choice_names(root: MappingNode) -> Iterator[str]:
    for choices in _decisions(root):
        for word in choices.entries:
            yield word
            yield from sized_names(root, word, choices.mapping(word))


def sized_names(root: MappingNode, word: str, node: MappingNode) -> dict[str, int]:
    """A word that has several sizes in the round is a choice for each, named as "raise 2x"."""
    everywhere = (each.mapping(word) for each in _decisions(root) if word in each.entries)
    several = "bet" in node and len({size for each in everywhere for size in _sizes(each)}) > 1
    return {f"{word} {size}x" if several else word: size for size in _sizes(node)}


def _decisions(root: MappingNode) -> list[MappingNode]:
    return [step.mapping("decide") for step in root.mappings("round")]


def _sizes(node: MappingNode) -> list[int]:
    sizes = sorted({n for item in node.scalars("times") for n in item.read(parse_sizes)}) or [1]
    if len(sizes) > MOST_SIZES:
        raise node.key("times").error(f"A bet may have {MOST_SIZES} sizes at most.")
    return sizes


def parse_sizes(text: str) -> list[int]:
    """
    >>> parse_sizes("2"), parse_sizes("1 to 3"), parse_sizes("3x or 4x")
    ([2], [1, 2, 3], [3, 4])
    """
    sizes: list[int] = []
    for piece in re.split(
        r", ?(?![0-9]{3})(?:or )?| or ", re.sub(r"(?<=[0-9]) ?[x×]", "", tidy(text))
    ):
        ends = [parse_whole(end, 1, MOST_TIMES) for end in re.split(r"(?<=.) ?(?:to|-) ?", piece)]
        if ends != sorted(ends) or len(ends) > 2:
            raise InputError(f'{quoted(text)} is not a range of sizes, such as "1 to 3".')
        sizes += range(ends[0], ends[-1] + 1)
    return sizes
