"""The question on what a line pays, where that is money and not odds."""

from dataclasses import dataclass

from rules.basics.errors import InputError
from rules.basics.typing_habits import plain_typing
from rules.basics.words import tidy
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.pays import MoneyPay, parse_pay
from rules.wording.hand_titles import line_title
from trainer.questions.base import Marking
from trainer.questions.odds import OddsQuestion
from trainer.questions.prizes.amounts import read_prize, read_share
from trainer.questions.scene import Scene

_NOT_ODDS = Mistake(
    MistakeKind.PRIZE_AS_ODDS,
    "gave the prize as odds",
    "A prize is a sum of money. It is handed over in place of the stake, which you take.",
)


@dataclass(frozen=True)
class PrizeQuestion(OddsQuestion):
    """Asks for a prize. A share of the meter may be given as that, or as what it comes to."""

    pay: MoneyPay

    @property
    def prompt(self) -> str:
        hand = f" for {line_title(self.line.matcher)}" if self.line else ""
        how = "an amount or a share of the meter" if self.bet.meter else "the amount"
        return f"{self.bet.label}: what is the prize{hand}? Give {how}, and not the net."

    @property
    def scene(self) -> Scene:
        return Scene(meter=self.bet.meter.reading if self.bet.meter else None)

    @property
    def expected(self) -> str:
        return self.pay.prize.text

    @property
    def solution(self) -> str:
        if self.pay.prize.share:
            return f"{self.expected}, which is now {self.game.currency.amount(self.pay.cents)}"
        return self.expected

    def mark(self, answer: str) -> Marking:
        words = tidy(plain_typing(answer)).rstrip(".")
        try:
            said = read_prize(self.game, self.bet, words)
        except InputError:
            if not _is_odds(words):
                raise InputError("Give the prize: an amount, or a share of a meter.") from None
            return Marking(False, mistakes=[_NOT_ODDS])
        # At some readings a share comes to the same as a fixed prize, and is still not that prize.
        share = read_share(words)
        if said == self.pay.cents and share in (None, self.pay.prize.share):
            return Marking(True)
        if share and self.pay.prize.share:
            mistake = Mistake(MistakeKind.WRONG_SHARE, "gave the wrong share of the meter", "")
            return Marking(False, mistakes=[mistake])
        if said == self.pay.cents - self.pay.stake:
            return Marking(False, "You gave the net. The whole prize is handed over.")
        for line in self.bet.lines():
            if line is not self.line and isinstance(line.pay, MoneyPay) and line.pay.cents == said:
                did = f'gave the prize for "{line_title(line.matcher)}"'
                return Marking(False, mistakes=[Mistake(MistakeKind.WRONG_LINE, did, "")])
        return Marking(False)


def _is_odds(words: str) -> bool:
    try:
        return parse_pay(words) > 0
    except InputError:
        return False
