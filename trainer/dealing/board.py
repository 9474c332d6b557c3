"""The board, which is the cards that both sides share, and the traps that it sets."""

from collections.abc import Iterator
from functools import lru_cache

from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import OfClass
from rules.rankings.patterns import PatternRanking
from rules.rankings.values import HandValue
from rules.referee.settlement import Settlement
from trainer.dealing.case import Aim, Case
from trainer.titles import topics as titles


@lru_cache(maxsize=16)
def board_of(game: Game) -> Hand | None:
    """The cards that both hands of the showdown share, if they make a hand by themselves."""
    if not game.showdown:
        return None
    first = game.hands[game.showdown.first]
    second = game.hands[game.showdown.second]
    ranking = first.ranking
    if first.parts or second.parts or not isinstance(ranking, PatternRanking):
        return None
    for place in first.places:
        if place in second.places and game.places[place] >= ranking.best_of:
            return Hand(place, (place,), game.places[place], ranking)
    return None


def board_traps(game: Game) -> Iterator[Case]:
    """The rounds in which the board by itself is the best hand, or makes the qualifier."""
    showdown = game.showdown
    board = board_of(game)
    if not showdown or not board:
        return

    def plays_for(hand: str, dealt: Settlement) -> bool:
        return dealt.hands[hand].strength == _value_of(board, dealt).strength

    def plays_for_both(dealt: Settlement) -> bool:
        return plays_for(showdown.first, dealt) and plays_for(showdown.second, dealt)

    def plays_for_the_second(dealt: Settlement) -> bool:
        return not plays_for(showdown.first, dealt) and plays_for(showdown.second, dealt)

    strong = (Aim(board.name, _strong_class(board)),)
    yield Case(titles.board_plays(board.name), plays_for_both, strong)
    yield Case(titles.board_plays_for_one_side(board.name), plays_for_the_second, strong)
    if qualifier := showdown.qualifier:

        def qualifies_the_second(dealt: Settlement) -> bool:
            alone = _value_of(board, dealt)
            is_of_the_same_class = dealt.hands[showdown.second].strength[0] == alone.strength[0]
            return qualifier.fits(alone) and is_of_the_same_class

        topic = titles.board_qualifies(board.name, showdown.second)
        yield Case(topic, qualifies_the_second, (Aim(board.name, qualifier),))


def _value_of(board: Hand, dealt: Settlement) -> HandValue:
    return board.ranking.value(dealt.round.held(board))


def _strong_class(board: Hand) -> OfClass:
    """A class that other cards seldom improve: the lowest run, or else the middle class."""
    assert isinstance(board.ranking, PatternRanking)
    classes = board.ranking.classes
    for level, shape in enumerate(classes):
        if shape.run:
            return OfClass(level, "")
    return OfClass(len(classes) // 2, "")
