"""The `deck` section."""

import re
from collections import Counter

from rules.basics.errors import InputError
from rules.basics.numbers import parse_whole
from rules.basics.words import quoted, tidy
from rules.equipment.cards import FULL_DECK, SUITS, Card, Shoe, find_rank, parse_card, parse_cards
from rules.syntax.nodes import MappingNode, ScalarNode

MOST_DECKS = 100

_SPADE_OR_PLURAL = re.compile(r"([2-9]|10)s", re.IGNORECASE)


def build_shoe(deck: MappingNode) -> Shoe:
    decks = deck.read("decks", lambda text: parse_whole(text, 1, MOST_DECKS), 1)
    listed = [card for item in deck.scalars("cards") for card in item.read(parse_cards)]
    removed = _removed(deck.scalars("remove"))
    counts = Counter(listed if "cards" in deck else FULL_DECK)
    if decks * max(counts.values(), default=0) > MOST_DECKS:
        raise deck.error(f"A shoe may hold {MOST_DECKS} copies of a card at most.")
    return Shoe({card: decks * counts[card] for card in sorted(counts) if card not in removed})


def _removed(items: list[ScalarNode]) -> set[Card]:
    words = [
        ScalarNode(item.location, word)
        for item in items
        for word in re.findall(r"[^\s,]+", item.text)
    ]
    # Beside other single cards "2s" is a spade. Without them it may well mean the twos.
    if not any(re.fullmatch(r"(10|\w)[cdh♣♦♥♠]", word.text.lower()) for word in words):
        for word in words:
            if match := _SPADE_OR_PLURAL.fullmatch(word.text):
                raise word.error(
                    f"{quoted(word.text)} could mean one spade or the whole rank. Write "
                    f'"{match[1]}♠" or "{match[1]}".'
                )
    return {card for word in words for card in word.read(_card_or_rank)}


def _card_or_rank(text: str) -> list[Card]:
    if "-" in tidy(text):
        raise InputError(f"{quoted(text)} is not a rank. List each one, as in [2, 3, 4, 5].")
    rank = None if re.fullmatch(r"(10|\w)s", text.lower()) else find_rank(text)
    return [Card(rank, suit) for suit in SUITS] if rank else [parse_card(text)]
