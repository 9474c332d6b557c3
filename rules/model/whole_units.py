"""Keeps a game whose currency has no minor unit from ever paying a part of one.

The rules change only where a part could arise, so that any other game keeps its digest.
"""

from dataclasses import replace

from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import prize_of


def in_whole_units(game: Game) -> Game:
    """The game with its payouts, and the most that its offers take, rounded to the unit."""
    unit = game.currency.smallest
    if unit == 1:
        return game
    if any(offer.share.denominator > 1 for offer in game.offers):
        game = replace(game, offers_rounded_to=unit)
    if "smallest-chip" in game.origin.merged.mapping("payouts"):
        return game
    has_parts = _forfeits_a_part(game) or any(map(_pays_a_part, game.bets.values()))
    return replace(game, rounding=replace(game.rounding, chip=unit if has_parts else 1))


def _pays_a_part(bet: Bet) -> bool:
    if bet.shares:
        return True  # Its stake may not divide.
    for pay in bet.pays():
        if pay.denominator > 1 and not prize_of(pay):
            return True
        is_exact_commission = bet.commission and bet.commission.rounding is None and pay > 0
        if bet.commission and is_exact_commission and bet.commission.share(pay).denominator > 1:
            return True
    return False


def _forfeits_a_part(game: Game) -> bool:
    return any(choice.forfeits and choice.forfeits.pay.denominator > 1 for choice in game.choices)
