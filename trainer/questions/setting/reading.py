"""Reads some cards of a hand as a dealer types them: "K Q", "Ks Qd", "pair of 8s", "joker 9"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from rules.basics.errors import InputError
from rules.basics.words import counted, listing, tidy
from rules.equipment.cards import Card
from trainer.questions.wild.named_cards import NamedCard, named_cards, named_set


def cards_meant(
    answer: str, held: Sequence[Card], size: int, part: str, rank_of: Mapping[Card, int]
) -> list[tuple[Card, ...]]:
    """Each choice of so many of the cards that an answer could mean. There is at least one.

    `rank_of` has what each card counts as, so that "A 9" may take a joker that is an ace.
    """
    text = _without_the_part(tidy(answer), part)
    readings = [named for named in _readings(text, size) if len(named) == size]
    if not readings:
        raise InputError(
            f"Give the {counted(size, 'card')} of the {part} hand, by rank or with suits, as in "
            '"K Q", "Ks Qd" or "pair of 8s".'
        )
    possible = [found for named in readings if (found := _choices(named, held, rank_of))]
    if not possible:
        raise InputError(_what_is_lacking(readings[0], held, rank_of))
    if len(possible) > 1:
        raise InputError('That could be a pair or two cards. Say "pair of", or give both suits.')
    return possible[0]


def _without_the_part(text: str, part: str) -> str:
    """An answer without its words for where the cards go, as in "low: K Q" or "K Q on top"."""
    name = rf"(?:the )?(?:{re.escape(part)}|front|top)(?: hand)?"
    before = rf"^{name}\b(?: is\b)?[ :=]*"
    after = rf" (?:(?:in|on|up) )?{name}\.?$"
    return re.sub(f"{before}|{after}", "", text)


def _readings(text: str, size: int) -> Iterator[list[NamedCard]]:
    if rank := named_set(text):
        yield [NamedCard(rank)] * size
    # Alone it is too few cards to be the joker.
    yield named_cards("j k" if text == "jk" and size > 1 else text)


def _choices(
    named: Sequence[NamedCard], held: Sequence[Card], rank_of: Mapping[Card, int]
) -> list[tuple[Card, ...]]:
    choices = []
    for cards in permutations(held, len(named)):
        if all(_is(card, name, rank_of) for card, name in zip(cards, named, strict=True)):
            choices.append(tuple(sorted(cards, reverse=True)))
    return list(dict.fromkeys(choices))


def _is(card: Card, name: NamedCard, rank_of: Mapping[Card, int]) -> bool:
    if name.suit:
        return (card.rank, card.suit) == name
    return name.rank in (card.rank, rank_of[card])


def _what_is_lacking(
    named: Sequence[NamedCard], held: Sequence[Card], rank_of: Mapping[Card, int]
) -> str:
    absent = [name for name in named if not any(_is(card, name, rank_of) for card in held)]
    if absent:
        return f"This hand has no {listing(dict.fromkeys(name.in_words for name in absent), 'or')}."
    return f"You named the {named[0].in_words} more often than this hand has it."
