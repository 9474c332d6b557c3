"""The terms of a claim, in words."""

from decimal import Decimal

from rules.model.claims import AnyClaim, Measure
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


def claimed_text(game: Game, claim: AnyClaim) -> str:
    """The figure that is claimed, with the game's currency if it is money."""
    if claim.measure is Measure.BREAK_EVEN_METER:
        return money_in_words(game, claim.text)
    return claim.words


def money_in_words(game: Game, figure: str) -> str:
    """An amount as a certificate holds it, in whole units to two places at most."""
    return game.currency.amount(int(100 * Decimal(figure)))
