"""What a careful manager would ask about a game that loads: its gaps, and its likely slips."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from certification.analysis.analyser import Analyser
from certification.analysis.possible_lines import possible_rulings, specials_over
from certification.counting.errors import TooLargeError
from rules.basics.errors import Fault, FileError
from rules.basics.money import as_decimal, dollars
from rules.basics.numbers import percent
from rules.basics.words import listing, quoted
from rules.equipment.chips import fewest_chips
from rules.keys.conditions import condition_key
from rules.loading.loader import load_game
from rules.model.bets import Bet, Line, Lookup, Role
from rules.model.game import Game
from rules.model.origin import Origin
from rules.model.pays import LOSES, pay_text
from rules.model.paytables import ranked_pairs
from rules.rankings.matchers import AtLeast

# Rows of cards that one bet's count may take here. Larger counts are left to certification.
QUICK = 5_000_000


@dataclass
class Review:
    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)


def review(game: Game) -> Review:
    found = Review()
    analyser = Analyser(game, effort=QUICK)
    for bet in game.opening_bets.values():
        try:
            found.warnings += _counted_warnings(analyser, bet)
        except TooLargeError:
            found.unchecked.append(
                f"The {bet.label} bet takes longer to count. Its edge, and whether every hand has "
                'a pay, are left to "pitbook certify".'
            )
        except FileError as error:
            found.errors += [fault for fault in error.faults if fault not in found.errors]
    for bet in game.bets.values():
        found.warnings += [*_cap_warnings(game, bet), *_chip_warnings(game, bet)]
    for lookup in game.paytables.values():
        found.warnings += [*_order_warnings(game, lookup), *_narrowed_ranges(game, lookup)]
    found.warnings = list(
        dict.fromkeys([*found.warnings, *_cut_name(game), *_lost_exceptions(game)])
    )
    if game.claims and "claims" in game.origin.own:
        found.unchecked.append('Whether its claims are true is left to "pitbook certify".')
    return found


def _counted_warnings(analyser: Analyser, bet: Bet) -> list[Fault]:
    game, warnings = analyser.game, []
    edge = analyser.analyse(bet.name).house_edge
    lines = list(
        dict.fromkeys(line for each in game.counted_with(bet.name) for line in each.lines())
    )
    if edge < 0:
        message = (
            f"The player has the edge on the {bet.label} bet: the house loses {percent(-edge)} of "
            'each bet. Lower a pay, or find a table with "pitbook tune".'
        )
        warnings.append(game.origin.fault(message, bet.pays_at, *(n.location for n in lines)))
    used = {ruling.line for ruling in possible_rulings(analyser, bet)}
    for line in (line for line in lines if line not in used):
        message = f'"{line.name}" can never come in this game. Write "{line.name}: removed".'
        warnings.append(game.origin.fault(message, line.location))
    for lookup in (each for each in game.paytables.values() if set(each.table.lines) & set(lines)):
        for special, line in specials_over(analyser, lookup):
            if special.pay < line.pay and special in lines:
                message = (
                    f'"{special.name}" takes hands from "{line.name}" and pays them less: '
                    f"{pay_text(special.pay)} against {pay_text(line.pay)}. "
                    "If that is as it should "
                    f'be, add "meant: {special.name}" to the {lookup.table.name} paytable.'
                )
                warnings.append(game.origin.fault(message, special.location, line.location))
    return warnings


def _narrowed_ranges(game: Game, lookup: Lookup) -> Iterator[Fault]:
    """A range written narrower at its old pay changes nothing, which can hardly be the idea."""
    origin = game.origin
    for one, other in pairwise(lookup.table.lines):
        for own, left in ((one, other), (other, one)):
            if left.left_over and own.pay == left.pay and origin.is_own(own.location):
                yield origin.fault(
                    f"Beside this range, {left.name} still gets {pay_text(left.pay)}, as "
                    "inherited. "
                    f'To stop that, add "{left.name}: loses".',
                    own.location,
                )
        if _only_seems_raised(origin, one, other):
            yield origin.fault(
                f'The inherited "{other.name}" still gets {pay_text(other.pay)}. To stop that, '
                f'add "{other.name}: removed".',
                one.location,
            )


def _only_seems_raised(origin: Origin, upper: Line, lower: Line) -> bool:
    thresholds = isinstance(upper.matcher, AtLeast) and isinstance(lower.matcher, AtLeast)
    new = origin.is_own(upper.location) and not origin.is_own(lower.location)
    return thresholds and new and upper.pay == lower.pay


def _cut_name(game: Game) -> Iterator[Fault]:
    at = game.origin.own.scalar("name").location if "name" in game.origin.own else None
    if at and re.match(r" #\S", at.source[at.column - 1 + at.width :]):
        message = f'The # starts a comment, so the name is "{game.name}". Put the name in quotes.'
        yield game.origin.fault(message, at)


def _lost_exceptions(game: Game) -> Iterator[Fault]:
    """A list replaces the inherited one, so a line that is meant to be added drops the others."""
    own = game.origin.own.mapping("bets")
    written = [name for name in game.bets if "unless" in own.mapping(name)]
    if not written or not game.origin.parent:
        return
    parent = load_game(game.origin.parent, Path(own.location.file).parent)
    for name in (
        name for name in written if name in parent.bets and parent.bets[name].winning_rule
    ):
        was, now = ({rule.when for rule in each.bets[name].rules[:-2]} for each in (parent, game))
        if now - was and (
            lost := sorted(quoted(condition_key(parent, when).labelled) for when in was - now)
        ):
            yield game.origin.fault(
                f"This list replaces the inherited one, so nothing is said of {listing(lost)}. To "
                "keep such a line, write it here too.",
                own.mapping(name).key("unless").location,
            )


def _order_warnings(game: Game, lookup: Lookup) -> Iterator[Fault]:
    table = lookup.table
    for better, worse in ranked_pairs(game, lookup):
        if better.pay < worse.pay > 0:
            message = (
                f'"{better.name}" is a better hand than "{worse.name}" but gets less: '
                f"{pay_text(better.pay)} against {pay_text(worse.pay)}. If that is as it should "
                f'be, add "meant: {worse.name}" to the {table.name} paytable.'
            )
            yield game.origin.fault(message, better.location, worse.location)


def _least_stake(game: Game, bet: Bet) -> int | None:
    minimum = game.bets[bet.opened_by].limits.minimum
    raises = (choice.raises for choice in game.choices if choice.raises)
    times = (
        min(each.times for each in raises if each.bet == bet.name) if bet.role is Role.RAISE else 1
    )
    return minimum and minimum * times


def _cap_warnings(game: Game, bet: Bet) -> Iterator[Fault]:
    stake, top = _least_stake(game, bet), max(bet.pays(), default=LOSES)
    if bet.cap and stake and (award := game.rounding.net(stake, top)) > bet.cap:
        yield game.origin.fault(
            f"The {bet.label} cap of {dollars(bet.cap)} is below its top award at the minimum bet: "
            f"{dollars(stake)} at {pay_text(top)} is {dollars(award)}. Raise the cap to that, or "
            "lower the pay.",
            bet.cap_location,
        )


def _chip_warnings(game: Game, bet: Bet) -> Iterator[Fault]:
    """Tries the minimum, and the next whole stakes above it."""
    chips = game.procedure.chips
    step = next((chip.cents for chip in chips if chip.cents >= 100), chips[-1].cents)
    least = _least_stake(game, bet) or step
    most = bet.limits.maximum or least + 10 * step
    stakes = range(least, min(most, least + 10 * step) + 1, step)
    for pay in dict.fromkeys(pay for pay in bet.pays() if pay > 0):
        short = (s for s in stakes if fewest_chips(game.payout(bet, s, pay), chips) is None)
        if stake := next(short, None):
            yield game.origin.fault(
                f"A {dollars(stake)} {bet.label} bet at {pay_text(pay)} wins "
                f"{dollars(game.payout(bet, stake, pay))}, which the chips cannot "
                f'make. Change the pay, or round with "payouts: {{smallest-chip: '
                f'{as_decimal(chips[0].cents)}}}".',
                bet.pays_at,
                *(line.location for line in bet.lines() if line.pay == pay),
            )
