"""Reads an answer that names something: a bet, a side or a class of hand."""

from collections.abc import Iterable, Iterator

from rules.basics.typing_habits import loose_spelling
from rules.model.game import Game
from rules.model.own_names import names_of_hands, own_names
from rules.model.vocabulary import Call, Named, Vocabulary
from rules.rankings.ranking import CardRanking


def words_for_bets(game: Game, names: Iterable[str]) -> dict[str, str]:
    """Every word for some bets, with the name of the bet. A bet may be placed: "split 17-20"."""
    spellings = {}
    for name in names:
        bet = game.bet(name)
        spellings[name] = [name, bet.label]
        if name == bet.kind:
            spellings[name] += bet.also_called
    return _with_other_names(game.procedure.words, Named.BET, spellings)


def words_for_sides(game: Game, sides: Iterable[str]) -> dict[str, str]:
    """Every word for some sides, with the name of the side."""
    spellings = own_names(game, Named.SIDE)
    wanted = {side: spellings[side] for side in sides}
    return _with_other_names(game.procedure.words, Named.SIDE, wanted)


def words_for_hands(vocabulary: Vocabulary, ranking: CardRanking) -> dict[str, str]:
    """Every word for a ranking's classes and special hands, with the name of each."""
    return _with_other_names(vocabulary, Named.HAND, names_of_hands(ranking))


def _with_other_names(
    vocabulary: Vocabulary, kind: Named, spellings: dict[str, list[str]]
) -> dict[str, str]:
    """The game's own words for some things, and then any other that is not one of those."""
    words = {word: name for name, own in spellings.items() for word in own}
    taken = set(map(loose_spelling, words))
    for name in spellings:
        for word in vocabulary.other_names(kind, name):
            if loose_spelling(word) not in taken:
                words[word] = name
    return words | {name: name for name in spellings}


def said_of(game: Game, side: str, *calls: Call) -> Iterator[str]:
    """Each way to make a call about one side, in either order: "banker draws", "card for banco"."""
    for name in words_for_sides(game, [side]):
        for word in game.procedure.words.words_for(*calls):
            yield f"{name} {word}"
            yield f"{word} {name}"
