"""Mistakes in paying, by a dealer who has read the cards rightly."""

from collections.abc import Iterator

from rules.basics.words import listing, sentence
from rules.mistakes.commission import commission_slips
from rules.mistakes.for_pays import for_paid_as_to
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.making_cards import why_this_line
from rules.mistakes.neighbours import neighbouring_bets, neighbouring_lines
from rules.mistakes.sentences import Sentences
from rules.model.bets import Lookup, Role
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, ForPay, MoneyPay, Pay, is_a_win, pay_words, prize_of
from rules.referee.settlement import BetResult, Settlement
from rules.wording.conditions import condition_in_words
from rules.wording.hand_titles import line_title
from rules.wording.reasons.bets import one_who_bets

# A dealer may count in the stakes of the winners alone, of the pushes too, or of every bet.
_STAKES_COUNTED_IN = (("win",), ("win", "push"), ("win", "push", "lose"))


def mispayments(right: Settlement) -> Iterator[Mistake]:
    """Each way to pay a seat wrongly. A mistake's `nets` holds only the bets that it changes."""
    for result in _settled_whole(right):
        if is_a_win(result.pay):
            yield from _of_winner(right, result)
        elif result.pay < PUSH:
            yield from _of_loser(right, result)
        yield from _wrong_lines(right, result)
    if right.cut:
        from rules.mistakes.caps import cap_mistakes

        yield from cap_mistakes(right)
    yield from _pulled_bets_settled(right)
    yield from _pushes_settled(right)
    yield from _stakes_counted_in(right)
    yield _sign_reversed(right)


def _settled_whole(right: Settlement) -> list[BetResult]:
    """Every bet but that of a turn, whose mistakes are found hand by hand."""
    is_settled_by_hand = right.game.is_settled_by_hand
    return [result for result in right.bets.values() if not is_settled_by_hand(result.bet)]


def _reason(right: Settlement, result: BetResult) -> str:
    """Why the bet was rightly settled as it was, as a sentence."""
    return f"{sentence(right.why(result.bet.name))}."


# Mistakes on one winning bet.


def _of_winner(right: Settlement, result: BetResult) -> Iterator[Mistake]:
    bet = result.bet
    reason = _reason(right, result)
    if isinstance(result.pay, ForPay):
        yield for_paid_as_to(right.game, bet, result.stake_cents, result.pay)
    if bet.role is Role.BONUS:
        yield from _of_bonus(right, result, reason)
    elif isinstance(result.pay, MoneyPay):
        from rules.mistakes.prizes.prizes import prize_mistakes

        yield from prize_mistakes(right, result, result.pay)
        if not right.folded:
            yield from _win_not_paid(right, result, reason)
        return
    else:
        yield from _win_not_paid(right, result, reason)
        yield from _stake_muddled_with_win(right.game, result)
    if result.shares:
        yield _losing_shares_forgotten(result, reason)
    for slip in commission_slips(right.game, bet, result.stake_cents, result.pay):
        yield slip.mistake._replace(nets={bet.name: slip.net})
    yield from _odds_of_another_bet(right, result, reason)
    if result.net_cents == bet.cap:
        did = f"paid the {bet.label} past its cap of {right.game.currency.amount(result.net_cents)}"
        uncapped = right.game.rounding.net(result.stake_cents, result.pay)
        yield Mistake(MistakeKind.CAP_MISSED, did, reason, {bet.name: uncapped})
    yield from _stake_of_another_bet(right, result, reason)


def _losing_shares_forgotten(result: BetResult, reason: str) -> Mistake:
    from rules.mistakes.shares import stake_lost

    net = result.net_cents + stake_lost(result)
    did = f"forgot the losing shares of the {result.bet.label}"
    return Mistake(MistakeKind.LOSING_SHARES_FORGOTTEN, did, reason, {result.bet.name: net})


def _of_bonus(right: Settlement, result: BetResult, reason: str) -> Iterator[Mistake]:
    bonus = result.bet
    did = f"left out the {bonus.label}"
    yield Mistake(MistakeKind.BONUS_LEFT_OUT, did, _bonus_rule(right, result), {bonus.name: 0})

    all_stakes = 0
    for other in right.bets.values():
        if other.bet.opened_by == bonus.opened_by and other is not result:
            all_stakes += other.stake_cents
    did = f"paid the {bonus.label} on more than the {right.game.bets[bonus.opened_by].label}"
    net = right.game.payout(bonus, all_stakes, result.pay)
    yield Mistake(MistakeKind.WRONG_STAKE, did, reason, {bonus.name: net})


def _bonus_rule(right: Settlement, result: BetResult) -> str:
    """What a bonus pays, and that it does so whatever becomes of its opening bet."""
    rule = f"It pays {pay_words(result.pay)}"
    if result.line:
        rule += f" on {line_title(result.line.matcher)}"
    opening = right.bets[result.bet.opened_by]
    if opening.pay < PUSH:
        return f"{rule}, even when the {opening.bet.label} loses."
    if opening.pay == PUSH:
        return f"{rule}, even when the {opening.bet.label} pushes."
    return f"{rule}."


def _win_not_paid(right: Settlement, result: BetResult, reason: str) -> Iterator[Mistake]:
    bet = result.bet
    if right.folded:
        reason = Sentences(reason, "It stays live after a fold.")
    yield Mistake(MistakeKind.WIN_NOT_PAID, f"did not pay the {bet.label}", reason, {bet.name: 0})
    did = f"took the winning {bet.label} bet"
    yield Mistake(MistakeKind.WINNER_TAKEN, did, reason, {bet.name: -result.stake_cents})


def _stake_stays(game: Game) -> str:
    who = one_who_bets(game)
    return f"Odds are paid on top of the stake, which stays the {who}'s and is not a win."


def _stake_muddled_with_win(game: Game, result: BetResult) -> Iterator[Mistake]:
    bet = result.bet
    rule = _stake_stays(game)
    did = f"counted the {bet.label} stake in"
    with_stake = result.net_cents + result.stake_cents
    yield Mistake(MistakeKind.STAKE_COUNTED, did, rule, {bet.name: with_stake})
    if result.pay > 1:
        did = f'paid the {bet.label} "for 1", keeping back the stake'
        if isinstance(result.pay, ForPay):
            did = f"took the {bet.label} stake off twice"
        less_stake = result.net_cents - result.stake_cents
        yield Mistake(MistakeKind.STAKE_COUNTED, did, rule, {bet.name: less_stake})


def _odds_of_another_bet(right: Settlement, result: BetResult, reason: str) -> Iterator[Mistake]:
    bet = result.bet
    for other in neighbouring_bets(right.game, bet):
        did = f"paid the {bet.label} at {pay_words(other.pay)}, the odds for a {other.bet.label}"
        net = right.game.payout(bet, result.stake_cents, other.pay)
        yield Mistake(MistakeKind.WRONG_LINE, did, reason, {bet.name: net})


def _stake_of_another_bet(right: Settlement, result: BetResult, reason: str) -> Iterator[Mistake]:
    bet = result.bet
    if bet.spot:
        return
    for other in right.bets.values():
        if other.bet.role is Role.OPENING and other.stake_cents != result.stake_cents:
            did = f"worked out the {bet.label} on the {other.bet.label} stake"
            net = right.game.payout(bet, other.stake_cents, result.pay)
            yield Mistake(MistakeKind.WRONG_STAKE, did, reason, {bet.name: net})


# Mistakes on one losing bet, and on any bet that has a paytable.


def _of_loser(right: Settlement, result: BetResult) -> Iterator[Mistake]:
    bet = result.bet
    reason = _reason(right, result)
    did = f"left the losing {bet.label} bet on the table"
    yield Mistake(MistakeKind.LOSER_NOT_TAKEN, did, reason, {bet.name: 0})
    if result.pay > LOSES:
        did = f"took all of the {bet.label} bet"
        yield Mistake(MistakeKind.HALF_MISSED, did, reason, {bet.name: -result.stake_cents})
    yield from _exception_missed(right, result, reason)


def _exception_missed(right: Settlement, result: BetResult, reason: str) -> Iterator[Mistake]:
    """Paying a bet that lost by one of its `unless` lines."""
    bet = result.bet
    win = bet.winning_rule
    if win is None or not isinstance(win.pays, Pay) or result.rule is None:
        return
    if result.rule in bet.exceptions:
        did = f"paid the {bet.label} although {condition_in_words(right.game, result.rule.when)}"
        net = right.game.payout(bet, result.stake_cents, win.pays)
        yield Mistake(MistakeKind.EXCEPTION_MISSED, did, reason, {bet.name: net})


def _wrong_lines(right: Settlement, result: BetResult) -> Iterator[Mistake]:
    if result.rule is None or not isinstance(result.rule.pays, Lookup):
        return
    bet = result.bet
    neighbours = neighbouring_lines(right, result.rule.pays, result.line)
    reason = why_this_line(right, result) if neighbours else ""
    for line in neighbours:
        title = line_title(line.matcher)
        did = f'paid the {bet.label} at {pay_words(line.pay)}, the odds for "{title}"'
        if line.prize:
            did = f'paid the {bet.label} {line.prize.text}, the prize for "{title}"'
        net = right.game.payout(bet, result.stake_cents, line.pay)
        yield Mistake(MistakeKind.WRONG_LINE, did, reason, {bet.name: net})


# Mistakes over the whole seat.


def _pulled_bets_settled(right: Settlement) -> Iterator[Mistake]:
    """Settling the first pulled bet, the first two, and so on, as if they were still there."""
    pulled = [right.game.bets[choice.pulls.bet] for choice in right.choices if choice.pulls]
    rule = "A bet that is pulled back neither wins nor loses."
    for count in range(1, len(pulled) + 1):
        did = f"settled {listing(bet.label for bet in pulled[:count])} as well"
        # The amount is put on the opening bet, since the others are no longer on the table.
        opening = pulled[0].opened_by
        net = (1 + count) * right.nets[opening]
        yield Mistake(MistakeKind.PULLED_BET_SETTLED, did, rule, {opening: net})


def _pushes_settled(right: Settlement) -> Iterator[Mistake]:
    """Paying or taking each bet that pushes, and all of them together."""
    pushes = [result for result in _settled_whole(right) if result.result == "push"]
    for push in pushes:
        yield from _paid_or_taken(right, [push])
    if len(pushes) > 1:
        yield from _paid_or_taken(right, pushes)


def _paid_or_taken(right: Settlement, pushes: list[BetResult]) -> Iterator[Mistake]:
    labels = listing(push.bet.label for push in pushes)
    reason = _reason(right, pushes[0])
    paid = {}
    taken = {}
    for push in pushes:
        paid[push.bet.name] = push.stake_cents
        taken[push.bet.name] = -push.stake_cents
    yield Mistake(MistakeKind.PUSH_PAID, f"paid the {labels} on a push", reason, paid)
    yield Mistake(MistakeKind.PUSH_TAKEN, f"took the {labels} on a push", reason, taken)


def _stakes_counted_in(right: Settlement) -> Iterator[Mistake]:
    """Adding stakes to the seat's result, where the player gets at least one of them back."""
    staked = [result for result in right.bets.values() if result.bet.role is not Role.BONUS]
    if all(result.result == "lose" for result in staked):
        return
    # Where one of these comes to the same, it says more exactly what was done.
    for_as_to = []
    for result in staked:
        if isinstance(result.pay, ForPay):
            for_as_to.append(for_paid_as_to(right.game, result.bet, result.stake_cents, result.pay))
    for counted_in in _STAKES_COUNTED_IN:
        nets = {}
        for result in staked:
            if result.result in counted_in:
                nets[result.bet.name] = result.net_cents + result.stake_cents
        if nets and all(prize_of(right.bets[name].pay) for name in nets):
            continue  # That is a mistake of its own.
        rule = _stake_stays(right.game)
        in_general = Mistake(MistakeKind.STAKE_COUNTED, "counted the stakes in", rule, nets)
        yield next((slip for slip in for_as_to if slip.nets == nets), in_general)


def _sign_reversed(right: Settlement) -> Mistake:
    rule = f"Give the {one_who_bets(right.game)}'s result: a loss has a minus sign."
    nets = {name: -net for name, net in right.nets.items()}
    return Mistake(MistakeKind.SIGN_REVERSED, "gave the right amount to the wrong side", rule, nets)
