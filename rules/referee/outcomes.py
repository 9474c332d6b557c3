"""Which of the analyser's outcomes a settled round comes under."""

from dataclasses import replace
from functools import lru_cache

from rules.keys.key import Key
from rules.keys.outcomes import outcome_key
from rules.model.bets import Role
from rules.model.game import Game
from rules.model.outcomes import Ruling, bet_ending
from rules.referee.settle import settle
from rules.referee.settlement import HandResult, Settlement


def outcome_of(settlement: Settlement, opening: str) -> Key:
    """The key of the outcome that a bet comes under. For that of a turn, see `outcome_of_hand`."""
    game = settlement.game
    if shares := settlement.bets[opening].shares:
        from rules.keys.sharing import shares_key

        return shares_key(shares)
    rulings = rulings_on(settlement, opening)
    return outcome_key(game, bet_ending(game, game.bet(opening), settlement.choices, rulings))


def outcome_of_hand(game: Game, hand: HandResult) -> Key:
    """The key of the outcome that one hand of a turn comes under."""
    ruling = hand.result.ruling
    assert ruling
    play = game.lasting_moves(hand.box.moves)
    return outcome_key(game, bet_ending(game, ruling.bet, play, [ruling]))


def rulings_on(settlement: Settlement, opening: str) -> list[Ruling]:
    """How an opening bet and its followers were settled.

    A side bet that a fold took is settled as if it had stayed, to tell what the fold cost.
    """
    game = settlement.game
    was_forfeited = settlement.bets[opening].rule is None
    if was_forfeited and not game.decides(game.bet(opening)):
        settlement = settle(without_forfeits(game), settlement.round)
    rulings = []
    for result in settlement.bets.values():
        if result.bet.opened_by == opening and (ruling := result.ruling):
            rulings.append(ruling)
    return rulings


@lru_cache(maxsize=16)
def without_forfeits(game: Game) -> Game:
    """The game as it would be if a fold left every side bet live."""
    bets = dict(game.bets)
    for name, bet in game.bets.items():
        if bet.role is Role.OPENING and not game.decides(bet):
            bets[name] = replace(bet, forfeited_by_fold=False)
    return replace(game, bets=bets)
