"""Best play in any one position, with what each choice is worth."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from certification.analysis.analyser import Analyser
from certification.analysis.pricing import Pricer, UnpaidError
from certification.counting.card_rows import Draws
from certification.counting.facts import Facts, TooLargeError
from certification.counting.positions import Positions, row_of
from certification.methods.choosing import FULL_EFFORT
from certification.methods.listed import ListedMethod
from certification.methods.solver import Tree
from certification.methods.stages import too_large
from certification.playing.players import Finder
from rules.basics.errors import InputError
from rules.basics.words import counted, listing
from rules.equipment.cards import Cards
from rules.model.conditions import hands_in
from rules.model.game import Game
from rules.model.steps import Choice, Decision, Play
from rules.referee.settle import check_counts
from rules.referee.turns import on_offer
from rules.referee.typed_choices import check_among, choice_named


class Advice(NamedTuple):
    """`worth` is the mean net of each choice in opening bets, with best play after it."""

    decision: Decision
    made: Play
    seen: Cards
    best: Choice
    worth: dict[str, Fraction]


def advise(analyser: Analyser, cards: Cards, chosen: Sequence[str]) -> Advice:
    """For the first decision after those that `chosen` answers."""
    game = analyser.game
    game.shoe.check(check_counts(game, cards))
    decision, made = _next_decision(game, cards, chosen)
    deals = game.seen_at(decision)
    try:
        worth = _counted_here(analyser, decision, made, row_of(deals, cards))
    except TooLargeError:
        worth = _as_solved(analyser, made, cards)
    offered = on_offer(game, decision, cards, made)
    choices = {at: each for at, each in enumerate(decision.by_wager) if each.name in offered}
    best = choices[max(choices, key=worth.__getitem__)]
    seen = {deal.to: cards[deal.to][: deal.start + deal.cards] for deal in deals}
    return Advice(
        decision, made, seen, best, {each.name: worth[at] for at, each in choices.items()}
    )


def _next_decision(game: Game, cards: Cards, chosen: Sequence[str]) -> tuple[Decision, Play]:
    made: Play = ()
    for decision in game.decisions:
        if made and made[-1].folds:
            break
        if not any(hands_in([decision.when])) and not Facts().bear_out(decision.when, made):
            continue
        for deal in game.seen_at(decision):
            if len(cards.get(deal.to, ())) < deal.start + deal.cards:
                seen = _seen(game, decision, deal.to)
                raise InputError(
                    f"Give the {counted(seen, 'card')} that the {deal.to} shows by then."
                )
        offered = on_offer(game, decision, cards, made)
        if not offered:
            continue
        if len(made) < len(chosen):
            made = (*made, choice_named(chosen[len(made)], decision, offered, {}))
        elif all(len(held) <= _seen(game, decision, place) for place, held in cards.items()):
            return decision, made
        else:
            made = (*made, _passing_on(game, offered, cards))
    raise InputError("With these cards and choices, the player has nothing to decide.")


def _seen(game: Game, decision: Decision, place: str) -> int:
    return sum(deal.cards for deal in game.seen_at(decision) if deal.to == place)


def _passing_on(game: Game, offered: Mapping[str, Choice], cards: Cards) -> Choice:
    """The cards given are those of a later decision, which a check here leads to."""
    for place, held in cards.items():
        if len(held) > (most := _seen(game, game.decisions[-1], place)):
            raise InputError(
                f"Before choosing, the player sees {counted(most, 'card')} of the {place}'s, "
                f"not {len(held)}."
            )
    if not (check := check_among(offered)):
        raise InputError(f"With --choose, say what came first: {listing(offered, 'or')}.")
    return check


def _counted_here(
    analyser: Analyser, decision: Decision, made: Play, row: list[int]
) -> dict[int, Fraction]:
    """By every way that the round can go on from this position."""
    game, bet = analyser.game, analyser.game.bets[decision.bet]
    start = Positions(game.seen_at(decision), Draws(np.array([row], np.int8), np.ones(1, np.int64)))
    seen = [(each, game.seen_at(each)) for each in game.decisions[decision.turn :]]
    method, value = (
        ListedMethod(game, seen, FULL_EFFORT // 10, analyser.workshop, start),
        Pricer(game, bet, None).value,
    )
    tree, ending = Tree(game, method.stages, made), method.ending(game.counted_with(bet.name))
    try:
        picks, worth, scale = tree.solve(ending, value)
    except UnpaidError as error:
        raise game.no_pay(error.bet, error.rule, "some hands") from None
    endings = tree.follow(picks, ending, value).total()
    return {pick: Fraction(int(each[0]), scale * endings) for pick, each in worth.items()}


def _as_solved(analyser: Analyser, made: Play, cards: Cards) -> dict[int, Fraction]:
    strategy = analyser.strategy()
    first, divisor = strategy.solution.first, strategy.solution.first_divisor
    if made or not first:
        raise too_large(analyser.game)
    row = Finder(analyser.game, strategy.method.stages[0].positions).row(cards)
    return {pick: Fraction(each[row], divisor) for pick, each in first.items()}
