"""Checks a whole game's prizes, meters and envy."""

from collections.abc import Iterator

from rules.basics.errors import Faults
from rules.model.bets import Bet, Paytable, Role
from rules.model.game import Game
from rules.model.pays import Prize
from rules.model.prizes.meters import paid_only_from
from rules.model.versions import lettered_in
from rules.syntax.nodes import MappingNode


def check_prizes(game: Game, section: MappingNode, faults: Faults) -> None:
    """Raises every fault that is found. `section` is `bets`."""
    # A line that was left out for a fault of its own may be the one that pays money.
    faults.raise_any()
    for name, bet in game.bets.items():
        node = section.mapping(name)
        for key, message in _faults_of(game, bet):
            at = node.key(key) if key in node else section.key(name)
            faults.add(at.error(message))
    faults.raise_any()


def _faults_of(game: Game, bet: Bet) -> Iterator[tuple[str, str]]:
    """Each fault of a bet, after the key that it is blamed on."""
    prizes = prizes_under_every_letter(game, bet)
    has_share = any(prize.share for prize in prizes)
    if (prizes or bet.envy) and (why := _why_not_a_side_bet(game, bet)):
        yield "", f"Only a plain side bet can pay money or envy, and this one {why}."
        return
    if prizes and bet.stake is None:
        yield "", f'This bet pays {prizes[0].text}, so say what that is for, as in "stake: 1".'
    if bet.stake and not prizes:
        yield "stake", '"stake" is for a bet that pays money. For odds, give "limits".'
    if prizes and bet.commission:
        yield "commission", "A bet that pays money cannot have a commission."
    if has_share and bet.meter is None:
        yield "", 'This bet pays a share of a meter, so give it a "meter" with a "seed".'
    if bet.meter and not has_share:
        yield "meter", 'No hand wins this meter. Give one a pay such as "100% of meter".'
    if bet.meter and bet.meter is not game.meter:
        yield "meter", "Another bet has a meter, and a game can have only one."
    if prizes and _shares_a_table(game, bet):
        yield "paytable", "A paytable that pays money can be used by only one bet."
    yield from _faults_of_envy(game, bet)


def _faults_of_envy(game: Game, bet: Bet) -> Iterator[tuple[str, str]]:
    if bet.envy is None:
        return
    lookup = bet.envy.lookup
    places = game.hands[lookup.hand].places
    if not any(deal.to in places and not deal.shared for deal in game.deals):
        yield "envy", "Envy needs a hand in which each seat has cards of its own."
    if game.turn:
        yield "envy", "Envy cannot be paid in a game in which the player takes a turn."
    if bet.forfeited_by_fold:
        yield "envy", 'Envy needs a bet that a fold leaves alone: "after-fold: live".'
    if lookup.table.name in game.paytables:
        yield "envy", "Envy needs a paytable of its own, from which no bet is paid."


def _why_not_a_side_bet(game: Game, bet: Bet) -> str | None:
    if bet.role is not Role.OPENING:
        return "is not made before the deal"
    if game.decides(bet):
        return "is what the player's choices are about"
    if len(game.counted_with(bet.name)) > 1:
        return "has other bets that follow from it"
    if game.has_runs:
        return "is in a game with bets that last"
    if bet.spots or any(bet in game.shared_among(other) for other in game.bets.values()):
        return "is placed on numbers, or takes a share of another bet"
    return None


def prizes_under_every_letter(game: Game, bet: Bet) -> list[Prize]:
    prizes = bet.prizes
    for lettered in lettered_in(game).values():
        for table in lettered.tables.values():
            version = paid_only_from(game, table) if isinstance(table, Paytable) else table
            if version.name == bet.name:
                prizes += version.prizes
    return prizes


def _shares_a_table(game: Game, bet: Bet) -> bool:
    own = {lookup.table.name for lookup in bet.lookups()}
    for other in game.bets.values():
        if other is not bet and any(lookup.table.name in own for lookup in other.lookups()):
            return True
    return False
