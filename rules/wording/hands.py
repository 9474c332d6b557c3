"""How a game's hands are made up, ranked and compared, in plain words."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import assert_never

from rules.basics.words import listing, sentence
from rules.equipment.cards import rank_plural
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.model.steps import PLAYER
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import Matcher, OfClass, Special, takes_any_cards
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Busting, PointsRanking
from rules.rankings.ranking import CardRanking, Ranking, busting_of, shapes_of
from rules.rankings.shapes import Ace, AceLowRun, Shape
from rules.wording.hand_titles import (
    hand_in_a_sentence,
    hand_title,
    order_of_classes,
    threshold_title,
)
from rules.wording.holdings import low_run_in_words
from rules.wording.round import groups_in_words, shoe_in_words

_ACES = {
    Ace.HIGH: "The ace is high.",
    Ace.LOW: "The ace is low.",
    Ace.HIGH_OR_LOW: "The ace is high, and may also start a run.",
}


def hands_heading(game: Game) -> str:
    """The heading over `hands_in_words`."""
    if game.device:
        return "The numbers"
    return "The hands"


def hands_in_words(game: Game) -> Iterator[str]:
    """The sentences on every hand and on the showdown, or on a device's groups of numbers."""
    if game.device:
        yield from groups_in_words(game.device)
        return
    if game.setting:
        from rules.wording.setting.rules import setting_in_words

        yield from setting_in_words(game, game.setting, ranking_in_words(game.setting.high.ranking))
    for ranking, ranked_alike in groupby(_hands_to_describe(game), lambda hand: hand.ranking):
        hands = list(ranked_alike)
        if isinstance(ranking, LengthRanking):
            yield from map(sentence, ranking_in_words(ranking))
        elif game.hands_can_bust:
            yield from _hands_by_their_labels(hands, ranking)
        else:
            yield from _hands_of_one_ranking(hands, ranking)
        if game.showdown and game.hands[game.showdown.second] in hands:
            yield from showdown_in_words(game, game.showdown)


def _hands_to_describe(game: Game) -> list[Hand]:
    """In the order of the file, but with those that can bust together, so as to be told once."""
    told_already = game.setting.sides if game.setting else ()
    hands = [hand for hand in game.hands.values() if hand.name not in told_already]
    return sorted(hands, key=lambda hand: not busting_of(hand.ranking))


def _hands_of_one_ranking(hands: list[Hand], ranking: Ranking) -> Iterator[str]:
    how_they_rank, *notes = ranking_in_words(ranking)
    too_long_to_list = len(hands) > 1 and any(len(hand.places) > 1 for hand in hands)
    if too_long_to_list:
        for hand in hands:
            yield f"The {hand.name} hand is {hand_in_words(hand)}."
        yield sentence(how_they_rank)
    else:
        yield f"{sentence(listing(map(hand_in_words, hands)))}: {how_they_rank}"
    yield from notes


def _hands_by_their_labels(hands: list[Hand], ranking: Ranking) -> Iterator[str]:
    """For a game in which a hand is all of one side's cards, unless it is said to be a part."""
    for hand in hands:
        if hand.only_place != hand.name:
            yield f"The {hand_title(hand)} is {hand_in_words(hand)}."
    yield " ".join(map(sentence, ranking_in_words(ranking)))


def showdown_in_words(game: Game, showdown: Showdown) -> Iterator[str]:
    """The sentences on the qualifier, if there is one, and on ties."""
    if qualifier := qualifier_in_words(showdown):
        yield qualifier
    if showdown.ties == "push":
        yield "Equal hands tie. Suits never decide."
    else:
        yield f"The {showdown.ties} wins ties. Suits never decide."


def qualifier_in_words(showdown: Showdown) -> str:
    """The sentence on what the second hand needs. Empty where any hand qualifies."""
    if not showdown.qualifier:
        return ""
    threshold = hand_in_a_sentence(threshold_title(showdown.qualifier))
    return f"The {showdown.second} qualifies with {threshold}."


def hand_in_words(hand: Hand) -> str:
    """Which cards make a hand: "the best 5 of the player's cards and the board's cards"."""
    if isinstance(hand.ranking, FacesRanking):
        return f"the {hand.name}"
    if isinstance(hand.ranking, LengthRanking):
        return "the number of cards that the deal takes"
    cards = _cards_of_hand(hand)
    if isinstance(hand.ranking, PatternRanking) and hand.ranking.best_of < hand.size:
        return f"the best {hand.ranking.best_of} of {cards}"
    return cards


def hand_paid_on(hand: Hand, tests: Iterable[Matcher]) -> str:
    """The cards that some lines look at, which for a holding are not just the best ones."""
    best = hand_in_words(hand)
    tests = list(tests)
    looks_at_all = [_looks_at_every_card(test) for test in tests]
    if not any(looks_at_all):
        return best
    cards = _cards_of_hand(hand)
    if best == cards:
        return best
    if any(isinstance(test, OfClass) and test.from_any_cards for test in tests):
        return f"the best-paying line that can be made from {cards}"
    if all(looks_at_all):
        return f"all of {cards}"
    return f"{best}, or on all those cards for a line that counts them"


def _looks_at_every_card(test: Matcher) -> bool:
    return takes_any_cards(test) or (isinstance(test, Special) and test.looks_beyond_the_best)


def _cards_of_hand(hand: Hand) -> str:
    if hand.places == (hand.name,) and not hand.parts:
        return f"the {hand.name}'s hand"
    own_places_first = sorted(hand.places, key=lambda place: place not in (hand.name, PLAYER))
    return listing(_cards_of_place(place, hand.span(place)) for place in own_places_first)


def _cards_of_place(place: str, span: slice) -> str:
    if span.stop is None:
        return f"the {place}'s cards"
    if span.stop == 1:
        return f"the {place}'s first card"
    if not span.start:
        return f"the {place}'s first {span.stop} cards"
    first = span.start + 1
    if first == span.stop:
        return f"the {place}'s card {first}"
    return f"the {place}'s cards {first}-{span.stop}"


def ranking_in_words(ranking: Ranking) -> list[str]:
    """How hands rank, worded to follow a colon, and then any sentence on the ace."""
    match ranking:
        case PatternRanking():
            return [_which_hand_wins(ranking), *ace_in_words(ranking), *wild_rules(ranking)]
        case PointsRanking():
            return [_counting(ranking), *ace_in_words(ranking)]
        case LengthRanking():
            return ["the deal's length counts the match, and not the card that it matches."]
        case FacesRanking():
            return [shoe_in_words(ranking.device)]
        case _:
            assert_never(ranking)


def wild_rules(ranking: PatternRanking) -> list[str]:
    """The sentences on a ranking's wild cards, if it has any."""
    if ranking.wild is None:
        return []
    from rules.wording.wild import wild_in_words

    return [" ".join(wild_in_words(ranking))]


def ace_in_words(ranking: CardRanking) -> list[str]:
    """A sentence on where the ace stands, in a ranking of runs or of single cards."""
    if any(shape.run for shape in shapes_of(ranking)):
        sentences = [_ACES[ranking.ace]]
        if isinstance(ranking, PatternRanking) and ranking.ace_low_run is not AceLowRun.LOWEST:
            sentences.append(f"{low_run_in_words(ranking)}.")
        return [" ".join([*sentences, "No run turns the corner, as K-A-2 would."])]
    if not isinstance(ranking, PatternRanking) or ranking.best_of > 1:
        return []
    if ranking.ace is Ace.LOW:
        return [_ACES[Ace.LOW]]
    return [_ACES[Ace.HIGH]]


def _which_hand_wins(ranking: PatternRanking) -> str:
    if ranking.best_of == 1:
        return "the higher card wins."
    return order_of_classes(ranking, "hands")


def _counting(ranking: PointsRanking) -> str:
    """How a hand's points are counted, in a few sentences."""
    if ranking.busting:
        return " ".join(_counting_to_a_limit(ranking, ranking.busting))
    better = "lower" if ranking.low_wins else "higher"
    sentences = [f"the {better} score wins.", *_card_values(ranking)]
    if ranking.modulo:
        sentences.append(f"Each whole {ranking.modulo} is dropped from the total.")
    if ranking.melds:
        sentences.append(f"A {listing(map(meld_title, ranking.melds), 'or')} counts 0.")
        sentences.append("A card serves in one meld only, and the lowest count stands.")
    return " ".join(sentences)


def _card_values(ranking: PointsRanking) -> Iterator[str]:
    ranks_by_values: dict[tuple[int, ...], list[str]] = {}
    for rank in sorted(ranking.points):
        if ranking.values_of(rank) != (rank,):
            ranks_by_values.setdefault(ranking.values_of(rank), []).append(rank_plural(rank))
    for values, ranks in ranks_by_values.items():
        yield f"{sentence(listing(ranks))} count {listing(map(str, values), 'or')}."
    yield "Other cards count their face."


def _counting_to_a_limit(ranking: PointsRanking, busting: Busting) -> Iterator[str]:
    yield f"the higher total wins, and a total over {busting.limit} busts."
    yield from _card_values(ranking)
    if busting.soft_ranks:
        yield (
            "A card with two values takes the higher if that does not bust the hand, whose total "
            "is then called soft. Any other total is hard."
        )
    for special in busting.above_scores:
        yield f"{sentence(special.name)} beats any total."


def meld_title(meld: Shape) -> str:
    if meld.run:
        return f"{meld.name} of {meld.run}"
    return meld.name
