"""Best play at the first decision, as a chart of starting hands."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.analysis.strategy_summary import FirstDecision
from certification.counting.card_rows import (
    RANK_COUNT,
    SUIT_COUNT,
    Array,
    Draws,
    distinct_neighbours,
)
from certification.counting.grading import grade
from certification.counting.pattern_tables import deciding_ranks
from certification.counting.positions import to_place
from rules.basics.words import counted, listing
from rules.equipment.cards import RANKS, rank_name, rank_plural, rank_symbol
from rules.model.choices import Choice
from rules.model.hands import Hand
from rules.model.steps import PLAYER
from rules.rankings.patterns import PatternRanking

_MIXED = "A number after it is the percentage of such deals played so: the other cards decide."
_GRID = "Suited hands lie above the diagonal, and unsuited below it."


_HALVES = ", matching", ", no match"
_MATCHING = "A matching hand holds a card of the rank that is shown."

# A name, and a cell for each column.
_Row: TypeAlias = tuple[str, list[str]]


class Chart(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    key: str


def starting_chart(first: FirstDecision) -> Chart | None:
    """None where the player holds no cards of their own, or always chooses alike."""
    positions = first.positions
    own = positions.of(to_place(PLAYER))
    used = sum((first.picks == pick).any() for pick in range(len(first.choices)))
    if not own.shape[1] or used < 2:
        return None
    if own.shape[1] == 2:
        return _grid(first, own)
    others = [deal for deal in positions.deals if deal.to != PLAYER]
    if sum(deal.cards for deal in others) == 1:
        shown = RANK_COUNT - 1 - positions.of(others.__contains__)[:, 0] // SUIT_COUNT
        headers = [f"The {others[0].to} shows", *map(rank_symbol, reversed(RANKS))]
    else:
        shown, headers = np.zeros(len(own), np.int8), ["Hand", "Best play"]
    held, which = distinct_neighbours(own)
    hand = first.hand if first.hand and first.hand.size == own.shape[1] else None
    names, kinds = _by_strength(hand, held) if hand else _by_ranks(held)
    cells, key = _cells(first, kinds[which], shown, (len(names), len(headers) - 1))
    lines = list(zip(names, cells, strict=True))
    if len(headers) > 2:
        lines = _by_matching(first, lines, kinds[which], shown, own)
        key += f" {_MATCHING}" * (len(lines) > len(names))
    lines = [(name, row) for name, row in lines if any(row)]
    return Chart(headers, _in_spans(lines) if hand else _by_choice(lines), key)


def _by_matching(
    first: FirstDecision, lines: list[_Row], kinds: Array, shown: Array, own: Array
) -> list[_Row]:
    """A row that its hand does not settle is split by whether the hand holds the shown rank."""
    mixed = np.array([any(text[-1:].isdigit() for text in row) for _, row in lines])
    rows = np.flatnonzero(mixed[kinds])
    held = (RANK_COUNT - 1 - own[rows] // SUIT_COUNT == shown[rows, None]).any(axis=1)
    cards, ways = first.positions.draws
    positions = replace(first.positions, draws=Draws(cards[rows], ways[rows]))
    some = first._replace(positions=positions, picks=first.picks[rows])
    cells = _cells(some, 2 * kinds[rows] + ~held, shown[rows], (2 * len(lines), RANK_COUNT))[0]
    split: list[_Row] = []
    for at, (name, row) in enumerate(lines):
        halves = [(name + half, cells[2 * at + n]) for n, half in enumerate(_HALVES)]
        split += halves if mixed[at] else [(name, row)]
    return split


def _grid(first: FirstDecision, own: Array) -> Chart:
    ranks = RANK_COUNT - 1 - own // SUIT_COUNT
    high, low = np.minimum(*ranks.T), np.maximum(*ranks.T)
    suited = own[:, 0] % SUIT_COUNT == own[:, 1] % SUIT_COUNT
    at = np.where(suited, high, low), np.where(suited, low, high)
    cells, key = _cells(first, *at, (RANK_COUNT, RANK_COUNT))
    symbols = list(map(rank_symbol, reversed(RANKS)))
    rows = [[symbol, *row] for symbol, row in zip(symbols, cells, strict=True)]
    return Chart(["", *symbols], rows, f"{_GRID} {key}")


def _cells(
    first: FirstDecision, rows: Array, columns: Array, shape: tuple[int, int]
) -> tuple[list[list[str]], str]:
    """Each cell's commonest choice, and the key to them all."""
    picks, ways = len(first.choices) + 1, first.positions.draws.ways
    deals = np.zeros(prod(shape) * picks, dtype=ways.dtype)
    np.add.at(deals, (rows.astype(np.int32) * shape[1] + columns) * picks + first.picks + 1, ways)
    deals = deals.reshape(*shape, picks)[..., 1:]
    codes = _codes(first.choices)

    def cell(counts: list[int]) -> str:
        most, total = max(counts), sum(counts)
        share = f"{min(99, round(Fraction(100 * most, total)))}" if most < total else ""
        return codes[counts.index(most)] + share if total else ""

    cells = [list(map(cell, row)) for row in deals.tolist()]
    used = (at for at in reversed(range(picks - 1)) if deals[..., at].any())
    key = f"{listing(f'{codes[at]} means {first.choices[at].name}' for at in used)}."
    return cells, key + f" {_MIXED}" * any(text[-1:].isdigit() for row in cells for text in row)


def _codes(choices: Sequence[Choice]) -> list[str]:
    short = [f"{c.wager}x" if c.name != c.word else c.name[0].upper() for c in choices]
    return short if len(set(short)) == len(short) else [choice.name for choice in choices]


def _by_strength(hand: Hand, held: Array) -> tuple[list[str], Array]:
    """A name for each kind of hand, the best first, and the kind of each row."""
    strengths, which = np.unique(-grade(hand, held, [])[0], return_inverse=True)

    def name(strength: int) -> str:
        if not isinstance(hand.ranking, PatternRanking):
            return counted(abs(strength), "point")
        ranks = deciding_ranks(hand.ranking, strength)
        return hand.ranking.spell(ranks[: 2 if ranks[0] else 3])

    return _numbered([name(-each) for each in strengths.tolist()], which)


def _by_ranks(held: Array) -> tuple[list[str], Array]:
    """For cards that are too few to be one of the game's hands."""

    def kind(cards: list[int]) -> tuple[tuple[int, ...], str]:
        ranks = sorted((card // SUIT_COUNT + RANKS.start for card in cards), reverse=True)
        rank, copies = Counter(ranks).most_common(1)[0]
        if copies > 1:
            many = "pair of" if copies == 2 else rank_name(copies)
            return (-copies, -rank), f"{many} {rank_plural(rank)}"
        suited = len({card % SUIT_COUNT for card in cards}) == 1 < len(cards)
        name = "-".join(map(rank_symbol, ranks)) + " suited" * suited
        return (not suited, *(-each for each in ranks)), name

    kinds = list(map(kind, held.tolist()))
    places = {each: at for at, each in enumerate(sorted(set(kinds)))}
    return [name for _, name in places], np.array([places[each] for each in kinds])


def _numbered(names: Sequence[str], which: Array) -> tuple[list[str], Array]:
    places = {name: at for at, name in enumerate(dict.fromkeys(names))}
    return list(places), np.array([places[name] for name in names], np.int16)[which]


def _in_spans(lines: Sequence[_Row]) -> list[list[str]]:
    """Neighbours that are played alike are one row. A blank, which cannot come, fits anything."""
    spans: list[tuple[list[str], list[str]]] = []
    for name, cells in lines:
        pairs = list(zip(spans[-1][1], cells, strict=True)) if spans else []
        halved = name.endswith(_HALVES) or (spans and spans[-1][0][-1].endswith(_HALVES))
        if (
            pairs
            and not halved
            and all(one == other or not one or not other for one, other in pairs)
        ):
            spans[-1] = [*spans[-1][0], name], [one or other for one, other in pairs]
        else:
            spans.append(([name], cells))

    def title(at: int, names: list[str]) -> str:
        if len(names) == 1:
            return names[0]
        return f"{names[0]} to {names[-1]}" if at else f"{names[-1]} or better"

    return [[title(at, names), *cells] for at, (names, cells) in enumerate(spans)]


def _by_choice(lines: Sequence[_Row]) -> list[list[str]]:
    groups: dict[tuple[str, ...], list[str]] = defaultdict(list)
    sets = [line for line in lines if line[0].endswith("s")]
    for name, *cells in [*_in_spans(sets), *([name, *cells] for name, cells in lines[len(sets) :])]:
        groups[tuple(cells)].append(name)
    *listed, commonest = sorted(groups, key=lambda cells: len(groups[cells]))
    rows = [[", ".join(groups[cells]), *cells] for cells in listed]
    return [*rows, ["any other hand" if rows else "any hand", *commonest]]
