"""Names one hand on its own, outside any round."""

from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import counted, listing, look_up
from rules.equipment.cards import Card
from rules.equipment.devices import VERBS
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.values import HandValue
from rules.wording.hand_titles import count_in_words, value_in_words, value_title


class NamedHand(NamedTuple):
    """Some cards, ranked and named as one of a game's hands."""

    hand: Hand
    value: HandValue
    # The frozen spelling of a special hand that one of the game's paytables lists, if the cards
    # make one, or else of the value.
    name: str
    # For people: the hand with its kickers, or how its points are counted.
    description: str


def name_hand(game: Game, cards: tuple[Card, ...], which: str | None = None) -> NamedHand:
    """Ranks the cards as the hand `which`, or else as the first hand of their number."""
    hand = _hand_for(game, len(cards), which)
    game.shoe.check(cards)
    value = hand.ranking.value(cards)
    special = _listed_special(game, hand.ranking, value)
    name = special.name if special else value.name
    return NamedHand(hand, value, name, _description(hand.ranking, value, cards))


def _listed_special(game: Game, ranking: Ranking, value: HandValue) -> Special | None:
    """The first special hand that the value fits, in any paytable of its ranking.

    What a hand holds, such as an ace, is no name for it.
    """
    for lookup in game.paytables.values():
        if game.hands[lookup.hand].ranking is not ranking:
            continue
        for line in lookup.table.lines:
            if not isinstance(line.matcher, Special) or line.matcher.holds:
                continue
            if line.matcher.fits(value):
                return line.matcher
    return None


def _description(ranking: Ranking, value: HandValue, cards: tuple[Card, ...]) -> str:
    if isinstance(ranking, PointsRanking):
        return f"{value_title(ranking, value)}: {count_in_words(ranking, cards)}"
    return value_in_words(ranking, value, kickers=True)


def _hand_for(game: Game, card_count: int, which: str | None) -> Hand:
    """The hand that can have so many cards: one of the showdown's if it can, and the smallest."""
    hands = list(game.hands.values())
    if which:
        hands = [look_up(which, game.hands, "a hand in this game")]
    hands = [hand for hand in hands if not isinstance(hand.ranking, LengthRanking)]
    if not hands:
        raise InputError(
            f"The deal of {game.name} makes no hand to name. Use settle for a whole round."
        )
    for hand in sorted(hands, key=lambda hand: (not _is_in_showdown(game, hand), hand.size)):
        if card_count in _sizes(hand):
            return hand
    raise _wrong_size_error(game, hands, card_count)


def _is_in_showdown(game: Game, hand: Hand) -> bool:
    return game.showdown is not None and game.showdown.rival(hand.name) is not None


def _sizes(hand: Hand) -> range:
    """The numbers of cards that can be ranked as this hand."""
    most = hand.size + hand.draws
    if isinstance(hand.ranking, PatternRanking):
        return range(hand.ranking.best_of, most + 1)
    return range(hand.size, most + 1)


def _wrong_size_error(game: Game, hands: list[Hand], card_count: int) -> InputError:
    sizes: set[int] = set()
    for hand in hands:
        sizes.update(_sizes(hand))
    if game.device:
        whole = VERBS[game.device.name]
        unit = "number"
    else:
        whole = "hand"
        unit = "card"
    *smaller, largest = sorted(sizes)
    if game.hands_can_bust and len(smaller) > 1 and largest - smaller[0] == len(smaller):
        allowed = f"{smaller[0]} to {largest} cards"
        return InputError(f"A hand in {game.name} has {allowed}, not {card_count}.")
    allowed = listing([*map(str, smaller), counted(largest, unit)], "or")
    return InputError(f"A {whole} in {game.name} has {allowed}, not {card_count}.")
