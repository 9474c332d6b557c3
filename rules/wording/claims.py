"""The terms of a claim, in words."""

from rules.model.claims import AnyClaim
from rules.model.game import Game


def where_it_holds(game: Game, claim: AnyClaim) -> str:
    """Any stake, meter and players that a claim names, to follow the name of its bet."""
    words = ""
    if claim.stake:
        words += f" at {game.currency.amount(claim.stake)}"
    if claim.meter is not None:
        words += f", meter {game.currency.amount(claim.meter)}"
    if claim.players > 1:
        words += f", {claim.players} players"
    return words
