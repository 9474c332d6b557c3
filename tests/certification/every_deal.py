"""The referee plays every deal of a small deck in every way, and keeps the best."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

from rules.model.steps import Deal
from rules.referee.outcomes import outcome_of
from rules.referee.settle import settle
from rules.referee.turns import on_offer, play_out


def every_deal(deals, shoe):
    """Physical cards, unordered within each deal."""
    if not deals:
        yield {}
        return
    for places in combinations(range(len(shoe)), deals[0].cards):
        left = [card for at, card in enumerate(shoe) if at not in places]
        held = tuple(shoe[at] for at in places)
        for rest in every_deal(deals[1:], left):
            yield rest | {deals[0].to: held + rest.get(deals[0].to, ())}


def best_played_rounds(game):
    deals = [*game.deals, *(Deal(draw.to, 1, True) for draw in game.draws)]
    return _from_turn(game, list(every_deal(deals, game.shoe.contents)), 0, ())


def _from_turn(game, deals, turn, made):
    if turn == len(game.decisions) or (made and made[-1].folds):
        stakes = dict.fromkeys(game.opening_bets, 100)
        played = (
            play_out(game, each, stakes, lambda _, __, so_far: made[len(so_far)]) for each in deals
        )
        return [settle(game, each) for each in played]
    decision, positions, rounds = game.decisions[turn], defaultdict(list), []
    for cards in deals:
        seen = game.seen_at(decision)
        positions[tuple(cards[d.to][d.start : d.start + d.cards] for d in seen)].append(cards)
    for alike in positions.values():
        offered = sorted(
            on_offer(game, decision, alike[0], made).values(), key=lambda c: (c.wager, not c.folds)
        )
        ways = [_from_turn(game, alike, turn + 1, (*made, choice)) for choice in offered]
        ways = ways or [_from_turn(game, alike, turn + 1, made)]
        rounds += max(ways, key=lambda way: sum(n.nets_by_opening_bet()[decision.bet] for n in way))
    return rounds


def assert_the_analyser_agrees(analyser, rounds):
    for bet in analyser.game.opening_bets:
        played = Counter((outcome_of(n, bet), n.nets_by_opening_bet()[bet]) for n in rounds)
        analysis, counted = analyser.analyse(bet), Counter()
        for outcome in analysis.outcomes:
            counted[outcome.name, 100 * outcome.net] += analysis.probability(outcome)
        assert counted == {
            outcome: Fraction(count, len(rounds)) for outcome, count in played.items()
        }
