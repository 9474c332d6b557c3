"""A right answer as the course teaches a trainee to type it, with bets by their labels."""

from itertools import groupby
from typing import assert_never

from rules.basics.money import Cents, as_decimal
from rules.equipment.cards import JOKER, parse_cards, rank_symbol
from trainer.questions.base import BETWEEN_PARTS, Question
from trainer.questions.checking import ErrorQuestion
from trainer.questions.odds import OddsQuestion
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.prizes.recall import PrizeQuestion
from trainer.questions.settling.entries import Entry, Handling, due
from trainer.questions.settling.order import right_actions
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.settling.table import SettleTableQuestion


def as_typed(question: Question) -> str:
    match question:
        case PrizeQuestion():
            return question.expected
        case OddsQuestion():
            return question.solution
        case BetQuestion():
            return _net(question.dealt.nets[question.bet.name])
        case PayoutQuestion():
            return _net(question.dealt.net_cents)
        case SettleQuestion():
            return BETWEEN_PARTS.join(map(_settled, due(question.dealt)))
        case SettleTableQuestion():
            return _full_table(question)
        case ErrorQuestion() if question.expected in question.dealt.bets:
            return question.dealt.bets[question.expected].bet.label.lower()
        case _ if question.scene.to_set:
            low = parse_cards(question.expected)
            return " ".join("joker" if card == JOKER else rank_symbol(card.rank) for card in low)
        case _:
            return question.expected


def _figure(cents: Cents) -> str:
    return str(as_decimal(abs(cents))).removesuffix(".00")


def _net(cents: Cents) -> str:
    if cents < 0:
        return f"lose {_figure(cents)}"
    return _figure(cents) if cents else "push"


def _settled(entry: Entry) -> str:
    name = entry.label.lower()
    match entry.handling:
        case Handling.PAY:
            return f"{name}: {_figure(entry.paid)}"
        case Handling.PUSH:
            return f"{name}: push"
        case Handling.TAKE:
            return f"{name}: take"
        case Handling.TAKE_PART:
            return f"{name}: take {_figure(entry.net)}"
        case _:
            assert_never(entry.handling)


def _full_table(question: SettleTableQuestion) -> str:
    game = next(iter(question.seats.values())).game
    visits = []
    for seat, actions in groupby(right_actions(game, question.seats), lambda action: action.seat):
        visits.append(f"seat {seat}: {', '.join(_settled(action.entry) for action in actions)}")
    return BETWEEN_PARTS.join(visits)
