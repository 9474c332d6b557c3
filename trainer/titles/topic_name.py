"""What a topic is called: by the records, and by people."""

from typing import NamedTuple

from rules.keys.key import Key


class TopicName(NamedTuple):
    """A topic's key, which is stored and never changes, and its title, which may be reworded."""

    key: Key
    title: str


class TopicId(NamedTuple):
    """What tells one topic from every other in a game."""

    skill: str
    # The stable spelling of the topic's key.
    key: str
