"""The referee plays every deal of a small deck in every way, and keeps the best."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations
from math import factorial, perm
from typing import NamedTuple

from rules.referee.outcomes import outcome_of
from rules.referee.paying import pay_out
from rules.referee.settlement import Round, Settlement
from rules.referee.state import NeedsCards, NeedsChoice, RoundState
from rules.referee.wagers import opening_wagers
from rules.referee.walk import after_cards, after_choice, start

STAKE = 100


class Branch(NamedTuple):
    """One way for a round to have gone so far."""

    state: RoundState
    shoe: list
    # The orders in which its cards could have come off the shoe.
    orders: int


class Played(NamedTuple):
    dealt: Settlement
    # The orders of the top of the shoe that give this round, however many cards it used.
    ways: int


def best_played_rounds(game):
    stakes = dict.fromkeys(game.opening_bets, STAKE)
    first = start(game, opening_wagers(game, stakes))
    return _at_best(game, stakes, [Branch(first, game.shoe.contents, 1)])


def best_mean_net(game, stakes, played_for):
    """The mean net in cents of the opening bets `played_for`, at best play for them together."""
    first = start(game, opening_wagers(game, stakes))
    rounds = _at_best(game, stakes, [Branch(first, game.shoe.contents, 1)], played_for)
    return Fraction(_total_net(rounds, played_for), sum(ways for _, ways in rounds))


def _at_best(game, stakes, branches, played_for=None):
    """Branches that look alike to the player must all be played alike."""
    rounds = []
    look_alike = defaultdict(list)
    for branch in _dealt_in_every_way(game, branches):
        if isinstance(branch.state, NeedsChoice):
            look_alike[_what_is_known(game, branch.state)].append(branch)
        else:
            rounds.append(_settled(game, stakes, branch))
    for alike in look_alike.values():
        asked = alike[0].state
        by_choice = [
            _at_best(game, stakes, _after(game, alike, choice), played_for)
            for choice in sorted(asked.offered.values(), key=_smaller_wager_first)
        ]
        bets = played_for or [asked.decision.bet]
        rounds += max(by_choice, key=lambda played: _total_net(played, bets))
    return rounds


def _dealt_in_every_way(game, branches):
    """Goes on to each next decision, or to the end. Cards within one deal have no order."""
    for branch in branches:
        state, shoe, orders = branch
        if not isinstance(state, NeedsCards):
            yield branch
            continue
        for taken in combinations(range(len(shoe)), state.number):
            cards = tuple(shoe[at] for at in taken)
            left = [card for at, card in enumerate(shoe) if at not in taken]
            dealt = Branch(after_cards(game, state, cards), left, orders * factorial(state.number))
            yield from _dealt_in_every_way(game, [dealt])


def _what_is_known(game, state):
    cards = state.so_far.cards
    seen = [cards[deal.to][deal.start : deal.stop] for deal in game.seen_at(state.decision)]
    return state.decision.turn, state.so_far.choices, *seen


def _after(game, branches, choice):
    return [branch._replace(state=after_choice(game, branch.state, choice)) for branch in branches]


def _smaller_wager_first(choice):
    return choice.wager, not choice.folds


def _settled(game, stakes, branch):
    so_far = branch.state.so_far
    round = Round(so_far.cards, stakes, [choice.name for choice in so_far.choices])
    used = game.shoe.size - len(branch.shoe)
    unused = sum(game.places.values()) - used
    ways = branch.orders * perm(len(branch.shoe), unused)
    return Played(pay_out(game, branch.state, round), ways)


def _total_net(rounds, bets):
    return sum(ways * dealt.nets_by_opening_bet()[bet] for dealt, ways in rounds for bet in bets)


def assert_the_analyser_agrees(analyser, rounds):
    game = analyser.game
    every_way = perm(game.shoe.size, sum(game.places.values()))
    for bet in game.opening_bets:
        played = Counter()
        for dealt, ways in rounds:
            played[outcome_of(dealt, bet).stable, dealt.nets_by_opening_bet()[bet]] += ways
        analysis = analyser.analyse(bet)
        counted = Counter()
        for outcome in analysis.outcomes:
            counted[outcome.key.stable, STAKE * outcome.net] += analysis.probability(outcome)
        assert counted == {outcome: Fraction(ways, every_way) for outcome, ways in played.items()}
