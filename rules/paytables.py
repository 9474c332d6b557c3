"""Paytables by what they mean: what a hand gets, how two tables differ, and a table repriced."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from rules.game import Game, Line, Lookup, Rule
from rules.pays import Pay
from rules.rankings.matchers import Listed, OfClass, Score, Special, overlap
from rules.rankings.names import Ranking
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking


def in_paying_order(lines: Sequence[Line], ranking: Ranking) -> tuple[Line, ...]:
    """Special hands by their pay, and then classes and ranges from the best down."""

    def place(line: Line) -> tuple[int, Pay | int, str]:
        hand = line.matcher
        if isinstance(hand, Special):
            return 0, -line.pay, hand.name
        if isinstance(hand, OfClass):
            return 1, -hand.level, ""
        low_wins = isinstance(ranking, PointsRanking) and ranking.low_wins
        return 1, hand.low if low_wins else -hand.low, ""

    return tuple(sorted(lines, key=place))


def plain_hands(game: Game, lookup: Lookup) -> list[OfClass | Score]:
    """Every class, or every single score, from the best down."""
    hand = game.hands[lookup.hand]
    if isinstance(hand.ranking, PatternRanking):
        return [each for each in hand.ranking.named.values() if isinstance(each, OfClass)]
    scores = range(hand.size * max(hand.ranking.points.values()) + 1)
    return [Score(n, n) for n in (scores if hand.ranking.low_wins else reversed(scores))]


def pay_on(lookup: Lookup, hand: Listed) -> Pay | None:
    """The pay on a class, a special or a single score. None where the table does not say."""
    for line in lookup.table.lines:
        listed = line.matcher
        if listed == hand or (
            isinstance(listed, Score)
            and isinstance(hand, Score)
            and listed.low <= hand.low <= listed.high
        ):
            return line.pay
    if isinstance(hand, Special):
        return None if hand.level is None else pay_on(lookup, OfClass(hand.level, ""))
    return lookup.otherwise


def pays_on(game: Game, lookup: Lookup, hand: Listed) -> set[Pay | None]:
    """One pay, unless a range of points spans lines that differ."""
    if not isinstance(hand, Score):
        return {pay_on(lookup, hand)}
    scores = (each for each in plain_hands(game, lookup) if isinstance(each, Score))
    return {pay_on(lookup, each) for each in scores if hand.low <= each.low <= hand.high} or {None}


def differing_lines(
    game: Game, old: Lookup, new: Lookup
) -> Iterator[tuple[str, Pay | None, Pay | None]]:
    """Each hand that two tables of one ranking pay differently, with both pays."""
    lines = (*new.table.lines, *old.table.lines)
    specials = dict.fromkeys(line.matcher for line in lines if isinstance(line.matcher, Special))
    hands: list[Listed] = [*specials, *plain_hands(game, new)]
    for (before, after), alike in groupby(
        hands, lambda hand: (pay_on(old, hand), pay_on(new, hand))
    ):
        if before != after:
            yield from ((name, before, after) for name in _names(list(alike)))


def _names(hands: list[Listed]) -> list[str]:
    """Neighbouring scores are named as one range."""
    scores = [hand.low for hand in hands if isinstance(hand, Score)]
    named = [hand.name for hand in hands if not isinstance(hand, Score)]
    return named + ([Score(min(scores), max(scores)).name] if scores else [])


def ranked_pairs(game: Game, lookup: Lookup) -> list[tuple[Line, Line]]:
    """Neighbouring classes or ranges, the better first, which should pay no less.

    A hand with no line stands in with the pay of "otherwise". Lines marked as meant are left out.
    """
    table = lookup.table
    ladder: list[Line] = []
    for hand in plain_hands(game, lookup):
        line = next((each for each in table.lines if overlap(each.matcher, hand)), None)
        if line is None and lookup.otherwise is not None:
            line = Line(hand, lookup.otherwise, table.location)
        if line and line not in ladder and not table.is_meant(line.matcher):
            ladder.append(line)
    return list(pairwise(ladder))


def repriced(game: Game, name: str, pays: Mapping[str, Pay]) -> Game:
    """The game with other pays on some lines of one paytable."""
    lookup = game.paytables[name]
    lines = [replace(line, pay=pays.get(line.name, line.pay)) for line in lookup.table.lines]
    table = replace(lookup.table, lines=in_paying_order(lines, game.hands[lookup.hand].ranking))

    def rule_with_table(rule: Rule) -> Rule:
        if isinstance(rule.pays, Lookup) and rule.pays.table.name == name:
            return Rule(rule.when, replace(rule.pays, table=table))
        return rule

    bets = {
        key: replace(bet, rules=tuple(map(rule_with_table, bet.rules)))
        for key, bet in game.bets.items()
    }
    return replace(game, bets=bets)
