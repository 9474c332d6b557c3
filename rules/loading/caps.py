"""The `cap-per-hand` and `cap-per-table` of a game's `payouts`."""

from dataclasses import replace

from rules.loading.payouts import parse_amount_or_none
from rules.model.caps import Caps
from rules.model.game import Game
from rules.syntax.nodes import MappingNode

_PER_HAND = "cap-per-hand"
_PER_TABLE = "cap-per-table"


def with_caps(game: Game, payouts: MappingNode) -> Game:
    per_hand = payouts.read(_PER_HAND, parse_amount_or_none, None)
    per_table = payouts.read(_PER_TABLE, parse_amount_or_none, None)
    if not per_hand and not per_table:
        return game
    key = _PER_HAND if per_hand else _PER_TABLE
    if game.turn or game.has_runs:
        kind = "whose hands are played move by move" if game.turn else "whose bets stay up"
        raise payouts.key(key).error(
            f'"{key}" cannot be used in a game {kind}. Use "cap", which is on each bet.'
        )
    if per_hand and per_table and per_hand > per_table:
        money = game.currency.amount
        raise payouts.key(_PER_HAND).error(
            f"The cap of {money(per_hand)} on a hand is above the cap of {money(per_table)} on "
            f'the table, so no hand could reach it. Lower it, or make it "none".'
        )
    return replace(game, caps=Caps(per_hand, per_table))
