"""What a round can be a worked example of."""

from enum import Enum, auto
from operator import eq

from rules.referee.setting.table import splits_of
from rules.referee.settlement import Settlement


class Kind(Enum):
    """The last three are only for a round that has a turn."""

    WIN = auto()
    LOSS = auto()
    TIE = auto()
    LINE = auto()
    ADDED = auto()
    SPLIT = auto()


# In the order in which they are shown.
TITLES = {
    Kind.WIN: "A win",
    Kind.LOSS: "A loss",
    Kind.TIE: "A tie",
    Kind.LINE: "A line of the paytable",
    Kind.ADDED: "A larger stake",
    Kind.SPLIT: "More than one hand",
}


def hands_tie(dealt: Settlement) -> bool:
    """Whether the hands that are compared are equal. Of hands that are set, one part is enough."""
    if splits := splits_of(dealt):
        own, rival = splits.values()
        return any(map(eq, own.strengths, rival.strengths))
    showdown = dealt.game.showdown
    if not showdown:
        return False
    return dealt.hands[showdown.first].strength == dealt.hands[showdown.second].strength
