"""Lists of numbers that have two readings: those of a wheel, of dice, of a spot or of a draw."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from certification.checks.readings.doubt import Doubt
from rules.basics.errors import Fault
from rules.basics.words import listing, quoted, tidy
from rules.equipment.devices import WHEEL, Device, labels_in
from rules.model.bets import Bet
from rules.model.conditions import Has, Verb, hands_in, simple_parts
from rules.model.game import Game
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.syntax.nodes import MappingNode, ScalarNode

# "1-18", but not a part of "1-2-3".
_TWO_JOINED = re.compile(r"(?<![0-9-])([1-9][0-9]*) ?- ?([1-9][0-9]*)(?![0-9]| ?-)")


def doubtful_numbers(game: Game) -> Iterator[Fault]:
    device = game.device
    if device is None or device.has_signs:
        return
    section = game.origin.merged.mapping(device.name)
    for node in [*section.scalars("pockets"), *section.scalars("faces")]:
        yield from _pairs_or_ranges(game, node)
    groups = section.mapping("groups")
    for name in groups.entries:
        yield from _repeats(game, groups.scalars(name))
        for node in groups.scalars(name):
            yield from _pairs_or_ranges(game, node)
    for bet in game.bets.values():
        yield from _of_spots(game, device, bet)


def _of_spots(game: Game, device: Device, bet: Bet) -> Iterator[Fault]:
    node = game.origin.merged.mapping("bets").mapping(bet.name)
    section = node.get("spots")
    if isinstance(section, MappingNode):
        spots = [section.scalars(name) for name in section.entries]
    else:
        spots = [[item] for item in node.scalars("spots")]
    repeats_count = any(spot.repeats for spot in bet.spots)
    for items in spots:
        is_a_block = any(re.search("by|x", tidy(item.text)) for item in items)
        if not repeats_count and not is_a_block:
            yield from _repeats(game, items)
        if device.name == WHEEL:
            for item in items:
                yield from _pairs_or_ranges(game, item, _neighbours(device))


def _repeats(game: Game, items: list[ScalarNode]) -> Iterator[Fault]:
    times = Counter(label for item in items for label in labels_in(item.text))
    repeated = [label for label, count in times.items() if count > 1 and label.isdigit()]
    if not repeated:
        return
    message = (
        f"This gives {listing(repeated)} more than once, and each number counts only once here. "
        "Take out the repeat, or put the number that was meant in its place."
    )
    if game.device and game.device.name != WHEEL:
        message += ' Two dice must show it only in a spot, with "dice show all its numbers".'
    yield game.origin.fault_about(message, items[0].location).printed_as(
        f"A list of numbers in the rules gives {listing(repeated)} more than once, and each number "
        "counts only once there."
    )


def _neighbours(device: Device) -> frozenset[tuple[int, int]]:
    """Each two numbers that touch on the layout, the lower first. They make a split."""
    pairs = set()
    for line in [*device.layout, *zip(*device.layout, strict=True)]:
        for one, other in pairwise(line):
            pairs.add((min(one.rank, other.rank), max(one.rank, other.rank)))
    return frozenset(pairs)


def _pairs_or_ranges(
    game: Game, node: ScalarNode, splits: frozenset[tuple[int, int]] = frozenset()
) -> Iterator[Fault]:
    for joined in _TWO_JOINED.finditer(tidy(node.text)):
        low, high = int(joined[1]), int(joined[2])
        if high > low + 1 and (low, high) not in splits:
            doubt = Doubt("two numbers", f"{low} and {high}", "a range", f"{low} to {high}")
            yield doubt.fault(game, joined[0], node.location)


def doubtful_draws(game: Game) -> Iterator[Fault]:
    """A hand that "draws on 16" at the table also draws on less."""
    nodes = [step for step in game.origin.merged.mappings("round") if "draw" in step]
    for draw, step in zip(game.draws, nodes, strict=True):
        for rule, line in zip(draw.rules, step.mappings("table"), strict=True):
            node = line.scalar("draws-on")
            is_one_score = node.text.isdigit() and int(node.text) > 0
            if is_one_score and draw.to not in hands_in([rule.when]):
                exactly, or_less = f"exactly {node.text}", f"{node.text} or less"
                doubt = Doubt("drawing on that score alone", exactly, "lower scores too", or_less)
                yield doubt.fault(game, node.text, node.location)


def points_that_no_card_has(game: Game) -> Iterator[Fault]:
    """In baccarat "drew 10" never holds, since it is about points and a ten has none."""
    for clause in game.origin.clauses:
        for part in simple_parts([clause.condition]):
            if not isinstance(part, Has) or part.verb is not Verb.DREW_POINTS:
                continue
            ranking, test = game.hands[part.hand].ranking, part.matcher
            assert isinstance(ranking, PointsRanking)
            assert isinstance(test, Score)
            if any(test.low <= points <= test.high for points in ranking.points.values()):
                continue
            finding = f"{quoted(clause.words)} never holds: no card is worth those points."
            message = finding
            if test.low in ranking.points:
                message += (
                    f' For any card that counts as a {test.low} does, write "{part.hand} drew '
                    f'{ranking.points[test.low]}".'
                )
            yield game.origin.fault_about(message, clause.location).printed_as(finding)
