"""The letters that stand for moves in a chart of totals, made from the moves' own names."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from rules.model.moves import Move
from rules.model.steps import Turn

_VOWELS = "AEIOU"
_FREE = "*"


class MoveCodes:
    """The codes of one turn: a capital for a cell's best move, and small letters for the next."""

    def __init__(self, turn: Turn) -> None:
        moves = sorted(turn.moves.values(), key=_first_pick_of_letters)
        self._letters: dict[str, str] = {}
        for move in moves:
            self._letters[move.word] = _letter_for(move.word, list(self._letters.values()))
        self._only_draws = next((move for move in moves if move.only_draws), None)

    def code(self, moves: Sequence[Move]) -> str:
        """A plain card is the usual thing to fall back on, and so goes without saying."""
        first, *others = _down_to_a_split(moves)
        code = self._letter(first)
        for move in others:
            if move != self._only_draws:
                code += self._letter(move).lower()
        return code

    def key(self, cells: Iterable[Sequence[Move]]) -> dict[str, str]:
        """What each code among these cells means."""
        meanings = {}
        for moves in sorted(map(_down_to_a_split, cells), key=self._place_in_the_key):
            meanings[self.code(moves)] = _meaning(moves)
        return meanings

    def _letter(self, move: Move) -> str:
        if move.is_free:
            return self._letters[move.word] + _FREE
        return self._letters[move.word]

    def _place_in_the_key(self, moves: Sequence[Move]) -> tuple[int, str, int]:
        return list(self._letters).index(moves[0].word), self.code(moves), len(moves)


def _first_pick_of_letters(move: Move) -> tuple[bool, bool, bool, bool, str]:
    """The plainest moves come first, and so keep their initials."""
    return move.gives_up, move.splits is not None, bool(move.adds), move.stands, move.word


def _letter_for(word: str, taken: Sequence[str]) -> str:
    """Its initial, or else the first of its consonants that is not taken.

    >>> _letter_for("split", ["S"]), _letter_for("surrender", ["S", "P"])
    ('P', 'R')
    """
    own = [letter for letter in word.upper() if letter in ascii_uppercase]
    consonants = [letter for letter in own if letter not in _VOWELS]
    for letter in (*own[:1], *consonants, *own, *ascii_uppercase):
        if letter not in taken:
            return letter
    return f"M{len(taken)}"


def _down_to_a_split(moves: Sequence[Move]) -> Sequence[Move]:
    """A chart does not say what a pair does once it can be split no more.

    A split as the second choice is worth saying only after giving up, which a house may not allow.
    """
    first = moves[0]
    for number, move in enumerate(moves, start=1):
        if move.splits and (move is first or first.gives_up):
            return moves[:number]
    return [move for move in moves if not move.splits]


def _meaning(moves: Sequence[Move]) -> str:
    first, *others = moves
    if not others:
        return first.name
    return f"{first.name} if allowed, or else {', or else '.join(move.name for move in others)}"
