"""How one round's hands were set and what came of it, in the words that a dealer would use."""

from collections.abc import Mapping

from rules.model.conditions import ALWAYS, Fouls, WinsEveryPart, parts_of, simple_parts
from rules.model.game import Game
from rules.model.outcomes import Ruling
from rules.model.setting.parts import Part, Setting
from rules.model.setting.split import Split
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import kicker_decides
from rules.rankings.values import HandValue
from rules.wording.conditions import condition_title
from rules.wording.hand_titles import value_in_words
from rules.wording.holdings import low_run_in_words
from rules.wording.setting.house_way import line_in_words


def cause_of_parts(game: Game, ruling: Ruling, splits: Mapping[str, Split]) -> str:
    """What the parts did to settle their bet. Empty where its rule is about whole hands."""
    assert game.setting
    when = ruling.rule.when
    asked = [part for part in simple_parts([when]) if isinstance(part, Fouls | WinsEveryPart)]
    if when is not ALWAYS and not asked:
        return ""
    first, second = game.setting.sides
    if splits[first].is_foul:
        return f"{first} fouls, as {why_foul(game.setting, splits[first])}"
    if second not in splits:
        return condition_title(game, when)
    parts = both_comparisons(game.setting, splits[first], splits[second])
    if when is ALWAYS or isinstance(when, WinsEveryPart):
        return parts
    others = [part for part in parts_of(when) if not isinstance(part, WinsEveryPart)]
    return "; ".join([parts, *(condition_title(game, part) for part in others)])


def why_foul(setting: Setting, split: Split) -> str:
    """Such as "the low hand's pair of kings beats the high hand's pair of fours"."""
    low_level, low_rank, *_ = split.low.strength
    kickers = (setting.levels_as_high[low_level], low_rank) == split.high.strength[:2]
    low = value_in_words(setting.low.ranking, split.low, kickers=kickers)
    high = value_in_words(setting.high.ranking, split.high, kickers=kickers)
    return f"the low hand's {low} beats the high hand's {high}"


def both_comparisons(setting: Setting, own: Split, rival: Split) -> str:
    high = comparison_of_part(setting, setting.high, own.high, rival.high)
    low = comparison_of_part(setting, setting.low, own.low, rival.low)
    return f"in the high hand, {high}; in the low, {low}"


def comparison_of_part(setting: Setting, part: Part, own: HandValue, rival: HandValue) -> str:
    """How one of the player's parts stands to the other side's, with kickers where they decide."""
    second = setting.sides[1]
    if own.strength == rival.strength:
        tie = f"both have {value_in_words(part.ranking, own, kickers=True)}"
        if setting.ties == "push":
            return tie
        return f"{tie}, and the {setting.ties} wins ties"
    kickers = kicker_decides(part.ranking, own, rival)
    verb = "beats" if own.strength > rival.strength else "loses to"
    held = value_in_words(part.ranking, own, kickers=kickers)
    words = f"{held} {verb} the {second}'s {value_in_words(part.ranking, rival, kickers=kickers)}"
    if _turns_on_the_low_run(part.ranking, own, rival):
        words += f", as {low_run_in_words(part.ranking)}"
    return words


def _turns_on_the_low_run(ranking: PatternRanking, own: HandValue, rival: HandValue) -> bool:
    """Whether two runs are compared, and that with the lower top card is the better."""
    level = own.strength[0]
    if level != rival.strength[0] or not ranking.classes[level].run:
        return False
    worse, better = sorted([own.strength[1], rival.strength[1]])
    return ranking.top_of_run(better) < ranking.top_of_run(worse)


def part_in_words(part: Part, value: HandValue) -> str:
    return value_in_words(part.ranking, value)


def why_set(setting: Setting, split: Split) -> str:
    """The line of the house way by which a hand was set. Empty where the player chose."""
    if split.line is None:
        return ""
    number = setting.house_way.index(split.line) + 1
    return f"house way, line {number}: {line_in_words(setting, split.line)}"
