"""The names of the topics of a game whose bets last, as `topics.py` has those of any other."""

from collections.abc import Sequence

from rules.basics.words import listing
from rules.keys import runs as keys
from rules.keys.key import Key
from rules.model.bets import Bet
from trainer.titles.topic_name import TopicName


def case_of_bet(bet: Bet, key: Key, what_happens: str) -> TopicName:
    return TopicName(key, f"{bet.label}: {what_happens}")


def improper_stake(bet: Bet) -> TopicName:
    return TopicName(keys.improper_stake(bet), f"{bet.label}: an improper stake")


def pressed(win: TopicName, in_full: bool) -> TopicName:
    how = "in full" if in_full else "a unit"
    return TopicName(keys.pressed(win.key, in_full=in_full), f"{win.title}, pressed {how}")


def whole_roll(marks_set: Sequence[str], came: str, in_words: str, tells_marks: bool) -> TopicName:
    """One kind of roll. `came` is its part of the key, and `in_words` its part of the title."""
    title = f"Every bet: {in_words}"
    if tells_marks and marks_set:
        title += f", with the {listing(marks_set)} set"
    elif tells_marks:
        title += ", with the puck off"
    return TopicName(keys.whole_roll(marks_set, came), title)
