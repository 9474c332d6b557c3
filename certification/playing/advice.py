"""Best play in any one position, with what each choice is worth."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.pricing import Pricer, UnpaidError
from certification.analysis.strategy import bet_to_decide
from certification.analysis.unpaid import UNNAMED_HANDS
from certification.methods.method import RestOfRound, RoundAtDecision, Solution
from certification.playing.given_hand import open_move
from certification.playing.given_position import as_dealt, open_decision
from certification.playing.players import round_at
from rules.equipment.cards import Card, Cards
from rules.model.bets import Bet
from rules.model.choices import Choice, Play
from rules.model.moves import moves_in
from rules.model.steps import Decision, Turn
from rules.referee.boxes import Box
from rules.referee.state import NeedsChoice
from rules.wording.unpaid import no_pay_error


class Advice(NamedTuple):
    """What to choose at one decision of one round."""

    decision: Decision
    made: Play
    seen: Cards
    best: Choice
    # By name, the mean net of each choice on offer in opening bets, with best play after it.
    worth: dict[str, Fraction]
    # In a turn, the hand that is to move. The nets are of that hand alone.
    box: Box | None = None
    may_split_again: bool = False


def advise(analyser: Analyser, cards: Cards, chosen: Sequence[str]) -> Advice:
    """Advises on the first decision after those that `chosen` answers."""
    bet = bet_to_decide(analyser.game)
    if turn := analyser.game.turn:
        return _advise_on_a_move(analyser, turn, cards, chosen)
    state = open_decision(analyser.game, cards, chosen)
    decision = state.decision
    round = round_at(state)._replace(cards=as_dealt(analyser.game, cards))
    worths = solved_from(analyser, bet, round).worth_of_choices(round)
    offered = state.by_wager
    seen: dict[str, tuple[Card, ...]] = {}
    for deal in analyser.game.seen_at(decision):
        seen[deal.to] = seen.get(deal.to, ()) + round.cards[deal.to][deal.start : deal.stop]
    return Advice(
        decision,
        round.made,
        seen=seen,
        # Of equal choices this takes the first, which is the smallest wager.
        best=max(offered, key=lambda choice: worths[choice]),
        worth={choice.name: worths[choice] for choice in offered},
    )


def _advise_on_a_move(
    analyser: Analyser, turn: Turn, cards: Cards, chosen: Sequence[str]
) -> Advice:
    """The nets are given that any peek found nothing, and leave out other hands' cards."""
    state = open_move(analyser.game, turn, cards, chosen)
    solution = analyser.turn_strategy().solution
    worths = solution.worth_of_choices(round_at(state))
    offered = state.by_wager
    best = max(offered, key=lambda move: worths[move])
    if may_split_again := _may_split_again(state):
        # That move is priced as a dealt pair, which may have other stakes and moves than this hand.
        best = solution.policy().choose(round_at(state))
    return Advice(
        state.decision,
        made=tuple(moves_in(state.so_far.choices)),
        seen=cards,
        best=best,
        worth={move.name: worths[move] for move in offered},
        box=state.box,
        may_split_again=may_split_again,
    )


def _may_split_again(state: NeedsChoice) -> bool:
    is_split = state.box is not None and state.box.is_split
    return is_split and any(move.splits for move in moves_in(tuple(state.offered.values())))


def solved_from(analyser: Analyser, bet: Bet, round: RoundAtDecision) -> Solution:
    game = analyser.game
    request = RestOfRound(game.counted_with(bet.name), round, lambda: analyser.strategy().solution)
    method = analyser.counts.method_for(request)
    try:
        return method.solve(Pricer(game, bet, None).value)
    except UnpaidError as error:
        raise no_pay_error(game, error.bet, error.rule, UNNAMED_HANDS) from None
