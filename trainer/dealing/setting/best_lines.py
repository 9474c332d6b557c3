"""The hands that a paytable pays as less than they are, because the lesser line pays more."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random

from rules.equipment.cards import ACE, RANKS, Cards
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.setting.house_way import SetTest, Takes, WayLine
from rules.rankings.matchers import OfClass
from rules.rankings.patterns import PatternRanking
from rules.referee.settlement import Settlement
from trainer.dealing.case import Case
from trainer.dealing.setting.lines import hand_like_line
from trainer.dealing.setting.rounds import with_the_rest
from trainer.titles import setting as set_titles


def best_line_cases(game: Game, bet: Bet, of_lines: list[Case]) -> Iterator[Case]:
    """A set that is paid in place of the run or the flush beside it. `of_lines` are the bet's."""
    assert game.setting
    for lookup in bet.lookups():
        hand = game.hands[lookup.hand]
        if not lookup.table.by_best_line or hand.name not in game.setting.sides:
            continue
        assert isinstance(hand.ranking, PatternRanking)
        own = [case for case in of_lines if case.line in lookup.table.lines]
        for paid, passed_over in permutations(own, 2):
            assert paid.line
            assert passed_over.line
            lesser, greater = paid.line.matcher, passed_over.line.matcher
            if not isinstance(lesser, OfClass) or not isinstance(greater, OfClass):
                continue
            pays_more = paid.line.pay > passed_over.line.pay
            if pays_more and lesser.level < greater.level:
                case = paid.narrowed(partial(_holds, hand, greater)).without_odds()
                topic = set_titles.paid_beside(paid.topic, greater)
                yield replace(
                    case, topic=topic, lays_out=partial(_both, game, hand, lesser, greater)
                )


def _holds(hand: Hand, of_class: OfClass, dealt: Settlement) -> bool:
    return of_class.fits(dealt.hands[hand.name])


def _both(game: Game, hand: Hand, lesser: OfClass, greater: OfClass, rng: Random) -> Cards:
    """A house way's line can ask for both classes at once, so a hand is built as if for one."""
    assert game.setting
    sizes = game.setting.high.ranking.classes[lesser.level].sets
    sets = tuple(SetTest(size, size, RANKS.start, ACE) for size in sizes)
    both = WayLine(sets, None, frozenset([greater.level]), Takes(()))
    return with_the_rest(game, {hand.name: hand_like_line(game.setting, both, game.shoe, rng)}, rng)
