"""Work out the commission on a win, and what is paid after it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.basics.money import Cents, as_decimal, dollars
from rules.basics.words import tidy
from rules.mistakes.commission import commission_slips
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import Pay, pay_text
from rules.wording.bets import commission_text
from trainer.dealing.dealer import Dealer
from trainer.dealing.stakes import LEVELS, pick_stake
from trainer.questions.answers import read_net
from trainer.questions.base import Marking, Question
from trainer.questions.paying import mispaid_by
from trainer.questions.topics import Topic
from trainer.topic_name import TopicName


@dataclass(frozen=True)
class CommissionQuestion(Question):
    kind, par = "commission", 8

    game: Game
    bet: Bet
    stake: Cents
    pay: Pay
    # Whether it asks for what is paid, and not for what is kept back.
    for_the_net: bool

    @property
    def _won(self) -> Cents:
        return self.game.rounding.net(self.stake, self.pay)

    @property
    def _net(self) -> Cents:
        return self.game.payout(replace(self.bet, cap=None), self.stake, self.pay)

    def _answer_for(self, net: Cents) -> Cents:
        return net if self.for_the_net else self._won - net

    @property
    def prompt(self) -> str:
        asked = "What is paid, after commission?" if self.for_the_net else "What is the commission?"
        return f"{dollars(self.stake)} on {self.bet.label} wins at {pay_text(self.pay)}. {asked}"

    @property
    def expected(self) -> str:
        return str(as_decimal(self._answer_for(self._net)))

    @property
    def solution(self) -> str:
        return (
            f"the commission is {dollars(self._won - self._net)}, and {dollars(self._net)} is paid"
        )

    @property
    def why(self) -> str:
        return (
            f"The win is {dollars(self._won)}, and the commission is {commission_text(self.bet)}."
        )

    def mark(self, answer: str) -> Marking:
        cents = re.fullmatch(r"([0-9]{1,4}) ?(c|¢|cents?)", tidy(answer))
        # Each of the two amounts is the win less the other.
        net = self._answer_for(int(cents[1]) if cents else abs(read_net(answer)))
        if net == self._net:
            return Marking(True)
        slips = commission_slips(self.game, self.bet, self.stake, self.pay)
        found = [mistake for mistake, amount in slips if amount == net]
        return Marking(False, mispaid_by(self._net, net), found[:1], net - self._net)


def commission_topics(game: Game) -> Iterator[Topic]:
    for bet in (bet for bet in game.bets.values() if bet.commission):
        for name, for_the_net in (("the commission", False), ("the pay after commission", True)):
            topic = TopicName.of(bet, f": {name}")
            yield Topic("commission", topic, partial(_ask, topic, bet, for_the_net))


def _ask(topic: TopicName, bet: Bet, for_the_net: bool, dealer: Dealer) -> Question | None:
    """Round stakes teach nothing here, so they are a level harder than elsewhere."""
    game, pays = dealer.game, [pay for pay in bet.pays() if pay > 0]
    stake = pick_stake(
        game, game.bets[bet.opened_by], min(dealer.level + 1, LEVELS[-1]), dealer.rng
    )
    return (
        CommissionQuestion(topic, game, bet, stake, dealer.rng.choice(pays), for_the_net)
        if pays
        else None
    )
