"""Matches a stored key to a game's keys by its structure, whatever labels it holds."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from rules.keys.key import Key, Mention
from rules.model.game import Game
from trainer.records.relabelling.labellings import Label, Labelling, Owner, unshared

# The fixed words of a key, in the pieces that its labels cut them into.
_FixedWords: TypeAlias = tuple[str, ...]

# Where a stable key puts a condition otherwise than a labelled one: see `rules.keys.conditions`.
_STABLE_PHRASINGS = {
    r" (has|does not have) an? ": r" \1 ",
    r"not \(([\w-]+) drew\)": r"\1 stood",
    r"not \(([\w-]+) qualifies\)": r"\1 does not qualify",
    r"not \(([\w-]+) is bet\)": r"\1 is not bet",
    # An "and" or an "or" may start a second condition, which the verb would not deny.
    r"not \(([\w-]+) has ((?:(?! and | or (?!better))[^()])+)\)": r"\1 does not have \2",
}


class Reading(NamedTuple):
    """One key that a stored key might be.

    "Bonus: flush" can be read as "pair-plus: flush", if the label Bonus stood for pair-plus.
    """

    stable: str
    # What each of the stored key's labels must have stood for.
    labelling: Labelling

    def agrees_with(self, known: Labelling) -> bool:
        """Whether it gives no label a meaning other than the known one."""
        return all(known.get(label, name) == name for label, name in self.labelling.items())


def agreeing(readings: Iterable[Reading], known: Labelling) -> list[Reading]:
    return [reading for reading in readings if reading.agrees_with(known)]


class KeyReader:
    """Finds the readings of stored keys among some of a game's own."""

    def __init__(self, game: Game, keys: Iterable[Key]) -> None:
        self._bets = {Mention(bet.name, bet.label) for bet in game.bets.values()}
        self._keys_by_fixed_words: dict[_FixedWords, list[Key]] = {}
        for key in keys:
            self._keys_by_fixed_words.setdefault(_fixed_words_of(key), []).append(key)

    def readings(self, stored: str) -> list[Reading]:
        """The keys that differ from a stored key only in their labels.

        "Bonus earned, Ante: tie" could be the tie of a bet that was labelled "Bonus earned, Ante".
        So only the readings that put the fewest letters down to labels are given.
        """
        by_letters_in_labels: dict[int, list[Reading]] = {}
        for fixed_words, keys in self._keys_by_fixed_words.items():
            labels = _labels_within(fixed_words, stored)
            if labels is None:
                continue
            letters = len("".join(labels))
            for key in keys:
                if reading := self._reading(key, labels):
                    by_letters_in_labels.setdefault(letters, []).append(reading)
        if not by_letters_in_labels:
            return []
        return by_letters_in_labels[min(by_letters_in_labels)]

    def _reading(self, key: Key, labels: Iterable[str]) -> Reading | None:
        """A key read with these labels in turn. None if a bet or hand would have had two."""
        mentions = [part for part in key.parts if isinstance(part, Mention)]
        label_of: dict[Mention, str] = {}
        pairs = []
        for mention, text in zip(mentions, labels, strict=True):
            if label_of.setdefault(mention, text) != text:
                return None
            owner = Owner.BET if mention in self._bets else Owner.HAND
            pairs.append((Label(owner, text), mention.name))
        return Reading(key.stable, unshared(pairs))


def _fixed_words_of(key: Key) -> _FixedWords:
    fixed_words = [""]
    for part in key.parts:
        if isinstance(part, Mention):
            fixed_words.append("")
        else:
            fixed_words[-1] += part
    return tuple(fixed_words)


def _labels_within(fixed_words: _FixedWords, stored: str) -> tuple[str, ...] | None:
    """What a stored key has in the gaps between some fixed words, or None if it lacks them."""
    # Most keys fail this test, which is far quicker than the next.
    if not stored.endswith(fixed_words[-1]):
        return None
    match = re.fullmatch("(.+?)".join(map(re.escape, fixed_words)), stored, re.DOTALL)
    return match.groups() if match else None


def respelled(stored: str, known: Labelling) -> str:
    """A stored topic in the stable spelling, as far as its labels are known.

    This is for a topic that the game does not have now, so that there is no key to match it to.
    It finds labels by the frozen words that stand beside them in a topic's key.
    """
    bets = _names_by_label(known, Owner.BET)
    hands = _names_by_label(known, Owner.HAND)
    stored = _replaced(stored, r"(?:^|(?<= earned, ))({})(?=: | earned, )", bets)
    before_a_verb = r"(?<=[ (])(?:{0})(?= (?:has|does not have|beats|ties) )"
    after_a_verb = r"(?:(?<= beats )|(?<= ties ))(?:{0})(?![\w-])"
    return rephrased(_replaced(stored, f"({before_a_verb}|{after_a_verb})", hands))


def rephrased(stored: str) -> str:
    """A stored key with its conditions put as a stable key puts them."""
    for pattern, replacement in _STABLE_PHRASINGS.items():
        stored = re.sub(pattern, replacement, stored)
    return stored


def _names_by_label(labelling: Labelling, owner: Owner) -> dict[str, str]:
    return {label.text: name for label, name in labelling.items() if label.owner is owner}


def _replaced(text: str, pattern: str, names: dict[str, str]) -> str:
    """Replaces labels by names. `pattern` has braces where any of the labels may stand."""
    if not names:
        return text
    longest_first = sorted(names, key=len, reverse=True)
    any_label = "|".join(map(re.escape, longest_first))
    return re.sub(pattern.format(any_label), lambda match: names[match[1]], text)
