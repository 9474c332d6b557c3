"""The `deck` section."""

import re
from collections import Counter

from rules.basics.errors import InputError, build_each
from rules.basics.numbers import parse_whole
from rules.basics.words import quoted, tidy
from rules.equipment.cards import (
    FULL_DECK,
    JOKER,
    SUITS,
    Card,
    Shoe,
    find_rank,
    parse_card,
    parse_cards,
)
from rules.syntax.nodes import MappingNode, ScalarNode

MOST_DECKS = 100
MOST_JOKERS = 8

_SPADE = re.compile(r"(10|\w)s")
_SPADE_OR_PLURAL = re.compile(r"([2-9]|10)s", re.IGNORECASE)
_CERTAINLY_ONE_CARD = re.compile(r"(10|\w)[cdh♣♦♥♠]")


def build_shoe(deck: MappingNode) -> Shoe:
    decks = deck.read("decks", parse_decks, 1)
    in_one_deck = _one_deck(deck)
    if jokers := deck.read("jokers", lambda text: parse_whole(text, 0, MOST_JOKERS), 0):
        if JOKER in in_one_deck:
            raise deck.key("jokers").error('Give jokers here or among the "cards", and not both.')
        in_one_deck[JOKER] = jokers
    removed = _removed_cards(deck)
    most_copies = decks * max(in_one_deck.values(), default=0)
    if most_copies > MOST_DECKS:
        raise deck.error(f"A shoe may hold {MOST_DECKS} copies of a card at most.")
    kept = sorted(in_one_deck.keys() - removed)
    return Shoe({card: decks * in_one_deck[card] for card in kept})


def parse_decks(text: str) -> int:
    return parse_whole(text, 1, MOST_DECKS)


def _one_deck(deck: MappingNode) -> Counter[Card]:
    """The cards of a single deck, before any are removed."""
    if "cards" not in deck:
        return Counter(FULL_DECK)
    cards: Counter[Card] = Counter()
    for item in deck.scalars("cards"):
        cards.update(item.read(parse_cards))
    return cards


def _removed_cards(deck: MappingNode) -> set[Card]:
    words = []
    for item in deck.scalars("remove"):
        for word in item.text.replace(",", " ").split():
            words.append(ScalarNode(item.location, word))
    _refuse_doubtful_spades(words)
    removed: set[Card] = set()
    for cards in build_each(words, lambda word: word.read(_parse_card_or_rank)):
        removed.update(cards)
    return removed


def _refuse_doubtful_spades(words: list[ScalarNode]) -> None:
    """Beside other single cards "2s" is a spade. Without them it may well mean the twos."""
    if any(_CERTAINLY_ONE_CARD.fullmatch(word.text.lower()) for word in words):
        return
    for word in words:
        if match := _SPADE_OR_PLURAL.fullmatch(word.text):
            raise word.error(
                f"{quoted(word.text)} could mean one spade or the whole rank. Write "
                f'"{match[1]}♠" or "{match[1]}".'
            )


def _parse_card_or_rank(text: str) -> list[Card]:
    """One card, or the four cards of a rank."""
    if "-" in tidy(text):
        raise InputError(f"{quoted(text)} is not a rank. List each one, as in [2, 3, 4, 5].")
    rank = find_rank(text)
    if rank is None or _SPADE.fullmatch(text.lower()):
        return [parse_card(text)]
    return [Card(rank, suit) for suit in SUITS]
