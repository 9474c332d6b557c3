"""The moves and offers that a game's files describe, but that its options leave out."""

from rules.basics.words import slug
from rules.model.steps import EVEN_MONEY
from rules.syntax.nodes import MappingNode


def choices_switched_off(described: MappingNode, kept: MappingNode) -> dict[str, str]:
    """The word of each such choice, by the slug of each name that it has.

    `described` is the merged files before the options are applied, and `kept` the same afterwards.
    """
    words = _words_by_name(described)
    offered = _words_by_name(kept)
    return {name: word for name, word in words.items() if name not in offered}


def _words_by_name(root: MappingNode) -> dict[str, str]:
    words = {}
    for word, (_, move) in root.mapping("moves").entries.items():
        if isinstance(move, MappingNode):
            for name in (word, *move.texts("also-called")):
                words[slug(name)] = word
    for step in root.items("round"):
        if isinstance(step, MappingNode) and "offer" in step:
            word = step.read("choice", slug, step.read("offer", slug, ""))
            for name in (word, *step.texts("also-called")):
                words[slug(name)] = word
            if "even-money" in step:
                words[slug(EVEN_MONEY)] = word
    return words
