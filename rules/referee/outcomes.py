"""What the analyser would call a round that the referee has settled."""

from dataclasses import replace
from functools import lru_cache

from rules.model.bets import Role
from rules.model.game import Game
from rules.model.outcomes import Ruling, outcome_name
from rules.referee.settle import settle
from rules.referee.settlement import Settlement


def outcome_of(settlement: Settlement, opening: str) -> str:
    game = settlement.game
    bet = game.bet(opening)
    if settlement.bets[opening].rule is None and not game.decides(bet):
        settlement = settle(without_forfeits(game), settlement.round)
    rulings = [
        Ruling(result.bet, result.rule, result.line, result.pay)
        for result in settlement.bets.values()
        if result.rule and result.bet.opened_by == opening
    ]
    return outcome_name(game, bet, settlement.choices, rulings)


@lru_cache(maxsize=16)
def without_forfeits(game: Game) -> Game:
    """The game as it would be if a fold left every side bet live."""
    bets = {
        name: replace(bet, forfeited_by_fold=False)
        for name, bet in game.bets.items()
        if bet.role is Role.OPENING and not game.decides(bet)
    }
    return replace(game, bets={**game.bets, **bets})
