"""A drawing table turned about, to go by the hand's own total as a dealer's chart does.

A file may say "when the player drew 8, draw on 0-2". A dealer learns "3 draws against any card
but 8". Both are the same grid of totals and cards, read along the other side.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.basics.words import listing
from rules.model.conditions import AllOf, Always, AnyOf, Condition, Has, Not, simple_parts
from rules.model.game import Game
from rules.model.steps import Draw, DrawRule
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.rankings.values import NO_CEILING, Count

# A hand that stands against more cards than this has the cards that it draws against listed.
_MOST_EXCEPTIONS = 2


class ChartRow(NamedTuple):
    """Some totals next to one another, and the cards against which they draw."""

    totals: Score
    # By their points.
    against: tuple[int, ...]


class DrawChart(NamedTuple):
    """One hand's drawing table, by that hand's total and the card that another hand drew."""

    # The hand whose card it turns on.
    other: str
    # The lines that come first and ask about something else, such as a natural.
    first: tuple[DrawRule, ...]
    # The points that a drawn card can have.
    cards: tuple[int, ...]
    rows: tuple[ChartRow, ...]
    # The totals that draw where the other hand stood.
    after_a_stand: tuple[Score, ...]

    def row_of(self, total: int) -> ChartRow:
        return next(row for row in self.rows if row.totals.low <= total <= row.totals.high)

    def has_few_exceptions(self, row: ChartRow) -> bool:
        """Whether a row is more easily told by the cards against which it stands."""
        exceptions = len(self.cards) - len(row.against)
        return exceptions <= _MOST_EXCEPTIONS and exceptions < len(row.against)

    def cards_in_words(self, row: ChartRow) -> str:
        """What follows "against": "2 to 7", "6 or 7", "any card but 8"."""
        others = [card for card in self.cards if card not in row.against]
        if not others:
            return "any card"
        if self.has_few_exceptions(row):
            return f"any card but {listing(map(str, others), 'or')}"
        return listing(_stretches(row.against), "or")

    def row_in_words(self, row: ChartRow) -> str:
        """What a row's totals do: "draws against 2 to 7", or "stands"."""
        if not row.against:
            return "stands"
        return f"draws against {self.cards_in_words(row)}"


def chart_of(game: Game, draw: Draw) -> DrawChart | None:
    """The chart of a table that turns on another hand's card. Any other is by total already."""
    if draw.repeats:
        return None
    other = _hand_whose_card_counts(draw)
    if other is None:
        return None
    start = len(draw.rules)
    while start and _fits_the_grid(draw.rules[start - 1], draw.to, other):
        start -= 1
    rules = draw.rules[start:]
    asked = [part for part in simple_parts(rule.when for rule in rules) if isinstance(part, Has)]
    if all(part.hand != other for part in asked):
        return None
    ranking = game.hands[other].ranking
    assert isinstance(ranking, PointsRanking)
    cards = tuple(sorted({ranking.points[card.rank] for card in game.shoe.copies}))
    totals = _totals(game, draw.to, rules)

    def against(total: Score) -> tuple[int, ...]:
        return tuple(card for card in cards if _draws(rules, total.low, card))

    rows = [ChartRow(_joined(list(alike)), drawn) for drawn, alike in groupby(totals, against)]
    after_a_stand = []
    for draws, alike in groupby(totals, lambda total: _draws(rules, total.low, None)):
        if draws:
            after_a_stand.append(_joined(list(alike)))
    return DrawChart(other, draw.rules[:start], cards, tuple(rows), tuple(after_a_stand))


def _hand_whose_card_counts(draw: Draw) -> str | None:
    """The last other hand of which the table asks what it drew, and not only whether it did."""
    found = None
    for part in simple_parts(rule.when for rule in draw.rules):
        if not isinstance(part, Has) or not _counts(part, Count.DRAWN):
            continue
        if part.hand != draw.to and part.matcher != Score(0, NO_CEILING, Count.DRAWN):
            found = part.hand
    return found


def _counts(has: Has, count: Count) -> bool:
    return isinstance(has.matcher, Score) and has.matcher.of is count


def _fits_the_grid(rule: DrawRule, own: str, other: str) -> bool:
    """Whether a line asks for nothing but the hand's own total and the other hand's card."""
    for part in simple_parts([rule.when]):
        if not isinstance(part, Has):
            return False
        is_own_total = part.hand == own and _counts(part, Count.POINTS)
        is_the_card = part.hand == other and _counts(part, Count.DRAWN)
        if not is_own_total and not is_the_card:
            return False
    return rule.on is None or rule.on.of is Count.POINTS


def _totals(game: Game, hand: str, rules: Sequence[DrawRule]) -> list[Score]:
    """Each total of a hand. Where they have no end, the last stands for all that are higher."""
    ranking = game.hands[hand].ranking
    assert isinstance(ranking, PointsRanking)
    if ranking.modulo:
        return [Score(total, total) for total in range(ranking.modulo)]
    scores = [rule.on for rule in rules if rule.on]
    for part in simple_parts(rule.when for rule in rules):
        if isinstance(part, Has) and part.hand == hand and isinstance(part.matcher, Score):
            scores.append(part.matcher)
    ends = [end for score in scores for end in (score.low, score.high) if end < NO_CEILING]
    beyond = max(ends, default=0) + 1
    return [*(Score(total, total) for total in range(beyond)), Score(beyond, NO_CEILING)]


def _draws(rules: Sequence[DrawRule], total: int, card: int | None) -> bool:
    """Whether a total draws against a card, which is None where the other hand stood."""
    for rule in rules:
        if _holds(rule.when, total, card):
            return rule.on is not None and rule.on.low <= total <= rule.on.high
    return False


def _holds(condition: Condition, total: int, card: int | None) -> bool:
    match condition:
        case Always():
            return True
        case Not(part):
            return not _holds(part, total, card)
        case AllOf(parts):
            return all(_holds(part, total, card) for part in parts)
        case AnyOf(parts):
            return any(_holds(part, total, card) for part in parts)
        case Has(matcher=Score() as score):
            number = card if score.of is Count.DRAWN else total
            return number is not None and score.low <= number <= score.high
        case _:
            raise AssertionError("Only lines that fit the grid are read.")


def _joined(totals: Sequence[Score]) -> Score:
    return Score(totals[0].low, totals[-1].high)


def _stretches(numbers: Sequence[int]) -> Iterator[str]:
    """Some rising numbers, with three or more in a row given by their ends."""
    for _, in_a_row in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        stretch = [number for _, number in in_a_row]
        if len(stretch) > 2:
            yield f"{stretch[0]} to {stretch[-1]}"
        else:
            yield from map(str, stretch)
