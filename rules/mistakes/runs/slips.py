"""Settles one bet of a roll again under wrong rules, to find those that give a dealer's answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import TypeAlias

from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.mistakes import shares
from rules.mistakes.for_pays import for_paid_as_to
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.bets import Bet, By, Lookup
from rules.model.game import Game
from rules.model.pays import ForPay, Pay, pay_words
from rules.referee.bet_result import BetResult
from rules.referee.runs.memory import is_off
from rules.referee.runs.pricing import pays_on
from rules.referee.runs.reasons import state_in_words
from rules.referee.runs.rolling import Effect, Fate, Rolled, effect_on
from rules.referee.runs.table import Standing, Table, number_of
from rules.wording.hand_titles import line_title

# A mistake, and the player's net if it is made.
Slip: TypeAlias = tuple[Mistake, Cents]


def net_of(effect: Effect) -> Cents:
    """What a bet wins or loses, apart from any commission that goes with making it."""
    return effect.result.net_cents if effect.result else 0


def diagnose(rolled: Rolled, name: str, net: Cents) -> list[Mistake]:
    """The mistakes that give one bet a wrong net, the likeliest first, and one of each kind."""
    effect = rolled.effects[name]
    if net == net_of(effect):
        return []
    found: dict[MistakeKind, Mistake] = {}
    for mistake, wrong_net in slips_on(rolled, effect):
        if wrong_net == net:
            found.setdefault(mistake.kind, mistake)
    return list(found.values()) or plain_mistakes(effect, net)


def slips_on(rolled: Rolled, effect: Effect) -> Iterator[Slip]:
    table, result = rolled.before, effect.result
    yield from _off_and_on(rolled, effect.before)
    yield from _waiting(rolled, effect)
    if result is None:
        return
    if effect.fate is Fate.WON and isinstance(result.pay, ForPay):
        mistake = for_paid_as_to(table.game, result.bet, result.stake_cents, result.pay)
        yield mistake, mistake.nets[result.bet.name]
    if result.shares:
        yield from _shares(table.game, result)
    elif effect.fate is Fate.WON:
        yield from _commission(table.game, result)
        yield from _rounding(table.game, result)
        yield from _odds(table, effect.before, result)
    if effect.fate is Fate.WON:
        rule = "The stake is no part of the pay."
        mistake = Mistake(MistakeKind.STAKE_COUNTED, "counted the stake in", rule)
        yield mistake, result.net_cents + result.stake_cents


def plain_mistakes(effect: Effect, net: Cents) -> list[Mistake]:
    """What was done, where no wrong rule explains it."""
    is_taken = net == -effect.before.stake
    if effect.fate is Fate.PUSHED and net > 0:
        return [Mistake(MistakeKind.PUSH_PAID, "paid a push", "")]
    if effect.fate is Fate.PUSHED and is_taken:
        return [Mistake(MistakeKind.PUSH_TAKEN, "took a push", "")]
    if effect.fate is Fate.WON and is_taken:
        return [Mistake(MistakeKind.WINNER_TAKEN, "took a winner", "")]
    if effect.fate is Fate.WON and net == 0:
        return [Mistake(MistakeKind.WIN_NOT_PAID, "did not pay a winner", "")]
    if effect.fate is Fate.LOST and net >= 0:
        return [Mistake(MistakeKind.LOSER_NOT_TAKEN, "did not take a loser", "")]
    if effect.result is None:
        return [Mistake(MistakeKind.SETTLED_TOO_SOON, "settled a bet that is not decided", "")]
    return []


def _off_and_on(rolled: Rolled, standing: Standing) -> Iterator[Slip]:
    table = rolled.before
    game, marks = table.game, table.marks
    label = game.bet(standing.name).label
    if is_off(game, marks, standing):
        working = effect_on(game, marks, rolled.faces, standing._replace(called_on=True))
        rule = f"It {state_in_words(table, standing._replace(commission=0))}."
        yield Mistake(MistakeKind.LEFT_WORKING, f"left the {label} working", rule), net_of(working)
    elif is_off(game, marks, standing._replace(called_on=None)):
        rule = "The player has called it on."
        yield Mistake(MistakeKind.TAKEN_FOR_OFF, f"took the {label} to be off", rule), 0


def _waiting(rolled: Rolled, effect: Effect) -> Iterator[Slip]:
    """A bet that has yet to move is settled as those of its kind on the numbers are."""
    game, standing = rolled.before.game, effect.before
    bet = game.bet(standing.name)
    if not (bet.lasting and bet.lasting.moves) or standing.on_total is not None:
        return
    spot = next((spot for spot in bet.spots if spot.total != rolled.total), bet.spots[0])
    moved = standing._replace(name=bet.name_on(spot), on_total=spot.total)
    net = net_of(effect_on(game, rolled.before.marks, rolled.faces, moved))
    rule = "It has no number yet, so this is its first roll."
    if net < 0:
        did = f"swept the {bet.label} with the losers"
        yield Mistake(MistakeKind.FIRST_ROLL_MISSED, did, rule), net
    elif net > 0:
        did = f"paid the {bet.label} with those on the numbers"
        yield Mistake(MistakeKind.FIRST_ROLL_MISSED, did, rule), net


def _shares(game: Game, result: BetResult) -> Iterator[Slip]:
    winners = [share for share in result.shares if share.pay > 0]
    if winners:
        yield shares.losing_shares_forgotten(game, result)
    for winner in winners:
        yield shares.whole_stake_paid(game, result, winner)


def _commission(game: Game, result: BetResult) -> Iterator[Slip]:
    commission = result.bet.commission
    if commission is None:
        return
    stake, pay = result.stake_cents, result.pay
    right, wrong = ("stake", "win") if commission.of_the_stake else ("win", "stake")
    due = game.currency.amount(commission.amount(stake, pay, game.rounding))
    rule = f"It is {due}, worked out on the {right}."
    on_the_other = replace(commission, of_the_stake=not commission.of_the_stake)
    mistake = Mistake(MistakeKind.COMMISSION_MISCOUNTED, f"took commission on the {wrong}", rule)
    yield mistake, on_the_other.net(stake, pay, game.rounding)
    mistake = Mistake(MistakeKind.COMMISSION_MISSED, "forgot the commission", rule)
    yield mistake, game.rounding.net(stake, pay)


def _rounding(game: Game, result: BetResult) -> Iterator[Slip]:
    stake, pay = result.stake_cents, result.pay
    chip = game.currency.amount(game.rounding.chip)
    way = "to the nearest" if game.rounding.direction == "nearest" else game.rounding.direction
    rule = f"The house rounds {way}, in steps of {chip}."
    won = game.rounding.net(stake, pay)
    for direction in ("up", "down"):
        error = replace(game.rounding, direction=direction).net(stake, pay) - won
        mistake = Mistake(MistakeKind.WRONGLY_ROUNDED, f"rounded {direction}", rule)
        yield mistake, result.net_cents + error
    mistake = Mistake(MistakeKind.WRONGLY_ROUNDED, "did not round", rule)
    yield mistake, result.net_cents + int(stake * pay) - won


def _odds(table: Table, standing: Standing, result: BetResult) -> Iterator[Slip]:
    game = table.game
    rule = sentence(f"it pays {pay_words(result.pay)}.")
    for kind, did, pay in _wrong_odds(table, standing, result):
        if pay > 0 and pay != result.pay:
            yield Mistake(kind, did, rule), game.payout(result.bet, result.stake_cents, pay)


def _wrong_odds(
    table: Table, standing: Standing, result: BetResult
) -> Iterator[tuple[MistakeKind, str, Pay]]:
    game = table.game
    upside_down = 1 / result.pay
    did = f"turned the odds upside down, and paid {pay_words(upside_down)}"
    yield MistakeKind.ODDS_UPSIDE_DOWN, did, upside_down
    number = number_of(game, table.marks, standing)
    if number is not None:
        true = _true_odds(table, standing)
        yield MistakeKind.TRUE_ODDS_PAID, f"paid true odds, {pay_words(true)}", true
        for other in _paid_by_number(game):
            pay = max(pays_on(other, number))
            # Nobody mistakes a bet on a number for one against it.
            if pay != true and (pay > 1) == (result.pay > 1):
                did = f"paid it as a {other.label} bet, at {pay_words(pay)}"
                yield MistakeKind.OTHER_BETS_ODDS, did, pay
    if result.rule and isinstance(result.rule.pays, Lookup):
        for line in result.rule.pays.table.lines:
            did = f"paid {pay_words(line.pay)}, the odds for {line_title(line.matcher)}"
            yield MistakeKind.WRONG_LINE, did, line.pay
    yield MistakeKind.EVEN_MONEY_PAID, "paid even money", Pay(1)


def _paid_by_number(game: Game) -> list[Bet]:
    bets = game.bets.values()
    return [bet for bet in bets if any(lookup.by is By.ITS_NUMBER for lookup in bet.lookups())]


def _true_odds(table: Table, standing: Standing) -> Pay:
    """The rolls that would lose a bet, against those that would win it."""
    game = table.game
    assert game.device
    fates = []
    for faces in product(game.device.contents, repeat=game.places[game.device.name]):
        fates.append(effect_on(game, table.marks, tuple(sorted(faces)), standing).fate)
    return Pay(fates.count(Fate.LOST), fates.count(Fate.WON))
