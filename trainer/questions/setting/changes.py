"""The topics of a house way that has changed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.model.game import Game
from rules.model.setting.parts import Setting
from trainer.dealing.dealer import Dealer
from trainer.dealing.setting.changes import ChangedLine, changed_hand, changed_lines
from trainer.questions.base import Question
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.setting.topics import set_question, setting_topics
from trainer.questions.topics import Topic
from trainer.titles import setting as set_titles
from trainer.titles.topic_name import TopicName


def changed_way_topics(game: Game, old: Game) -> Iterator[Topic]:
    """A topic for each line that sets some hands otherwise than the old house way did."""
    new = game.setting
    assert new
    if old.setting is None or _shape_of(new) != _shape_of(old.setting):
        for topic in setting_topics(game, new):
            if topic.skill == SetQuestion.skill:
                yield topic
        return
    for changed in changed_lines(new, old.setting, game.shoe):
        name = set_titles.way_line(new, changed.line)
        yield Topic(SetQuestion.skill, name, partial(_ask, name, changed, new, old.setting))


def with_the_new_way(old: Game, game: Game) -> Game:
    """The old game with the new house way, since hands that are to be paid are shown set."""
    if not old.setting or not game.setting or _shape_of(game.setting) != _shape_of(old.setting):
        return old
    return replace(old, setting=replace(old.setting, house_way=game.setting.house_way))


def _shape_of(setting: Setting) -> object:
    """What two settings must share, for the lines of one to have a meaning in the other."""
    return [(part.cards, part.ranking.classes, part.ranking.wild) for part in setting.parts]


def _ask(
    name: TopicName, changed: ChangedLine, new: Setting, old: Setting, dealer: Dealer
) -> Question:
    cards = changed_hand(changed, new, old, dealer.game.shoe, dealer.rng)
    return set_question(name, new, cards, dealer)
