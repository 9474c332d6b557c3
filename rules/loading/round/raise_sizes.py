"""The sizes of a raise, and the names that they give to its choices."""

import re
from collections.abc import Iterator

from rules.basics.errors import InputError
from rules.basics.numbers import parse_whole
from rules.basics.words import quoted, tidy
from rules.syntax.nodes import MappingNode

MOST_TIMES = 1000
MOST_SIZES = 10

# The x of "3x".
_TIMES_SIGN = re.compile(r"(?<=[0-9]) ?[x×]")
# "or", or a comma that is not the one in "1,000".
_BETWEEN_ITEMS = re.compile(r", ?(?![0-9]{3})(?:or )?| or ")
_BETWEEN_ENDS = re.compile(r"(?<=.) ?(?:to|-) ?")


def choice_names(root: MappingNode) -> Iterator[str]:
    """Every name by which a condition can ask about a choice, with its size and without."""
    for decision in _decisions(root):
        for word in decision.entries:
            yield word
            yield from sized_names(root, word, decision.mapping(word))


def sized_names(root: MappingNode, word: str, choice: MappingNode) -> dict[str, int]:
    """The choices that one line of a decision makes, each with its size.

    A word that has several sizes anywhere in the round is named with its size, as "raise 2x".
    """
    if "bet" in choice and len(_sizes_in_round(root, word)) > 1:
        return {f"{word} {size}x": size for size in _sizes(choice)}
    return {word: _sizes(choice)[-1]}


def parse_sizes(text: str) -> list[int]:
    """The multiples of the opening bet that a text allows.

    >>> parse_sizes("2"), parse_sizes("1 to 3"), parse_sizes("3x or 4x")
    ([2], [1, 2, 3], [3, 4])
    """
    sizes: list[int] = []
    without_signs = _TIMES_SIGN.sub("", tidy(text))
    for item in _BETWEEN_ITEMS.split(without_signs):
        ends = [parse_whole(end, 1, MOST_TIMES) for end in _BETWEEN_ENDS.split(item)]
        if len(ends) > 2 or ends[0] > ends[-1]:
            raise InputError(f'{quoted(text)} is not a range of sizes, such as "1 to 3".')
        sizes += range(ends[0], ends[-1] + 1)
    return sizes


def _decisions(root: MappingNode) -> list[MappingNode]:
    """The choices of each step. A step that is not a decision has none."""
    return [step.mapping("decide") for step in root.mappings("round")]


def _sizes_in_round(root: MappingNode, word: str) -> set[int]:
    sizes: set[int] = set()
    for decision in _decisions(root):
        if word in decision.entries:
            sizes.update(_sizes(decision.mapping(word)))
    return sizes


def _sizes(choice: MappingNode) -> list[int]:
    """The sizes of one choice, the smallest first. Without `times`, the only size is 1."""
    sizes: set[int] = set()
    for item in choice.scalars("times"):
        sizes.update(item.read(parse_sizes))
    if not sizes:
        return [1]
    if len(sizes) > MOST_SIZES:
        raise choice.key("times").error(f"A bet may have {MOST_SIZES} sizes at most.")
    return sorted(sizes)
