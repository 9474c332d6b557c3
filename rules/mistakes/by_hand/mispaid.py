"""Slips in paying one hand, by a dealer who has read the cards rightly."""

from collections.abc import Iterator

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.mistakes.commission import commission_slips
from rules.mistakes.for_pays import for_paid_as_to
from rules.mistakes.kinds import Mistake, MistakeKind, Slip
from rules.mistakes.miscounted_totals import is_a_natural
from rules.mistakes.neighbours import neighbouring_lines
from rules.model.bets import Lookup
from rules.model.moves import moves_in
from rules.model.pays import LOSES, LOSES_HALF, PUSH, ForPay, Pay, pay_words
from rules.model.steps import PLAYER
from rules.rankings.points import PointsRanking
from rules.referee.settlement import HandResult, Settlement
from rules.wording.hand_titles import line_title

_WHOLE_UNIT: Cents = 100
_EVEN_MONEY = Pay(1)
# What a natural pays at one table or another of the same pit.
_ODDS_OF_OTHER_TABLES = (Pay(3, 2), Pay(6, 5))


def mispaid_hand(right: Settlement, hand: HandResult) -> Iterator[Slip]:
    reason = reason_for(right, hand)
    if hand.result.pay > PUSH:
        yield from _of_winner(right, hand, reason)
        yield from _wrong_odds(right, hand, reason)
    elif hand.result.pay < PUSH:
        yield from _of_loser(right, hand, reason)
    else:
        stake = hand.box.stake
        yield Slip(Mistake(MistakeKind.PUSH_PAID, "paid a push", reason), stake.total)
        yield Slip(Mistake(MistakeKind.PUSH_TAKEN, "took a push", reason), -stake.paid)
    yield from _added_stake_mistaken(right, hand, reason)
    yield from _free_stake_mistaken(right, hand)
    yield from _odd_cents_dropped(hand, right.game.currency)


def reason_for(right: Settlement, hand: HandResult) -> str:
    """Why a hand was rightly settled as it was, as a sentence."""
    return f"{sentence(right.why_hand(hand))}."


def _paid(right: Settlement, hand: HandResult, stake: Cents, pay: Pay) -> Cents:
    return right.game.payout(hand.result.bet, stake, pay)


def _of_winner(right: Settlement, hand: HandResult, reason: str) -> Iterator[Slip]:
    result = hand.result
    yield Slip(Mistake(MistakeKind.WIN_NOT_PAID, "did not pay a winning hand", reason), 0)
    taken = Mistake(MistakeKind.WINNER_TAKEN, "took a winning hand", reason)
    yield Slip(taken, -result.stake_cents)
    if isinstance(result.pay, ForPay):
        mistake = for_paid_as_to(right.game, result.bet, hand.paid_on, result.pay)
        yield Slip(mistake, mistake.nets[result.bet.name])
    yield from commission_slips(right.game, result.bet, hand.paid_on, result.pay)
    if result.net_cents == result.bet.cap:
        did = f"paid past the cap of {right.game.currency.amount(result.net_cents)}"
        uncapped = right.game.rounding.net(hand.paid_on, result.pay)
        yield Slip(Mistake(MistakeKind.CAP_MISSED, did, reason), uncapped)


def _wrong_odds(right: Settlement, hand: HandResult, reason: str) -> Iterator[Slip]:
    def paid_at(pay: Pay, kind: MistakeKind, did: str) -> Slip:
        return Slip(Mistake(kind, did, reason), _paid(right, hand, hand.paid_on, pay))

    rule, line = hand.result.rule, hand.result.line
    ranking = right.game.hands[PLAYER].ranking
    assert isinstance(ranking, PointsRanking)
    value = hand.hands[PLAYER]
    if is_a_natural(ranking, value):
        yield paid_at(_EVEN_MONEY, MistakeKind.EVEN_MONEY_PAID, f"paid a {value.name} even money")
        for odds in _ODDS_OF_OTHER_TABLES:
            did = f"paid a {value.name} at {pay_words(odds)}, another table's odds"
            yield paid_at(odds, MistakeKind.OTHER_TABLES_ODDS, did)
    elif line and line.pay > _EVEN_MONEY:
        did = f'paid even money, and left out the bonus for "{line_title(line.matcher)}"'
        yield paid_at(_EVEN_MONEY, MistakeKind.BONUS_LEFT_OUT, did)
    if rule and line and isinstance(rule.pays, Lookup):
        also_fitting = [other for other in rule.pays.table.lines if other.matcher.fits(value)]
        for near in (*also_fitting, *neighbouring_lines(right, rule.pays, line)):
            did = f'paid {pay_words(near.pay)}, the odds for "{line_title(near.matcher)}"'
            yield paid_at(near.pay, MistakeKind.WRONG_LINE, did)


def _of_loser(right: Settlement, hand: HandResult, reason: str) -> Iterator[Slip]:
    did = "left a losing hand's bet on the table"
    yield Slip(Mistake(MistakeKind.LOSER_NOT_TAKEN, did, reason), 0)
    if hand.result.pay > LOSES:
        yield Slip(Mistake(MistakeKind.HALF_MISSED, "took all of the bet", reason), -hand.paid_on)
    elif any(move.gives_up for move in moves_in(hand.box.moves)):
        did = f"took only half of {right.game.currency.amount(hand.paid_on)}"
        net = _paid(right, hand, hand.paid_on, LOSES_HALF)
        yield Slip(Mistake(MistakeKind.WRONG_STAKE, did, reason), net)


def _added_stake_mistaken(right: Settlement, hand: HandResult, reason: str) -> Iterator[Slip]:
    """Leaving out what a move added, settling more than it added, or taking what goes back."""
    box, result = hand.box, hand.result
    adding = [move for move in moves_in(box.moves) if move.adds and not move.is_free]
    if not adding or result.rule is None or result.pay == PUSH:
        return
    word = adding[0].word
    if result.rule.first_stake_only:
        did = f"took the {word} as well as the first stake"
        net = _paid(right, hand, box.stake.paid, result.pay)
        yield Slip(Mistake(MistakeKind.WRONG_STAKE, did, reason), net)
        return
    wins = result.pay > PUSH
    first_stake = box.first_stake.total if wins else box.first_stake.paid
    verb = "paid" if wins else "took"
    did = f"{verb} only the first stake, and not the {word}"
    net = _paid(right, hand, first_stake, result.pay)
    yield Slip(Mistake(MistakeKind.DOUBLE_MISSED, did, reason), net)
    if adding[0].amount is not None:
        did = (
            f"{verb} a full {word}, where it was for {right.game.currency.amount(adding[0].amount)}"
        )
        in_full = first_stake + adding[0].adds * box.first_stake.total
        net = _paid(right, hand, in_full, result.pay)
        yield Slip(Mistake(MistakeKind.WRONG_STAKE, did, reason), net)


def _free_stake_mistaken(right: Settlement, hand: HandResult) -> Iterator[Slip]:
    stake, pay = hand.box.stake, hand.result.pay
    if not stake.free:
        return
    rule = "A free stake wins like any other, and costs the player nothing when it loses."
    if pay > PUSH:
        mistake = Mistake(MistakeKind.FREE_STAKE_NOT_PAID, "did not pay the free stake", rule)
        yield Slip(mistake, _paid(right, hand, stake.paid, pay))
    elif pay < PUSH:
        mistake = Mistake(MistakeKind.FREE_STAKE_TAKEN, "took money for the free stake", rule)
        yield Slip(mistake, _paid(right, hand, stake.total, pay))


def _odd_cents_dropped(hand: HandResult, currency: Currency) -> Iterator[Slip]:
    """Handing over whole units only: of a win, or of the part of a stake that goes back."""
    net = hand.result.net_cents
    handed_over = net if net > 0 else hand.paid_on + net
    if mistake := odd_cents_dropped(handed_over, currency):
        yield Slip(mistake, net - handed_over % _WHOLE_UNIT)


def odd_cents_dropped(due: Cents, currency: Currency) -> Mistake | None:
    """The mistake of rounding an amount down to a whole unit. None where it is whole already."""
    odd_cents = due % _WHOLE_UNIT
    if not odd_cents:
        return None
    did = f"dropped the odd {odd_cents} {currency.least_units}"
    return Mistake(
        MistakeKind.HALF_DOLLAR_DROPPED, did, f"All of the {currency.amount(due)} is due."
    )
