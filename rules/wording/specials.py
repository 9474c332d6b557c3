"""What each special hand, such as a mini royal, means, in plain words."""

from typing import NamedTuple

from rules.basics.words import sentence
from rules.equipment.cards import ACE, SUIT_NAMES, SUITS, rank_symbol
from rules.model.game import Game
from rules.rankings.matchers import Special
from rules.rankings.ranking import Ranking, shapes_of
from rules.wording.hand_titles import line_title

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
        if isinstance(test, Special):
            meanings.append(special_meaning(game.hands[hand].ranking, test))
    return list(dict.fromkeys(meanings))


def special_meaning(ranking: Ranking, special: Special) -> SpecialMeaning:
    """What one special hand asks for.

    >>> from rules.loading.loader import load_game
    >>> game = load_game("three-card-rummy")
    >>> special = game.bets["bonus"].lines()[0].matcher
    >>> special_meaning(game.hands["player"].ranking, special).as_sentence
    'Suited A-2-3 means A-2-3 in one suit.'
    """
    phrases = [_kind_of_hand(ranking, special)]
    if special.size and special.sizes:
        phrases.append(f"in {line_title(special.sizes)}")
    if special.alike:
        phrases.append("of one rank")
    if special.suit_groups:
        phrases.append(_suits(special.suit_groups))
    meaning = " ".join(phrases)
    if special.unsplit:
        meaning += ", and not after a split"
    return SpecialMeaning(sentence(line_title(special)), meaning)


def _kind_of_hand(ranking: Ranking, special: Special) -> str:
    """The ranks, the class or the score that a special hand asks for."""
    ranks = _ranks(special)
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
    return "any hand"


def _ranks(special: Special) -> str:
    """The ranks from the highest down, as in A-K-Q, but upwards from an ace and a two: A-2-3."""
    ranks = sorted(special.ranks, reverse=True)
    if ACE in ranks and 2 in ranks:
        ranks = [ACE, *reversed(ranks[1:])]
    return "-".join(map(rank_symbol, ranks))


def _suits(groups: tuple[str, ...]) -> str:
    if groups in _SUIT_GROUPS:
        return _SUIT_GROUPS[groups]
    # The rules language allows only one other form, which is a single suit.
    return f"in {SUIT_NAMES[groups[0]]}"
