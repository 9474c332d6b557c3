"""The keys of the topics that a dealer is trained on.

FROZEN: training records store these, so a changed letter loses every trainee's history of that
topic. New keys may be added. To change what people read, see `trainer.topic_titles`.
"""

from enum import Enum

from rules.keys.conditions import condition_key
from rules.keys.key import Key
from rules.model.bets import Bet, Line, Lookup, Rule
from rules.model.conditions import ALWAYS, Condition
from rules.model.game import Game
from rules.rankings.matchers import Listed, OfClass

# The names of the two questions on procedure that follow from a game's rules.
STARTING_SIDE = "side"
ORDER_OF_PAYING = "order"

# The end of the key of a paytable line that a change of rules has dropped.
NO_LONGER_LISTED = ", no longer listed"


class BetTopic(Enum):
    """A topic that any bet may have."""

    LOSS_WITH_NO_QUALIFIER = "a loss with no qualifier"
    FOLD = "a fold"
    CAP = "the cap"
    ALONE = "bet alone"
    WINS_WHILE_ANOTHER_LOSES = "wins while another bet loses"
    WINS_AFTER_A_FOLD = "wins after a fold"
    WINNING_HAND_FOLDED = "a winning hand is folded"
    COMMISSION = "the commission"
    PAY_AFTER_COMMISSION = "the pay after commission"


class HandTopic(Enum):
    """A topic that any hand may have."""

    ANY_HAND = "any hand"
    ACE = "an ace"
    CORNER_RUN = "no run round the corner"
    RUN_FROM_THE_ACE = "a run from the ace"
    OVERLAPPING_MELDS = "overlapping melds"


class SideTopic(Enum):
    """A topic about one side of the showdown."""

    JUST_QUALIFIES = "just qualifies"
    JUST_MISSES = "just misses"
    QUALIFIES = "qualifies"
    DOES_NOT_QUALIFY = "does not qualify"
    WINS = "wins"


class GeneralTopic(Enum):
    """A topic that names no bet and no hand."""

    EQUAL_HANDS = "equal hands"
    ONE_POINT_APART = "one point apart"
    KICKER_DECIDES = "a kicker decides"
    PAID_IN_CHIPS = "paid in chips"
    PAID_PARTLY_IN_CASH = "paid partly in cash"


def general(topic: GeneralTopic) -> Key:
    return Key.of(topic.value)


# Bets.


def of_bet(bet: Bet, topic: BetTopic) -> Key:
    return Key.of(bet, ": ", topic.value)


def settled_by(game: Game, bet: Bet, rule: Rule, line: Line | None) -> Key:
    grounds = []
    if rule.when is not ALWAYS:
        grounds.append(condition_key(game, rule.when))
    if line:
        grounds.append(Key.of(line.name))
    elif isinstance(rule.pays, Lookup):
        grounds.append(Key.of("any other hand"))
    if not grounds:
        return Key.of(bet, ": otherwise")
    return Key.of(bet, ": ", Key.joined(", ", grounds))


def bonus_earned(bonus: Bet, opening_topic: Key) -> Key:
    return Key.of(bonus, " earned, ", opening_topic)


def no_longer_listed(line_topic: Key) -> Key:
    return Key.of(line_topic, NO_LONGER_LISTED)


def just_below(line: Line) -> Key:
    return Key.of(f"just below {line.name}")


def times_table(odds: int, chips: range) -> Key:
    return Key.of(f"the {odds} times table, {chips[0]} to {chips[-1]}")


# Hands. These keys have always held a hand's name, and never its label.


def of_hand(hand: str, topic: HandTopic) -> Key:
    return Key.of(f"{hand}: {topic.value}")


def holding(hand: str, held: Listed) -> Key:
    return Key.of(f"{hand}: {held.name}")


def low_hand(hand: str, of_class: OfClass) -> Key:
    return Key.of(f"{hand}: a low {of_class.name}")


def draw_line(game: Game, hand: str, when: Condition, points: int | None) -> Key:
    key = Key.of(hand)
    if points is not None:
        key = Key.of(key, f" on {points}")
    if when is not ALWAYS:
        key = Key.of(key, ", when ", condition_key(game, when))
    return key


# The showdown.


def of_side(hand: str, topic: SideTopic) -> Key:
    return Key.of(f"{hand} {topic.value}")


def classes_meet(first: OfClass, second: OfClass) -> Key:
    return Key.of(f"{first.name} against {second.name}")


def board_plays(board: str) -> Key:
    return Key.of(f"the {board} plays")


def board_plays_for_one_side(board: str) -> Key:
    return Key.of(f"the {board} plays for one side only")


def board_qualifies(board: str, hand: str) -> Key:
    return Key.of(f"the {board} qualifies the {hand}")


# Procedure.


def house_question(name: str) -> Key:
    return Key.of(name)
