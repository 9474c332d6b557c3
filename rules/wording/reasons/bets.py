"""Why a bet was settled as it was, in the words that a dealer would use."""

from collections.abc import Mapping, Sequence

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.model.bets import Bet, Role
from rules.model.choices import Choice, Play
from rules.model.game import Game
from rules.model.moves import moves_in
from rules.model.outcomes import Ruling
from rules.model.pays import LOSES, PUSH, ForPay, MoneyPay, Pay, pay_words
from rules.model.steps import PLAYER
from rules.rankings.values import HandValue
from rules.wording.bets.for_pays import less_the_stake
from rules.wording.reasons.causes import cause_of


def why_settled(
    game: Game, ruling: Ruling, hands: Mapping[str, HandValue], stake: Cents, net: Cents
) -> str:
    """What settled a bet by its rules, and what that does to it: "flush: pays 4 to 1"."""
    cause = cause_of(game, ruling, hands)
    effect = _effect(game, ruling.bet, ruling.pay, stake, net)
    if not cause.text:
        return effect
    loses_whole_stake = ruling.pay == LOSES and net == -stake
    if loses_whole_stake and cause.tells_of_loss:
        return cause.text
    return f"{cause.text}: {effect}"


def why_paid(game: Game, cause: str, ruling: Ruling, stake: Cents, net: Cents) -> str:
    """A cause that is in words already, and what it does to a bet."""
    return f"{cause}: {_effect(game, ruling.bet, ruling.pay, stake, net)}"


def why_forfeited(game: Game, bet: Bet, fold: Choice, pay: Pay, stake: Cents, net: Cents) -> str:
    """The fold that took a bet, and what that does to it."""
    effect = _effect(game, bet, pay, stake, net)
    if fold.word == "fold":
        return f"the {one_who_bets(game)} folded: {effect}"
    return f"the {one_who_bets(game)} chose {fold.word}: {effect}"


def with_stake(
    why: str, ruling: Ruling, moves: Play, paid_on: Cents, free: Cents, currency: Currency
) -> str:
    """A hand's reason, with the amount that it applies to where moves leave that in doubt."""
    has_added = any(move.adds for move in moves_in(moves))
    if ruling.pay == PUSH or not (has_added or free):
        return why
    if ruling.rule.first_stake_only:
        return f"{why}, on the first {currency.amount(paid_on)} only"
    if free and ruling.pay < PUSH:
        return f"{why}; the free {currency.amount(free)} costs nothing"
    if free == paid_on:
        return f"{why}, on the free {currency.amount(free)}"
    if free:
        return f"{why}, on {currency.amount(paid_on)} with the free {currency.amount(free)}"
    return f"{why}, on the whole {currency.amount(paid_on)}"


def of_each_hand(reasons: Sequence[str]) -> str:
    """The reasons of a seat's hands as one."""
    if len(reasons) == 1:
        return reasons[0]
    return "; ".join(f"hand {number}: {why}" for number, why in enumerate(reasons, start=1))


def one_who_bets(game: Game) -> str:
    """What someone at the table is called. It is not "player" where that names a shared hand."""
    if PLAYER in game.places and not game.seats_hold_cards:
        return "customer"
    return "player"


def net_in_words(game: Game, net: Cents) -> str:
    who = one_who_bets(game)
    if net > 0:
        return f"the {who} wins {game.currency.amount(net)}"
    if net < 0:
        return f"the {who} loses {game.currency.amount(-net)}"
    return f"the {who} breaks even"


def _effect(game: Game, bet: Bet, pay: Pay, stake: Cents, net: Cents) -> str:
    """A bet's pay, and any commission, cap or rounding that made its net differ from that."""
    if isinstance(pay, MoneyPay):
        from rules.wording.prizes.reasons import prize_effect

        return prize_effect(bet, pay, stake, net, game.currency)
    if pay == PUSH:
        return "no bonus" if bet.role is Role.BONUS else "push"
    odds = pay_words(pay)
    if pay > PUSH:
        odds = f"pays {odds}"
    the_win = ""
    if isinstance(pay, ForPay):
        odds += f" ({less_the_stake(pay, stake, game.currency)})"
        # Otherwise a cap or a rounded amount might be taken to count the stake in too.
        the_win = "with the win "
    if net == stake * pay:
        return odds
    if net == bet.cap:
        return f"{odds}, {the_win}capped at {game.currency.amount(net)}"
    if bet.commission and pay > PUSH:
        commission = game.rounding.net(stake, pay) - net
        return f"{odds}, less {game.currency.amount(commission)} commission"
    return f"{odds}, {the_win}rounded to {game.currency.amount(abs(net))}"
