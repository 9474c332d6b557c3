"""The labels and other names by which a round can be given, and what each stands for.

Two games are not told apart by a name that only one of them has, since the other refuses it and
settles nothing. They are told apart by a name that both have, for different things. That is a fact
about two games, which no hash of one can hold, so these names are compared beside the digest.
"""

from collections.abc import Mapping
from typing import TypeAlias

from rules.basics.errors import InputError
from rules.basics.words import slug
from rules.model.bet_names import find_spot
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.steps import DECLINE, EVEN_MONEY

# For "bet", "choice" and "heading", what each name stands for. The training records store this.
Names: TypeAlias = Mapping[str, Mapping[str, str]]


def names_in(game: Game) -> Names:
    return {"bet": _bet_names(game), "choice": _choice_names(game), "heading": _headings(game)}


def names_that_clash(old: Names, new: Names) -> list[tuple[str, str]]:
    """The sort and the spelling of each name that stands for one thing and then for another."""
    clashes = []
    for sort, meanings in old.items():
        for name, meaning in meanings.items():
            if new.get(sort, {}).get(name, meaning) != meaning:
                clashes.append((sort, name))
    return clashes


def names_taken_from_spots(game: Game) -> dict[str, str]:
    """The names, such as "dozen 1", that would be a bet on a spot if no other bet had them."""
    taken = {}
    for name, meaning in _bet_names(game).items():
        if any(_is_a_spot_of(game, bet, name) for bet in game.bets.values() if bet.spots):
            taken[name] = meaning
    return taken


def _is_a_spot_of(game: Game, bet: Bet, name: str) -> bool:
    assert game.device
    for spelling in bet.spellings:
        if name.startswith(f"{spelling}-"):
            try:
                find_spot(game.device, bet.spots, name.removeprefix(f"{spelling}-"), bet.label)
            except InputError:
                continue
            return True
    return False


def _bet_names(game: Game) -> dict[str, str]:
    names = {}
    for bet in game.bets.values():
        for spelling in bet.spellings:
            names[spelling] = game.bet(spelling).name
    return names


def _choice_names(game: Game) -> dict[str, str]:
    """A name that the file gives comes before one that is made from it, such as "no insurance"."""
    given = {}
    made_up = {}
    for offer in game.offers:
        made_up[DECLINE] = DECLINE
        for name in (offer.word, *offer.also_called):
            given[slug(name)] = offer.word
            made_up[slug(f"no {name}")] = made_up[slug(f"{DECLINE} {name}")] = DECLINE
        if offer.gives_even_money:
            given[slug(EVEN_MONEY)] = offer.word
    if game.turn:
        for move in game.turn.moves.values():
            for name in (move.word, *move.also_called):
                given[slug(name)] = move.word
                if move.wager:
                    made_up[slug(f"free {name}")] = move.word
    return made_up | given


def _headings(game: Game) -> dict[str, str]:
    """The place whose cards a log has under each heading."""
    headings = {slug(place): place for place in game.places}
    for deal in game.deals:
        for heading in deal.logged_as:
            headings[slug(heading)] = deal.to
    return headings
