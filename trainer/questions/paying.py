"""Questions on money at one seat: what one bet wins or loses, and the seat's net."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rules.basics.currency import Currency
from rules.basics.money import Cents, as_decimal
from rules.basics.words import sentence, tidy
from rules.mistakes.diagnosis import diagnose
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.referee.settlement import Settlement
from rules.wording.reasons.bets import one_who_bets
from trainer.dealing.stacking.unneeded_draws import drew_for_others
from trainer.questions.answers import read_net
from trainer.questions.base import Marking, Payment, Question
from trainer.questions.scene import Scene


def mispaid_by(right: Cents, paid: Cents, game: Game) -> str:
    """A sentence on how far a wrong payment is out. Both amounts are nets for the player."""
    if right > 0 and paid >= 0:
        return win_mispaid_by(right, paid, game.currency)
    fault = "overpays" if paid > right else "underpays"
    difference = game.currency.amount(abs(paid - right))
    did = _what_was_done(paid, game.currency)
    return f"You {did}, which {fault} the {one_who_bets(game)} by {difference}."


def win_mispaid_by(right: Cents, paid: Cents, currency: Currency) -> str:
    """A sentence on how far the payment of a win is out.

    >>> win_mispaid_by(3500, 1000, Currency())
    'You paid $10, which is $25 short.'
    """
    fault = "too much" if paid > right else "short"
    difference = currency.amount(abs(paid - right))
    return f"You {_what_was_done(paid, currency)}, which is {difference} {fault}."


def _what_was_done(paid: Cents, currency: Currency) -> str:
    if paid > 0:
        return f"paid {currency.amount(paid)}"
    if paid < 0:
        return f"took {currency.amount(-paid)}"
    return "pushed"


def on_nets(bets: Iterable[Bet]) -> str:
    """What a prompt for a net adds where some bet could win a prize, whether or not it has."""
    if any(bet.prizes for bet in bets):
        return " Count a prize as its net: the prize less its stake."
    return ""


@dataclass(frozen=True)
class SeatQuestion(Question):
    """A question that shows one seat's whole round."""

    dealt: Settlement

    @property
    def scene(self) -> Scene:
        scene = Scene.of(self.dealt)
        if drew_for_others(self.dealt):
            return replace(scene, note="The dealer drew for the other seats.")
        return scene

    @property
    def why(self) -> str:
        reasons = []
        for name, result in self.dealt.bets.items():
            reasons.append(f"{result.bet.label}: {self.dealt.why(name)}.")
        return " ".join(reasons)

    @property
    def working(self) -> Mapping[str, Settlement]:
        return {"": self.dealt}


@dataclass(frozen=True)
class BetQuestion(SeatQuestion):
    """Asks what one of a seat's bets wins or loses."""

    skill = "bet"
    par = 8

    bet: Bet

    @property
    def _net(self) -> Cents:
        return self.dealt.nets[self.bet.name]

    @property
    def _title(self) -> str:
        """The bet's label, with "bet" after it where a hand on the table has the same name."""
        label = self.bet.label
        game = self.dealt.game
        if not game.seats_hold_cards and label.lower() in game.places:
            return f"{label} bet"
        return label

    @property
    def prompt(self) -> str:
        title = self.bet.label
        if self.bet.role is not Role.BONUS and "bet" not in title.lower().split():
            title += " bet"
        return f"What does the {title} alone win or lose?{on_nets([self.bet])}"

    @property
    def expected(self) -> str:
        return str(as_decimal(self._net))

    @property
    def solution(self) -> str:
        if self._net > 0 and self.bet.prizes:
            return f"the {self._title} nets {self.dealt.game.currency.amount(self._net)}"
        if self._net > 0:
            return f"the {self._title} wins {self.dealt.game.currency.amount(self._net)}"
        if self._net < 0:
            return f"the {self._title} loses {self.dealt.game.currency.amount(-self._net)}"
        if self.bet.role is Role.BONUS:
            return f"the {self.bet.label} pays nothing"
        return f"the {self._title} pushes"

    @property
    def why(self) -> str:
        return f"{sentence(self.dealt.why(self.bet.name))}."

    @property
    def working(self) -> Mapping[str, Settlement]:
        return {}

    def mark(self, answer: str) -> Marking:
        result = self.dealt.bets[self.bet.name]
        own_stake = result.stake_cents if result.stake else None
        paid = self._read(answer, own_stake)
        if paid == self._net:
            return Marking(True)
        mistakes = diagnose(self.dealt, paid, self.bet.name)
        return Marking(
            False, mispaid_by(self._net, paid, self.dealt.game), mistakes, paid - self._net
        )

    def _read(self, answer: str, stake: Cents | None) -> Cents:
        game = self.dealt.game
        if stake and self.bet.prizes:
            from trainer.questions.prizes.amounts import net_if_said_as_a_prize

            net = net_if_said_as_a_prize(game, self.bet, stake, tidy(answer))
            if net is not None:
                return net
        return read_net(answer, stake, words=game.procedure.words, currency=game.currency)


@dataclass(frozen=True)
class PayoutQuestion(SeatQuestion):
    """Asks for a seat's net result over all of its bets."""

    skill = "payout"
    par = 15

    @property
    def prompt(self) -> str:
        bets = [result.bet for result in self.dealt.bets.values()]
        who = one_who_bets(self.dealt.game)
        return f"What is the {who}'s net result, over all bets?{on_nets(bets)}"

    @property
    def expected(self) -> str:
        return str(self.dealt.net)

    @property
    def solution(self) -> str:
        return self.dealt.verdict

    def mark(self, answer: str) -> Marking:
        paid = read_net(
            answer, words=self.dealt.game.procedure.words, currency=self.dealt.game.currency
        )
        payment = Payment(self.dealt, paid, diagnose(self.dealt, paid))
        if not payment.overpaid:
            return Marking(True, payments=[payment])
        remark = mispaid_by(self.dealt.net_cents, paid, self.dealt.game)
        return Marking(False, remark, payment.mistakes, payment.overpaid, [payment])
