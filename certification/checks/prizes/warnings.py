"""Warnings about prizes, meters and envy that a house is unlikely to mean."""

from collections.abc import Iterator

from certification.checks.warnings.currency import unnamed_currency
from certification.checks.warnings.paytables import out_of_order
from rules.basics.errors import Fault
from rules.basics.typed_money import mark_in
from rules.loading.currency import is_bundled
from rules.model.bets import Bet, Line
from rules.model.game import Game
from rules.model.pays import pay_words
from rules.model.paytables import ranked_pairs
from rules.syntax.nodes import ScalarNode


def prize_warnings(game: Game) -> Iterator[Fault]:
    for bet in game.bets.values():
        yield from _sign_with_no_currency(game, bet)
        if bet.stake:
            yield from _stake_may_differ(game, bet)
            yield from _odds_that_may_be_money(game, bet)
            yield from _prizes_that_win_nothing(game, bet)
            yield from _prizes_meant_for_dollars(game, bet)
        if bet.meter and bet.cap:
            cap = game.currency.amount(bet.cap)
            finding = f"The {bet.label} cap of {cap} cuts a share of the meter too."
            message = f'{finding} To pay the meter in full, give the bet "cap: none".'
            yield game.origin.fault(message, bet.cap_location).printed_as(finding)
        if bet.envy:
            yield from _envy_out_of_reach(game, bet)
            yield from _envy_out_of_order(game, bet)


def _fault_at(game: Game, bet: Bet, key: str, message: str) -> Fault:
    node = game.origin.merged.mapping("bets").mapping(bet.name)
    return game.origin.fault(message, *(node.key(name).location for name in node.given([key])))


def _stake_may_differ(game: Game, bet: Bet) -> Iterator[Fault]:
    assert bet.stake
    if not bet.limits.minimum == bet.limits.maximum == bet.stake:
        stake = game.currency.amount(bet.stake)
        finding = (
            f"The {bet.label} bet may be other than {stake}, but its prizes stay the same, and "
            f"its figures are for {stake}."
        )
        message = f'{finding} Delete its "limits" to allow only that stake.'
        yield _fault_at(game, bet, "limits", message).printed_as(finding)


def _written(lines: list[Line]) -> Iterator[tuple[Line, ScalarNode]]:
    for line in lines:
        if line.written and isinstance(line.written.value, ScalarNode):
            yield line, line.written.value


def _odds_that_may_be_money(game: Game, bet: Bet) -> Iterator[Fault]:
    """A bare number is odds, though beside prizes it is more likely an amount with no sign."""
    for line, node in _written(bet.lines()):
        if not line.prize and node.text.replace(",", "").replace(".", "").isdigit():
            money = game.currency.amount(int(100 * line.pay))
            fault = game.origin.fault_about(
                f'"{node.text}" is read as odds of {pay_words(line.pay)}. Write "{money}" for a '
                f'prize, or "{pay_words(line.pay)}" for odds.',
                node.location,
            )
            yield fault.printed_as(
                f'The {bet.label} bet\'s pay for "{line.name}" is read as odds of '
                f"{pay_words(line.pay)}. It could also mean a prize of {money}."
            )


def _prizes_that_win_nothing(game: Game, bet: Bet) -> Iterator[Fault]:
    assert bet.stake
    for line in bet.lines():
        if line.prize and line.pay < 0:
            yield game.origin.fault(
                f'"{line.name}" pays {line.prize.text}, which can be less than the '
                f"{game.currency.amount(bet.stake)} stake that it takes the place of.",
                line.location,
            )


def _envy_out_of_reach(game: Game, bet: Bet) -> Iterator[Fault]:
    assert bet.envy
    least, most = bet.envy.from_stake, bet.limits.maximum
    if least and most and least > most:
        money = game.currency.amount
        finding = (
            f"Envy needs a {bet.label} bet of {money(least)}, and its maximum is {money(most)}, "
            "so none is ever paid."
        )
        yield _fault_at(game, bet, "envy", f'{finding} Lower "from-stake".').printed_as(finding)


def _envy_out_of_order(game: Game, bet: Bet) -> Iterator[Fault]:
    assert bet.envy
    lookup = bet.envy.lookup
    for better, worse in ranked_pairs(game, lookup):
        if better.pay < worse.pay:
            finding = (
                f'"{better.name}" is a better hand than "{worse.name}" but earns less envy: '
                f"{pay_words(better.pay)} against {pay_words(worse.pay)}."
            )
            yield out_of_order(game, lookup, finding, (better, worse), meant=worse)


def _sign_with_no_currency(game: Game, bet: Bet) -> Iterator[Fault]:
    if game.currency.is_named:
        return
    lines = bet.lines()
    if bet.envy:
        lines += bet.envy.lookup.table.lines
    for _, node in _written(lines):
        if (sign := mark_in(node.text)) in ("£", "€"):
            yield unnamed_currency(game, "prize", sign, node)
            return


def _prizes_meant_for_dollars(game: Game, bet: Bet) -> Iterator[Fault]:
    """Where a variant turns to a currency of much smaller units, and keeps a bundled prize."""
    if "currency" not in game.origin.own or game.currency.scale == 1:
        return
    for line, node in _written(bet.lines()):
        if line.prize and line.prize.amount and is_bundled(node):
            yield Fault(
                f'"{line.name}" pays {line.prize.text} on the {bet.label} bet, since amounts are '
                f"inherited as they stand and never converted. Give its stake and its prizes in "
                f"{game.currency.code}.",
                game.origin.own.key("currency").location,
            )
            return
