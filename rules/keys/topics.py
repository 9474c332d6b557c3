"""The keys of the topics that a dealer is trained on.

FROZEN: training records store these, so a changed letter loses every trainee's history of that
topic. New keys may be added. To change what people read, see `trainer.titles.topics`.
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

# What every round that an instructor wrote is recorded under. It is never scheduled.
OWN_ROUND = "an instructor's own round"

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
    WHERE_ITS_CHIPS_GO = "where its chips go"
    WIN_OF_ITS_SHARES = "the win of its shares"
    NO_ENVY = "a win that earns no envy"
    ENVY_OF_NO_BET = "envy of a seat without the bet"


class HandTopic(Enum):
    """A topic that any hand may have."""

    ANY_HAND = "any hand"
    ACE = "an ace"
    CORNER_RUN = "no run round the corner"
    RUN_FROM_THE_ACE = "a run from the ace"
    OVERLAPPING_MELDS = "overlapping melds"
    NO_MELD = "no meld"
    WILD_CARD = "a wild card"
    BUG_NOT_WILD = "a bug that is not wild"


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
    SEAT_REACHES_THE_CAP = "a seat reaches the cap"
    TABLE_REACHES_THE_CAP = "the table reaches its cap"
    PAID_IN_CHIPS = "paid in chips"
    PAID_PARTLY_IN_CASH = "paid partly in cash"


class MoveTopic(Enum):
    """A topic on paying a hand that has made some move."""

    WINS = "wins"
    LOSES = "loses"
    BUSTS = "busts"
    WINS_FOR_LESS = "for less, wins"
    LOSES_FOR_LESS = "for less, loses"
    TOP_TOTALS_MEET = "the highest total against the same"
    AGAINST_A_NATURAL = "against a natural"
    AFTER_A_SPLIT = "after a split"
    MIXED_RESULTS = "the hands end differently"
    AGAIN = "again"
    LOOKS_A_NATURAL = "a hand looks like a natural"
    HANDED_BACK = "what is handed back"


class TurnTopic(Enum):
    """A topic on paying the bet of a turn, whatever moves were made."""

    BOTH_BUST = "both sides bust"
    BOTH_NATURALS = "a natural on both sides"
    NATURAL_AGAINST_TOP_TOTAL = "a natural against the highest total"
    TOP_TOTAL_AGAINST_NATURAL = "the highest total against a natural"
    SOFT_WIN = "a soft total wins"
    HARDENED_WIN = "a win with a card at its lower value"
    DEALER_HARDENED = "a loss to a hand with a card at its lower value"


class OfferTopic(Enum):
    """A topic that any offered bet may have."""

    WINS_FOR_LESS = "for less, wins"
    LOSES_FOR_LESS = "for less, loses"
    LOSES_BESIDE_A_WIN = "loses while the hand wins"
    WINS_ON_A_NATURAL = "taken on a natural, wins"
    LOSES_ON_A_NATURAL = "taken on a natural, loses"
    MOST = "the most that may be staked"
    EVEN_MONEY = "whether it equals even money"
    OFFERED = "offered"
    NOT_OFFERED = "not offered"


class TotalTopic(Enum):
    """A topic on the total of a hand that can bust."""

    HARD = "a hard total"
    SOFT = "a soft total"
    HARDENED = "a soft total turns hard"
    SEVERAL_SOFT = "a soft total with several two-valued cards"
    SEVERAL_HARD = "a hard total with several two-valued cards"
    LONG = "many cards"
    BUST = "a bust"


class DrawTopic(Enum):
    """A topic on a draw that repeats, which is about no one total."""

    AHEAD = "draws though ahead"
    BEHIND = "stands though behind"
    NO_HAND_LEFT = "no hand is left"


class DrawnTotal(Enum):
    """The ways in which a hand that draws can have one total."""

    HARD = "hard"
    HARDENED = "hardened"
    SOFT = "soft"
    LONG_SOFT = "long soft"


class Situation(Enum):
    """A point in a turn at which a player may ask for a move."""

    ALLOWED_AT_FIRST = "allowed on the first cards"
    BARRED_AT_FIRST = "barred on the first cards"
    AFTER_A_HIT = "after a hit"
    AFTER_A_SPLIT = "after a split"
    UNLIKE_RANKS = "on unlike ranks of equal points"
    MOST_HANDS = "with the most hands"
    FREE = "free"
    NOT_FREE = "not free"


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


def envy_of(bet: Bet, line: Line) -> Key:
    return Key.of(bet, ": envy of ", line.name)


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


# Turns.


def of_move(bet: Bet, move: str, topic: MoveTopic) -> Key:
    return Key.of(bet, f": {move}, {topic.value}")


def of_turn(bet: Bet, topic: TurnTopic) -> Key:
    return Key.of(bet, ": ", topic.value)


def of_offer(bet: Bet, topic: OfferTopic) -> Key:
    return Key.of(bet, ": ", topic.value)


def on_an_awkward_stake(topic: Key) -> Key:
    return Key.of(topic, ", on an awkward stake")


def of_total(hand: str, topic: TotalTopic) -> Key:
    return Key.of(f"{hand}: {topic.value}")


def of_draw(hand: str, topic: DrawTopic) -> Key:
    return Key.of(f"{hand}: {topic.value}")


def drawn_total(hand: str, kind: DrawnTotal, points: int) -> Key:
    return Key.of(f"{hand} on {kind.value} {points}")


def move_asked(move: str, situation: Situation) -> Key:
    return Key.of(f"{move}: {situation.value}")


def move_asked_after(move: str, earlier: str) -> Key:
    return Key.of(f"{move}: after {earlier}")


def move_asked_when(game: Game, move: str, when: Condition) -> Key:
    return Key.of(f"{move}: when ", condition_key(game, when))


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
