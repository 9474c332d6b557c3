"""Settles the bets of a round that is over."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.basics.words import listing
from rules.model.bets import Bet
from rules.model.choices import Forfeit, Play, forfeit_in
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.pays import LOSES, Pay
from rules.rankings.values import HandValue
from rules.referee.bet_result import BetResult
from rules.referee.boxes import Box, Boxes
from rules.referee.conditions import holds
from rules.referee.hands import Hands, hands_with_box
from rules.referee.priced_rules import priced_rules, result_at
from rules.referee.settlement import HandResult, Round, Settlement
from rules.referee.state import Over, Wager
from rules.wording.unpaid import no_pay_error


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
        wager = so_far.wagers[name]
        if so_far.boxes and game.is_settled_by_hand(wager.bet):
            by_hand = _on_each_hand(game, wager, so_far.boxes, hands)
            result = _summed(by_hand)
        elif fold and wager.bet.forfeited_by_fold:
            result = result_at(game, wager.bet, wager.stake, _forfeited(wager.bet, fold))
        else:
            result = _by_its_rules(game, wager, hands, play)
        results[name] = result
        total += result.net_cents
    if by_hand:
        hands.update(by_hand[0].hands)
    settled = Settlement(game, round, play, hands, results, total, so_far, by_hand)
    if game.caps:
        from rules.referee.caps import under_caps_alone

        return under_caps_alone(settled)
    return settled


def settle_hand(game: Game, bet: Bet, box: Box, table: Hands) -> HandResult:
    """Settles one hand of a turn by any bet's rules, which need not be the game's own."""
    stake = box.stake.paid
    return _on_hand(game, Wager(bet, stake, priced_rules(game, bet, stake)), box, table)


def settle_wager(game: Game, wager: Wager, hands: Hands) -> BetResult:
    """Settles one bet about which nothing was chosen."""
    return _by_its_rules(game, wager, hands, ())


def _on_each_hand(game: Game, wager: Wager, boxes: Boxes, table: Hands) -> tuple[HandResult, ...]:
    return tuple(_on_hand(game, wager, box, table) for box in boxes.all)


def _on_hand(game: Game, wager: Wager, box: Box, table: Hands) -> HandResult:
    """Settles one hand of a turn. `table` has the hands that are ranked already, or misread."""
    hands = hands_with_box(game, table.cards, box)
    hands.update(table)
    # Moves may have changed the stake since the bet was placed, so the net is worked out afresh.
    as_placed = _by_its_rules(game, wager, hands, box.moves)
    bet, pay, rule = as_placed.bet, as_placed.pay, as_placed.rule
    assert rule
    stake = box.first_stake if rule.first_stake_only else box.stake
    paid_on = stake.total if pay > 0 else stake.paid
    net = game.payout(bet, paid_on, pay)
    result = BetResult(bet, box.stake.paid, net, pay, rule, as_placed.line)
    return HandResult(box, hands, result, paid_on)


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


def _by_its_rules(game: Game, wager: Wager, hands: Hands, play: Play) -> BetResult:
    """The result by the first rule that fits, and by its paytable's first line that fits."""
    bet = wager.bet
    if bet.spot:
        hands = hands.for_a_bet_on(bet.spot)
    for rule, pays in wager.rules:
        if rule.when is not ALWAYS and not holds(rule.when, hands, play):
            continue
        if isinstance(pays, BetResult):
            return pays
        hand = hands[pays.hand]
        for matcher, result in pays.lines:
            if matcher.fits(hand):
                return result
        if pays.otherwise is None:
            raise no_pay_error(game, bet, rule, hand.name)
        return pays.otherwise
    if bet.shares:
        return _by_its_shares(game, wager, hands)
    raise no_pay_error(game, bet, None, listing(hand.name for hand in hands.values()))


def _by_its_shares(game: Game, wager: Wager, hands: Hands) -> BetResult:
    """The result of a shared bet: that of each share, taken together and rounded once."""
    from rules.model.sharing import Paid

    shares = []
    for share, parts in _wagers_of_shares(game, wager.bet.name):
        shares.append(Paid(share.bet, parts, _by_its_rules(game, share, hands, ()).pay))
    won = sum(share.parts * share.pay for share in shares)
    pay = Pay(won) / sum(share.parts for share in shares)
    return result_at(game, wager.bet, wager.stake, pay)._replace(shares=tuple(shares))


@lru_cache(maxsize=1 << 8)
def _wagers_of_shares(game: Game, name: str) -> list[tuple[Wager, int]]:
    """Each share of a placed bet, with its parts. Only its pay is wanted, so it has no stake."""
    from rules.model.sharing import placed_shares

    placed = placed_shares(game, game.bet(name))
    return [(Wager(bet, 0, priced_rules(game, bet, 0)), parts) for bet, parts in placed]
