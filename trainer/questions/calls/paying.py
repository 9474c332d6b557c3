"""Questions on what a shared bet wins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules.basics.money import as_decimal
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.pays import LOSES, pay_words
from rules.model.sharing import number_of_parts
from rules.referee.settlement import BetResult, Settlement
from trainer.questions.answers import read_net
from trainer.questions.base import Marking, Question
from trainer.questions.paying import mispaid_by
from trainer.questions.scene import Scene


@dataclass(frozen=True)
class CallPayQuestion(Question):
    """Asks for the net win of a shared bet, which is the only bet of its round."""

    skill = "call"
    par = 12

    dealt: Settlement

    @property
    def _result(self) -> BetResult:
        (result,) = self.dealt.bets.values()
        return result

    @property
    def prompt(self) -> str:
        return f"What does {self._result.bet.label} win, once its losing chips are taken off?"

    @property
    def scene(self) -> Scene:
        result = self._result
        return Scene(self.dealt.round.cards, {result.bet.name: result.stake_cents})

    @property
    def expected(self) -> str:
        return str(as_decimal(self.dealt.net_cents))

    @property
    def solution(self) -> str:
        return self.dealt.verdict

    @property
    def working(self) -> Mapping[str, Settlement]:
        return {"": self.dealt}

    def mark(self, answer: str) -> Marking:
        game = self.dealt.game
        stake, right = self._result.stake_cents, self.dealt.net_cents
        paid = read_net(answer, stake, words=game.procedure.words, currency=game.currency)
        if paid == right:
            return Marking(True)
        mistakes = [mistake for mistake, net in self._slips() if net == paid]
        return Marking(False, mispaid_by(right, paid, game.currency), mistakes[:1], paid - right)

    def _slips(self) -> Iterator[tuple[Mistake, Fraction]]:
        """Each mistake, the likeliest first, with the net that it would give."""
        bet, stake, shares = self._result.bet, self._result.stake_cents, self._result.shares
        each = Fraction(stake, number_of_parts(bet))
        right = Fraction(self.dealt.net_cents)
        lost = each * sum(share.parts for share in shares if share.pay == LOSES)
        rule = f"{self.dealt.game.currency.amount(int(lost))} of the stake has lost."
        did = "forgot the losing shares"
        yield Mistake(MistakeKind.LOSING_SHARES_FORGOTTEN, did, rule), right + lost
        rule = "The winning chips are not lost, and are not part of the win."
        did = "took the whole stake off the win"
        yield Mistake(MistakeKind.WINNER_TAKEN, did, rule), right + lost - stake
        yield Mistake(MistakeKind.STAKE_COUNTED, "counted the stake in", rule), right + stake
        yield Mistake(MistakeKind.WINNER_TAKEN, f"took the {bet.label}", ""), Fraction(-stake)
        winners = [share for share in shares if share.pay > 0]
        for part, parts, pay in winners:
            rule = f"{parts} of its {number_of_parts(bet)} shares go on the {part.label}."
            did = f"paid the whole stake at {pay_words(pay)}"
            yield Mistake(MistakeKind.WRONG_STAKE, did, rule), stake * pay
            # The share is then taken for a loser, so its stake goes as well as its win.
            one_share_short = right - each * (pay + 1)
            if parts > 1:
                did = f"paid one share too few on the {part.label}"
                yield Mistake(MistakeKind.CHIP_MISCOUNTED, did, rule), one_share_short
            elif len(winners) > 1:
                did = "paid only one of the winning shares"
                yield Mistake(MistakeKind.WIN_NOT_PAID, did, ""), one_share_short
