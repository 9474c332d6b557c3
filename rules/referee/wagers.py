"""The bets on the table: those that open a round, and what each choice does to them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import assert_never

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import listing
from rules.model.bets import Bet, Role
from rules.model.choices import Accept, Choice, Forfeit, Pull, Raise
from rules.model.game import Game
from rules.referee.priced_rules import priced_rules
from rules.referee.state import Wager, Wagers


def opening_wagers(game: Game, stakes: Mapping[str, Cents]) -> Wagers:
    """The opening bets that have a stake, with their companions and bonuses."""
    return {**_opening_wagers(game, tuple(stakes.items()))}


def wagers_after(game: Game, wagers: Wagers, choice: Choice) -> Wagers:
    """The bets on the table once a choice has had its effects."""
    after = {**wagers}
    for effect in choice.effects:
        match effect:
            case Raise():
                bet = game.bets[effect.bet]
                stake = effect.times * wagers[bet.opened_by].stake
                if bet.name in after:
                    stake += after[bet.name].stake
                after[bet.name] = _wager(game, bet.name, stake)
            case Accept():
                stake = choice.amount or most_on_offer(game, wagers, effect)
                after[effect.bet] = _wager(game, effect.bet, stake)
            case Pull():
                after.pop(effect.bet, None)
            case Forfeit():
                pass  # The bets stay where they are, and are taken when the round is settled.
            case _:
                assert_never(effect)
    return after


def most_on_offer(game: Game, wagers: Wagers, offer: Accept) -> Cents:
    """The most that may be staked on an offered bet, rounded down to what can be paid."""
    goes_with = game.bets[offer.bet].needs
    assert goes_with
    return game.most_offered(offer.share, wagers[goes_with].stake)


# Logs and simulations repeat a few sets of stakes very many times. Each round gets its own copy.
@lru_cache(maxsize=1 << 10)
def _opening_wagers(game: Game, stakes: tuple[tuple[str, Cents], ...]) -> Wagers:
    wagers = {}
    for name, stake in stakes:
        bet = game.bet(name)
        if stake < 0:
            raise InputError(f"The {bet.label} stake is negative.")
        if stake and bet.role is Role.OPENING:
            if bet.needs and not dict(stakes).get(bet.needs):
                needed = game.bets[bet.needs].label
                raise InputError(f"The {bet.label} bet cannot be made without the {needed} bet.")
            wagers[bet.name] = _wager(game, name, stake)
    if not wagers:
        raise InputError(f"No bet was made. Put a stake on {listing(game.opening_bets, 'or')}.")
    for bet in game.bets.values():
        if bet.role in (Role.COMPANION, Role.BONUS) and bet.opened_by in wagers:
            wagers[bet.name] = _wager(game, bet.name, wagers[bet.opened_by].stake)
    return wagers


# Single stakes repeat even where whole sets of them do not.
@lru_cache(maxsize=1 << 12)
def _wager(game: Game, name: str, stake: Cents) -> Wager:
    bet = on_its_spot(game.bet(name))
    return Wager(bet, stake, priced_rules(game, bet, stake))


def on_its_spot(bet: Bet) -> Bet:
    """A bet that has only one spot need not name it."""
    if bet.spot or not bet.spots:
        return bet
    if len(bet.spots) > 1:
        example = f"{bet.name} {bet.spots[len(bet.spots) // 2].name}"
        raise InputError(f'Say where the {bet.label} bet is, as in "{example}".')
    return bet.placed_on(bet.spots[0])
