"""What a column of a log can hold, and the plain spelling by which its heading is looked up."""

import re
from enum import Enum, auto
from typing import NamedTuple

# A longer text is a title or a note, and is not searched.
LONGEST_HEADING = 200
# A note in brackets, a possessive, or anything but a letter or a digit.
_IGNORED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|'s\b|[\W_]")


class ColumnKind(Enum):
    """A kind of column. The comments say what names one column among those of its kind."""

    DETAIL = auto()  # "round", "date", "time", "table", "shoe", "staff" or "seat"
    CARDS = auto()  # the place that was dealt them
    ONE_DEAL = auto()  # the heading that the game gives to some of a place's cards, such as "flop"
    ONE_CARD = auto()  # the place, with the card's number
    OPENING_BET = auto()  # the bet
    OFFERED_BET = auto()  # the bet, which a player may make during the round
    FOLLOWING_BET = auto()  # the bet, whose stake follows from another's
    LISTED_BETS = auto()  # nothing
    BET_NAME = auto()  # nothing
    AMOUNT = auto()  # nothing
    CHOICE = auto()  # the decision's number from 1, or nothing for a column of all the choices
    NET = auto()  # "net", "house net" or "returned"
    MARK = auto()  # the table's mark, such as "point"
    METER = auto()  # nothing
    ENVY = auto()  # nothing
    DEALERS_LOW = auto()  # nothing
    WINNER = auto()  # nothing
    IGNORED = auto()  # nothing


class Meaning(NamedTuple):
    """What a column holds."""

    kind: ColumnKind
    name: str = ""
    # Which of a place's cards, from 1.
    number: int = 0


ROUND = Meaning(ColumnKind.DETAIL, "round")
LISTED_BETS = Meaning(ColumnKind.LISTED_BETS)
BET_NAME = Meaning(ColumnKind.BET_NAME)
AMOUNT = Meaning(ColumnKind.AMOUNT)
# What the player won; what the house won; and what was handed to the player, stakes included.
NET = Meaning(ColumnKind.NET, "net")
HOUSE_NET = Meaning(ColumnKind.NET, "house net")
RETURNED = Meaning(ColumnKind.NET, "returned")
METER = Meaning(ColumnKind.METER)
ENVY = Meaning(ColumnKind.ENVY)
DEALERS_LOW = Meaning(ColumnKind.DEALERS_LOW)
WINNER = Meaning(ColumnKind.WINNER)
IGNORED = Meaning(ColumnKind.IGNORED)


def plain_heading(heading: str) -> str:
    """A heading without case, punctuation or a note in brackets.

    >>> plain_heading("Player's net ($)")
    'playernet'
    """
    if len(heading) > LONGEST_HEADING:
        return ""
    return _IGNORED.sub("", heading.lower().replace("’", "'"))
