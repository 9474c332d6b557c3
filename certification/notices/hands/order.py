"""The order of hands in a ranking by pattern, with an example of each."""

from collections.abc import Iterator
from typing import NamedTuple

from certification.notices.hands.examples import hands_of_ranks, hands_of_shape
from rules.basics.words import listing, number_in_words, sentence
from rules.equipment.cards import ACE, SUITS, Card
from rules.model.game import Game
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Shape


class Example(NamedTuple):
    """A kind of hand, what makes it, and some cards that do."""

    name: str
    meaning: str
    # Empty if none were found, as for a class that the deck cannot make.
    cards: tuple[Card, ...]


def order_of_hands(game: Game, ranking: PatternRanking) -> list[Example]:
    """Each class from the best down, after any special hand of it that a paytable puts above it."""
    wild_cards = [card for card in game.shoe.copies if ranking.wild and ranking.wild.includes(card)]
    examples = []
    for level, shape in reversed(list(enumerate(ranking.classes))):
        hands = hands_of_shape(shape, ranking.best_of, game.shoe, wild_cards, variety=level)
        cards = next((hand for hand in hands if ranking.value(hand).strength[0] == level), ())
        best = next(_best_of_the_runs(game, ranking, level, wild_cards), None)
        if best and cards and ranking.value(best.cards).strength > ranking.value(cards).strength:
            examples.append(best)
        examples.append(Example(shape.name, _meaning(shape, level), cards))
    return examples


def _best_of_the_runs(
    game: Game, ranking: PatternRanking, level: int, wild_cards: list[Card]
) -> Iterator[Example]:
    """The special hands in the game's paytables that are the highest run of a class."""
    shape = ranking.classes[level]
    if not shape.run or ranking.standing_of_run(ACE) != ACE:
        return
    ranks = range(ACE, ACE - shape.run, -1)
    plain = Special("", level, tuple(sorted(ranks)))
    for hand, test in game.tests:
        if game.hands[hand].ranking is not ranking or not isinstance(test, Special):
            continue
        for special in ranking.specials:
            if special.name != test.name or special not in (plain, _suited(plain)):
                continue
            for cards in hands_of_ranks(ranks, shape.suited, game.shoe, wild_cards, variety=1):
                if special.fits(ranking.value(cards)):
                    yield Example(special.name, f"The highest {shape.name}", cards)


def _suited(special: Special) -> Special:
    return Special("", special.level, special.ranks, suit_groups=tuple(SUITS))


def _meaning(shape: Shape, level: int) -> str:
    if level == 0:
        return "None of the above"
    phrases = []
    if shape.run:
        phrases.append(f"{number_in_words(shape.run)} in a row")
    elif shape.sets:
        first, *others = map(number_in_words, shape.sets)
        phrases.append(listing([f"{first} of one rank", *(f"{n} of another" for n in others)]))
    if shape.suited:
        phrases.append("all one suit")
    return sentence(", ".join(phrases))
