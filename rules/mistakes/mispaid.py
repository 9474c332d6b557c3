"""Mistakes in paying, by a dealer who has read the cards rightly."""

from collections.abc import Iterator
from dataclasses import replace

from rules.basics.money import Cents, dollars
from rules.basics.words import listing, sentence
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.bets import Bet, Line, Lookup, Role
from rules.model.game import Game
from rules.model.pays import LOSES, Pay, pay_text
from rules.model.rounding import Rounding
from rules.rankings.matchers import OfClass, Special
from rules.rankings.patterns import PatternRanking
from rules.referee.settlement import BetResult, Settlement
from rules.wording.bets import commission_text
from rules.wording.conditions import condition_in_words

_STAKE_STAYS = "Odds are paid on top of the stake, which stays the player's and is not a win."


def mispayments(right: Settlement) -> Iterator[Mistake]:
    """Each mistake's `nets` holds only the bets that it changes."""
    for result in right.bets.values():
        if result.pay > 0:
            yield from _of_winner(right, result)
        elif result.result == "lose":
            did = f"left the losing {result.bet.label} bet on the table"
            yield Mistake(
                MistakeKind.LOSER_NOT_TAKEN, did, _rule(right, result), {result.bet.name: 0}
            )
            yield from _of_loser(right, result)
        yield from _wrong_lines(right, result)
    yield from _pulled_back(right)
    pushes = [result for result in right.bets.values() if result.result == "push"]
    for group in [[each] for each in pushes] + [pushes] * (len(pushes) > 1):
        labels, rule = listing(each.bet.label for each in group), _rule(right, group[0])
        for slip, verb, sign in (
            (MistakeKind.PUSH_PAID, "paid", 1),
            (MistakeKind.PUSH_TAKEN, "took", -1),
        ):
            nets = {each.bet.name: sign * each.stake_cents for each in group}
            yield Mistake(slip, f"{verb} the {labels} on a push", rule, nets)
    staked = [result for result in right.bets.values() if result.bet.role is not Role.BONUS]
    handed_back = any(result.result != "lose" for result in staked)
    for results in (["win"], ["win", "push"], ["win", "push", "lose"]) if handed_back else ():
        nets = {r.bet.name: r.net_cents + r.stake_cents for r in staked if r.result in results}
        yield Mistake(MistakeKind.STAKE_COUNTED, "counted the stakes in", _STAKE_STAYS, nets)
    rule = "Give the player's result: a loss has a minus sign."
    nets = {name: -net for name, net in right.nets.items()}
    yield Mistake(MistakeKind.SIGN_REVERSED, "gave the right amount to the wrong side", rule, nets)


def _rule(right: Settlement, result: BetResult) -> str:
    return f"{sentence(right.why(result.bet.name))}."


def _of_loser(right: Settlement, result: BetResult) -> Iterator[Mistake]:
    bet, stake, rule = result.bet, result.stake_cents, _rule(right, result)
    if result.pay > LOSES:
        did = f"took all of the {bet.label} bet"
        yield Mistake(MistakeKind.HALF_MISSED, did, rule, {bet.name: -stake})
    win = bet.winning_rule
    if win and isinstance(win.pays, Pay) and result.rule and result.rule in bet.rules[:-2]:
        did = f"paid the {bet.label} although {condition_in_words(right.game, result.rule.when)}"
        net = right.game.payout(bet, stake, win.pays)
        yield Mistake(MistakeKind.EXCEPTION_MISSED, did, rule, {bet.name: net})


def _pulled_back(right: Settlement) -> Iterator[Mistake]:
    """The amount is put on the opening bet, since the others are no longer on the table."""
    pulled = [right.game.bets[choice.pulls.bet] for choice in right.choices if choice.pulls]
    for count in range(1, len(pulled) + 1):
        opening = pulled[0].opened_by
        did = f"settled {listing(bet.label for bet in pulled[:count])} as well"
        rule = "A bet that is pulled back neither wins nor loses."
        yield Mistake(
            MistakeKind.PULLED_BET_SETTLED, did, rule, {opening: (1 + count) * right.nets[opening]}
        )


def commission_slips(
    game: Game, bet: Bet, stake: Cents, pay: Pay
) -> Iterator[tuple[Mistake, Cents]]:
    """Each with the net win that it would give."""
    if not bet.commission:
        for other in dict.fromkeys(filter(None, (each.commission for each in game.bets.values()))):
            did, rule = f"took commission on the {bet.label}", "That bet has none."
            yield (
                Mistake(MistakeKind.COMMISSION_MISCOUNTED, did, rule),
                other.net(stake, pay, game.rounding),
            )
        return
    rule, rate = f"The commission is {commission_text(bet)}.", bet.commission.rate
    won = game.rounding.net(stake, pay)
    yield (
        Mistake(MistakeKind.COMMISSION_MISSED, f"took no commission on the {bet.label}", rule),
        won,
    )
    own = bet.commission.rounding or Rounding()
    turned = replace(own, direction="down" if own.direction == "up" else "up")
    wrong = {
        "did not round the commission": Rounding(1, "up").net(won, rate),
        "took twice the commission": own.net(won, 2 * rate),
        "took half the commission": own.net(won, rate / 2),
        "put the point one place out in the commission": own.net(won, rate / 10),
        f"rounded the commission {turned.direction}": turned.net(won, rate),
        "took commission on the round part of the win only": own.net(won - won % 500, rate),
    }
    for did, taken in wrong.items():
        yield Mistake(MistakeKind.COMMISSION_MISCOUNTED, did, rule), won - taken


def neighbouring_bets(game: Game, bet: Bet) -> list[tuple[Bet, Pay]]:
    """Of the bets that name numbers, those whose odds lie next above and below this one's."""
    wins = ((each, each.winning_rule) for each in game.bets.values() if each.spots)
    odds = [(each, rule.pays) for each, rule in wins if rule and isinstance(rule.pays, Pay)]
    odds.sort(key=lambda pair: pair[1])
    at = next((n for n, (each, _) in enumerate(odds) if each.name == bet.kind), None)
    return [] if at is None else [*odds[max(at - 1, 0) : at], *odds[at + 1 : at + 2]]


def _of_winner(right: Settlement, result: BetResult) -> Iterator[Mistake]:
    bet, stake, net, pay, *_ = result
    game, rule = right.game, _rule(right, result)

    def paying(amount: Cents, slip: MistakeKind, did: str, rule: str = rule) -> Mistake:
        return Mistake(slip, did, rule, {bet.name: amount})

    if bet.role is Role.BONUS:
        yield paying(
            0, MistakeKind.BONUS_LEFT_OUT, f"left out the {bet.label}", _bonus_rule(right, result)
        )
        on_all = (
            sum(r.stake_cents for r in right.bets.values() if r.bet.opened_by == bet.opened_by)
            - stake
        )
        did = f"paid the {bet.label} on more than the {game.bets[bet.opened_by].label}"
        yield paying(game.payout(bet, on_all, pay), MistakeKind.WRONG_STAKE, did)
    else:
        live = " It stays live after a fold." * right.folded
        yield paying(0, MistakeKind.WIN_NOT_PAID, f"did not pay the {bet.label}", rule + live)
        yield paying(
            -stake, MistakeKind.WINNER_TAKEN, f"took the winning {bet.label} bet", rule + live
        )
        yield paying(
            net + stake,
            MistakeKind.STAKE_COUNTED,
            f"counted the {bet.label} stake in",
            _STAKE_STAYS,
        )
        if pay > 1:
            did = f'paid the {bet.label} "for 1", keeping back the stake'
            yield paying(net - stake, MistakeKind.STAKE_COUNTED, did, _STAKE_STAYS)
    for mistake, amount in commission_slips(game, bet, stake, pay):
        yield mistake._replace(nets={bet.name: amount})
    for near, odds in neighbouring_bets(game, bet):
        did = f"paid the {bet.label} at {pay_text(odds)}, the odds for a {near.label}"
        yield paying(game.payout(bet, stake, odds), MistakeKind.WRONG_LINE, did)
    if net == bet.cap:
        did = f"paid the {bet.label} past its cap of {dollars(net)}"
        yield paying(game.rounding.net(stake, pay), MistakeKind.CAP_MISSED, did)
    for other in right.bets.values():
        if other.bet.role is Role.OPENING and other.stake_cents != stake and not bet.spot:
            did = f"worked out the {bet.label} on the {other.bet.label} stake"
            yield paying(game.payout(bet, other.stake_cents, pay), MistakeKind.WRONG_STAKE, did)


def _bonus_rule(right: Settlement, result: BetResult) -> str:
    opening = right.bets[result.bet.opened_by]
    on = f" on {result.line.name}" if result.line else ""
    despite = {"lose": "loses", "push": "pushes"}.get(opening.result)
    even = f", even when the {opening.bet.label} {despite}" if despite else ""
    return f"It pays {pay_text(result.pay)}{on}{even}."


def _wrong_lines(right: Settlement, result: BetResult) -> Iterator[Mistake]:
    if result.rule is None or not isinstance(result.rule.pays, Lookup):
        return
    bet = result.bet
    for line in neighbours(right, result.rule.pays, result.line):
        did = f'paid the {bet.label} at {pay_text(line.pay)}, the odds for "{line.name}"'
        net = right.game.payout(bet, result.stake_cents, line.pay)
        yield Mistake(MistakeKind.WRONG_LINE, did, _rule(right, result), {bet.name: net})


def neighbours(right: Settlement, lookup: Lookup, line: Line | None) -> list[Line]:
    """The paying lines above and below. For a hand with no line, the lowest if it is close."""
    lines = lookup.table.lines
    if line:
        at = lines.index(line)
        near = [*lines[max(at - 1, 0) : at], *lines[at + 1 : at + 2]]
        level = line.matcher.level if isinstance(line.matcher, Special) else None
        near += [each for each in lines if level is not None and each.matcher == OfClass(level, "")]
    else:
        near = [each for each in lines[-1:] if _just_misses(right, lookup, each)]
    return [each for each in near if each.pay > Pay(0)]


def _just_misses(right: Settlement, lookup: Lookup, line: Line) -> bool:
    hand = right.hands[lookup.hand]
    if right.game.device:
        return False
    if isinstance(right.game.hands[lookup.hand].ranking, PatternRanking):
        return line.matcher.fits(hand._replace(strength=(hand.strength[0] + 1,)))
    return any(line.matcher.fits(hand._replace(points=(hand.points or 0) + n)) for n in (-1, 1))
