"""The skills that a game can teach, and the topics within each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.model.procedure import HouseQuestion
from rules.referee.settlement import Settlement
from trainer.dealing.cases import Case
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Question
from trainer.questions.checking import plant_error
from trainer.questions.chips import cut_payout
from trainer.questions.commission import commission_topics
from trainer.questions.drawing import draw_topics
from trainer.questions.hands import HandQuestion, hand_cases
from trainer.questions.paying import BetQuestion, OddsQuestion, PayoutQuestion
from trainer.questions.pictures import picture_topics
from trainer.questions.procedure import house_questions, offer
from trainer.questions.showdown import QualifyQuestion, WinnerQuestion, qualify_cases, winner_cases
from trainer.questions.table import seat_players
from trainer.questions.times import times_topics
from trainer.questions.topics import Topic, dealt_topic
from trainer.questions.winners import pick_winners
from trainer.topic_name import TopicName

# Each skill's share of a mixed drill. Records and blueprints keep these spellings.
MIX = {
    "hand": 4,
    "qualify": 2,
    "winner": 3,
    "draw": 8,
    "odds": 3,
    "bet": 4,
    "payout": 12,
    "table": 1,
    "chips": 2,
    "commission": 4,
    "picture": 12,
    "times": 5,
    "winners": 5,
    "error": 3,
    "procedure": 1,
}


def topics(game: Game, cases: Sequence[Case]) -> list[Topic]:
    """`cases` are the rounds that the skills about money draw on."""
    found = [*_of_cards(game), *(topic for case in cases for topic in _of_money(game, case))]
    found += [*draw_topics(game), *commission_topics(game), *picture_topics(game)]
    found += times_topics(game)
    return found + [
        Topic("procedure", TopicName.of(each.name), partial(_procedure, each))
        for each in house_questions(game)
    ]


def _of_cards(game: Game) -> Iterator[Topic]:
    yield from (_hand(case, hand) for case, hand in hand_cases(game))
    if showdown := game.showdown:
        yield from _at_showdown(QualifyQuestion, qualify_cases(game), showdown)
        yield from _at_showdown(WinnerQuestion, winner_cases(game), showdown)


def _hand(case: Case, hand: Hand) -> Topic:
    return dealt_topic("hand", case, lambda dealt, _: HandQuestion(case.topic, dealt, hand))


def _at_showdown(
    question: type[QualifyQuestion | WinnerQuestion], cases: Iterable[Case], showdown: Showdown
) -> Iterator[Topic]:
    def topic(case: Case) -> Topic:
        return dealt_topic(
            question.kind, case, lambda dealt, _: question(case.topic, dealt, showdown)
        )

    return map(topic, cases)


def _of_money(game: Game, case: Case) -> Iterator[Topic]:
    name, bet = case.topic, case.bet
    yield dealt_topic("payout", case, lambda dealt, _: PayoutQuestion(name, dealt))
    yield dealt_topic("error", case, lambda dealt, dealer: plant_error(name, dealt, dealer.rng))
    if game.seats_hold_cards and game.procedure.seats > 1:
        yield dealt_topic("table", case, partial(seat_players, name))
    if not bet:
        return

    def placed(dealt: Settlement) -> Bet:
        result = dealt.result_of(bet)
        return result.bet if result else bet

    yield dealt_topic("bet", case, lambda dealt, _: BetQuestion(name, dealt, placed(dealt)))
    if game.device:
        yield dealt_topic(
            "winners", case, lambda dealt, dealer: pick_winners(name, dealt, placed(dealt), dealer)
        )
    if (pay := case.pay) is not None:
        yield Topic("odds", name, lambda _: OddsQuestion(name, game, bet, case.line, pay))
        if pay > 1 or bet.commission:
            yield dealt_topic(
                "chips", case, lambda dealt, _: cut_payout(name, dealt, placed(dealt).name)
            )


def _procedure(asked: HouseQuestion, dealer: Dealer) -> Question:
    return offer(asked, dealer.rng)
