"""Finds the spin or the roll that stands, where they are made again until one does."""

from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.equipment.cards import Cards
from rules.equipment.devices import VERBS
from rules.model.game import Game
from rules.referee.checks import WrongDrawError
from rules.referee.walk import stands
from rules.wording.round import going_again


def last_result(game: Game, cards: Cards) -> Cards:
    """The last of the results that are given in a row. It must be the only one that stands."""
    deal = game.deals[0]
    faces = cards.get(deal.to)
    if not faces:
        return cards
    verb = VERBS[deal.to]
    if len(faces) % deal.cards:
        raise InputError(
            f"Each {verb} has {counted(deal.cards, 'number')}, and {len(faces)} are given."
        )
    results = [faces[start : start + deal.cards] for start in range(0, len(faces), deal.cards)]
    *earlier, last = results
    for result in earlier:
        if stands(game, deal, result):
            shown = "-".join(map(str, result))
            raise WrongDrawError(f"The {verb} of {shown} ended the round, so none comes after it.")
    if not stands(game, deal, last):
        raise WrongDrawError(
            f"The {verb} of {'-'.join(map(str, last))} does not end the round. It is made again "
            f"{going_again(game, deal)}."
        )
    return {**cards, deal.to: last}
