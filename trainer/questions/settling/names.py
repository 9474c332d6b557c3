"""Finds the names of a seat's bets in what a trainee typed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from rules.basics.currency import Currency
from rules.basics.errors import InputError
from rules.basics.typing_habits import plain_letters, with_digits
from rules.model.bets import Bet
from rules.model.vocabulary import Call, Named, Vocabulary
from rules.referee.settlement import Settlement
from trainer.questions.answers import is_call
from trainer.questions.settling.entries import Entry
from trainer.questions.settling.results import is_a_result_word

# Stands for every bet of the seat that has not been named.
THE_REST = "the rest"

_WORDS_FOR_THE_REST = ("all", "all bets", "both", "everything", "rest", "others")
_ORDINALS = ("first", "second", "third", "fourth")
_FEWEST_LETTERS = 3
_BETWEEN_WORDS = re.compile(r"[\s_/-]+")


def plain(text: str) -> str:
    """A text as it is searched. Full-width digits and stops become the ordinary ones."""
    return plain_letters(text)


class Names:
    """Every way to name the bets of one seat, and the game's other bets."""

    def __init__(self, dealt: Settlement, entries: Sequence[Entry]) -> None:
        self._game = dealt.game
        # Each of these overrules those before it.
        meanings = dict.fromkeys(_WORDS_FOR_THE_REST, THE_REST)
        meanings |= _without_doubt({entry.name: _short_forms(entry) for entry in entries})
        words = dealt.game.procedure.words
        meanings |= _without_doubt({entry.name: _other_names(entry, words) for entry in entries})
        if dealt.game.turn and len(dealt.by_hand) == 1:
            meanings |= dict.fromkeys(("hand", "hand 1"), dealt.game.turn.bet)
        for bet in dealt.game.bets.values():
            meanings |= dict.fromkeys(_spellings(bet), bet.name)
        meanings |= _without_doubt({entry.name: _kind_alone(entry) for entry in entries})
        for entry in entries:
            meanings |= dict.fromkeys(_full_forms(entry), entry.name)
        longest_first = sorted(meanings, key=len, reverse=True)
        self._meanings = [meanings[spelling] for spelling in longest_first]
        currency = dealt.game.currency
        choices = "|".join(f"({_pattern(spelling, currency)})" for spelling in longest_first)
        self._pattern = re.compile(choices)

    def begin(self, words: str) -> bool:
        """Whether some words begin with a name."""
        return self._pattern.match(words) is not None

    def blanked_out(self, clause: str) -> str:
        """A clause with an underscore for each letter of a name, as the 2 of "hand 2" is."""
        if self._before_a_colon(clause):
            written, colon, rest = clause.partition(":")
            return "_" * len(written) + colon + self.blanked_out(rest)
        return self._pattern.sub(lambda name: "_" * len(name[0]), clause)

    def split(self, clause: str) -> tuple[list[str], list[str]]:
        """The bets that a clause names, and the words before, between and after them."""
        written, _, result = clause.partition(":")
        # After a colon, "tie" is what became of a bet, and not the name of another.
        if is_call(result, self._game.procedure.words, Call.PUSH, Call.TIE, Call.LOSE):
            names, words = self.split(f"{written}:")
            if names:
                return names, [*words[:-1], words[-1] + result]
        if whole := self._before_a_colon(clause):
            name, rest = whole
            names, words = self.split(rest)
            return [name, *names], ["", *words]
        names, words = [], []
        start = 0
        for match in self._pattern.finditer(clause):
            assert match.lastindex
            names.append(self._meanings[match.lastindex - 1])
            words.append(clause[start : match.start()])
            start = match.end()
        return names, [*words, clause[start:]]

    def _before_a_colon(self, clause: str) -> tuple[str, str] | None:
        """A bet on numbers, written in any way that the game reads, and what follows its colon."""
        written, colon, rest = clause.partition(":")
        if colon and self._game.device and not self._pattern.fullmatch(written.strip()):
            with suppress(InputError):
                return self._game.bet(written).name, rest
        return None


@lru_cache(maxsize=1024)
def _words(name: str) -> str:
    return _BETWEEN_WORDS.sub(" ", plain(name)).strip()


def _spellings(bet: Bet) -> list[str]:
    return [words for spelling in bet.spellings if (words := _words(spelling))]


def _full_forms(entry: Entry) -> Iterator[str]:
    if entry.hand is not None:
        number = entry.hand + 1
        yield from (entry.name, f"h {number}", f"{_words(entry.bet.label)} {entry.name}")
        if entry.hand < len(_ORDINALS):
            yield f"{_ORDINALS[entry.hand]} hand"
    elif entry.bet.spot and entry.name != entry.bet.kind:
        numbers = _words(entry.bet.spot.name)
        for kind in _kind_alone(entry):
            yield f"{kind} {numbers}"
    elif entry.is_envy:
        yield from (entry.name, f"{entry.name} bonus")
    else:
        yield from _spellings(entry.bet)


def _kind_alone(entry: Entry) -> list[str]:
    """The names of a bet on numbers, without them."""
    if entry.bet.spot is None:
        return []
    numbers = f" {_words(entry.bet.spot.name)}"
    return [spelling.removesuffix(numbers) for spelling in _spellings(entry.bet)]


def _short_forms(entry: Entry) -> list[str]:
    """Initials, single words and first letters, as "pp", "bonus", "ins" and "prog" are."""
    if entry.hand is not None:
        return []
    return list(_shortenings(*(_kind_alone(entry) or _spellings(entry.bet))))


@lru_cache(maxsize=256)
def _shortenings(*spellings: str) -> tuple[str, ...]:
    forms = []
    for spelling in spellings:
        words = spelling.split()
        forms += [word for word in words if word.isalpha()]
        if all(word.isalpha() for word in words):
            forms.append("".join(word[0] for word in words))
        if spelling.isalpha():
            forms += [spelling[:length] for length in range(_FEWEST_LETTERS, len(spelling))]
    return tuple(form for form in forms if not is_a_result_word(form))


def _other_names(entry: Entry, vocabulary: Vocabulary) -> list[str]:
    """The house's words for a bet, and the start of a name with a number in it: "6 card"."""
    if entry.hand is not None:
        return []
    forms = [_words(word) for word in vocabulary.other_names(Named.BET, entry.bet.kind)]
    if entry.bet.spot:
        return [*forms, *(f"{form} {_words(entry.bet.spot.name)}" for form in forms)]
    for spelling in _spellings(entry.bet):
        for words in (spelling.split(), with_digits(spelling).split()):
            forms += [" ".join(words[:length]) for length in range(2, len(words) + 1)]
    return forms


def _without_doubt(forms: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """The meaning of each form that only one name has."""
    owners: dict[str, set[str]] = {}
    for name, spellings in forms.items():
        for spelling in spellings:
            owners.setdefault(spelling, set()).add(name)
    return {spelling: min(names) for spelling, names in owners.items() if len(names) == 1}


@lru_cache(maxsize=1024)
def _pattern(spelling: str, currency: Currency) -> str:
    """Matches a name however its words are joined, but never a part of a word or of an amount."""
    first, *others = spelling.split()
    pattern = re.escape(first)
    for before, word in zip([first, *others], others, strict=False):
        joins_numbers = before[-1].isdigit() and word[0].isdigit()
        pattern += "[ _/-]+" if joins_numbers else "[ _/-]*"
        pattern += re.escape(word)
    if spelling in currency.minor_marks:
        pattern = f"(?<![0-9]){pattern}"  # The p of 75p is not the Play.
    if spelling[0].isdigit():
        pattern = f"(?<![0-9.,]){pattern}"
    elif _is_written_with_spaces(spelling[0]):
        pattern = rf"(?<![^\W\d]){pattern}"
    if spelling[-1].isdigit():
        pattern += "(?![0-9]|[.,][0-9])"
    elif _is_written_with_spaces(spelling[-1]):
        pattern += r"(?![^\W\d]|\$)"
    return pattern


def _is_written_with_spaces(letter: str) -> bool:
    """False for Chinese and the like, in which a name may run straight on into the next word."""
    return unicodedata.east_asian_width(letter) != "W"
