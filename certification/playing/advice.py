"""Best play in any one position, with what each choice is worth."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from certification.analysis.analyser import Analyser
from certification.analysis.pricing import Pricer, UnpaidError
from certification.counting.card_rows import Draws
from certification.counting.errors import TooLargeError
from certification.counting.finder import Finder
from certification.counting.positions import Positions, row_of
from certification.methods.choosing import FULL_EFFORT
from certification.methods.refusal import too_large
from certification.methods.staged.listed import ListedMethod
from certification.methods.staged.solver import Tree
from certification.playing.given_position import open_decision
from rules.equipment.cards import Cards
from rules.model.choices import Choice, Play
from rules.model.steps import Decision
from rules.wording.unpaid import no_pay_error


class Advice(NamedTuple):
    """`worth` is the mean net of each choice in opening bets, with best play after it."""

    decision: Decision
    made: Play
    seen: Cards
    best: Choice
    worth: dict[str, Fraction]


def advise(analyser: Analyser, cards: Cards, chosen: Sequence[str]) -> Advice:
    """For the first decision after those that `chosen` answers."""
    state = open_decision(analyser.game, cards, chosen)
    decision, made = state.decision, state.so_far.choices
    deals = analyser.game.seen_at(decision)
    try:
        worth = _counted_here(analyser, decision, made, row_of(deals, cards))
    except TooLargeError:
        worth = _as_solved(analyser, made, cards)
    choices = {at: each for at, each in enumerate(decision.by_wager) if each.name in state.offered}
    best = choices[max(choices, key=worth.__getitem__)]
    seen = {deal.to: cards[deal.to][: deal.stop] for deal in deals}
    return Advice(
        decision, made, seen, best, {each.name: worth[at] for at, each in choices.items()}
    )


def _counted_here(
    analyser: Analyser, decision: Decision, made: Play, row: list[int]
) -> dict[int, Fraction]:
    """By every way that the round can go on from this position."""
    game, bet = analyser.game, analyser.game.bets[decision.bet]
    start = Positions(game.seen_at(decision), Draws(np.array([row], np.int8), np.ones(1, np.int64)))
    seen = [(each, game.seen_at(each)) for each in game.decisions[decision.turn :]]
    method, value = (
        ListedMethod(game, seen, FULL_EFFORT // 10, analyser.resources, start),
        Pricer(game, bet, None).value,
    )
    tree, ending = Tree(game, method.stages, made), method.ending(game.counted_with(bet.name))
    try:
        picks, worth, scale = tree.solve(ending, value)
    except UnpaidError as error:
        raise no_pay_error(game, error.bet, error.rule, "some hands") from None
    endings = tree.follow(picks, ending, value).total()
    return {pick: Fraction(int(each[0]), scale * endings) for pick, each in worth.items()}


def _as_solved(analyser: Analyser, made: Play, cards: Cards) -> dict[int, Fraction]:
    strategy = analyser.strategy()
    first, divisor = strategy.solution.first, strategy.solution.first_divisor
    if made or not first:
        raise too_large(analyser.game)
    row = Finder(analyser.game, strategy.method.stages[0].positions).row(cards)
    return {pick: Fraction(each[row], divisor) for pick, each in first.items()}
