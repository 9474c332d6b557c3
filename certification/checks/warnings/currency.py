"""Warnings about amounts that may not be in the currency that they are shown in."""

from collections.abc import Iterator

from rules.basics.errors import Fault
from rules.basics.typed_money import code_of, mark_in
from rules.loading.currency import amounts_in, is_bundled, split_amount
from rules.model.game import Game
from rules.wording.bets.terms import limits_text


def sign_with_no_currency(game: Game) -> Iterator[Fault]:
    """For each sign of pounds or euros in a game that names no currency, its first use."""
    if game.currency.is_named:
        return
    signs = {"£", "€"}
    for node in amounts_in(game.origin.merged):
        sign = mark_in(split_amount(node.text)[1])
        if sign in signs:
            signs.remove(sign)
            yield game.origin.fault_about(
                f"This amount is written with {sign}, but the game names no currency, so its money "
                f'is shown in dollars. Add the line "currency: {code_of(sign)}".',
                node.location,
            )


def limits_meant_for_dollars(game: Game) -> Iterator[Fault]:
    """Where a variant turns to a currency of much smaller units, and keeps its parent's limits."""
    origin = game.origin
    if "currency" not in origin.own or game.currency.scale == 1:
        return
    limits = origin.merged.mapping("limits")
    inherited = [key for key in limits.given(["minimum", "maximum"]) if is_bundled(limits.key(key))]
    if inherited:
        first_bet = next(iter(game.opening_bets.values()))
        yield Fault(
            f"The table's limits come to {limits_text(first_bet.limits, game.currency)}, since "
            f'amounts are inherited as they stand and never converted. Give both "limits" in '
            f"{game.currency.code}.",
            origin.own.key("currency").location,
        )
