"""Recall a pay, pay one bet, and settle one seat."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.basics.money import Cents, as_decimal, dollars
from rules.basics.words import sentence
from rules.mistakes.diagnosis import diagnose
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.neighbours import neighbouring_bets
from rules.model.bets import Bet, Line, Role
from rules.model.game import Game
from rules.model.pays import PUSH, Pay, parse_pay
from rules.rankings.matchers import Score
from rules.rankings.values import Count
from rules.referee.settlement import Settlement
from rules.wording.bets import bet_pay_text
from rules.wording.reasons import net_in_words
from trainer.questions.answers import read_net
from trainer.questions.base import Marking, Payment, Question, Scene


def mispaid_by(right: Cents, paid: Cents) -> str:
    """
    >>> mispaid_by(3500, 1000)
    'You paid $10, which is $25 short.'
    """
    did = f"{'paid' if paid > 0 else 'took'} {dollars(abs(paid))}" if paid else "pushed"
    off = dollars(abs(paid - right))
    if paid >= 0 and right > 0:
        return f"You {did}, which is {off} {'too much' if paid > right else 'short'}."
    return f"You {did}, which {'overpays' if paid > right else 'underpays'} the player by {off}."


@dataclass(frozen=True)
class OddsQuestion(Question):
    kind, par = "odds", 4

    game: Game
    bet: Bet
    # None for a bet that has its own pay.
    line: Line | None
    pay: Pay

    @property
    def prompt(self) -> str:
        if not self.line:
            before = ", before commission" * bool(self.bet.commission)
            return f"{self.bet.label}: what are the odds{before}?"
        hand, name = self.line.matcher, self.line.name
        if isinstance(hand, Score):
            name = {Count.POINTS: f"{name} points", Count.HITS: f"its number {name}"}.get(
                hand.of, f"a {name}"
            )
        return f"{self.bet.label}: what are the odds on {name}?"

    @property
    def expected(self) -> str:
        return bet_pay_text(self.bet, self.pay)

    def mark(self, answer: str) -> Marking:
        said = parse_pay(answer.lower().strip(" .").removeprefix("pays").removesuffix("x"))
        if (max(said, PUSH) if self.bet.role is Role.BONUS else said) == parse_pay(self.expected):
            return Marking(True)
        others = [line.name for line in self.bet.lines() if line.pay == said]
        others += [bet.label for bet, pay in neighbouring_bets(self.game, self.bet) if pay == said]
        found = [
            Mistake(MistakeKind.WRONG_LINE, f'gave the odds for "{name}"', "") for name in others
        ]
        return Marking(False, mistakes=found[:1])


@dataclass(frozen=True)
class SeatQuestion(Question):
    """A question on one seat's whole round."""

    dealt: Settlement

    @property
    def scene(self) -> Scene:
        return Scene.of(self.dealt)

    @property
    def why(self) -> str:
        reasons = (f"{r.bet.label}: {self.dealt.why(name)}." for name, r in self.dealt.bets.items())
        return " ".join(reasons)

    @property
    def working(self) -> Mapping[str, Settlement]:
        return {"": self.dealt}


@dataclass(frozen=True)
class BetQuestion(SeatQuestion):
    kind, par = "bet", 8

    bet: Bet

    @property
    def _net(self) -> Cents:
        return self.dealt.nets[self.bet.name]

    @property
    def prompt(self) -> str:
        return f"What does the {self.bet.label} alone win or lose?"

    @property
    def expected(self) -> str:
        return str(as_decimal(self._net))

    @property
    def solution(self) -> str:
        if not self._net:
            ending = "pays nothing" if self.bet.role is Role.BONUS else "pushes"
            return f"the {self.bet.label} {ending}"
        return (
            f"the {self.bet.label} {'wins' if self._net > 0 else 'loses'} {dollars(abs(self._net))}"
        )

    @property
    def why(self) -> str:
        return f"{sentence(self.dealt.why(self.bet.name))}."

    @property
    def working(self) -> Mapping[str, Settlement]:
        return {}

    def mark(self, answer: str) -> Marking:
        result = self.dealt.bets[self.bet.name]
        paid = read_net(answer, result.stake_cents if result.stake else None)
        if paid == self._net:
            return Marking(True)
        found = diagnose(self.dealt, paid, self.bet.name)
        return Marking(False, mispaid_by(self._net, paid), found, paid - self._net)


@dataclass(frozen=True)
class PayoutQuestion(SeatQuestion):
    kind, par = "payout", 15

    @property
    def prompt(self) -> str:
        return "What is the player's net result, over all bets?"

    @property
    def expected(self) -> str:
        return str(self.dealt.net)

    @property
    def solution(self) -> str:
        return net_in_words(self.dealt.net_cents)

    def mark(self, answer: str) -> Marking:
        paid, right = read_net(answer), self.dealt.net_cents
        found = diagnose(self.dealt, paid)
        payment = Payment(self.dealt, paid, found)
        remark = "" if paid == right else mispaid_by(right, paid)
        return Marking(paid == right, remark, found, paid - right, [payment])
