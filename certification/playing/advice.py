"""Best play in any one position, with what each choice is worth."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.pricing import Pricer, UnpaidError
from certification.analysis.strategy import bet_to_decide
from certification.analysis.unpaid import UNNAMED_HANDS
from certification.methods.method import RestOfRound, RoundAtDecision, Solution
from certification.playing.given_position import open_decision
from certification.playing.players import round_at
from rules.equipment.cards import Cards
from rules.model.bets import Bet
from rules.model.choices import Choice, Play
from rules.model.steps import Decision
from rules.wording.unpaid import no_pay_error


class Advice(NamedTuple):
    """What to choose at one decision of one round."""

    decision: Decision
    made: Play
    seen: Cards
    best: Choice
    # By name, the mean net of each choice on offer in opening bets, with best play after it.
    worth: dict[str, Fraction]


def advise(analyser: Analyser, cards: Cards, chosen: Sequence[str]) -> Advice:
    """Advises on the first decision after those that `chosen` answers."""
    bet = bet_to_decide(analyser.game)
    state = open_decision(analyser.game, cards, chosen)
    decision = state.decision
    round = round_at(state)._replace(cards=cards)
    worths = _solved_from(analyser, bet, round).worth_of_choices(round)
    offered = state.by_wager
    return Advice(
        decision,
        round.made,
        seen={deal.to: cards[deal.to][: deal.stop] for deal in analyser.game.seen_at(decision)},
        # Of equal choices this takes the first, which is the smallest wager.
        best=max(offered, key=lambda choice: worths[choice]),
        worth={choice.name: worths[choice] for choice in offered},
    )


def _solved_from(analyser: Analyser, bet: Bet, round: RoundAtDecision) -> Solution:
    game = analyser.game
    request = RestOfRound(game.counted_with(bet.name), round, lambda: analyser.strategy().solution)
    method = analyser.counts.method_for(request)
    try:
        return method.solve(Pricer(game, bet, None).value)
    except UnpaidError as error:
        raise no_pay_error(game, error.bet, error.rule, UNNAMED_HANDS) from None
