"""The names of the topics of a game that has a turn, as `topics.py` has those of any other."""

from rules.keys import topics as keys
from rules.keys.topics import (
    DrawnTotal,
    DrawTopic,
    MoveTopic,
    OfferTopic,
    Situation,
    TotalTopic,
    TurnTopic,
)
from rules.model.bets import Bet
from rules.model.conditions import Condition
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import PLAYER
from rules.rankings.ranking import busting_of
from rules.wording.conditions import condition_title
from trainer.titles.topic_name import TopicName

# In these, {natural} is the hand that beats any total, and {top} is the highest total.
_MOVE_TITLES = {
    MoveTopic.WINS: "a {move} wins",
    MoveTopic.LOSES: "a {move} loses",
    MoveTopic.BUSTS: "a {move} busts",
    MoveTopic.WINS_FOR_LESS: "a {move} for less wins",
    MoveTopic.LOSES_FOR_LESS: "a {move} for less loses",
    MoveTopic.TOP_TOTALS_MEET: "{top} against {top} after a {move}",
    MoveTopic.AGAINST_A_NATURAL: "a {move} meets a {natural}",
    MoveTopic.AFTER_A_SPLIT: "a {move} after a split",
    MoveTopic.MIXED_RESULTS: "the hands of a {move} end differently",
    MoveTopic.AGAIN: "a second {move}",
    MoveTopic.LOOKS_A_NATURAL: "a {move} {top} is no {natural}",
    MoveTopic.HANDED_BACK: "what a {move} hands back",
}
_TURN_TITLES = {
    TurnTopic.BOTH_BUST: "both sides bust",
    TurnTopic.BOTH_NATURALS: "{natural} against {natural}",
    TurnTopic.NATURAL_AGAINST_TOP_TOTAL: "{natural} against {top}",
    TurnTopic.TOP_TOTAL_AGAINST_NATURAL: "{top} against {natural}",
    TurnTopic.SOFT_WIN: "a soft total wins",
    TurnTopic.HARDENED_WIN: "a win with an ace counted low",
    TurnTopic.DEALER_HARDENED: "a loss to a hand with an ace counted low",
}
_OFFER_TITLES = {
    OfferTopic.WINS_FOR_LESS: "a bet for less wins",
    OfferTopic.LOSES_FOR_LESS: "a bet for less loses",
    OfferTopic.LOSES_BESIDE_A_WIN: "loses while the hand wins",
    OfferTopic.WINS_ON_A_NATURAL: "wins beside a {natural}",
    OfferTopic.LOSES_ON_A_NATURAL: "loses beside a {natural}",
    OfferTopic.MOST: "the most that may be staked",
    OfferTopic.EVEN_MONEY: "even money",
    OfferTopic.OFFERED: "when it is offered",
    OfferTopic.NOT_OFFERED: "when it is not offered",
}
_TOTAL_TITLES = {
    TotalTopic.HARD: "a hard total",
    TotalTopic.SOFT: "a soft total",
    TotalTopic.HARDENED: "a soft total turns hard",
    TotalTopic.SEVERAL_SOFT: "a soft total with several aces",
    TotalTopic.SEVERAL_HARD: "a hard total with several aces",
    TotalTopic.LONG: "many cards",
    TotalTopic.BUST: "a bust",
}
_DRAW_TITLES = {
    DrawTopic.AHEAD: "draws though ahead",
    DrawTopic.BEHIND: "stands though behind",
    DrawTopic.NO_HAND_LEFT: "every hand has bust",
}
_DRAWN_TOTAL_TITLES = {
    DrawnTotal.HARD: "hard {points}",
    DrawnTotal.HARDENED: "hard {points} with an ace",
    DrawnTotal.SOFT: "soft {points}",
    DrawnTotal.LONG_SOFT: "soft {points} after a draw",
}
_SITUATION_TITLES = {
    Situation.ALLOWED_AT_FIRST: "allowed on the first cards",
    Situation.BARRED_AT_FIRST: "not allowed on the first cards",
    Situation.AFTER_A_HIT: "after a hit",
    Situation.AFTER_A_SPLIT: "after a split",
    Situation.UNLIKE_RANKS: "on two ranks of equal points",
    Situation.MOST_HANDS: "with the most hands already",
    Situation.FREE: "when it is free",
    Situation.NOT_FREE: "when it is not free",
}


def _filled_in(game: Game, title: str, move: str = "") -> str:
    busting = busting_of(game.hands[PLAYER].ranking)
    assert busting
    natural = busting.above_scores[0].name if busting.above_scores else "natural"
    return title.format(move=move, natural=natural, top=busting.limit)


def of_move(game: Game, bet: Bet, move: Move, topic: MoveTopic) -> TopicName:
    title = _filled_in(game, _MOVE_TITLES[topic], move.name)
    return TopicName(keys.of_move(bet, move.name, topic), f"{bet.label}: {title}")


def of_turn(game: Game, bet: Bet, topic: TurnTopic) -> TopicName:
    title = _filled_in(game, _TURN_TITLES[topic])
    return TopicName(keys.of_turn(bet, topic), f"{bet.label}: {title}")


def of_offer(game: Game, bet: Bet, topic: OfferTopic) -> TopicName:
    title = _filled_in(game, _OFFER_TITLES[topic])
    return TopicName(keys.of_offer(bet, topic), f"{bet.label}: {title}")


def on_an_awkward_stake(topic: TopicName) -> TopicName:
    return TopicName(keys.on_an_awkward_stake(topic.key), f"{topic.title}, on an awkward stake")


def of_total(hand: str, topic: TotalTopic) -> TopicName:
    return TopicName(keys.of_total(hand, topic), _TOTAL_TITLES[topic])


def of_draw(hand: str, topic: DrawTopic) -> TopicName:
    return TopicName(keys.of_draw(hand, topic), f"{hand}: {_DRAW_TITLES[topic]}")


def drawn_total(hand: str, kind: DrawnTotal, points: int) -> TopicName:
    total = _DRAWN_TOTAL_TITLES[kind].format(points=points)
    return TopicName(keys.drawn_total(hand, kind, points), f"{hand} on {total}")


def move_asked(move: Move, situation: Situation) -> TopicName:
    title = f"{move.word}: {_SITUATION_TITLES[situation]}"
    return TopicName(keys.move_asked(move.word, situation), title)


def move_asked_after(move: Move, earlier: Move) -> TopicName:
    title = f"{move.word}: after a {earlier.word}"
    return TopicName(keys.move_asked_after(move.word, earlier.word), title)


def move_asked_when(game: Game, move: Move, when: Condition) -> TopicName:
    title = f"{move.word}: when {condition_title(game, when)}"
    return TopicName(keys.move_asked_when(game, move.word, when), title)
