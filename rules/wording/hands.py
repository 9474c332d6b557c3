"""How hands rank and meet, in plain words."""

from collections.abc import Iterator
from itertools import groupby

from rules.basics.words import counted, listing, sentence
from rules.equipment.cards import (
    ACE,
    SUIT_NAMES,
    SUITS,
    rank_symbol,
)
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.model.steps import PLAYER
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import Score, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import CardRanking, Ranking
from rules.rankings.shapes import Ace, Shape
from rules.wording.hand_titles import threshold_title
from rules.wording.round import groups_in_words, shoe_in_words

_SUIT_GROUPS = {
    tuple(SUITS): "in one suit",
    ("dh",): "in red cards",
    ("cs",): "in black cards",
    ("cs", "dh"): "in one colour",
}


_ACES = {
    Ace.HIGH: "The ace is high.",
    Ace.LOW: "The ace is low.",
    Ace.HIGH_OR_LOW: "The ace is high, and may also start a run.",
}


def hands_in_words(game: Game) -> Iterator[str]:
    if game.device:
        yield from groups_in_words(game.device)
        return
    for ranking, group in groupby(game.hands.values(), lambda hand: hand.ranking):
        hands = list(group)
        first, *more = ranking_in_words(ranking)
        if len(hands) > 1 and any(len(hand.places) > 1 for hand in hands):
            yield from (f"The {hand.name} hand is {hand_in_words(hand)}." for hand in hands)
            yield from [sentence(first), *more]
        else:
            yield from [f"{sentence(listing(map(hand_in_words, hands)))}: {first}", *more]
        if game.showdown and game.hands[game.showdown.second] in hands:
            yield from showdown_in_words(game, game.showdown)


def specials_in_words(game: Game) -> list[str]:

    texts = (
        special_in_words(game.hands[hand].ranking, test)
        for hand, test in game.tests
        if isinstance(test, Special)
    )
    return list(dict.fromkeys(texts))


def special_in_words(ranking: Ranking, special: Special) -> str:
    """
    >>> from rules.loading.loader import load_game
    >>> game = load_game("three-card-rummy")
    >>> special_in_words(game.hands["player"].ranking, game.bets["bonus"].lines()[0].matcher)
    'Suited A-2-3 means A-2-3 in one suit.'
    """
    ranks = sorted(special.ranks, reverse=True)
    if ranks[:1] == [ACE] and ranks[-1] == 2:
        ranks = [ACE, *ranks[:0:-1]]
    held = "-".join(map(rank_symbol, ranks))
    kind = "any hand" if special.level is None else f"a {_shapes(ranking)[special.level].name}"
    kind = f"{kind} of {held}" if held and special.level is not None else held or kind
    if special.score:
        kind = f"{f'{held} for ' * bool(held)}{special.score.name} points"
    kind += f" in {counted(special.size, 'card')}" * bool(special.size)
    groups = special.suit_groups
    suits = _SUIT_GROUPS.get(groups) or "".join(f"in {SUIT_NAMES[suit]}" for suit in groups)
    return f"{sentence(special.name)} means {f'{kind} {suits}'.strip()}."


def showdown_in_words(game: Game, showdown: Showdown) -> Iterator[str]:
    if showdown.qualifier:
        yield f"The {showdown.second} qualifies with {threshold_title(showdown.qualifier)}."
    tie = "Equal hands tie" if showdown.ties == "push" else f"The {showdown.ties} wins ties"
    yield f"{tie}. Suits never decide."


def ranking_in_words(ranking: Ranking) -> Iterator[str]:
    if isinstance(ranking, FacesRanking):
        yield shoe_in_words(ranking.device)
        return
    yield _ranking(ranking)
    if any(shape.run for shape in _shapes(ranking)):
        yield f"{_ACES[ranking.ace]} No run turns the corner, as K-A-2 would."
    elif isinstance(ranking, PatternRanking) and ranking.best_of == 1:
        yield _ACES[Ace.LOW if ranking.ace is Ace.LOW else Ace.HIGH]


def hand_in_words(hand: Hand) -> str:
    if isinstance(hand.ranking, FacesRanking):
        return f"the {hand.name}"
    if hand.places == (hand.name,) and not hand.parts:
        owners = f"the {hand.name}'s hand"
    else:
        places = sorted(hand.places, key=lambda place: place not in (hand.name, PLAYER))
        owners = listing(_cards_of(place, hand.span(place)) for place in places)
    best = hand.ranking.best_of if isinstance(hand.ranking, PatternRanking) else hand.size
    return f"{f'the best {best} of ' * (best < hand.size)}{owners}"


def _cards_of(place: str, span: slice) -> str:
    if span.stop is None:
        return f"the {place}'s cards"
    if span.start:
        numbers = Score(span.start + 1, span.stop).name
        return f"the {place}'s card{'s' * ('-' in numbers)} {numbers}"
    return f"the {place}'s first {counted(span.stop, 'card').removeprefix('1 ')}"


def _shapes(ranking: Ranking) -> tuple[Shape, ...]:
    if isinstance(ranking, FacesRanking):
        return ()
    return ranking.classes if isinstance(ranking, PatternRanking) else ranking.melds


def _ranking(ranking: CardRanking) -> str:
    if isinstance(ranking, PatternRanking) and ranking.best_of == 1:
        return "the higher card wins."
    if isinstance(ranking, PatternRanking):
        order = ", ".join(shape.name for shape in reversed(ranking.classes))
        return f"from the highest, hands of {ranking.best_of} rank {order}."
    unusual = [
        f"{rank_symbol(rank)} counts {points}"
        for rank, points in sorted(ranking.points.items())
        if points != rank
    ]
    text = f"the {'lower' if ranking.low_wins else 'higher'} score wins. {listing(unusual)}"
    text += "; other cards count their face."
    if ranking.modulo:
        text += f" Each whole {ranking.modulo} is dropped from the total."
    if ranking.melds:
        melds = (f"{m.name} of {m.run}" if m.run else m.name for m in ranking.melds)
        text += f" A {listing(melds, 'or')} counts 0. A card serves in one meld only,"
        text += " and the lowest count stands."
    return text
