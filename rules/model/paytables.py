"""Paytables by what they mean: what a hand gets, how two tables differ, and a table repriced."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple, assert_never

from rules.basics.words import one_of
from rules.model.bets import Bet, By, Line, Lookup, Paytable
from rules.model.game import Game
from rules.model.pays import WIN, Pay, pay_form
from rules.model.plain_hands import has_bust, low_is_best, plain_hands
from rules.rankings.holdings import Holding
from rules.rankings.matchers import AtLeast, Listed, OfClass, Score, Special, overlap
from rules.rankings.names import parse_line
from rules.rankings.narrower import is_narrower
from rules.rankings.ranking import Ranking, busting_of
from rules.rankings.values import NO_CEILING, HandValue


def in_paying_order(lines: Sequence[Line], ranking: Ranking) -> tuple[Line, ...]:
    """Special hands by their pay, and then classes, thresholds and ranges from the best down."""
    return tuple(sorted(lines, key=lambda line: _place_in_order(line, ranking)))


def with_lines(table: Paytable, lines: Sequence[Line], ranking: Ranking) -> Paytable:
    """A table with these lines, in the order in which a hand tries them."""
    ordered = in_paying_order(lines, ranking)
    if table.by_best_line:
        tested = [replace(line, matcher=table.test_for(line.matcher)) for line in ordered]
        ordered = tuple(sorted(tested, key=_best_pay_first))
    return replace(table, lines=_with_shares_in_reach(ordered))


def _with_shares_in_reach(lines: Sequence[Line]) -> tuple[Line, ...]:
    """A share of the meter goes before any set pay on a broader hand, which would hide it."""
    ordered: list[Line] = []
    for line in lines:
        place = len(ordered)
        if line.pays_a_share:
            hiding = (at for at, earlier in enumerate(ordered) if _would_hide(earlier, line))
            place = next(hiding, place)
        ordered.insert(place, line)
    return tuple(ordered)


def _would_hide(earlier: Line, share: Line) -> bool:
    return not earlier.pays_a_share and is_narrower(share.matcher, earlier.matcher)


class _Place(NamedTuple):
    """Where a line comes in its paytable. The least comes first."""

    is_plain: bool
    order: tuple[Pay | int, ...]
    # These two part lines that are otherwise level.
    name: str = ""
    is_threshold: bool = False


def _place_in_order(line: Line, ranking: Ranking) -> _Place:
    hand = line.matcher
    match hand:
        case Special(holds=Holding() as holding):
            # Of two that pay alike, the one that asks for more would otherwise never be reached.
            order = (*_best_pay_first(line), -holding.low)
            return _Place(is_plain=False, order=order, name=hand.name)
        case Special():
            return _Place(is_plain=False, order=_best_pay_first(line), name=hand.name)
        case Score():
            if low_is_best(ranking, hand.of):
                return _Place(is_plain=True, order=(hand.low,))
            return _Place(is_plain=True, order=(-hand.low,))
        case OfClass():
            return _Place(is_plain=True, order=_strongest_first((hand.level,)))
        case AtLeast():
            return _Place(is_plain=True, order=_strongest_first(hand.floor), is_threshold=True)
        case _:
            assert_never(hand)


def _best_pay_first(line: Line) -> tuple[Pay, int]:
    """A share of the meter comes before a pay that it equals at the seed, since it can grow."""
    if line.pays_a_share:
        return -line.pay, 0
    return -line.pay, 1


def _strongest_first(strength: tuple[int, ...]) -> tuple[int, ...]:
    negated = [-part for part in strength]
    # The 0 puts a part of a class, such as a pair of jacks or better, before the whole of it.
    return (*negated, 0)


def line_for(lookup: Lookup, hand: Listed) -> Line | None:
    """The line that pays a class, a special, a single score or the least hand of a threshold."""
    match hand:
        case Special():
            return _line_for_special(lookup, hand)
        case Score():
            return _line_for_score(lookup, hand)
        case OfClass():
            return _line_for_strength(lookup, (hand.level,))
        case AtLeast():
            return _line_for_strength(lookup, hand.floor)
        case _:
            assert_never(hand)


def _line_for_special(lookup: Lookup, special: Special) -> Line | None:
    """Its own line, or else the line of the class that it belongs to."""
    for line in lookup.table.lines:
        if line.matcher == lookup.table.test_for(special):
            return line
    if special.natural is not None:
        return _line_for_special(lookup, replace(special, natural=None))
    if special.level is None:
        return None
    return _line_for_strength(lookup, (special.level,))


def _line_for_score(lookup: Lookup, score: Score) -> Line | None:
    for line in lookup.table.lines:
        if overlap(line.matcher, score):
            return line
    return None


def _line_for_strength(lookup: Lookup, strength: tuple[int, ...]) -> Line | None:
    # It has no cards, so that no special hand fits it.
    hand = HandValue(strength, "", None, ())
    for line in lookup.table.lines:
        if line.matcher.fits(hand):
            return line
    return None


def pay_on(lookup: Lookup, hand: Listed) -> Pay | None:
    """What a table pays on a hand. None where it does not say."""
    if line := line_for(lookup, hand):
        return line.pay
    may_be_of_any_class = isinstance(hand, Special) and hand.level is None
    if may_be_of_any_class:
        return None
    return lookup.otherwise


def pays_on(game: Game, lookup: Lookup, hand: Listed) -> list[Pay | None]:
    """Every pay that a table gives a hand: one, unless a range of points spans several lines."""
    if not isinstance(hand, Score):
        return [pay_on(lookup, hand)]
    scores = [score for score in plain_hands(game, lookup) if overlap(score, hand)]
    if not scores:
        return [None]
    # By their forms, since as a number a prize may equal some odds.
    by_form: dict[str | None, Pay | None] = {}
    for score in scores:
        pay = pay_on(lookup, score)
        by_form[None if pay is None else pay_form(pay)] = pay
    return list(by_form.values())


class DifferingLine(NamedTuple):
    """A hand that two tables pay differently. A pay is None where a table does not say."""

    hand: str
    before: Pay | None
    after: Pay | None


def differing_lines(game: Game, old: Lookup, new: Lookup) -> Iterator[DifferingLine]:
    """Each hand that two tables of one ranking pay differently, with both pays."""
    hands: list[Listed] = []
    for line in (*new.table.lines, *old.table.lines):
        if isinstance(line.matcher, Special) and line.matcher not in hands:
            hands.append(line.matcher)
    plain = plain_hands(game, new, old)
    if busting_of(game.hands[new.hand].ranking) and isinstance(plain[0], Score):
        # A hand that draws card after card has no last number that anyone would name.
        plain[0] = replace(plain[0], high=NO_CEILING)
    hands += plain

    def both_forms(hand: Listed) -> list[str | None]:
        """A prize differs from the odds that it comes to, and not from itself at another meter."""
        pays = [pay_on(old, hand), pay_on(new, hand)]
        return [None if pay is None else pay_form(pay) for pay in pays]

    for (before, after), group in groupby(hands, both_forms):
        if before != after:
            neighbours = list(group)
            for name in _names(neighbours):
                yield DifferingLine(name, pay_on(old, neighbours[0]), pay_on(new, neighbours[0]))


def _names(neighbours: Iterable[Listed]) -> list[str]:
    """The names of some neighbouring hands. The scores among them are named as one range."""
    names = []
    scores = []
    for hand in neighbours:
        if isinstance(hand, Score):
            scores.append(hand)
        else:
            names.append(hand.name)
    if scores:
        scores.sort(key=lambda score: score.low)
        names.append(replace(scores[0], high=scores[-1].high).name)
    return names


def ranked_pairs(game: Game, lookup: Lookup) -> list[tuple[Line, Line]]:
    """Neighbouring classes or ranges, the better first, which should pay no less.

    A hand with no line stands in with the pay of "otherwise". Lines marked as meant are left out.
    """
    if lookup.by is By.ITS_NUMBER:
        return []  # No number is better than another.
    table = lookup.table
    best_first: list[Line] = []
    for hand in plain_hands(game, lookup):
        if has_bust(game.hands[lookup.hand].ranking, hand):
            continue
        line = line_for(lookup, hand)
        if line is None and lookup.otherwise is not None:
            line = Line(hand, lookup.otherwise, table.location)
        if line and line not in best_first and not table.is_meant(line.matcher):
            best_first.append(line)
    return list(pairwise(best_first))


# A pay list is a paytable, or the one pay of a bet that has its own `pays`. It goes by the name of
# that table or that bet.


def pay_lists(game: Game, bets: Iterable[Bet] = ()) -> dict[str, dict[str, Pay]]:
    """The pay of each line of each pay list, for some bets or else for all."""
    if not bets:
        bets = game.bets.values()
    lists = {}
    for bet in bets:
        if bet.own_pay is not None:
            lists[bet.name] = {WIN: bet.own_pay}
        for lookup in bet.lookups():
            lists[lookup.table.name] = {line.name: line.pay for line in lookup.table.lines}
    return lists


def payer_of(game: Game, name: str) -> Bet:
    """The first bet that is paid from a pay list."""
    if name in game.paytables:
        return game.bet_paid_by(name)
    return game.bets[name]


def repriced(game: Game, name: str, pays: Mapping[str, Pay]) -> Game:
    """The game with other pays on some lines of one pay list."""
    bets = dict(game.bets)
    if name in game.paytables:
        table = _repriced_table(game, game.paytables[name], pays)
        for bet_name, bet in game.bets.items():
            bets[bet_name] = _with_table(bet, table)
    else:
        if WIN in pays:
            bets[name] = bets[name].with_own_pay(pays[WIN])
        bets[name] = _with_exceptions(bets[name], pays)
    return replace(game, bets=bets)


def exception_pays(bet: Bet) -> dict[str, Pay]:
    """What a bet with its own `pays` wins under each `unless`, named "unless 1" and so on."""
    pays = {}
    if bet.winning_rule:
        for place, rule in enumerate(bet.rules[:-2]):
            if not isinstance(rule.pays, Lookup) and rule.pays > 0:
                pays[_exception_name(place)] = rule.pays
    return pays


def _exception_name(place: int) -> str:
    return f"unless {place + 1}"


def _with_exceptions(bet: Bet, pays: Mapping[str, Pay]) -> Bet:
    rules = list(bet.rules)
    for place, rule in enumerate(bet.rules):
        if _exception_name(place) in pays:
            rules[place] = replace(rule, pays=pays[_exception_name(place)])
    return replace(bet, rules=tuple(rules))


def _repriced_table(game: Game, lookup: Lookup, pays: Mapping[str, Pay]) -> Paytable:
    lines = [replace(line, pay=pays.get(line.name, line.pay)) for line in lookup.table.lines]
    ranking = game.hands[lookup.hand].ranking
    return with_lines(lookup.table, lines, ranking)


def _with_table(bet: Bet, table: Paytable) -> Bet:
    """A bet with this table wherever it had one of the same name."""
    rules = []
    for rule in bet.rules:
        if isinstance(rule.pays, Lookup) and rule.pays.table.name == table.name:
            rules.append(replace(rule, pays=replace(rule.pays, table=table)))
        else:
            rules.append(rule)
    return replace(bet, rules=tuple(rules))


def line_of(game: Game, bet: Bet, text: str) -> Listed | None:
    """A line of a bet's paytable, by its name. None for the win of a bet with its own `pays`."""
    if bet.winning_rule:
        one_of(text, [WIN, bet.name], f"a line of the {bet.label} bet")
        return None
    ranking = game.hands[game.lookup_of(bet).hand].ranking
    return parse_line(text, ranking, f"a hand for {bet.label}")


def pays_for(game: Game, bet: Bet, line: Listed | None) -> list[Pay | None]:
    """Every pay that a bet gives on a line, which is as `line_of` gives it."""
    if line is None:
        return [bet.own_pay]
    return pays_on(game, game.lookup_of(bet), line)
