"""All the sentences on one bet, in order."""

from collections.abc import Iterator
from typing import assert_never

from rules.equipment.devices import VERBS
from rules.model.bets import Bet, Limits, Role
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.wording.bets.for_pays import for_pays_in_words
from rules.wording.bets.settling import fold_in_words, settling_in_words
from rules.wording.bets.terms import deductions_in_words, limits_text, spots_in_words


def bet_in_words(game: Game, bet: Bet) -> Iterator[str]:
    """Every sentence on one bet, from how it is made to what is taken off its win."""
    if bet.lasting:
        yield from _lasting_bet_in_words(game, bet)
        return
    yield _how_it_is_made(game, bet)
    yield from spots_in_words(bet)
    yield from fold_in_words(game, bet)
    if game.is_settled_by_hand(bet):
        yield "Each of the player's hands is settled on its own, on all that is staked on it."
    yield from settling_in_words(game, bet)
    yield from for_pays_in_words(game, [bet])
    if bet.stake or bet.envy:
        from rules.wording.prizes.terms import prizes_in_words

        yield from prizes_in_words(bet, game.currency)
    yield from deductions_in_words(bet, game.currency)
    if game.is_settled_by_hand(bet) and bet.cap:
        yield "That limit is for each hand."


def _lasting_bet_in_words(game: Game, bet: Bet) -> Iterator[str]:
    from rules.wording.lasting.terms import terms_in_words

    terms = terms_in_words(game, bet)
    yield terms.making
    if bet.limits != Limits():
        yield f"Limits: {limits_text(bet.limits, game.currency)}."
    yield from spots_in_words(bet)
    yield from terms.before_settling
    yield from settling_in_words(game, bet)
    if bet.rules and bet.rules[-1].when is not ALWAYS:
        yield "Otherwise it stays up."
    yield from for_pays_in_words(game, [bet])
    yield from deductions_in_words(bet, game.currency)
    yield from terms.after_settling


def _how_it_is_made(game: Game, bet: Bet) -> str:
    opening = game.bets[bet.opened_by].label
    match bet.role:
        case Role.OPENING:
            return _how_it_opens(game, bet)
        case Role.COMPANION:
            return f"Made with the {opening}, and equal to it."
        case Role.RAISE:
            return f"Placed by the player's choice, after the {opening}."
        case Role.BONUS:
            return f"Paid on the {opening} stake, with no stake of its own."
        case Role.OFFERED:
            goes_with = game.bets[bet.needs or bet.name].label
            return f"Offered during the round, to a player who has the {goes_with} bet."
        case _:
            assert_never(bet.role)


def _how_it_opens(game: Game, bet: Bet) -> str:
    start = VERBS[game.device.name] if game.device else "deal"
    if bet.needs:
        made = f"Made before the {start}, only with the {game.bets[bet.needs].label}."
    elif len(game.opening_bets) > 1:
        made = f"Made before the {start}, alone or with other bets."
    else:
        made = f"Made before the {start}."
    if bet.limits == Limits():
        return made
    if bet.stake and bet.limits == Limits(bet.stake, bet.stake):
        return f"{made} The stake is {game.currency.amount(bet.stake)}."
    if bet.stake:
        made += f" Its prizes are for {game.currency.amount(bet.stake)}, and grow no larger."
    return f"{made} Limits: {limits_text(bet.limits, game.currency)}."
