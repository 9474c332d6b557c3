"""Warnings about amounts that may not be in the currency that they are shown in."""

from collections.abc import Iterator

from rules.basics.errors import Fault
from rules.basics.typed_money import code_of, mark_in
from rules.loading.currency import amounts_in, is_bundled, split_amount
from rules.model.game import Game
from rules.syntax.nodes import ScalarNode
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
            yield unnamed_currency(game, "amount", sign, node)


def unnamed_currency(game: Game, what: str, sign: str, node: ScalarNode) -> Fault:
    """The warning for an amount or a prize whose sign is of a currency that is not the game's."""
    but = "but the game names no currency, so its money is shown in dollars."
    message = f'This {what} is written with {sign}, {but} Add the line "currency: {code_of(sign)}".'
    fault = game.origin.fault_about(message, node.location)
    return fault.printed_as(f"One {what} is written with {sign}, {but}")


def limits_meant_for_dollars(game: Game) -> Iterator[Fault]:
    """Where a variant turns to a currency of much smaller units, and keeps its parent's limits."""
    origin = game.origin
    if "currency" not in origin.own or game.currency.scale == 1:
        return
    limits = origin.merged.mapping("limits")
    inherited = [key for key in limits.given(["minimum", "maximum"]) if is_bundled(limits.key(key))]
    if inherited:
        first_bet = next(iter(game.opening_bets.values()))
        finding = (
            f"The table's limits come to {limits_text(first_bet.limits, game.currency)}, since "
            "amounts are inherited as they stand and never converted."
        )
        message = f'{finding} Give both "limits" in {game.currency.code}.'
        yield Fault(message, origin.own.key("currency").location).printed_as(finding)
