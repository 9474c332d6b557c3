"""Names one hand on its own, outside any round."""

from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import counted, listing, look_up
from rules.equipment.cards import Card
from rules.equipment.devices import VERBS
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.values import HandValue
from rules.wording.hand_titles import count_in_words, value_in_words


class NamedHand(NamedTuple):
    """`name` is a special hand's where one of the game's paytables lists it."""

    hand: Hand
    value: HandValue
    name: str
    description: str


def name_hand(game: Game, cards: tuple[Card, ...], which: str | None = None) -> NamedHand:
    """Ranks the cards as the hand `which`, or else as the first hand of their number."""
    hand = _hand_for(game, len(cards), which)
    game.shoe.check(cards)
    ranking = hand.ranking
    value = ranking.value(cards)
    specials = (
        line.name
        for lookup in game.paytables.values()
        if game.hands[lookup.hand].ranking is ranking
        for line in lookup.table.lines
        if isinstance(line.matcher, Special) and line.matcher.fits(value)
    )
    if isinstance(ranking, PointsRanking):
        description = f"{value.name}: {count_in_words(ranking, cards)}"
    else:
        description = value_in_words(ranking, value, kickers=True)
    return NamedHand(hand, value, next(specials, value.name), description)


def _hand_for(game: Game, cards: int, which: str | None) -> Hand:
    hands = [look_up(which, game.hands, "a hand in this game")] if which else game.hands.values()
    compared = (game.showdown.first, game.showdown.second) if game.showdown else ()
    for hand in sorted(hands, key=lambda hand: (hand.name not in compared, hand.size)):
        if cards in _sizes(hand):
            return hand
    sizes = sorted({size for hand in hands for size in _sizes(hand)})
    what, of = (VERBS[game.device.name], "number") if game.device else ("hand", "card")
    taken = listing([*map(str, sizes[:-1]), counted(sizes[-1], of)], "or")
    raise InputError(f"A {what} in {game.name} has {taken}, not {cards}.")


def _sizes(hand: Hand) -> range:
    least = hand.ranking.best_of if isinstance(hand.ranking, PatternRanking) else hand.size
    return range(least, hand.size + hand.draws + 1)
