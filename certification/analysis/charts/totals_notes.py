"""Sentences on where a hand's exact cards call for another move than the chart of totals gives."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.charts.totals_chart import hands_after, place_in_the_charts
from certification.analysis.turns.keys import heading_key, ranks_key
from certification.counting.by_totals import Departure, Heading, HeadingKind
from rules.basics.words import counted, listing, sentence
from rules.model.choices import Play
from rules.model.game import Game
from rules.model.moves import Move

# Hands of so many cards are each named. Longer ones are summed up.
_NAMED_SIZE = 2
# Longer hands get a note if they are this share of their square, and among so many of the most.
_LEAST_SHARE = Fraction(1, 50)
_MOST_SQUARES = 20


class _Subject(NamedTuple):
    """What one note is about."""

    after: Play
    hand: str
    move: Move


def chart_notes(game: Game, departures: Iterable[Departure]) -> list[str]:
    in_order = sorted(departures, key=lambda departure: place_in_the_charts(departure.cell))
    with_longer_hands = [departure for departure in in_order if _longer_hands(departure)]
    by_share = sorted(with_longer_hands, key=lambda departure: departure.share, reverse=True)
    commonest = by_share[:_MOST_SQUARES]
    told = [one for one in with_longer_hands if one in commonest and one.share >= _LEAST_SHARE]
    notes = [*_named_hands(game, in_order), *_summed_up(game, told)]
    if left_out := len(with_longer_hands) - len(told):
        notes.append(
            f"Rarer long hands are played otherwise in {counted(left_out, 'more case')}. "
            '"strategy --format json" lists them all.'
        )
    return notes


def _named_hands(game: Game, departures: Iterable[Departure]) -> Iterator[str]:
    against: dict[_Subject, list[Heading]] = defaultdict(list)
    for cell, move, hands, _ in departures:
        for ranks in hands:
            if len(ranks) <= _NAMED_SIZE:
                against[_Subject(cell.after, ranks_key(game, ranks), move)].append(cell.dealer)
    for subject, shown in against.items():
        yield _note(subject, _against(game, shown), "")


def _summed_up(game: Game, departures: Iterable[Departure]) -> Iterator[str]:
    alike: dict[_Subject, list[Departure]] = defaultdict(list)
    for departure in departures:
        cell = departure.cell
        alike[_Subject(cell.after, heading_key(game, cell.hand), departure.move)].append(departure)
    for subject, its_own in alike.items():
        by_size: dict[int, list[Heading]] = defaultdict(list)
        for departure in its_own:
            by_size[len(_longer_hands(departure)[0])].append(departure.cell.dealer)
        for size, shown in sorted(by_size.items()):
            which = f" with some hands of {size} or more cards"
            if len(its_own) == 1:
                which += f", such as {ranks_key(game, _longer_hands(its_own[0])[0])}"
            yield _note(subject, _against(game, shown), which)


def _note(subject: _Subject, against: str, which: str) -> str:
    hand = subject.hand + against
    if subject.after:
        hand += f", {hands_after(subject.after)}"
    return sentence(f"{hand}: {subject.move.name}{which}.")


def _against(game: Game, shown: Sequence[Heading]) -> str:
    if shown[0].kind is HeadingKind.NO_CARDS:
        return ""
    return " against " + listing([heading_key(game, heading) for heading in shown], "or")


def _longer_hands(departure: Departure) -> list[tuple[int, ...]]:
    return [ranks for ranks in departure.hands if len(ranks) > _NAMED_SIZE]
