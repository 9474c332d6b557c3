"""Cards that a log gives with no suit: when they will do, and what stands in for them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from certification.audit.seats.card_needs import (
    TEN_VALUE_RANKS,
    Detail,
    needs_of_bet,
    needs_of_play,
    needs_of_showdown,
)
from rules.basics.errors import InputError
from rules.equipment.cards import SUITS, Card, Cards, Shoe, rank_symbol
from rules.equipment.suitless import parse_suitless
from rules.model.game import Game


class NoSuit(Card):
    """A card whose suit is not known. The one that it has is a stand-in, and is never shown."""

    @property
    def face(self) -> str:
        return repr(self)

    def __repr__(self) -> str:
        return rank_symbol(self.rank)


class AnyTen(NoSuit):
    """A card that is known only to be a 10, a J, a Q or a K."""

    def __repr__(self) -> str:
        return "0"


@lru_cache(maxsize=1 << 12)
def read_unsuited(text: str) -> tuple[Card, ...]:
    written = parse_suitless(text)
    cards: list[Card] = []
    for position, rank in enumerate(written.ranks):
        kind = AnyTen if position in written.unknown_tens else NoSuit
        cards.append(kind(rank, SUITS[0]))
    return tuple(cards)


def detail_of(cards: Iterable[Card]) -> Detail:
    kinds = set(map(type, cards))
    if AnyTen in kinds:
        return Detail.VALUES
    if NoSuit in kinds:
        return Detail.RANKS
    return Detail.SUITS


@lru_cache(maxsize=1 << 8)
def as_seen_in(detail: Detail, card: Card) -> Card:
    """The one card that stands for all those which cannot be told from this, without suits."""
    if detail is Detail.VALUES and card.rank in TEN_VALUE_RANKS:
        return AnyTen(min(TEN_VALUE_RANKS), SUITS[0])
    return NoSuit(card.rank, SUITS[0])


def check_enough_is_known(game: Game, cards: Cards, bets: Iterable[str]) -> None:
    """Refuses cards that leave out what some bets, or with none the winner, could turn on."""
    needs: dict[str, Mapping[str, Detail]] = {}
    for name in bets:
        bet = game.bet(name)
        needs[f"the {bet.label} bet"] = needs_of_bet(game, bet.opened_by)
    if not needs:
        needs["the winner"] = needs_of_showdown(game)
    needs["the play"] = needs_of_play(game)
    for place, held in cards.items():
        known = detail_of(held)
        for what, by_place in needs.items():
            if by_place[place] > known:
                raise _too_little(place, what, by_place[place])


def with_stand_ins(shoe: Shoe, cards: Cards) -> Cards:
    """The cards, with each that has no suit taken to be one that the shoe still holds."""
    used: Counter[Card] = Counter()
    for held in cards.values():
        used.update(card for card in held if not isinstance(card, NoSuit))
    filled = {place: list(held) for place, held in cards.items()}
    # Cards of a known rank go first, since a ten-value card has more to choose from.
    for kind in (NoSuit, AnyTen):
        for hand in filled.values():
            for position, card in enumerate(hand):
                if type(card) is kind:
                    hand[position] = _one_left(shoe, used, card)
                    used[hand[position]] += 1
    return {place: tuple(held) for place, held in filled.items()}


def _one_left(shoe: Shoe, used: Counter[Card], card: Card) -> Card:
    for stand_in in _could_be(card.rank, is_any_ten=isinstance(card, AnyTen)):
        if used[stand_in] < shoe.copies.get(stand_in, 0):
            return stand_in
    raise InputError(f"The shoe has too few cards that could be the {card}.")


@lru_cache(maxsize=1 << 5)
def _could_be(rank: int, *, is_any_ten: bool) -> list[Card]:
    if is_any_ten:
        return [AnyTen(ten, suit) for ten in sorted(TEN_VALUE_RANKS) for suit in SUITS]
    return [NoSuit(rank, suit) for suit in SUITS]


def _too_little(place: str, what: str, needed: Detail) -> InputError:
    if needed is Detail.SUITS:
        return InputError(f"The {place}'s cards have no suits, and {what} could turn on a suit.")
    return InputError(
        f"The {place}'s cards have a 0, and {what} could turn on whether that is a 10, J, Q or K."
    )
