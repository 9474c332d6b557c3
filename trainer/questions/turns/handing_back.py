"""Questions on what goes back to a player who gives a hand up."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.basics.money import Cents, as_decimal
from rules.keys.topics import MoveTopic
from rules.mistakes.diagnosis import diagnose
from rules.model.game import Game
from rules.referee.settlement import BetResult, Settlement
from trainer.dealing.dealer import Dealer
from trainer.dealing.turns.money_cases import Ended, move_case
from trainer.questions.answers import read_sum
from trainer.questions.base import Marking, Question
from trainer.questions.paying import SeatQuestion, mispaid_by
from trainer.questions.topics import Topic, dealt_topic
from trainer.titles import turns as titles
from trainer.titles.topic_name import TopicName


@dataclass(frozen=True)
class HandBackQuestion(SeatQuestion):
    """Asks how much of a hand's stake goes back, where the seat's one hand was given up."""

    skill = "bet"
    par = 8

    @property
    def _result(self) -> BetResult:
        return self.dealt.by_hand[0].result

    @property
    def _handed_back(self) -> Cents:
        return self._result.stake_cents + self._result.net_cents

    @property
    def prompt(self) -> str:
        money = self.dealt.game.currency.amount
        return f"How much of the {money(self._result.stake_cents)} goes back to the player?"

    @property
    def expected(self) -> str:
        return str(as_decimal(self._handed_back))

    @property
    def solution(self) -> str:
        return f"{self.dealt.game.currency.amount(self._handed_back)} goes back"

    def mark(self, answer: str) -> Marking:
        result = self._result
        net = read_sum(answer, self.dealt.game.currency) - result.stake_cents
        if net == result.net_cents:
            return Marking(True)
        mistakes = diagnose(self.dealt, net, result.bet.name)
        return Marking(
            False,
            mispaid_by(result.net_cents, net, self.dealt.game),
            mistakes,
            net - result.net_cents,
        )


def hand_back_topics(game: Game) -> Iterator[Topic]:
    if game.turn is None:
        return
    for move in game.turn.moves.values():
        if move.gives_up:
            name = titles.of_move(game, game.bets[game.turn.bet], move, MoveTopic.HANDED_BACK)
            case = move_case(game, name, move, _is_unsplit).narrowed(_gets_some_back)
            case = replace(case, alone=True, is_awkward=True)
            yield dealt_topic(HandBackQuestion.skill, case, partial(_ask, name))


def _is_unsplit(hand: Ended) -> bool:
    return not hand.box.is_split


def _gets_some_back(dealt: Settlement) -> bool:
    result = dealt.by_hand[0].result
    return result.stake_cents + result.net_cents > 0


def _ask(name: TopicName, dealt: Settlement, _: Dealer) -> Question:
    return HandBackQuestion(name, dealt)
