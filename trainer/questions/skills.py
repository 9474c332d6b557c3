"""The skills that a game can teach, and the topics within each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rules.bets import Bet, Line
from rules.game import Game, Hand, Showdown
from rules.procedure import HouseQuestion
from rules.settlement import Settlement
from rules.steps import PLAYER
from trainer.dealing.cases import Case
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Question
from trainer.questions.checking import plant_error
from trainer.questions.chips import cut_payout
from trainer.questions.hands import HandQuestion, hand_cases
from trainer.questions.paying import BetQuestion, OddsQuestion, PayoutQuestion
from trainer.questions.procedure import house_questions, offer
from trainer.questions.showdown import QualifyQuestion, WinnerQuestion, qualify_cases, winner_cases
from trainer.questions.table import seat_players

# Each skill's share of a mixed drill. Records and blueprints keep these spellings.
MIX = {
    "hand": 4,
    "qualify": 2,
    "winner": 3,
    "odds": 3,
    "bet": 4,
    "payout": 12,
    "table": 1,
    "chips": 2,
    "error": 3,
    "procedure": 1,
}


class Topic(NamedTuple):
    """`ask` makes a fresh question, or None if the case would not come this time."""

    skill: str
    name: str
    ask: Callable[[Dealer], Question | None]


def topics(game: Game, cases: Sequence[Case]) -> list[Topic]:
    """`cases` are the rounds that the skills about money draw on."""
    found = [*_of_cards(game), *(topic for case in cases for topic in _of_money(game, case))]
    return found + [
        Topic("procedure", each.name, partial(_procedure, each)) for each in house_questions(game)
    ]


def _dealt(skill: str, case: Case, make: Callable[[Settlement, Dealer], Question | None]) -> Topic:
    def ask(dealer: Dealer) -> Question | None:
        dealt = dealer.deal(case)
        return None if dealt is None else make(dealt, dealer)

    return Topic(skill, case.topic, ask)


def _of_cards(game: Game) -> Iterator[Topic]:
    yield from (_hand(case, hand) for case, hand in hand_cases(game))
    if showdown := game.showdown:
        yield from _at_showdown(QualifyQuestion, qualify_cases(game), showdown)
        yield from _at_showdown(WinnerQuestion, winner_cases(game), showdown)


def _hand(case: Case, hand: Hand) -> Topic:
    return _dealt("hand", case, lambda dealt, _: HandQuestion(case.topic, dealt, hand))


def _at_showdown(
    question: type[QualifyQuestion | WinnerQuestion], cases: Iterable[Case], showdown: Showdown
) -> Iterator[Topic]:
    def topic(case: Case) -> Topic:
        return _dealt(question.kind, case, lambda dealt, _: question(case.topic, dealt, showdown))

    return map(topic, cases)


def _of_money(game: Game, case: Case) -> Iterator[Topic]:
    name, bet = case.topic, case.bet
    yield _dealt("payout", case, lambda dealt, _: PayoutQuestion(name, dealt))
    yield _dealt("error", case, lambda dealt, dealer: plant_error(name, dealt, dealer.rng))
    if PLAYER in game.places and game.procedure.seats > 1:
        yield _dealt("table", case, partial(seat_players, name))
    if bet:
        yield _dealt("bet", case, lambda dealt, _: BetQuestion(name, dealt, bet))
    if bet and case.line:
        yield Topic("odds", name, partial(_odds, name, bet, case.line))
        if case.line.pay > 1:
            yield _dealt("chips", case, lambda dealt, _: cut_payout(name, dealt, bet.name))


def _odds(topic: str, bet: Bet, line: Line, _: Dealer) -> Question:
    return OddsQuestion(topic, bet, line)


def _procedure(asked: HouseQuestion, dealer: Dealer) -> Question:
    return offer(asked, dealer.rng)
