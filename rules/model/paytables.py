"""Paytables by what they mean: what a hand gets, how two tables differ, and a table repriced."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from rules.basics.words import look_up
from rules.equipment.cards import ACE
from rules.model.bets import Bet, Line, Lookup, Rule
from rules.model.game import Game
from rules.model.pays import WIN, Pay
from rules.rankings.matchers import AtLeast, Listed, OfClass, Score, Special, overlap
from rules.rankings.names import parse_line
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.values import Count, HandValue


def in_paying_order(lines: Sequence[Line], ranking: Ranking) -> tuple[Line, ...]:
    """Special hands by their pay, and then classes, thresholds and ranges from the best down."""

    def place(line: Line) -> tuple[int, tuple[Pay | int, ...], str]:
        hand = line.matcher
        if isinstance(hand, Special):
            return 0, (-line.pay,), hand.name
        if isinstance(hand, Score):
            return 1, (hand.low if _low_is_best(ranking, hand.of) else -hand.low,), ""
        floor = hand.floor if isinstance(hand, AtLeast) else (hand.level,)
        # The 0 puts a part of a class before the whole of it.
        return 1, (*(-each for each in floor), 0), "or better" * isinstance(hand, AtLeast)

    return tuple(sorted(lines, key=place))


def _low_is_best(ranking: Ranking, of: Count) -> bool:
    return isinstance(ranking, PointsRanking) and ranking.low_wins and of is Count.POINTS


def plain_hands(game: Game, *lookups: Lookup) -> list[OfClass | AtLeast | Score]:
    """Every class, or every single score, from the best down. A threshold cuts its class."""
    hand = game.hands[lookups[0].hand]
    ranking, listed = hand.ranking, [line.matcher for each in lookups for line in each.table.lines]
    if isinstance(ranking, PatternRanking):
        stretches = [each for each in listed if isinstance(each, AtLeast)]
        classes = (each for each in ranking.named.values() if isinstance(each, OfClass))
        return [piece for each in classes for piece in _pieces(ranking, each, stretches)]
    of = next((each.of for each in listed if isinstance(each, Score)), Count.POINTS)
    size = hand.size + hand.draws
    if isinstance(ranking, PointsRanking):
        most = ranking.modulo - 1 if ranking.modulo else size * max(ranking.points.values())
    else:
        most = size * (1 if of is Count.HITS else max(face.rank for face in game.shoe.copies))
    scores = range(of is not Count.POINTS, most + 1)
    return [Score(n, n, of) for n in (scores if _low_is_best(ranking, of) else reversed(scores))]


def _pieces(
    ranking: PatternRanking, whole: OfClass, stretches: list[AtLeast]
) -> list[OfClass | AtLeast]:
    above = ((*each.ceiling[:-1], each.ceiling[-1] + 1) for each in stretches if each.ceiling)
    cuts = {cut for cut in [*(each.floor for each in stretches), *above] if cut[0] == whole.level}
    floors = sorted((cut for cut in cuts if len(cut) > 1 and cut[-1] <= ACE), reverse=True)
    if not floors:
        return [whole]
    tops = [(whole.level, ACE), *((*floor[:-1], floor[-1] - 1) for floor in floors)]
    pieces = [
        AtLeast(floor, " to ".join(dict.fromkeys(map(ranking.spell, (floor, max(floor, top))))))
        for floor, top in zip(floors, tops, strict=False)
    ]
    return [*pieces, replace(whole, name=f"{whole.name} below {ranking.spell(floors[-1])}")]


def line_for(lookup: Lookup, hand: Listed) -> Line | None:
    """The line that pays a class, a special, a single score or the least hand of a threshold."""
    if isinstance(hand, Special):
        own = next((line for line in lookup.table.lines if line.matcher == hand), None)
        return own or (None if hand.level is None else line_for(lookup, OfClass(hand.level, "")))
    if isinstance(hand, Score):
        return next((line for line in lookup.table.lines if overlap(line.matcher, hand)), None)
    least = HandValue(hand.floor if isinstance(hand, AtLeast) else (hand.level,), "", None, ())
    return next((line for line in lookup.table.lines if line.matcher.fits(least)), None)


def pay_on(lookup: Lookup, hand: Listed) -> Pay | None:
    """None where the table does not say."""
    if line := line_for(lookup, hand):
        return line.pay
    return None if isinstance(hand, Special) and hand.level is None else lookup.otherwise


def pays_on(game: Game, lookup: Lookup, hand: Listed) -> set[Pay | None]:
    """One pay, unless a range of points spans lines that differ."""
    if not isinstance(hand, Score):
        return {pay_on(lookup, hand)}
    scores = (each for each in plain_hands(game, lookup) if isinstance(each, Score))
    return {pay_on(lookup, each) for each in scores if overlap(each, hand)} or {None}


def differing_lines(
    game: Game, old: Lookup, new: Lookup
) -> Iterator[tuple[str, Pay | None, Pay | None]]:
    """Each hand that two tables of one ranking pay differently, with both pays."""
    lines = (*new.table.lines, *old.table.lines)
    specials = dict.fromkeys(line.matcher for line in lines if isinstance(line.matcher, Special))
    hands: list[Listed] = [*specials, *plain_hands(game, new, old)]
    for (before, after), alike in groupby(
        hands, lambda hand: (pay_on(old, hand), pay_on(new, hand))
    ):
        if before != after:
            yield from ((name, before, after) for name in _names(list(alike)))


def _names(hands: list[Listed]) -> list[str]:
    """Neighbouring scores are named as one range."""
    scores = sorted((hand for hand in hands if isinstance(hand, Score)), key=lambda each: each.low)
    named = [hand.name for hand in hands if not isinstance(hand, Score)]
    return named + [replace(lowest, high=scores[-1].high).name for lowest in scores[:1]]


def ranked_pairs(game: Game, lookup: Lookup) -> list[tuple[Line, Line]]:
    """Neighbouring classes or ranges, the better first, which should pay no less.

    A hand with no line stands in with the pay of "otherwise". Lines marked as meant are left out.
    """
    table = lookup.table
    ladder: list[Line] = []
    for hand in plain_hands(game, lookup):
        line = line_for(lookup, hand)
        if line is None and lookup.otherwise is not None:
            line = Line(hand, lookup.otherwise, table.location)
        if line and line not in ladder and not table.is_meant(line.matcher):
            ladder.append(line)
    return list(pairwise(ladder))


def pay_lists(game: Game, bets: Iterable[Bet] = ()) -> dict[str, dict[str, Pay]]:
    """The pays that can be changed by name, for some bets or all: paytables, and own `pays`."""
    lists = {}
    for bet in bets or game.bets.values():
        if (rule := bet.winning_rule) and isinstance(rule.pays, Pay):
            lists[bet.name] = {WIN: rule.pays}
        lists |= {n.table.name: {x.name: x.pay for x in n.table.lines} for n in bet.lookups()}
    return lists


def payer_of(game: Game, name: str) -> Bet:
    """The first bet that one of `pay_lists` pays."""
    return game.bet_paid_by(name) if name in game.paytables else game.bets[name]


def repriced(game: Game, name: str, pays: Mapping[str, Pay]) -> Game:
    """The game with other pays on some lines of one of `pay_lists`."""
    if name not in game.paytables:
        bet = game.bets[name]
        *first, win, last = bet.rules
        bet = replace(bet, rules=(*first, Rule(win.when, pays.get(WIN, win.pays)), last))
        return replace(game, bets={**game.bets, name: bet})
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


def line_of(game: Game, bet: Bet, text: str) -> Listed | None:
    """A line of a bet's paytable, by its name. None for the win of a bet with its own `pays`."""
    if bet.winning_rule:
        return look_up(text, dict.fromkeys([WIN, bet.name]), f"a line of the {bet.label} bet")
    ranking = game.hands[game.lookup_of(bet).hand].ranking
    return parse_line(text, ranking, f"a hand for {bet.label}")


def pays_for(game: Game, bet: Bet, line: Listed | None) -> set[Pay | None]:
    """`line` is as `line_of` gives it."""
    return (
        pays_on(game, game.lookup_of(bet), line)
        if line
        else {pay_lists(game, [bet])[bet.name][WIN]}
    )
