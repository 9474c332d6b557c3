"""The `wild` key of a ranking, and the check that every joker has a meaning."""

from collections.abc import Mapping, Sequence

from rules.basics.errors import InputError
from rules.basics.words import look_up, quoted, tidy
from rules.equipment.cards import JOKER, find_rank, parse_rank
from rules.model.hands import Hand
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.wild.cards import Wild
from rules.syntax.nodes import MappingNode, ScalarNode

_OTHER_NAMES = {"joker": JOKER.rank, "jokers": JOKER.rank, "jk": JOKER.rank}
_OTHER_NAMES |= {"deuce": 2, "deuces": 2}


def build_wild(ranking: MappingNode, levels: Mapping[str, int]) -> Wild:
    """The wild cards of a ranking, whose classes have these levels."""
    if not isinstance(ranking.get("wild"), MappingNode):
        return _fully_wild(ranking.key("wild"), ranking.scalars("wild"))
    node = ranking.mapping("wild")
    wild = _fully_wild(ranking.key("wild"), node.scalars("cards"))
    if "otherwise" not in node:
        if "completes" in node:
            message = 'Say what the card is in any other hand, as in "otherwise: A".'
            raise node.key("completes").error(message)
        return wild
    completes = set()
    for item in node.scalars("completes"):
        completes.add(item.read(lambda text: look_up(text, levels, "a hand in this ranking")))
    otherwise = node.scalar("otherwise").read(parse_rank)
    return wild._replace(completes=tuple(sorted(completes)), otherwise=otherwise)


def _fully_wild(key: ScalarNode, cards: Sequence[ScalarNode]) -> Wild:
    ranks = {item.read(_parse_wild_rank) for item in cards}
    if not ranks:
        raise key.error('Say which cards are wild, as in "wild: joker" or "wild: {cards: 2}".')
    return Wild(jokers=JOKER.rank in ranks, ranks=tuple(sorted(ranks - {JOKER.rank})))


def _parse_wild_rank(text: str) -> int:
    rank = _OTHER_NAMES.get(tidy(text)) or find_rank(text)
    if rank is None:
        raise InputError(f'{quoted(text)} cannot be wild. Write "joker" or a rank, such as 2.')
    return rank


def check_jokers_are_wild(deck: MappingNode, hands: Mapping[str, Hand]) -> None:
    """Refuses a deck with a joker, unless every hand's ranking says what it is."""
    key = deck.key(deck.given(["jokers", "cards"])[0])
    for hand in hands.values():
        ranking = hand.ranking
        if isinstance(ranking, PointsRanking):
            raise key.error(
                f"A joker has no points, and the {ranking.name} ranking is by points. "
                'Only a ranking by "hands" can have jokers.'
            )
        if not isinstance(ranking, PatternRanking):
            raise key.error("A deal that goes on until a card matches cannot have jokers.")
        if not ranking.wild or not ranking.wild.jokers:
            raise key.error(
                f"The {ranking.name} ranking does not say what a joker is. "
                f'Add "rankings: {{{ranking.name}: {{wild: joker}}}}".'
            )
