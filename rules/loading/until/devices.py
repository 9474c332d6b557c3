"""The `until` of a spin or a roll, which is made again until a result stands."""

from itertools import combinations_with_replacement
from math import comb

from rules.loading.conditions.grammar import Grammar
from rules.model.conditions import (
    AllOf,
    AnyOf,
    Condition,
    Has,
    Not,
    Recalls,
    simple_parts,
    tests_in,
)
from rules.model.hands import Hand
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import Score
from rules.rankings.values import Count, HandValue
from rules.syntax.nodes import MappingNode

_MOST_RESULTS = 20_000
_NOT_IN_A_RUN = 'A game in which marks or bets last cannot spin or roll "until" something comes.'


def build_until(root: MappingNode, step: MappingNode, hand: Hand, grammar: Grammar) -> Condition:
    """The condition that a result must meet. Refuses one that none meets, or that all do."""
    assert isinstance(hand.ranking, FacesRanking)
    key = step.key("until")
    node = step.get("until")
    assert node is not None
    if not isinstance(node, MappingNode):
        node = step.scalar("until")
    until = grammar.build(node)
    bets = root.mapping("bets")
    has_lasting_bets = any("lasts" in bets.mapping(name) for name in bets.entries)
    recalls = any(isinstance(part, Recalls) for part in simple_parts([until]))
    if "table" in root or has_lasting_bets or recalls:
        raise key.error(_NOT_IN_A_RUN)
    for _, test in tests_in([until]):
        if isinstance(test, Score) and test.of in (Count.HITS, Count.MISSING):
            raise key.error('Only a bet has "its number". Name the numbers that end the round.')

    faces = list(hand.ranking.device.copies)
    if comb(len(faces) + hand.size - 1, hand.size) > _MOST_RESULTS:
        raise key.error(f'Dice with over {_MOST_RESULTS:,} different rolls cannot have an "until".')
    results = combinations_with_replacement(faces, hand.size)
    verdicts = {_meets(hand.ranking.value(result), until) for result in results}
    if True not in verdicts:
        raise key.error("This can never come, so the round would never end.")
    if False not in verdicts:
        raise key.error('Every result meets this, so none is made again. Leave out "until".')
    return until


def _meets(result: HandValue, condition: Condition) -> bool:
    match condition:
        case Has():
            return condition.matcher.fits(result)
        case Not(part):
            return not _meets(result, part)
        case AllOf(parts):
            return all(_meets(result, part) for part in parts)
        case AnyOf(parts):
            return any(_meets(result, part) for part in parts)
        case _:
            raise AssertionError("Nothing else can be asked of one spin or roll.")
