"""Questions on the commission on a win, and on what is paid after it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.basics.money import Cents, as_decimal
from rules.keys.topics import BetTopic
from rules.mistakes.commission import commission_slips
from rules.mistakes.for_pays import for_paid_as_to
from rules.mistakes.kinds import MistakeKind, Slip
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import ForPay, Pay, pay_words
from rules.wording.bets.for_pays import less_the_stake
from rules.wording.bets.terms import commission_text
from trainer.dealing.dealer import Dealer
from trainer.dealing.stakes import LEVELS, pick_stake
from trainer.questions.answers import read_net
from trainer.questions.base import Marking, Question
from trainer.questions.paying import mispaid_by
from trainer.questions.topics import Topic
from trainer.titles import topics as titles
from trainer.titles.topic_name import TopicName


@dataclass(frozen=True)
class CommissionQuestion(Question):
    """Asks what the house keeps back from one win, or what it pays."""

    skill = "commission"
    par = 8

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

    @property
    def _commission(self) -> Cents:
        return self._won - self._net

    @property
    def prompt(self) -> str:
        money = self.game.currency.amount
        win = f"{money(self.stake)} on {self.bet.label} wins at {pay_words(self.pay)}."
        if self.for_the_net:
            return f"{win} What is paid, after commission?"
        return f"{win} What is the commission?"

    @property
    def expected(self) -> str:
        amount = self._net if self.for_the_net else self._commission
        return str(as_decimal(amount))

    @property
    def solution(self) -> str:
        money = self.game.currency.amount
        return f"the commission is {money(self._commission)}, and {money(self._net)} is paid"

    @property
    def why(self) -> str:
        money = self.game.currency.amount
        commission = commission_text(self.bet, self.game.currency)
        won = money(self._won)
        if isinstance(self.pay, ForPay):
            won += f" ({less_the_stake(self.pay, self.stake, self.game.currency)})"
        return f"The win is {won}, and the commission is {commission}."

    def mark(self, answer: str) -> Marking:
        game = self.game
        said = abs(read_net(answer, words=game.procedure.words, currency=game.currency))
        paid = said if self.for_the_net else self._won - said
        if paid == self._net:
            return Marking(True)
        slips = list(commission_slips(self.game, self.bet, self.stake, self.pay))
        if isinstance(self.pay, ForPay):
            slips.append(self._for_paid_as_to(self.pay))
        # `why` gives the rule, so the mistake does not repeat it.
        mistakes = [mistake._replace(rule="") for mistake, net in slips if net == paid]
        return Marking(False, self._remark(said), mistakes[:1], paid - self._net)

    def _for_paid_as_to(self, pay: ForPay) -> Slip:
        """The commission is then taken on too large a win."""
        uncapped = replace(self.bet, cap=None)
        mistake = for_paid_as_to(self.game, uncapped, self.stake, pay)
        net = mistake.nets[self.bet.name]
        if not self.for_the_net:
            # The answer is the commission alone, and is marked as if taken from the right win.
            net -= self.game.rounding.net(self.stake, pay + 1) - self._won
        return Slip(mistake._replace(kind=MistakeKind.COMMISSION_MISCOUNTED), net)

    def _remark(self, said: Cents) -> str:
        """What is wrong with an amount, in the terms in which it was asked for."""
        currency = self.game.currency
        if self.for_the_net:
            if said == self._commission:
                return "You gave the commission, and not what is paid."
            return mispaid_by(self._net, said, self.game)
        if said == self._net:
            return "You gave what is paid, and not the commission."
        error = currency.amount(abs(said - self._commission))
        way = "too much" if said > self._commission else "too little"
        return f"You kept back {currency.amount(said)}, which is {error} {way}."


def commission_topics(game: Game) -> Iterator[Topic]:
    skill = CommissionQuestion.skill
    for bet in game.bets.values():
        if not bet.commission:
            continue
        kept = titles.of_bet(bet, BetTopic.COMMISSION)
        paid = titles.of_bet(bet, BetTopic.PAY_AFTER_COMMISSION)
        yield Topic(skill, kept, partial(_ask, kept, bet, for_the_net=False))
        yield Topic(skill, paid, partial(_ask, paid, bet, for_the_net=True))


def _ask(topic: TopicName, bet: Bet, dealer: Dealer, *, for_the_net: bool) -> Question | None:
    game = dealer.game
    # Round stakes teach nothing here, so they are a level harder than elsewhere.
    level = min(dealer.level + 1, LEVELS[-1])
    stake = pick_stake(game, game.bets[bet.opened_by], level, dealer.rng)
    winning_pays = [pay for pay in bet.pays() if pay > 0]
    if not winning_pays:
        return None
    return CommissionQuestion(topic, game, bet, stake, dealer.rng.choice(winning_pays), for_the_net)
