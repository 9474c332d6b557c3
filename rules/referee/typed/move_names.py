"""Reads the words that people type for moves and offers: "Double Down", "insure 4", "H, H, S"."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.typed_money import read_positive
from rules.basics.words import quoted, slug, tidy, unknown
from rules.model.game import Game
from rules.model.steps import DECLINE, EVEN_MONEY
from rules.referee.moves import WrongMoveError

# A comma between two digits is part of an amount.
_BETWEEN_CHOICES = re.compile(r"[;/|→]|-*>|(?<![0-9]),|,(?![0-9])")
_AMOUNT = re.compile(r"(?:for )?(?P<amount>(?:[-+$€£¥￥(0-9.]|[a-z]{1,3} ?[$¥0-9]).*)")


class TypedMove(NamedTuple):
    """One choice as it was typed."""

    # The game's own word for it.
    word: str
    amount: Cents | None = None
    is_said_to_be_free: bool = False
    is_said_to_be_even_money: bool = False
    # Whether the game's options leave it out. It is then refused as soon as it is read.
    is_switched_off: bool = False


def read_moves(game: Game, texts: Iterable[str]) -> list[TypedMove]:
    """Every choice in some texts, each of which may hold several."""
    moves: list[TypedMove] = []
    for text in texts:
        moves += _moves_in_text(game, text)
    return moves


# A log says the same few things very many times.
@lru_cache(maxsize=1 << 10)
def _moves_in_text(game: Game, text: str) -> tuple[TypedMove, ...]:
    names = _names(game)
    moves = []
    for piece in _BETWEEN_CHOICES.split(tidy(text)):
        words = piece.split()
        while words:
            length = _length_of_name(words, names)
            if not length:
                raise _not_a_choice(game, " ".join(words))
            stop = length
            while stop < len(words) and not _length_of_name(words[stop:], names):
                stop += 1
            move = names[slug(" ".join(words[:length]))]
            if move.is_switched_off:
                raise WrongMoveError(f'This table does not offer "{move.word}".')
            moves.append(_with_amount(game, move, words[:length], words[length:stop]))
            words = words[stop:]
    return tuple(moves)


def _names(game: Game) -> dict[str, TypedMove]:
    """What each name stands for, by its slug. A name that the file gives comes before any other."""
    assert game.turn
    given: dict[str, TypedMove] = {}
    made_up = {DECLINE: TypedMove(DECLINE)} if game.offers else {}
    for offer in game.offers:
        for name in (offer.word, *offer.also_called):
            given[slug(name)] = TypedMove(offer.word)
            made_up[slug(f"no {name}")] = made_up[slug(f"{DECLINE} {name}")] = TypedMove(DECLINE)
        if offer.gives_even_money:
            given[slug(EVEN_MONEY)] = TypedMove(offer.word, is_said_to_be_even_money=True)
    for move in game.turn.moves.values():
        for name in (move.word, *move.also_called):
            given[slug(name)] = TypedMove(move.word)
            if move.wager:
                made_up[slug(f"free {name}")] = TypedMove(move.word, is_said_to_be_free=True)
    switched_off = {}
    for name, word in game.origin.switched_off.items():
        switched_off[name] = TypedMove(word, is_switched_off=True)
    return switched_off | made_up | given


def _length_of_name(words: list[str], names: Mapping[str, TypedMove]) -> int:
    """The number of words in the longest name that these start with. With none, 0."""
    longest = max(name.count("-") for name in names) + 1
    for length in range(min(longest, len(words)), 0, -1):
        if slug(" ".join(words[:length])) in names:
            return length
    return 0


def _with_amount(game: Game, move: TypedMove, name: list[str], rest: list[str]) -> TypedMove:
    """A choice with the words that came between its name and the next, which are its amount."""
    if not rest:
        return move
    whole = quoted(" ".join([*name, *rest]))
    if rest == ["for", "less"]:
        raise InputError(f'In {whole}: say how much, as in "{move.word} 5".')
    with_amount = _AMOUNT.fullmatch(" ".join(rest))
    if not with_amount:
        raise _not_a_choice(game, " ".join(rest))
    if move.word == DECLINE or move.is_said_to_be_even_money:
        raise InputError(f"In {whole}: {quoted(' '.join(name))} takes no amount.")
    try:
        return move._replace(amount=read_positive(with_amount["amount"], game.currency))
    except InputError as error:
        raise InputError(f"In {whole}: {error}") from None


def _not_a_choice(game: Game, text: str) -> InputError:
    assert game.turn
    words = [*(offer.word for offer in game.offers), *game.turn.moves]
    return InputError(unknown(text, f"a choice in {game.name}", words))
