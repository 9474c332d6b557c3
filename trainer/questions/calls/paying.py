"""Questions on what a shared bet wins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules.basics.money import Cents, as_decimal
from rules.mistakes import shares
from rules.mistakes.kinds import Mistake, MistakeKind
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
        return Marking(False, mispaid_by(right, paid, game), mistakes[:1], paid - right)

    def _slips(self) -> Iterator[tuple[Mistake, Cents | Fraction]]:
        """Each mistake, the likeliest first, with the net that it would give."""
        game, result = self.dealt.game, self._result
        bet, stake, right = result.bet, result.stake_cents, result.net_cents
        yield shares.losing_shares_forgotten(game, result)
        rule = "The winning chips are not lost, and are not part of the win."
        did = "took the whole stake off the win"
        whole_win = right + shares.stake_lost(result)
        yield Mistake(MistakeKind.WINNER_TAKEN, did, rule), whole_win - stake
        yield Mistake(MistakeKind.STAKE_COUNTED, "counted the stake in", rule), right + stake
        yield Mistake(MistakeKind.WINNER_TAKEN, f"took the {bet.label}", ""), -stake
        winners = [share for share in result.shares if share.pay > 0]
        for winner in winners:
            yield shares.whole_stake_paid(game, result, winner)
            # The share is then taken for a loser, so its stake goes as well as its win.
            one_share_short = right - shares.stake_of_a_part(result) * (winner.pay + 1)
            if winner.parts > 1:
                label = winner.bet.label
                did = f"paid one share too few on the {label}"
                rule = f"{winner.parts} of its {number_of_parts(bet)} shares go on the {label}."
                yield Mistake(MistakeKind.CHIP_MISCOUNTED, did, rule), one_share_short
            elif len(winners) > 1:
                did = "paid only one of the winning shares"
                yield Mistake(MistakeKind.WIN_NOT_PAID, did, ""), one_share_short
