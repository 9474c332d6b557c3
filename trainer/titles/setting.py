"""The name of each topic on jokers, and on hands that are set in parts."""

from typing import TYPE_CHECKING

from rules.keys import setting as keys
from rules.keys.setting import FoulTopic, JokerTopic, PartsTopic
from rules.rankings.matchers import OfClass
from rules.wording.hand_titles import line_title
from trainer.titles.topic_name import TopicName

if TYPE_CHECKING:
    from rules.model.setting.house_way import WayLine
    from rules.model.setting.parts import Setting

_JOKER_TITLES = {
    JokerTopic.MAKES: "with the joker",
    JokerTopic.AT_AN_END: "with the joker at either end",
    JokerTopic.RUN_FROM_THE_ACE: "from the ace, with the joker",
    JokerTopic.BELOW_AN_ACE: "with an ace and the joker",
    JokerTopic.IMPROVED: "that the joker improves",
}
_SETTING_TITLES: dict[FoulTopic | PartsTopic, str] = {
    FoulTopic.HIGHER_CLASS: "a foul: a better kind of hand in the {low}",
    FoulTopic.HIGHER_SET: "a foul: the higher set in the {low}",
    FoulTopic.HIGHER_CARD: "a foul: the top card in the {low}",
    FoulTopic.SECOND_CARD: "a foul: the next card decides",
    FoulTopic.BY_A_JOKER: "a foul: the joker in the {low}",
    FoulTopic.PLAIN: "no foul",
    FoulTopic.CLOSE: "no foul: one kind of hand in both",
    FoulTopic.LEVEL: "no foul: the same ranks in both",
    FoulTopic.RUN_OR_FLUSH: "no foul: a run or a flush in the {high}",
    PartsTopic.WINS_BOTH: "both hands win",
    PartsTopic.LOSES_BOTH: "both hands lose",
    PartsTopic.WINS_HIGH_ONLY: "only the {high} wins",
    PartsTopic.WINS_LOW_ONLY: "only the {low} wins",
    PartsTopic.LOW_COPIED_HIGH_WON: "the {low} is a copy, and the {high} wins",
    PartsTopic.LOW_COPIED_HIGH_LOST: "the {low} is a copy, and the {high} loses",
    PartsTopic.HIGH_COPIED: "the {high} is a copy",
    PartsTopic.KICKER_IN_THE_HIGH: "a kicker decides the {high}",
    PartsTopic.KICKER_IN_THE_LOW: "a kicker decides the {low}",
    PartsTopic.RUN_FROM_THE_ACE: "the run from the ace meets another",
    PartsTopic.FOUL: "a foul that would not have lost",
}


def of_joker(hand: str, of_class: OfClass, topic: JokerTopic) -> TopicName:
    title = f"{hand}: {line_title(of_class)} {_JOKER_TITLES[topic]}"
    return TopicName(keys.of_joker(hand, of_class, topic), title)


def of_setting(setting: "Setting", topic: FoulTopic | PartsTopic) -> TopicName:
    high, low = (f"{part.name} hand" for part in setting.parts)
    return TopicName(keys.of_setting(topic), _SETTING_TITLES[topic].format(high=high, low=low))


def way_line(setting: "Setting", line: "WayLine") -> TopicName:
    from rules.wording.setting.house_way import holding_in_words

    return TopicName(keys.way_line(setting, line), f"house way: {holding_in_words(setting, line)}")


def paid_beside(line_topic: TopicName, of_class: OfClass) -> TopicName:
    """A line that is paid though the hand is of a better class."""
    title = f"{line_topic.title}, beside a {line_title(of_class)}"
    return TopicName(keys.paid_beside(line_topic.key, of_class), title)
