"""The topics on settling bet by bet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.model.game import Game
from rules.referee.settlement import Settlement
from trainer.dealing.case import Case
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Question
from trainer.questions.settling.seat import SettleQuestion, settle_seat
from trainer.questions.topics import Topic, dealt_topic


def settle_topics(game: Game, case: Case) -> Iterator[Topic]:
    def ask_table(dealt: Settlement, dealer: Dealer) -> Question:
        # Imported late: a drill's first question is seldom of a full table.
        from trainer.questions.settling.full_tables import seat_a_table

        return seat_a_table(case.topic, dealt, dealer)

    yield dealt_topic(SettleQuestion.skill, case, partial(settle_seat, case.topic))
    if game.procedure.seats == 1:
        return
    if game.turn:
        # The dealer plays to the end at first, since the other seats have yet to be dealt.
        case = replace(case, wish=case.wish._replace(dealer_finishes=True))
    yield dealt_topic("settle-table", case, ask_table)
