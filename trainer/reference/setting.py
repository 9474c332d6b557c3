"""References on hands that are set in parts: the house way, fouls, and how two hands compare."""

from collections.abc import Iterator

from rules.basics.words import sentence
from rules.model.game import Game
from rules.model.setting.house_way import WayLine
from rules.model.setting.parts import Setting
from rules.wording.hands import ace_in_words
from rules.wording.setting.house_way import holding_in_words, how_to_read, pick_in_words
from rules.wording.setting.rules import foul_in_words, low_ranking_in_words, showdown_in_words
from trainer.questions.base import Question
from trainer.reference.bets import bet_rules
from trainer.reference.hands import order_of_hands
from trainer.reference.reference import Reference


def references_on_setting(game: Game, question: Question) -> Iterator[Reference | None]:
    """What a question on setting, fouls or results needs. Nothing for any other."""
    setting = game.setting
    assert setting
    if question.skill == "set":
        yield from house_way(setting)
    if question.skill in ("foul", "winner"):
        yield order_of_hands(game, game.hands[setting.sides[0]], brief=True)
        yield comparing(game, setting)
    if question.skill == "winner":
        assert game.main_bet
        yield bet_rules(game, game.main_bet)


def house_way(setting: Setting) -> Iterator[Reference]:
    """How to read it, and then each line by itself, so that a screen may end after any."""
    yield Reference("House way", (how_to_read(setting),))
    for number, line in enumerate(setting.house_way, start=1):
        yield Reference(str(number), (line_in_brief(setting, line),))


def line_in_brief(setting: Setting, line: WayLine) -> str:
    return f"{sentence(holding_in_words(setting, line))}: {pick_in_words(setting, line)}."


def comparing(game: Game, setting: Setting) -> Reference:
    sentences = (
        low_ranking_in_words(setting),
        *ace_in_words(setting.high.ranking),
        foul_in_words(game, setting),
        showdown_in_words(setting),
    )
    return Reference("The two hands", sentences)
