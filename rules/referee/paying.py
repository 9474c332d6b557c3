"""Settles the bets of a round that is over."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.basics.words import listing
from rules.model.bets import Bet, Line, Lookup, Role, Rule
from rules.model.choices import Forfeit, Play, forfeit_in
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, Pay
from rules.rankings.values import HandValue
from rules.referee.boxes import Box
from rules.referee.conditions import holds
from rules.referee.hands import Hands, hands_with_box
from rules.referee.settlement import BetResult, HandResult, Round, Settlement
from rules.referee.state import Over
from rules.wording.unpaid import no_pay_error

# Looking a member up on its enum is slow enough to show in a simulation.
_BONUS = Role.BONUS


def pay_out(
    game: Game, over: Over, round: Round, misread: Mapping[str, HandValue] | None = None
) -> Settlement:
    """Settles each bet, in the order in which the game lists them.

    Hands in `misread` are taken as given, to show what a dealer who misread them would pay.
    """
    so_far = over.so_far
    hands = Hands(game, so_far.cards)
    if misread:
        hands.update(misread)
    play = so_far.choices
    fold = forfeit_in(play)
    results = {}
    total = 0
    by_hand: tuple[HandResult, ...] = ()
    for name in _in_listed_order(game, tuple(so_far.wagers)):
        bet, stake = so_far.wagers[name]
        if so_far.boxes and game.is_settled_by_hand(bet):
            by_hand = tuple(settle_hand(game, bet, box, hands) for box in so_far.boxes.all)
            results[name] = _summed(by_hand)
            total += results[name].net_cents
            continue
        if fold and bet.forfeited_by_fold:
            rule, line, pay = None, None, _forfeited(bet, fold)
        else:
            rule, line, pay = _by_its_rules(game, bet, hands, play)
        if bet.role is _BONUS and pay.numerator < 0:
            pay = PUSH  # A bonus has no stake of its own to lose.
        net = game.payout(bet, stake, pay)
        results[name] = BetResult(bet, stake, net, pay, rule, line)
        total += net
    if by_hand:
        hands.update(by_hand[0].hands)
    return Settlement(game, round, play, hands, results, total, so_far, by_hand)


def settle_hand(game: Game, bet: Bet, box: Box, table: Hands) -> HandResult:
    """Settles one hand of a turn. `table` has the hands that are ranked already, or misread."""
    hands = hands_with_box(game, table.cards, box)
    hands.update(table)
    rule, line, pay = _by_its_rules(game, bet, hands, box.moves)
    stake = box.first_stake if rule.first_stake_only else box.stake
    paid_on = stake.total if pay > 0 else stake.paid
    net = game.payout(bet, paid_on, pay)
    return HandResult(box, hands, BetResult(bet, box.stake.paid, net, pay, rule, line), paid_on)


def _summed(by_hand: Sequence[HandResult]) -> BetResult:
    first, *others = [hand.result for hand in by_hand]
    if not others:
        return first
    stake = first.stake_cents + sum(result.stake_cents for result in others)
    net = first.net_cents + sum(result.net_cents for result in others)
    return BetResult(first.bet, stake, net, Pay(net, stake), rule=None, line=None)


@lru_cache(maxsize=1 << 10)
def _in_listed_order(game: Game, names: tuple[str, ...]) -> list[str]:
    """Some bets as the game lists them. Those of one kind stay in the order they were made."""
    listed = list(game.bets)
    return sorted(names, key=lambda name: listed.index(game.bet(name).kind))


def _forfeited(bet: Bet, fold: Forfeit) -> Pay:
    """What a fold takes. A surrender saves a part of its own bet, and nothing of a side bet."""
    if bet.opened_by == fold.bet:
        return fold.pay
    return LOSES


def _by_its_rules(game: Game, bet: Bet, hands: Hands, play: Play) -> tuple[Rule, Line | None, Pay]:
    """The first rule that fits, its paytable's first line that fits, and the pay."""
    if bet.spot:
        hands = hands.for_a_bet_on(bet.spot)
    for rule in bet.rules:
        if rule.when is not ALWAYS and not holds(rule.when, hands, play):
            continue
        if not isinstance(rule.pays, Lookup):
            return rule, None, rule.pays
        hand = hands[rule.pays.hand]
        for line in rule.pays.table.lines:
            if line.matcher.fits(hand):
                return rule, line, line.pay
        if rule.pays.otherwise is None:
            raise no_pay_error(game, bet, rule, hand.name)
        return rule, None, rule.pays.otherwise
    raise no_pay_error(game, bet, None, listing(hand.name for hand in hands.values()))
