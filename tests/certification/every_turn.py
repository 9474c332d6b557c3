"""The referee plays out a turn on every deal of a small shoe, splits and all.

It finds best play for itself, from the definition and with nothing of the analyser's: a hand makes
the move that would be best if no other hand had cards, and a pair that is split is split again.
"""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import chain, product
from math import perm

from rules.referee.boxes import Boxes
from rules.referee.outcomes import outcome_of, outcome_of_hand
from rules.referee.paying import pay_out
from rules.referee.settlement import Round
from rules.referee.state import NeedsChoice, Over
from rules.referee.wagers import opening_wagers
from rules.referee.walk import after_cards, after_choice, start

STAKE = 1000


def every_round(game, state, choose):
    """Each way for a round to go on from a state, settled, with its chance."""
    waiting = {0: {None: (state, Fraction(1))}}
    while waiting:
        for state, chance in waiting.pop(min(waiting)).values():
            while isinstance(state, NeedsChoice):
                state = after_choice(game, state, choose(state))
            if isinstance(state, Over):
                yield pay_out(game, state, Round(state.so_far.cards, {})), chance
                continue
            for cards, its_chance in _draws(game, _on_the_table(state), state.number):
                after = after_cards(game, state, cards)
                alike = waiting.setdefault(len(_on_the_table(after)), {})
                _, earlier = alike.get(_likeness(after), (None, 0))
                alike[_likeness(after)] = after, earlier + chance * its_chance


def _on_the_table(state):
    return list(chain.from_iterable(state.so_far.cards.values()))


def _draws(game, gone, number):
    """Each order in which the next few cards can come, with its chance."""
    left = Counter(game.shoe.copies) - Counter(gone)
    for cards in product(left, repeat=number):
        ways = 1
        for card, times in Counter(cards).items():
            ways *= perm(left[card], times)
        if ways:
            yield cards, Fraction(ways, perm(left.total(), number))


def _likeness(state):
    """Rounds that differ only in the order of drawn cards, or of finished hands, go on alike."""
    so_far = state.so_far
    dealer = so_far.cards.get("dealer", ())
    first_cards = *_in_order(so_far.cards["player"][:2]), *dealer[:1], *sorted(dealer[1:])
    if so_far.boxes is None:
        return first_cards
    boxes = []
    for box in so_far.boxes.all:
        moves = sorted({move.name for move in box.moves})
        boxes.append((*_in_order(box.cards), None, *moves, box.stake))
    finished = so_far.boxes.finished
    return first_cards, frozenset(Counter(boxes[:finished]).items()), *boxes[finished:]


def _in_order(cards):
    """A pair keeps the order of its suits, since its first card is played first if it is split."""
    if len(cards) == 2:
        return sorted(cards, key=lambda card: card.rank)
    return sorted(cards)


class BestByReferee:
    """A player who takes every offer, and makes the best move for the points of the cards."""

    def __init__(self, game):
        self.game = game
        self.ranking = game.hands["player"].ranking
        self._best = {}

    def choose(self, state):
        if state.box is None:
            return state.by_wager[-1]
        splits = [move for move in state.offered.values() if move.splits]
        if splits and state.box.is_split:
            return splits[0]
        shown = self._shown(state)
        held = sorted(map(self._kind, state.box.cards))
        split_from = state.box.is_split and self._kind(state.box.cards[0])
        made = tuple(move.name for move in state.box.moves if move.name != "hit")
        position = *sorted(map(self._kind, shown)), None, *held, split_from, made
        if position not in self._best:
            moves = sorted(state.offered.values(), key=_least_risk_first)
            self._best[position] = max(moves, key=lambda move: self._worth(state, shown, move))
        return self._best[position]

    def _kind(self, card):
        split = self.game.turn.split
        return card.rank if split and split.splits.by_rank else self.ranking.points[card.rank]

    def _shown(self, state):
        seen = [deal for deal in self.game.seen_at(state.decision) if deal.to == "dealer"]
        return state.so_far.cards.get("dealer", ())[: sum(deal.cards for deal in seen)]

    def _worth(self, state, shown, move):
        """A move's net, over all cards of these kinds, with no other hand at the table."""
        worth = 0
        for alone, chance in self._alone(state, shown):
            rounds = every_round(self.game, after_choice(self.game, alone, move), self.choose)
            worth += chance * sum(dealt.bets["main"].net_cents * its for dealt, its in rounds)
        return worth

    def _alone(self, state, shown):
        game, box = self.game, state.box
        hidden = len(state.so_far.cards.get("dealer", ())) - len(shown)
        known = [*shown, *box.cards]
        of_each_kind = [
            [card for card in game.shoe.copies if self._kind(card) == self._kind(like)]
            for like in known
        ]
        for cards in product(*of_each_kind):
            ways = 1
            for card, times in Counter(cards).items():
                ways *= perm(game.shoe.copies[card], times)
            held = cards[len(shown) :]
            for hole, chance in _draws(game, cards, hidden) if ways else ():
                dealer = (*cards[: len(shown)], *hole)
                if game.turn.peek and game.turn.peek.matcher.fits(self.ranking.value(dealer)):
                    continue
                own = box._replace(cards=held)
                so_far = replace(
                    state.so_far,
                    cards={"player": held, "dealer": dealer},
                    wagers={"main": state.so_far.wagers["main"]},
                    boxes=Boxes((own,)),
                )
                yield replace(state, so_far=so_far, box=own), ways * chance


def _least_risk_first(move):
    return move.wager, move.takes_a_card, move.gives_up


def best_played_rounds(game):
    first = start(game, opening_wagers(game, dict.fromkeys(game.opening_bets, STAKE)))
    return list(every_round(game, first, BestByReferee(game).choose))


def assert_the_analyser_agrees(analyser, rounds):
    """Every outcome of every bet, and the variance of the turn's."""
    game = analyser.game
    for name in game.counted_bets:
        played = Counter()
        chance_of_bet = sum(chance for dealt, chance in rounds if name in dealt.bets)
        for dealt, chance in rounds:
            for outcome in _outcomes(dealt, name):
                played[outcome] += chance / chance_of_bet
        analysis = analyser.analyse(name)
        counted = Counter()
        for outcome in analysis.outcomes:
            counted[outcome.key.stable, outcome.net] += analysis.probability(outcome)
        assert counted == played

    nets = [(Fraction(dealt.bets["main"].net_cents, STAKE), chance) for dealt, chance in rounds]
    mean = sum(net * chance for net, chance in nets)
    main = analyser.with_variance("main")
    assert main.variance == sum((net - mean) ** 2 * chance for net, chance in nets)
    staked = sum(dealt.bets["main"].stake_cents * chance for dealt, chance in rounds)
    assert main.mean_wager == staked / STAKE


def _outcomes(dealt, name):
    if name == "main":
        for hand in dealt.by_hand:
            key = outcome_of_hand(dealt.game, hand)
            yield key.stable, Fraction(hand.result.net_cents, STAKE)
    elif result := dealt.bets.get(name):
        yield outcome_of(dealt, name).stable, Fraction(result.net_cents, result.stake_cents)
