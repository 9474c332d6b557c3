"""The ways in which two hands that are set compare: each result, copies, close calls and fouls."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from rules.equipment.cards import ACE, JOKER, RANKS, Card, Cards
from rules.keys.setting import PartsTopic
from rules.mistakes.setting.judging import results_between, sides_of
from rules.model.conditions import EQUAL, STRONGER, WEAKER, tests_in
from rules.model.game import Game
from rules.model.setting.parts import Setting
from rules.rankings.matchers import OfClass, Special
from rules.rankings.ranking import kicker_decides
from rules.rankings.shapes import Ace
from rules.referee.setting.house_way import house_way
from rules.referee.setting.splits import Split
from rules.referee.settlement import Settlement
from trainer.dealing.case import Case
from trainer.dealing.setting.rounds import left_after, with_the_rest
from trainer.dealing.sketching.hands import hand_passing
from trainer.dealing.sketching.sketch import Sketch
from trainer.titles import setting as set_titles

_Test: TypeAlias = Callable[[Split, Split], bool]
_Layout: TypeAlias = Callable[[Random], Cards | None]

# The cards are tried so often for the house way's results, before a round is played with them.
_TRIES = 60


def parts_cases(game: Game) -> Iterator[Case]:
    """The cases of the bet that turns on the parts, with the plain results first."""
    setting = game.setting
    assert setting
    by_chance = partial(with_the_rest, game, {})
    same_high = partial(_alike, game, is_high=True, unlike=0)
    same_low = partial(_alike, game, is_high=False, unlike=0)
    ways: list[tuple[PartsTopic, _Test, _Layout]] = [
        (PartsTopic.WINS_BOTH, _comes_to(STRONGER, STRONGER), by_chance),
        (PartsTopic.LOSES_BOTH, _comes_to(WEAKER, WEAKER), by_chance),
        (PartsTopic.WINS_HIGH_ONLY, _comes_to(STRONGER, WEAKER), by_chance),
        (PartsTopic.WINS_LOW_ONLY, _comes_to(WEAKER, STRONGER), by_chance),
        (PartsTopic.LOW_COPIED_HIGH_WON, _comes_to(STRONGER, EQUAL), same_low),
        (PartsTopic.LOW_COPIED_HIGH_LOST, _comes_to(WEAKER, EQUAL), same_low),
        (PartsTopic.HIGH_COPIED, _high_is_copied, same_high),
    ]
    near_high = partial(_alike, game, is_high=True, unlike=1)
    ways.append((PartsTopic.KICKER_IN_THE_HIGH, partial(_high_kicker, setting), near_high))
    if setting.low.cards > 1:
        near_low = partial(_alike, game, is_high=False, unlike=1)
        ways.append((PartsTopic.KICKER_IN_THE_LOW, partial(_low_kicker, setting), near_low))
    if from_the_ace := _run_from_the_ace(setting):
        runs = partial(_two_runs, game, from_the_ace)
        ways.append((PartsTopic.RUN_FROM_THE_ACE, partial(_runs_meet, from_the_ace), runs))
    for topic, test, lay_out in ways:
        name = set_titles.of_setting(setting, topic)
        likely = partial(_likely_cards, game, test, lay_out)
        yield Case(name, partial(_passes, test), bet=game.main_bet, lays_out=likely, fouls=False)
    if game.arranges[setting.sides[0]].by_choice:
        name = set_titles.of_setting(setting, PartsTopic.FOUL)
        yield Case(name, _foul_wins_a_part, bet=game.main_bet, fouls=True)


def _passes(test: _Test, dealt: Settlement) -> bool:
    """Whether the parts compare in some way, and no rule on a whole hand overrides that."""
    assert dealt.game.main_bet
    rule = dealt.bets[dealt.game.main_bet.name].rule
    if rule is None or any(tests_in([rule.when])):
        return False
    return test(*sides_of(dealt))


def _likely_cards(game: Game, test: _Test, lay_out: _Layout, rng: Random) -> Cards | None:
    """Cards that pass a test when both hands are set the house way, if some come soon."""
    setting = game.setting
    assert setting
    cards = None
    for _ in range(_TRIES):
        cards = lay_out(rng)
        if cards is None:
            break
        if test(*(house_way(setting, game.hands[side].pick(cards)) for side in setting.sides)):
            break
    return cards


def _comes_to(high: int, low: int) -> _Test:
    return lambda first, second: results_between(first, second) == (high, low)


def _high_is_copied(first: Split, second: Split) -> bool:
    return first.high.strength == second.high.strength


def _high_kicker(setting: Setting, first: Split, second: Split) -> bool:
    return kicker_decides(setting.high.ranking, first.high, second.high)


def _low_kicker(setting: Setting, first: Split, second: Split) -> bool:
    return kicker_decides(setting.low.ranking, first.low, second.low)


def _foul_wins_a_part(dealt: Settlement) -> bool:
    first, second = sides_of(dealt)
    return first.is_foul and STRONGER in results_between(first, second)


def _alike(game: Game, rng: Random, *, is_high: bool, unlike: int) -> Cards:
    """Cards in which the first hand copies a part of the second's, but for its `unlike` lowest."""
    setting = game.setting
    assert setting
    rival = tuple(game.shoe.deal(setting.cards, rng))
    split = house_way(setting, rival)
    copied = split.high_cards if is_high else split.low_cards
    copies = Counter(ACE if card == JOKER else card.rank for card in copied)
    ranks = sorted(copies.elements(), key=lambda rank: (copies[rank], rank), reverse=True)
    sketch = Sketch(setting.high.ranking, left_after(game, rival), rng)
    for rank in ranks[: len(ranks) - unlike]:
        sketch.add(rank)
    if not is_high:
        # With a set for the high part, the best singles go low.
        paired = rng.choice(RANKS)
        sketch.add(paired)
        sketch.add(paired)
        sketch.add_singles(setting.cards, ranks[-1])
    return _both(game, sketch.finished(setting.cards), rival, rng)


def _run_from_the_ace(setting: Setting) -> Special | None:
    ranking = setting.high.ranking
    for level, shape in enumerate(ranking.classes):
        if shape.run and ranking.ace is Ace.HIGH_OR_LOW:
            return Special("", level=level, ranks=(*range(RANKS.start, shape.run + 1), ACE))
    return None


def _two_runs(game: Game, from_the_ace: Special, rng: Random) -> Cards | None:
    setting = game.setting
    assert setting
    assert from_the_ace.level is not None
    ranking, size = setting.high.ranking, setting.cards
    one = hand_passing(from_the_ace, ranking, size, game.shoe.copies, rng)
    if one is None:
        return None
    other = hand_passing(OfClass(from_the_ace.level, ""), ranking, size, left_after(game, one), rng)
    if other is None:
        return None
    first, second = rng.sample([one, other], 2)
    return _both(game, first, second, rng)


def _runs_meet(from_the_ace: Special, first: Split, second: Split) -> bool:
    is_one_class = first.high.strength[0] == second.high.strength[0]
    return is_one_class and from_the_ace.fits(first.high) != from_the_ace.fits(second.high)


def _both(game: Game, first: Sequence[Card], second: Sequence[Card], rng: Random) -> Cards:
    assert game.setting
    own, rival = (game.hands[side].places[0] for side in game.setting.sides)
    return with_the_rest(game, {own: first, rival: second}, rng)
