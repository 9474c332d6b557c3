"""The subjects of differences that belong to a named thing, such as a bet or a paytable."""

from typing import Self

# The topic whose value, before and after, is the name of another bet.
NEEDS = "needs"


class Subject(str):
    """A subject's text, which keeps the pieces that it was made of.

    It equals its text, since a subject with no owner, such as "rounding", is a plain string.

    >>> Subject("ante", "limits"), Subject("pair-plus", item="flush"), Subject("x", "meter", "seed")
    ('ante limits', 'pair-plus: flush', 'x meter: seed')
    """

    # The name of a bet, a paytable, a hand or a ranking, or else the house way.
    owner: str
    # Which of the owner's terms it is.
    topic: str
    # One line or entry of the owner, or of its topic.
    item: str

    def __new__(cls, owner: str, topic: str = "", item: str = "") -> Self:
        text = owner
        if topic:
            text += f" {topic}"
        if item:
            text += f": {item}"
        subject = super().__new__(cls, text)
        subject.owner = owner
        subject.topic = topic
        subject.item = item
        return subject


def any_item_of(owner: str, topic: str = "") -> str:
    """What stands for every subject that is an item of this owner and topic."""
    return f"{Subject(owner, topic)}:"
