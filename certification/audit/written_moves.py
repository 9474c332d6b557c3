"""Reads a cell of moves as people write it: "split, hit, stand", "H H S" or "dbl for $15"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.basics.words import slug, tidy
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import DECLINE

# A comma between digits belongs to an amount, as in "double 7,50".
_BETWEEN_MOVES = re.compile(r"(?<!\d),|,(?!\d)|[;/|+\n]|-*>|→|\b(?:and|then)\b")
_BETWEEN_WORDS = re.compile(r"[\s()]+|(?<=[a-z])[-.:]+(?![0-9])|(?<=[a-z])(?=[0-9$€£])")
_AMOUNT = re.compile(r"[-+$€£.]*[0-9].*|[$€£]")
# In the longest name of a choice, such as "free double down".
_MOST_WORDS = 4
_CELLS_KEPT = 1 << 12


@lru_cache(maxsize=_CELLS_KEPT)
def moves_written(game: Game, text: str) -> Sequence[str]:
    """Each choice in a cell, as the referee takes it. What is not known is left for it to name."""
    choices = []
    for piece in _BETWEEN_MOVES.split(tidy(text.replace("\n", ";"))):
        words = [word for word in _BETWEEN_WORDS.split(piece) if word not in ("", "-")]
        choices += _choices_among(words, _spellings(game))
    return choices


def _choices_among(words: list[str], spellings: dict[str, str]) -> list[str]:
    choices: list[str] = []
    while words:
        length = _words_in_first_choice(words, spellings)
        if not length:
            return [*choices, " ".join(words)]
        choice = [spellings[slug(" ".join(words[:length]))]]
        words = words[length:]
        while words and (words[0] == "for" or _AMOUNT.fullmatch(words[0])):
            choice.append(words.pop(0))
        choices.append(" ".join(choice))
    return choices


def _words_in_first_choice(words: Sequence[str], spellings: dict[str, str]) -> int:
    """The most words at the start that name a choice, or 0 if none do."""
    for length in range(min(_MOST_WORDS, len(words)), 0, -1):
        if slug(" ".join(words[:length])) in spellings:
            return length
    return 0


@lru_cache(maxsize=4)
def _spellings(game: Game) -> dict[str, str]:
    """The choice that each slug stands for. The game's own words come before any short form."""
    assert game.turn
    own_words = {word: word for word in game.turn.moves}
    meanings: dict[str, set[str]] = {}
    for word, move in game.turn.moves.items():
        for spelling in [*_beginnings(word), *_trade_words(move)]:
            meanings.setdefault(spelling, set()).add(word)
    for offer in game.offers:
        own_words |= {offer.word: offer.word, DECLINE: DECLINE}
        for name in game.bets[offer.bet].spellings:
            meanings.setdefault(name, set()).add(offer.word)
            meanings.setdefault(f"no-{name}", set()).add(DECLINE)
        for spelling in [*_beginnings(offer.word), "even-money"]:
            meanings.setdefault(spelling, set()).add(offer.word)
    spellings = {short: words.pop() for short, words in meanings.items() if len(words) == 1}
    if stand := game.turn.stand:
        # Charts keep this letter for standing, though other moves begin with it.
        spellings[stand.word[0]] = stand.word
    spellings |= {slug(spelling): word for spelling, word in own_words.items()}
    for spelling, word in list(spellings.items()):
        if word in game.turn.moves and game.turn.moves[word].free_when:
            spellings.setdefault(f"free-{spelling}", game.turn.moves[word].free_form.name)
    return spellings


def _beginnings(word: str) -> list[str]:
    return [slug(word[:length]) for length in range(1, len(word))]


def _trade_words(move: Move) -> list[str]:
    """What else players and charts call a move that does what this one does."""
    if move.splits:
        return ["p"]
    if move.gives_up:
        return ["r", "rescue"]
    if move.adds:
        return ["dbl", "dd", "double-down"]
    if move.takes_a_card:
        return ["draw", "twist"]
    return ["stay", "stick"]
