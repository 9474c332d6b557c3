"""The name of every topic: its key from `rules.keys.topics`, and its title.

This is the place to reword a topic. Nothing is looked up by a title, so no history is lost by it.
"""

from rules.keys import topics as keys
from rules.keys.topics import BetTopic, GeneralTopic, HandTopic, SideTopic
from rules.model.bets import Bet, Line, Lookup, Rule
from rules.model.conditions import ALWAYS, Condition
from rules.model.game import Game
from rules.model.pays import pay_words
from rules.rankings.matchers import Listed, OfClass
from rules.wording.conditions import condition_title
from rules.wording.hand_titles import line_title
from trainer.titles.topic_name import TopicName

_BET_TITLES = {
    BetTopic.LOSS_WITH_NO_QUALIFIER: "a loss with no qualifier",
    BetTopic.FOLD: "a fold",
    BetTopic.CAP: "the cap",
    BetTopic.ALONE: "bet alone",
    BetTopic.WINS_WHILE_ANOTHER_LOSES: "wins while another bet loses",
    BetTopic.WINS_AFTER_A_FOLD: "wins after a fold",
    BetTopic.WINNING_HAND_FOLDED: "a winning hand is folded",
    BetTopic.COMMISSION: "the commission",
    BetTopic.PAY_AFTER_COMMISSION: "the pay after commission",
    BetTopic.WHERE_ITS_CHIPS_GO: "where its chips go",
    BetTopic.WIN_OF_ITS_SHARES: "what it wins",
    BetTopic.NO_ENVY: "a win that earns no envy",
    BetTopic.ENVY_OF_NO_BET: "envy of a seat without the bet",
}
_HAND_TITLES = {
    HandTopic.ANY_HAND: "any hand",
    HandTopic.ACE: "an ace",
    HandTopic.CORNER_RUN: "no run round the corner",
    HandTopic.RUN_FROM_THE_ACE: "a run from the ace",
    HandTopic.OVERLAPPING_MELDS: "overlapping melds",
    HandTopic.NO_MELD: "no meld",
    HandTopic.WILD_CARD: "what a wild card makes",
    HandTopic.BUG_NOT_WILD: "what a wild card cannot make",
}
_SIDE_TITLES = {
    SideTopic.JUST_QUALIFIES: "just qualifies",
    SideTopic.JUST_MISSES: "just misses",
    SideTopic.QUALIFIES: "qualifies",
    SideTopic.DOES_NOT_QUALIFY: "does not qualify",
    SideTopic.WINS: "wins",
}
_GENERAL_TITLES = {
    GeneralTopic.EQUAL_HANDS: "equal hands",
    GeneralTopic.ONE_POINT_APART: "one point apart",
    GeneralTopic.KICKER_DECIDES: "a kicker decides",
    GeneralTopic.SEAT_REACHES_THE_CAP: "a seat reaches the maximum payout",
    GeneralTopic.TABLE_REACHES_THE_CAP: "the table shares its maximum payout",
    GeneralTopic.PAID_IN_CHIPS: "paid in chips",
    GeneralTopic.PAID_PARTLY_IN_CASH: "paid partly in cash",
}


def general(topic: GeneralTopic) -> TopicName:
    return TopicName(keys.general(topic), _GENERAL_TITLES[topic])


# Bets.


def of_bet(bet: Bet, topic: BetTopic) -> TopicName:
    return TopicName(keys.of_bet(bet, topic), f"{bet.label}: {_BET_TITLES[topic]}")


def settled_by(game: Game, bet: Bet, rule: Rule, line: Line | None) -> TopicName:
    """A bet that is settled by one of its rules, and by one line if the rule has a paytable."""
    grounds = []
    if rule.when is not ALWAYS:
        grounds.append(condition_title(game, rule.when))
    if line:
        grounds.append(line_title(line.matcher))
    elif isinstance(rule.pays, Lookup):
        grounds.append("any other hand")
    elif not grounds and game.offer_of(bet):
        grounds.append(pay_words(rule.pays))
    if not grounds:
        grounds.append("otherwise")
    return TopicName(keys.settled_by(game, bet, rule, line), f"{bet.label}: {', '.join(grounds)}")


def envy_of(bet: Bet, line: Line) -> TopicName:
    title = f"{bet.label}: envy of {line_title(line.matcher)}"
    return TopicName(keys.envy_of(bet, line), title)


def bonus_earned(bonus: Bet, opening_topic: TopicName) -> TopicName:
    """A bonus that is paid while its opening bet ends in one particular way."""
    title = f"{bonus.label} earned, {opening_topic.title}"
    return TopicName(keys.bonus_earned(bonus, opening_topic.key), title)


def no_longer_listed(line_topic: TopicName) -> TopicName:
    """A hand that had a paytable line of its own under earlier rules."""
    title = f"{line_topic.title}, no longer listed"
    return TopicName(keys.no_longer_listed(line_topic.key), title)


def just_below(line: Line) -> TopicName:
    return TopicName(keys.just_below(line), f"just below {line_title(line.matcher)}")


def times_table(odds: int, chips: range) -> TopicName:
    title = f"the {odds} times table, {chips[0]} to {chips[-1]}"
    return TopicName(keys.times_table(odds, chips), title)


# Hands.


def of_hand(hand: str, topic: HandTopic) -> TopicName:
    return TopicName(keys.of_hand(hand, topic), f"{hand}: {_HAND_TITLES[topic]}")


def holding(hand: str, held: Listed) -> TopicName:
    return TopicName(keys.holding(hand, held), f"{hand}: {line_title(held)}")


def low_hand(hand: str, of_class: OfClass) -> TopicName:
    return TopicName(keys.low_hand(hand, of_class), f"{hand}: a low {line_title(of_class)}")


def draw_line(game: Game, hand: str, when: Condition, points: int | None) -> TopicName:
    """One line of a drawing table, on one score if the line has scores."""
    title = hand
    if points is not None:
        title += f" on {points}"
    if when is not ALWAYS:
        title += f", when {condition_title(game, when)}"
    return TopicName(keys.draw_line(game, hand, when, points), title)


# The showdown.


def of_side(hand: str, topic: SideTopic) -> TopicName:
    return TopicName(keys.of_side(hand, topic), f"{hand} {_SIDE_TITLES[topic]}")


def classes_meet(first: OfClass, second: OfClass) -> TopicName:
    title = f"{line_title(first)} against {line_title(second)}"
    return TopicName(keys.classes_meet(first, second), title)


def board_plays(board: str) -> TopicName:
    return TopicName(keys.board_plays(board), f"the {board} plays")


def board_plays_for_one_side(board: str) -> TopicName:
    return TopicName(keys.board_plays_for_one_side(board), f"the {board} plays for one side only")


def board_qualifies(board: str, hand: str) -> TopicName:
    return TopicName(keys.board_qualifies(board, hand), f"the {board} qualifies the {hand}")


# Procedure.


def house_question(name: str) -> TopicName:
    return TopicName(keys.house_question(name), name)
