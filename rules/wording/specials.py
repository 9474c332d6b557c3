"""What each special hand, such as a mini royal, means, in plain words."""

from collections import Counter
from typing import NamedTuple

from rules.basics.words import counted, listing, sentence, with_article
from rules.equipment.cards import ACE, SUIT_NAMES, SUITS, rank_name, rank_plural, rank_symbol
from rules.model.game import Game
from rules.rankings.matchers import Beside, Matcher, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import Ranking, busting_of, shapes_of
from rules.rankings.values import HandValue
from rules.wording.hand_titles import line_title
from rules.wording.holdings import holding_meaning, needs_explaining

_SUIT_GROUPS = {
    tuple(SUITS): "in one suit",
    ("dh",): "in red cards",
    ("cs",): "in black cards",
    ("cs", "dh"): "in one colour",
}


class SpecialMeaning(NamedTuple):
    """A special hand's title, and the cards that it stands for."""

    title: str
    meaning: str

    @property
    def as_sentence(self) -> str:
        return f"{self.title} means {self.meaning}."


def special_meanings(game: Game) -> list[SpecialMeaning]:
    """The meaning of every special hand that the game's rules look for, each given once."""
    meanings = []
    for hand, test in game.tests:
        ranking = game.hands[hand].ranking
        if isinstance(test, Special) and not _goes_without_saying(ranking, test):
            meanings.append(special_meaning(ranking, test))
    return list(dict.fromkeys(meanings))


def special_meaning(ranking: Ranking, special: Special) -> SpecialMeaning:
    """What one special hand asks for.

    >>> from rules.loading.loader import load_game
    >>> game = load_game("three-card-rummy")
    >>> special = game.bets["bonus"].lines()[0].matcher
    >>> special_meaning(game.hands["player"].ranking, special).as_sentence
    'Suited A-2-3 means A-2-3 in one suit.'
    """
    if special.holds:
        return SpecialMeaning(sentence(line_title(special)), holding_meaning(special.holds))
    if busting_of(ranking):
        return SpecialMeaning(sentence(line_title(special)), _in_a_ranking_that_busts(special))
    phrases = [_kind_of_hand(ranking, special)]
    if special.size and special.sizes:
        phrases.append(f"in {line_title(special.sizes)}")
    if special.alike:
        phrases.append("of one rank")
    if special.suit_groups:
        phrases.append(_suits(special.suit_groups))
    if special.natural is not None:
        phrases.append("with no wild card" if special.natural else "that needs a wild card")
    if special.beside:
        phrases.append(_beside(ranking, special.beside))
    if special.from_any_cards and isinstance(ranking, PatternRanking):
        if special.beside or special.natural is not None:
            phrases[-1] += ","
        phrases.append(f"made of any {ranking.best_of} cards, whether or not they are the best")
    return SpecialMeaning(sentence(line_title(special)), " ".join(phrases))


def _beside(ranking: Ranking, beside: Beside) -> str:
    words = ["with"]
    if isinstance(ranking, PatternRanking) and ranking.wild:
        words.append("a natural")
    words.append(_ranks(beside.ranks))
    if beside.suit_groups:
        words.append(_suits(beside.suit_groups))
    return " ".join([*words, "among the other cards"])


def why_not_special(ranking: Ranking, test: Matcher, value: HandValue) -> str:
    """Why a hand is not the special hand that it was taken for. Empty for any other test."""
    if not isinstance(test, Special) or test.fits(value) or _goes_without_saying(ranking, test):
        return ""
    meaning = special_meaning(ranking, test).as_sentence
    if test.score and value.points is not None:
        held = f"{counted(value.points, 'point')} in {counted(len(value.cards), 'card')}"
        return f"{meaning} This hand has {held}."
    return meaning


def _in_a_ranking_that_busts(special: Special) -> str:
    """Such a hand may have any number of cards, so its meaning says how many."""
    if special.ranks:
        cards = f"exactly {_cards_by_name(special.ranks)}"
    elif special.sizes:
        cards = line_title(special.sizes)
    else:
        cards = "cards"
    if special.alike and not special.ranks:
        cards += " of one rank"
    if special.suit_groups:
        cards += f" {_suits(special.suit_groups)}"
    asks_about_cards = special.ranks or special.sizes or special.alike or special.suit_groups
    meaning = cards
    if special.score and asks_about_cards:
        meaning = f"a total of {line_title(special.score)} with {cards}"
    elif special.score:
        meaning = f"a total of {line_title(special.score)}"
    if special.unsplit:
        meaning += ", in a hand that did not come from a split"
    return meaning


def _cards_by_name(ranks: tuple[int, ...]) -> str:
    """Some cards in any order: "a six, a seven and an eight", "3 sevens"."""
    names = []
    for rank, copies in Counter(ranks).items():
        if copies > 1:
            names.append(f"{copies} {rank_plural(rank)}")
        else:
            names.append(with_article(rank_name(rank)))
    return listing(names)


def _goes_without_saying(ranking: Ranking, special: Special) -> bool:
    """Whether it is a plain holding, or is one card and is called by that card's rank."""
    if special.holds:
        return not needs_explaining(special.holds)
    if not busting_of(ranking) or len(special.ranks) != 1:
        return False
    rank = special.ranks[0]
    return special == Special(special.name, ranks=(rank,)) and special.name == rank_name(rank)


def _kind_of_hand(ranking: Ranking, special: Special) -> str:
    """The ranks, the class or the score that a special hand asks for."""
    if special.run:
        return f"{special.run.length} ranks in a row"
    ranks = _ranks(special.ranks)
    if special.score:
        points = f"{line_title(special.score)} points"
        if ranks:
            return f"{ranks} for {points}"
        return points
    if special.level is not None:
        hand_class = shapes_of(ranking)[special.level].name
        if ranks:
            return f"a {hand_class} of {ranks}"
        return f"a {hand_class}"
    if ranks:
        return ranks
    if special.alike and not special.size:
        return "any hand whose cards are all"
    return "any hand"


def _ranks(held: tuple[int, ...]) -> str:
    """The ranks from the highest down, as in A-K-Q, but upwards from an ace and a two: A-2-3."""
    ranks = sorted(held, reverse=True)
    if ACE in ranks and 2 in ranks:
        ranks = [ACE, *reversed(ranks[1:])]
    return "-".join(map(rank_symbol, ranks))


def _suits(groups: tuple[str, ...]) -> str:
    if groups in _SUIT_GROUPS:
        return _SUIT_GROUPS[groups]
    # The rules language allows only one other form, which is a single suit.
    return f"in {SUIT_NAMES[groups[0]]}"
