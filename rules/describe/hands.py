"""How hands rank and meet, in plain words."""

from collections.abc import Iterator
from itertools import groupby

from rules.cards import (
    ACE,
    SUIT_NAMES,
    SUITS,
    rank_symbol,
)
from rules.game import (
    Game,
    Hand,
    Lookup,
    Showdown,
)
from rules.rankings.matchers import Special
from rules.rankings.names import Ranking, threshold_text
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Ace, Shape
from rules.words import listing, sentence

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
    for ranking, group in groupby(game.hands.values(), lambda hand: hand.ranking):
        hands = list(group)
        first, *more = ranking_in_words(ranking)
        yield from [f"{sentence(listing(map(hand_in_words, hands)))}: {first}", *more]
        if game.showdown and game.hands[game.showdown.second] in hands:
            yield from showdown_in_words(game, game.showdown)


def specials_in_words(game: Game) -> list[str]:
    listed = (
        (lookup, line.matcher) for lookup in game.paytables.values() for line in lookup.table.lines
    )
    texts = (
        special_in_words(game, lookup, hand) for lookup, hand in listed if isinstance(hand, Special)
    )
    return list(dict.fromkeys(texts))


def special_in_words(game: Game, lookup: Lookup, special: Special) -> str:
    """
    >>> from rules.loading.loader import load_game
    >>> game = load_game("three-card-rummy")
    >>> special_in_words(game, game.paytables["bonus"], game.bets["bonus"].lines()[0].matcher)
    'Suited A-2-3 means A-2-3 in one suit.'
    """
    ranking, ranks = game.hands[lookup.hand].ranking, sorted(special.ranks, reverse=True)
    if ranks[:1] == [ACE] and ranks[-1] == 2:
        ranks = [ACE, *ranks[:0:-1]]
    held = "-".join(map(rank_symbol, ranks))
    kind = "any hand" if special.level is None else f"a {_shapes(ranking)[special.level].name}"
    kind = f"{kind} of {held}" if held and special.level is not None else held or kind
    groups = special.suit_groups
    suits = _SUIT_GROUPS.get(groups) or "".join(f"in {SUIT_NAMES[suit]}" for suit in groups)
    return f"{sentence(special.name)} means {f'{kind} {suits}'.strip()}."


def showdown_in_words(game: Game, showdown: Showdown) -> Iterator[str]:
    if showdown.qualifier:
        yield f"The {showdown.second} qualifies with {threshold_text(showdown.qualifier)}."
    tie = "Equal hands tie" if showdown.ties == "push" else f"The {showdown.ties} wins ties"
    yield f"{tie}. Suits never decide."


def ranking_in_words(ranking: Ranking) -> Iterator[str]:
    yield _ranking(ranking)
    if any(shape.run for shape in _shapes(ranking)):
        yield f"{_ACES[ranking.ace]} No run turns the corner, as K-A-2 would."


def hand_in_words(hand: Hand) -> str:
    if hand.places == (hand.name,):
        return f"the {hand.name}'s hand"
    owners = listing(f"the {place}'s" for place in hand.places)
    best = hand.ranking.best_of if isinstance(hand.ranking, PatternRanking) else hand.size
    return f"{f'the best {best} of ' * (best < hand.size)}{owners} cards"


def _shapes(ranking: Ranking) -> tuple[Shape, ...]:
    return ranking.classes if isinstance(ranking, PatternRanking) else ranking.melds


def _ranking(ranking: Ranking) -> str:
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
    if ranking.melds:
        melds = (f"{m.name} of {m.run}" if m.run else m.name for m in ranking.melds)
        text += f" A {listing(melds, 'or')} counts 0. A card serves in one meld only,"
        text += " and the lowest count stands."
    return text
