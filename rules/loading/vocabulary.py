"""The `words` of the `procedure` section. Each file adds to the words of those that it extends."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from rules.basics.errors import Faults
from rules.basics.typing_habits import loose_spelling, plain_typing
from rules.basics.words import quoted, slug, unknown
from rules.model.game import Game
from rules.model.own_names import own_names
from rules.model.vocabulary import Call, Named, Vocabulary
from rules.syntax.nodes import MappingNode, ScalarNode

# A call, or one thing of a kind by the slug of its name.
_Meaning: TypeAlias = Call | tuple[Named, str]

# What a trainee types to steer a drill.
_COMMANDS = ("?", "q", "quit", "exit", "show")
_MOST_LETTERS = 40
_AN_AMOUNT = re.compile(r"[\W0-9_]*")
_ONE_OF_A_KIND = {Named.SIDE: "a side", Named.BET: "a bet", Named.HAND: "a class of hand"}

_AGREEING = (Call.YES, Call.DRAW, Call.QUALIFIES)
_DENYING = (Call.NO, Call.STAND, Call.DOES_NOT_QUALIFY)
# Calls that are different answers to one question. No word can serve both sides of a pair.
_OPPOSED: list[tuple[Collection[Call], Collection[Call]]] = [
    ([Call.WIN], [Call.LOSE]),
    ([Call.WIN, Call.LOSE], [Call.PUSH, Call.TIE]),
    (_AGREEING, _DENYING),
]
# The calls that can be given in place of naming a thing.
_IN_PLACE_OF = {
    Named.SIDE: (Call.TIE, Call.PUSH, Call.STAND, Call.NONE),
    Named.BET: (Call.NONE,),
    Named.HAND: (),
}


class _Word(NamedTuple):
    """One word of a file, with what it stands for."""

    meaning: _Meaning
    node: ScalarNode


def build_vocabulary(common: MappingNode, files: Sequence[MappingNode] = ()) -> Vocabulary:
    """The usual words of `common`, with those that some files add."""
    calls: dict[Call, tuple[str, ...]] = {}
    names: dict[tuple[Named, str], tuple[str, ...]] = {}
    for meaning, node in [*_words_in([common]), *_words_in(files)]:
        if isinstance(meaning, Call):
            calls[meaning] = (*calls.get(meaning, ()), node.text)
        else:
            names[meaning] = (*names.get(meaning, ()), node.text)
    return Vocabulary(calls, names)


def _words_in(files: Sequence[MappingNode]) -> list[_Word]:
    """The words of some files in order, without any that a later file has removed."""
    words: list[_Word] = []
    for file in files:
        for meaning in {word.meaning for word in words}:
            if _removes(file, meaning):
                words = [word for word in words if word.meaning != meaning]
        section = _inside(file, "procedure", "words")
        for call in Call:
            words += _listed(call, section, call.value)
        for kind in Named:
            of_the_kind = _inside(section, kind.value)
            for name in of_the_kind.entries:
                words += _listed((kind, name), of_the_kind, name)
    return words


def _listed(meaning: _Meaning, section: MappingNode, key: str) -> list[_Word]:
    if _is_removed(section, key):
        return []
    return [_Word(meaning, node) for node in section.scalars(key)]


def _inside(section: MappingNode, *keys: str) -> MappingNode:
    """The section at the end of some keys. One that is removed is empty."""
    for key in keys:
        if _is_removed(section, key):
            return MappingNode(section.location, {})
        section = section.mapping(key)
    return section


def _is_removed(section: MappingNode, key: str) -> bool:
    node = section.get(key)
    return isinstance(node, ScalarNode) and node.says("removed")


def _removes(file: MappingNode, meaning: _Meaning) -> bool:
    path = [meaning] if isinstance(meaning, Call) else meaning
    section = file
    for key in ("procedure", "words", *path[:-1]):
        if _is_removed(section, key):
            return True
        section = section.mapping(key)
    return _is_removed(section, path[-1])


def check_words(
    game: Game,
    common: MappingNode,
    files: Sequence[MappingNode],
    removed_bets: Collection[str],
    faults: Faults,
) -> None:
    """Reports words for a thing that the game lacks, and any word that would have two meanings.

    A usual word is never at fault: where it is also one of the game's own names, that name wins.
    """
    added = _words_in(files)
    if not added:
        return
    known = {kind: own_names(game, kind) for kind in Named}
    _check_names(known, files, removed_bets, faults)
    taken: list[tuple[_Meaning, str]] = []
    for kind, things in known.items():
        for name, spellings in things.items():
            taken += [((kind, slug(name)), spelling) for spelling in spellings]
    in_the_game = {*Call, *(meaning for meaning, _ in taken)}
    for meaning, node in _words_in([common]):
        if meaning in in_the_game:
            taken.append((meaning, node.text))
    for word in added:
        if word.meaning not in in_the_game:
            continue
        if problem := next(_problems(word, taken), None):
            faults.add(word.node.error(f"{quoted(word.node.text)} {problem}"))
        taken.append((word.meaning, word.node.text))


def _check_names(
    known: dict[Named, dict[str, list[str]]],
    files: Sequence[MappingNode],
    removed_bets: Collection[str],
    faults: Faults,
) -> None:
    for file in files:
        for kind, things in known.items():
            section = _inside(file, "procedure", "words", kind.value)
            for name, entry in section.entries.items():
                # A variant may have done away with what its parent had words for.
                is_gone = name in removed_bets if kind is Named.BET else file is not files[-1]
                if name not in map(slug, things) and not is_gone:
                    what = f"{_ONE_OF_A_KIND[kind]} in this game"
                    faults.add(entry.key.error(unknown(entry.key.text, what, things)))


def _problems(word: _Word, taken: Sequence[tuple[_Meaning, str]]) -> Iterator[str]:
    """Each reason why a word cannot be added, worded to follow the word."""
    text = word.node.text
    if len(text) > _MOST_LETTERS:
        yield f"is too long. A word may have {_MOST_LETTERS} letters at most."
    spelling = loose_spelling(text)
    if spelling in _COMMANDS:
        yield "already steers a drill, so it cannot be an answer."
    if not spelling or _AN_AMOUNT.fullmatch(plain_typing(text)):
        yield "needs a letter, or it could be taken for an amount."
    for meaning, other in taken:
        if loose_spelling(other) == spelling and _are_rivals(word.meaning, meaning):
            yield (
                f"would have two meanings: {_in_words(word.meaning)} and {_in_words(meaning)}. "
                "Choose another word."
            )


def _are_rivals(one: _Meaning, other: _Meaning) -> bool:
    """Whether two meanings are different answers to some one question."""
    if isinstance(one, Call) and isinstance(other, Call):
        return any(
            (one in these and other in those) or (other in these and one in those)
            for these, those in _OPPOSED
        )
    if isinstance(one, Call):
        return _are_rivals(other, one)
    if isinstance(other, Call):
        return other in _IN_PLACE_OF[one[0]]
    return one[0] is other[0] and one != other


def _in_words(meaning: _Meaning) -> str:
    if isinstance(meaning, Call):
        return f'"{meaning}"'
    kind, name = meaning
    return f'"{name}" ({_ONE_OF_A_KIND[kind]})'
