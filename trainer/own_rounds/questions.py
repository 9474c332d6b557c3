"""Makes questions of an instructor's rounds."""

from collections.abc import Iterator, Sequence

from rules.basics.errors import InputError
from rules.basics.words import listing
from rules.model.game import Game
from rules.referee.settlement import Settlement
from trainer.dealing.dealer import Dealer
from trainer.own_rounds.reading import OwnRound
from trainer.planner import skill_named
from trainer.questions.base import Question
from trainer.questions.checking import plant_error
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.settling.seat import CHIPS_ONLY_LEVEL, settle_seat
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.table import TableQuestion, settled_together
from trainer.questions.turns.table import TurnTableQuestion, busts_first

# The kinds of question that a whole round can be asked as. The first is the usual one.
KINDS = ("settle", "settle-table", "table", "payout", "bet", "error")
_KINDS_OF_A_RUN = ("settle", "bet")


def kinds_for_rounds(game: Game, skills: Sequence[str]) -> list[str]:
    """The kinds of question that were asked for, or else the usual one."""
    kinds = list(dict.fromkeys(map(skill_named, skills)))
    possible = _KINDS_OF_A_RUN if game.has_runs else KINDS
    unfit = [kind for kind in kinds if kind not in possible]
    if unfit:
        raise InputError(
            f"Your own rounds cannot be asked as {listing(unfit, 'or')} questions. "
            f"They can be asked as {listing(possible, 'or')}."
        )
    return kinds or [KINDS[0]]


def questions_on(
    rounds: Sequence[OwnRound], skills: Sequence[str], dealer: Dealer
) -> list[Question]:
    """Every round in its order, as each kind in turn. `dealer` gives the level and any chance."""
    questions: list[Question] = []
    for kind in kinds_for_rounds(dealer.game, skills):
        for own in rounds:
            is_a_full_table = kind == "settle" and len(own.seats) > 1
            if own.rolls:
                from trainer.own_rounds.runs import questions_on_a_run

                questions += questions_on_a_run(kind, own, dealer)
            elif is_a_full_table or kind == "settle-table":
                questions.append(_table_bet_by_bet(own, dealer))
            elif kind == "table":
                questions.append(_table_of_nets(own, dealer.game))
            else:
                questions += _seat_by_seat(kind, own, dealer)
    return questions


def _table_bet_by_bet(own: OwnRound, dealer: Dealer) -> Question:
    seats = _in_house_order(own, dealer.game)
    return SettleTableQuestion(own.topic, seats, chips_only=dealer.level >= CHIPS_ONLY_LEVEL)


def _table_of_nets(own: OwnRound, game: Game) -> Question:
    if not game.seats_hold_cards:
        raise InputError(f"{game.name} has no table questions. Ask for settle, or for payout.")
    if game.turn:
        return TurnTableQuestion(own.topic, _in_house_order(own, game))
    return TableQuestion(own.topic, _in_house_order(own, game))


def _in_house_order(own: OwnRound, game: Game) -> dict[int, Settlement]:
    if game.turn:
        order = busts_first(game, own.seats)
    else:
        order = sorted(own.seats, reverse=game.procedure.from_dealers_right)
    return settled_together({seat: own.seats[seat] for seat in order})


def _seat_by_seat(kind: str, own: OwnRound, dealer: Dealer) -> Iterator[Question]:
    for dealt in own.seats.values():
        if kind == "settle":
            yield settle_seat(own.topic, dealt, dealer)
        elif kind == "payout":
            yield PayoutQuestion(own.topic, dealt)
        elif kind == "error":
            yield plant_error(own.topic, dealt, dealer)
        else:
            for result in dealt.in_house_order():
                yield BetQuestion(own.topic, dealt, result.bet)
