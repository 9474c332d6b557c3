"""Writes an outcome's net result as a spreadsheet formula over the cells that hold the pays."""

from fractions import Fraction
from typing import TypeAlias

from certification.analysis.figures import Outcome
from certification.analysis.nets import Part
from rules.basics.money import Cents
from rules.model.bets import Bet, Role
from rules.model.caps import counts_towards_caps
from rules.model.game import Game
from rules.model.pays import prize_of
from rules.model.rounding import Commission, Direction, Rounding

# The address of each pay, by the names of its pay list and of its line.
PayCells: TypeAlias = dict[tuple[str | None, str | None], str]

_ROUNDING_FUNCTIONS: dict[Direction, str] = {
    "down": "ROUNDDOWN",
    "up": "ROUNDUP",
    "nearest": "ROUND",
}
# A number of chips is first rounded to this many places, or else 2.9999999999 would round down.
_PLACES = 8


def net_formula(game: Game, outcome: Outcome, stake: Cents | None, cells: PayCells) -> str:
    """The net in opening bets. With a stake, each bet's win is rounded and capped."""
    terms = []
    # The terms that share the cap on a hand.
    capped = []
    for part in outcome.parts:
        always_pushes = not part.line and not part.pay
        if always_pushes:
            continue
        bet = game.bets[part.bet]
        pay = _pay(bet, part, cells)
        if stake and game.caps and counts_towards_caps(part.pay):
            capped.append(_net_at_stake(game, bet, part, pay, stake))
        elif stake:
            terms.append(_net_at_stake(game, bet, part, pay, stake))
        else:
            terms.append(_exact_net(bet, part, pay))
    if game.caps and capped:
        terms.append(f"MIN({'+'.join(capped)},{game.caps.alone}/{stake})")
    if not terms:
        return "=0"
    formula, *others = terms
    for term in others:
        formula += term if term.startswith("-") else f"+{term}"
    return f"={formula}"


def _pay(bet: Bet, part: Part, cells: PayCells) -> str:
    """The cell that holds a part's pay, or else the pay itself."""
    pay = cells.get((part.table, part.line), str(part.pay))
    if bet.role is Role.BONUS and part.line:
        # A bonus has no stake to lose, whatever is typed in the cell.
        return f"MAX(0,{pay})"
    return pay


def _exact_net(bet: Bet, part: Part, pay: str) -> str:
    if bet.commission and part.pay > 0:
        pay = _less_commission(pay, bet.commission, stake=1)
    if part.units == 1:
        return pay
    return f"{part.units}*({pay})"


def _net_at_stake(game: Game, bet: Bet, part: Part, pay: str, opening_stake: Cents) -> str:
    """One bet's net, worked out in cents and then turned back into opening bets."""
    stake = part.units * opening_stake
    if prize_of(part.pay):
        # The cell holds the prize's net on the bet's stated stake. The money is the same on any.
        won = f"(ROUNDDOWN(ROUND(({pay}+1)*{bet.stake},{_PLACES}),0)-{stake})"
    elif part.pay <= 0:
        return str(Fraction(game.payout(bet, stake, part.pay), opening_stake))
    else:
        won = _cents_won(game, bet, stake, f"{stake}*{pay}")
    if bet.cap:
        won = f"MIN({won},{bet.cap})"
    return f"{won}/{opening_stake}"


def _cents_won(game: Game, bet: Bet, stake: Cents, exact_win: str) -> str:
    """A win after rounding and any commission, in the steps of `Commission.net`."""
    commission = bet.commission
    if commission is None:
        return _rounded(exact_win, game.rounding)
    won = _rounded(exact_win, game.rounding)
    if commission.rounding is None:
        left = _rounded(_less_commission(exact_win, commission, stake), game.rounding)
    else:
        charged_on = stake if commission.of_the_stake else won
        taken = _rounded(f"{charged_on}*{commission.rate}", commission.rounding)
        left = f"({won}-{taken})"
    if commission.is_plain:
        return left
    return f"MAX(0,MIN({left},{won}-{commission.least}))"


def _less_commission(win: str, commission: Commission, stake: int) -> str:
    if commission.of_the_stake:
        return f"MAX(0,{win}-{stake}*{commission.rate})"
    return f"{win}*(1-{commission.rate})"


def _rounded(cents: str, rounding: Rounding) -> str:
    function = _ROUNDING_FUNCTIONS[rounding.direction]
    return f"{function}(ROUND({cents}/{rounding.chip},{_PLACES}),0)*{rounding.chip}"
