"""Mistakes in comparing two hands that have been set: fouls, copies and misread parts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from rules.basics.words import sentence
from rules.mistakes.kinds import Misreading, Mistake, MistakeKind
from rules.mistakes.misreadings import misread_pattern
from rules.mistakes.wrong_rules import with_conditions_changed
from rules.model.conditions import (
    ALWAYS,
    EQUAL,
    STRONGER,
    WEAKER,
    Condition,
    Fouls,
    Not,
    Simple,
    WinsEveryPart,
    parts_of,
    tests_in,
)
from rules.model.game import Game
from rules.model.setting.parts import Part, Setting
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import kicker_decides
from rules.rankings.shapes import AceLowRun
from rules.rankings.values import HandValue
from rules.referee.setting.splits import Split
from rules.referee.setting.table import splits_of
from rules.referee.settlement import Settlement
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import value_in_words
from rules.wording.holdings import low_run_in_words

# For each part, whether the first hand's is STRONGER, EQUAL or WEAKER.
Results: TypeAlias = tuple[int, ...]


def sides_of(dealt: Settlement) -> tuple[Split, Split]:
    """The two hands as they were set, the player's first."""
    first, second = splits_of(dealt).values()
    return first, second


def results_between(first: Split, second: Split) -> Results:
    return _result(first.high, second.high), _result(first.low, second.low)


def _result(first: HandValue, second: HandValue) -> int:
    if first.strength == second.strength:
        return EQUAL
    return STRONGER if first.strength > second.strength else WEAKER


def foul_rule(setting: Setting) -> str:
    low, high = setting.low.name, setting.high.name
    return f"A setting is foul if its {low} hand beats its {high} hand."


def foul_missed(setting: Setting) -> Mistake:
    return Mistake(MistakeKind.FOUL_MISSED, "missed the foul", foul_rule(setting))


def false_foul(setting: Setting) -> Mistake:
    return Mistake(MistakeKind.FALSE_FOUL, "called a foul that is none", foul_rule(setting))


def copy_rule(setting: Setting) -> str:
    if setting.ties in setting.sides:
        return f"A copy, in which the two are equal, goes to the {setting.ties}."
    return "A copy, in which the two are equal, is won by neither."


def wrong_games(right: Settlement) -> Iterator[tuple[Mistake, Game]]:
    """Each way to misjudge the parts, with the game that would settle the round so."""
    game = right.game
    splits = splits_of(right)
    if game.setting is None or len(splits) < len(game.setting.sides):
        return
    for mistake, results in _wrong_beliefs(game.setting, *splits.values()):
        yield mistake, _as_believed(game, results)
    assert game.main_bet
    rule = right.bets[game.main_bet.name].rule
    first, second = splits.values()
    if rule and any(tests_in([rule.when])):
        did = f"missed that {condition_in_words(game, rule.when)}"
        missed = Mistake(MistakeKind.EXCEPTION_MISSED, did, "That comes before the two hands.")
        yield missed, _as_believed(game, results_between(first, second), overlooked=rule.when)


def _wrong_beliefs(
    setting: Setting, first: Split, second: Split
) -> Iterator[tuple[Mistake, Results]]:
    results = results_between(first, second)
    if first.is_foul:
        yield foul_missed(setting), results
        return
    pairs = [(first.high, second.high), (first.low, second.low)]
    for number, (part, (own, rival)) in enumerate(zip(setting.parts, pairs, strict=True)):
        for mistake, result in _part_misjudged(setting, part, own, rival):
            yield mistake, (*results[:number], result, *results[number + 1 :])
        did = f"went by the {part.name} hand alone"
        alone = Mistake(MistakeKind.ONE_PART_JUDGED, did, "Both hands count.")
        yield alone, (results[number],) * len(results)


def _part_misjudged(
    setting: Setting, part: Part, own: HandValue, rival: HandValue
) -> Iterator[tuple[Mistake, int]]:
    """Each mistake in comparing one part, and the result that it gives."""
    for misreading in misread_part(part.ranking, own):
        yield misreading.mistake, _result(misreading.value, rival)
    for misreading in misread_part(part.ranking, rival):
        yield misreading.mistake, _result(own, misreading.value)
    result = _result(own, rival)
    if result == EQUAL:
        did = f"gave the copy of the {part.name} hand to the wrong side"
        for wrong in (STRONGER, WEAKER):
            yield Mistake(MistakeKind.TIE_RULE, did, copy_rule(setting)), wrong
        return
    if part.ranking.ace_low_run is not AceLowRun.LOWEST:
        plain = _with_the_low_run_lowest(part.ranking)
        did = "took the run from the ace for the lowest"
        mistake = Mistake(MistakeKind.ACE_MISPLACED, did, f"{low_run_in_words(part.ranking)}.")
        yield mistake, _result(plain.value(own.cards), plain.value(rival.cards))
    worse, better = sorted([own, rival], key=lambda value: value.strength)
    names = [value_in_words(part.ranking, value, kickers=True) for value in (better, worse)]
    truth = f"{sentence(names[0])} beats {names[1]}."
    if kicker_decides(part.ranking, own, rival):
        did = f"ignored the kicker and called the {part.name} hand a copy"
        yield Mistake(MistakeKind.KICKER_IGNORED, did, truth), EQUAL
    did = f"ranked the {part.name} hands the wrong way round"
    yield Mistake(MistakeKind.HANDS_REVERSED, did, truth), -result


def misread_part(ranking: PatternRanking, value: HandValue) -> Iterator[Misreading]:
    """Each likely misreading of one part that would make it a different hand."""
    for misreading in misread_pattern(ranking, value, value.cards):
        if misreading.value.strength != value.strength:
            yield misreading


@lru_cache(maxsize=16)
def _with_the_low_run_lowest(ranking: PatternRanking) -> PatternRanking:
    return replace(ranking, ace_low_run=AceLowRun.LOWEST)


@lru_cache(maxsize=64)
def _as_believed(game: Game, results: Results, overlooked: Condition = ALWAYS) -> Game:
    """The game in which no hand is foul, the parts come to these results, and one test fails."""
    assert game.setting
    first = game.setting.sides[0]

    def decide(condition: Simple) -> Condition:
        if isinstance(condition, Fouls) or condition in parts_of(overlooked):
            holds = False
        elif isinstance(condition, WinsEveryPart):
            winning = {STRONGER if condition.hand == first else WEAKER}
            if condition.wins_ties:
                winning.add(EQUAL)
            holds = winning.issuperset(results)
        else:
            return condition
        return ALWAYS if holds else Not(ALWAYS)

    return with_conditions_changed(game, decide)
