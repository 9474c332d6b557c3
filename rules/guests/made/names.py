"""What a guest calls the bets, the sides and the cards."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from rules.basics.numbers import exact_text
from rules.basics.words import listing, number_in_words, sentence
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import PLAYER

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
# A label that ends in one of these is a wager already, and needs no "bet" after it.
_WORDS_FOR_A_WAGER = ("ante", "blind", "bet", "wager")


def joined(sentences: Iterable[str]) -> str:
    """Some sentences as a paragraph, without those that are empty."""
    return " ".join(filter(None, sentences))


def so_many(number: int, noun: str) -> str:
    """A number with its noun.

    >>> so_many(1, "card"), so_many(3, "card"), so_many(12, "number")
    ('one card', 'three cards', '12 numbers')
    """
    if number == 1:
        return f"one {noun}"
    return f"{number_in_words(number)} {noun}s"


def multiple_of(times: Fraction, stake: str) -> str:
    """So much of a stake: "half your bet", "twice your Ante"."""
    if times == 1:
        return f"the size of {stake}"
    if times == Fraction(1, 2):
        return f"half {stake}"
    if times == Fraction(2):
        return f"twice {stake}"
    return f"{exact_text(times)} times {stake}"


# Bets.


def bet_names(bets: Sequence[Bet]) -> str:
    """Such as "Ante", "Play bet" or "Ante and Play bets"."""
    labels = listing(bet.label for bet in bets)
    if _is_named_as_a_wager(bets[-1]):
        return labels
    if len(bets) == 1:
        return f"{labels} bet"
    return f"{labels} bets"


def _is_named_as_a_wager(bet: Bet) -> bool:
    return bet.label.lower().rpartition(" ")[2] in _WORDS_FOR_A_WAGER


def your_bets(game: Game, bets: Sequence[Bet]) -> str:
    """Such as "your Ante", or just "your bet" where the game leaves no doubt which."""
    others = [bet for bet in game.bets.values() if not game.offer_of(bet)]
    if len(others) == 1 and [bet.name for bet in bets] == [others[0].name]:
        return "your bet"
    return f"your {bet_names(bets)}"


def a_bet(bet: Bet) -> str:
    """Such as "an Ante" or "a Play bet"."""
    if bet.label[:1].lower() in "aeio8":
        return f"an {bet_names([bet])}"
    return f"a {bet_names([bet])}"


# Sides and cards.


def is_you(game: Game, place: str) -> bool:
    """Whether a place, or the hand of that name, is the guest's own."""
    return place == PLAYER and any(deal.to == PLAYER and not deal.shared for deal in game.deals)


def who(game: Game, place: str) -> str:
    """Such as "you" or "the dealer". A side that all may bet on goes by its name: "Banker"."""
    if is_you(game, place):
        return "you"
    sides = _sides(game)
    if place in sides and not game.seats_hold_cards and any(side in game.bets for side in sides):
        return sentence(place)
    return f"the {place}"


def _sides(game: Game) -> tuple[str, ...]:
    if game.showdown:
        return game.showdown.first, game.showdown.second
    return game.deal_until.to if game.deal_until else ()


def whose(game: Game, place: str) -> str:
    if is_you(game, place):
        return "your"
    return f"{who(game, place)}'s"


def is_a_side(game: Game, hand: Hand) -> bool:
    """Whether a hand is all that one side holds, so that the side's name can stand for it."""
    return hand.name in hand.places and not hand.parts


def shared_place(game: Game) -> str | None:
    """The one place whose cards count in the guest's hand, and in any that it is played against."""
    if not is_you(game, PLAYER) or PLAYER not in game.hands:
        return None
    places = [place for place in game.hands[PLAYER].places if place != PLAYER]
    if len(places) != 1 or places[0] in game.hands:
        return None
    rival = game.showdown.rival(PLAYER) if game.showdown else None
    if rival and places[0] not in game.hands[rival].places:
        return None
    return places[0]


def cards_of(game: Game, hand: Hand) -> str:
    """The cards of a hand: "your first two cards and the dealer's first card"."""
    own_first = sorted(hand.places, key=lambda place: place not in (hand.name, PLAYER))
    return listing(_cards_at(game, place, hand.span(place)) for place in own_first)


def _cards_at(game: Game, place: str, span: slice) -> str:
    owner, noun = whose(game, place), "card"
    if place == shared_place(game):
        owner, noun = "the", "shared card"
    if span.stop is None:
        if game.places.get(place) == 1:
            return f"{owner} {noun}"
        return f"{owner} {noun}s"
    first = span.start + 1
    if first == span.stop and first <= len(_ORDINALS):
        return f"{owner} {_ORDINALS[span.start]} {noun}"
    if first == span.stop:
        return f"{owner} {noun} {first}"
    if first == 1:
        return f"{owner} first {so_many(span.stop, noun)}"
    return f"{owner} {noun}s {first} to {span.stop}"


def is_one_card(hand: Hand) -> bool:
    return hand.size + hand.draws == 1
