"""The ways in which a hand that holds a wild card is misread."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rules.equipment.cards import JOKER, RANKS
from rules.mistakes.kinds import Misreading, Mistake, MistakeKind
from rules.mistakes.making_cards import how_it_is_made
from rules.mistakes.sentences import Sentences
from rules.rankings.patterns import PatternRanking
from rules.rankings.values import HandValue
from rules.rankings.wild.cards import Wild
from rules.wording.wild import wild_in_words


def misread_wild_cards(ranking: PatternRanking, value: HandValue) -> Iterator[Misreading]:
    """The hand with its wild cards overlooked, and with a bug taken to be fully wild."""
    wild = ranking.wild
    assert wild
    name = "joker" if JOKER in value.cards else "wild card"
    rule = Sentences(*wild_in_words(ranking), how_it_is_made(ranking, value))
    missed = Mistake(MistakeKind.WILD_CARD_MISSED, f"missed what the {name} makes", rule)
    yield Misreading(missed, _overlooked(ranking, wild, value))
    if wild.otherwise:
        too_wild = Mistake(MistakeKind.BUG_TAKEN_AS_WILD, f"took the {name} as fully wild", rule)
        fully_wild = _with_wild(ranking, Wild(wild.jokers, wild.ranks))
        yield Misreading(too_wild, fully_wild.value(value.cards))


def _overlooked(ranking: PatternRanking, wild: Wild, value: HandValue) -> HandValue:
    """A bug is taken for its own rank, a wild rank at its face, and a joker for no help at all."""
    if wild.otherwise:
        return _with_wild(ranking, wild._replace(completes=())).value(value.cards)
    readings = []
    for rank in RANKS:
        as_one_rank = Wild(jokers=True, completes=(), otherwise=rank)
        readings.append(_with_wild(ranking, as_one_rank).value(value.cards))
    return min(readings, key=lambda reading: reading.strength)


@lru_cache(maxsize=64)
def _with_wild(ranking: PatternRanking, wild: Wild) -> PatternRanking:
    """Cached, since a ranking's strengths are remembered by its identity."""
    return replace(ranking, wild=wild)
