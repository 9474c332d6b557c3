"""The steps on hands that are set: the two parts, the house way line by line, and who wins."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.basics.words import counted
from rules.keys.setting import pick_key, way_line
from rules.model.game import Game
from rules.model.setting.house_way import WayLine
from rules.model.setting.parts import Setting
from rules.wording.hands import ace_in_words
from rules.wording.setting.house_way import how_to_read
from rules.wording.setting.rules import (
    foul_in_words,
    low_ranking_in_words,
    parts_in_words,
    showdown_in_words,
)
from trainer.learning.step import EXAM_LEVEL, Step, of_skills, rule_of, saying
from trainer.learning.subjects.answering import how_to
from trainer.questions.topics import Topic
from trainer.reference import Reference, order_of_hands
from trainer.reference.bets import bet_rules
from trainer.reference.setting import line_in_brief

_MIXED_IN_A_ROW = 8


def setting_steps(game: Game, setting: Setting, topics: Sequence[Topic]) -> Iterator[Step]:
    yield _two_parts(game, setting, topics)
    to_set = of_skills(topics, "set")
    # The last lines have the commonest hands, and each earlier one is an exception to them.
    groups = [list(lines) for _, lines in groupby(setting.house_way, _kind_of_hand)]
    for lines in reversed(groups):
        yield _some_lines(setting, lines, to_set, is_first=lines is groups[-1])
    opening = saying(
        "Now any hand may come, with its cards in no order. Find its sets, look for a straight or "
        "a flush, and go down the lines from the first."
    )
    rule = [opening, _lines(setting, setting.house_way)]
    facts = _facts(setting, setting.house_way)
    title = "The whole house way"
    yield Step("house way", title, rule, facts, to_set, _MIXED_IN_A_ROW, level=EXAM_LEVEL)
    yield _who_wins(game, setting, topics)


def _two_parts(game: Game, setting: Setting, topics: Sequence[Topic]) -> Step:
    fouls = of_skills(topics, "foul")
    sentences = [
        parts_in_words(setting),
        low_ranking_in_words(setting),
        foul_in_words(game, setting),
    ]
    if fouls:
        sentences.append(
            "To compare them, go by the kind of hand, then by the rank of any set, and then card "
            "by card from the highest. If the low hand's cards run out first, it is not foul."
        )
    facts = [[part.name, part.cards] for part in setting.parts]
    return Step("parts", "The high hand and the low hand", [saying(*sentences)], facts, fouls)


def _kind_of_hand(line: WayLine) -> object:
    """What neighbouring lines have in common, if they are taught together."""
    if line.can_make or not line.sets:
        return line.can_make
    largest = line.sets[0].least_size
    return largest, len(line.sets) if largest == 2 else 0


def _some_lines(
    setting: Setting, lines: Sequence[WayLine], topics: Sequence[Topic], *, is_first: bool
) -> Step:
    keys = [way_line(setting, line).stable for line in lines]
    own = [topic for topic in topics if topic.id.key in keys]
    numbers = [setting.house_way.index(line) + 1 for line in lines]
    if is_first:
        opening = saying(
            f"You set your own hand by the house way, which has "
            f"{counted(len(setting.house_way), 'line')}. {how_to_read(setting)}",
            "This course starts from the last line, for the plainest hands, and works upwards.",
            how_to(
                typed='Type the low hand by its ranks, as in "K Q", "pair of 8s" or "ace 9". '
                'Suits may be given too: "Ks Qd".',
                tapped="Tap the cards that go in the low hand.",
            ),
        )
    else:
        opening = saying("What follows comes before all that you have learnt, and overrules it.")
    title = f"House way, line {numbers[0]}"
    if len(lines) > 1:
        title = f"House way, lines {numbers[0]} to {numbers[-1]}"
    rule = [opening, _lines(setting, lines)]
    return Step(keys[-1], title, rule, _facts(setting, lines), own)


def _lines(setting: Setting, lines: Sequence[WayLine]) -> Reference:
    rows = [
        (str(setting.house_way.index(line) + 1), line_in_brief(setting, line)) for line in lines
    ]
    return Reference(f"What goes in the {setting.low.name} hand", rows=tuple(rows))


def _facts(setting: Setting, lines: Sequence[WayLine]) -> object:
    return [[way_line(setting, line).stable, pick_key(setting, line.low)] for line in lines]


def _who_wins(game: Game, setting: Setting, topics: Sequence[Topic]) -> Step:
    assert game.main_bet
    comparing = saying(
        showdown_in_words(setting),
        "Between hands of one kind, compare any matching cards first, and then the others from "
        "the highest down. Two hands that are equal are called a copy.",
        *ace_in_words(setting.high.ranking),
        how_to(
            typed='Type "win", "lose" or "push", as it is for the player.',
            tapped="Tap the result as it is for the player.",
        ),
    )
    order = order_of_hands(game, game.hands[setting.sides[0]], brief=True)
    rule = rule_of(comparing, bet_rules(game, game.main_bet), order)
    facts = [setting.ties, setting.high.ranking.ace_low_run.value]
    return Step("winner", "Win, lose or push", rule, facts, of_skills(topics, "winner"))
