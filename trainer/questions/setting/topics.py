"""The topics on hands that are set: each line of the house way, fouls, and results."""

from collections.abc import Iterator
from functools import partial

from rules.equipment.cards import Card
from rules.keys.setting import FoulTopic
from rules.model.game import Game
from rules.model.setting.house_way import WayLine
from rules.model.setting.parts import Setting
from rules.referee.settlement import Settlement
from trainer.dealing.dealer import Dealer
from trainer.dealing.line_cases import line_cases
from trainer.dealing.setting.cases import parts_cases
from trainer.dealing.setting.fouls import foul_topics, setting_for
from trainer.dealing.setting.lines import hand_for_line
from trainer.questions.base import Question
from trainer.questions.setting.fouls import FoulQuestion
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.setting.results import ResultQuestion
from trainer.questions.topics import Topic, dealt_topic
from trainer.titles import setting as set_titles
from trainer.titles.topic_name import TopicName


def setting_topics(game: Game, setting: Setting) -> Iterator[Topic]:
    for line in setting.house_way:
        name = set_titles.way_line(setting, line)
        yield Topic(SetQuestion.skill, name, partial(_ask_to_set, name, setting, line))
    if game.arranges[setting.sides[0]].by_choice:
        for topic in foul_topics(setting, game.shoe):
            name = set_titles.of_setting(setting, topic)
            yield Topic(FoulQuestion.skill, name, partial(_ask_if_foul, name, setting, topic))
    assert game.main_bet
    # Of the bet's own rules, only those on a whole hand are not among the other cases.
    on_whole_hands = [case for case in line_cases(game, game.main_bet) if case.aims]
    for case in [*parts_cases(game), *on_whole_hands]:
        yield dealt_topic(ResultQuestion.skill, case, partial(_ask_result, case.topic, setting))


def set_question(
    name: TopicName, setting: Setting, cards: tuple[Card, ...], dealer: Dealer
) -> SetQuestion:
    """A question on the house's own hand. At the first level its cards are put in order."""
    shown = dealer.rng.sample(cards, len(cards))
    if dealer.level == 1:
        shown.sort(reverse=True)
    return SetQuestion(name, setting, setting.sides[1], tuple(shown))


def _ask_to_set(
    name: TopicName, setting: Setting, line: WayLine, dealer: Dealer
) -> Question | None:
    cards = hand_for_line(setting, line, dealer.game.shoe, dealer.rng)
    return set_question(name, setting, cards, dealer) if cards else None


def _ask_if_foul(
    name: TopicName, setting: Setting, topic: FoulTopic, dealer: Dealer
) -> Question | None:
    split = setting_for(topic, setting, dealer.game.shoe, dealer.rng)
    return FoulQuestion(name, dealer.game, setting, setting.sides[0], split) if split else None


def _ask_result(name: TopicName, setting: Setting, dealt: Settlement, _: Dealer) -> Question:
    assert dealt.game.main_bet
    return ResultQuestion(name, dealt, dealt.game.main_bet, setting.sides)
