"""Counts any round by finishing every position in every way. It is the slowest way to count."""

from collections import defaultdict
from functools import partial

import numpy as np

from certification.counting.card_rows import Array, CardRows, count_type, deal_on, stock_of
from certification.counting.positions import deal_count
from certification.counting.tally import Tally
from certification.methods.deal_rows import rows_in_all, rows_of_each
from certification.methods.staged.remainder import Remainder
from certification.resources import Resources

_MOST_ENDINGS = 4_000_000
_ROWS_IN_BATCH = 50_000
# So many rows of cards take some seconds, and are shared out among the cores.
_MANY_ROWS = 10_000_000


def can_count(remainder: Remainder, effort: int) -> bool:
    """Whether the positions and their endings are few enough."""
    endings = _rows_for_a_position(remainder)
    return endings <= _MOST_ENDINGS and endings * len(remainder.known) <= effort


def count(remainder: Remainder, resources: Resources) -> Tally:
    known = remainder.known
    stock = stock_of(remainder.game.shoe)
    hidden_rows = rows_of_each(stock, remainder.hidden)
    endings = _rows_for_a_position(remainder)
    step = max(1, _ROWS_IN_BATCH // endings)
    batches = [slice(start, start + step) for start in range(0, len(known), step)]

    finish = partial(_finish, remainder, stock, hidden_rows)
    if endings * len(known) > _MANY_ROWS:
        jobs = [partial(finish, batch) for batch in batches]
        results = resources.share_out("Counting deals", jobs)
    else:
        results = map(finish, batches)

    number_type = _type_for_endings(remainder)
    counts: dict[int, Array] = defaultdict(lambda: np.zeros(len(known), dtype=number_type))
    for batch, counts_by_code in zip(batches, results, strict=True):
        for code, ways in counts_by_code.items():
            counts[code][batch] = ways
    return Tally.of(known, remainder.questions, counts)


def _rows_for_a_position(remainder: Remainder) -> int:
    return rows_in_all(stock_of(remainder.game.shoe), remainder.hidden)


def _type_for_endings(remainder: Remainder) -> type:
    return count_type(deal_count(remainder.game, remainder.hidden))


def _finish(
    remainder: Remainder, stock: Array, hidden_rows: list[Array], batch: slice
) -> dict[int, Array]:
    """For each code of facts, the ways in which each position of a batch ends with it.

    `hidden_rows` has, for each hidden deal, every way in which it can fall, by [row, card].
    """
    cards = remainder.known.rows.cards[batch]
    number_type = _type_for_endings(remainder)
    once_each = CardRows(cards, np.ones(len(cards), number_type))
    finished, position_of_row = deal_on(stock, once_each, hidden_rows)
    deals = [*remainder.known.deals, *remainder.hidden]
    codes = remainder.questions.encode(deals, finished.cards)
    counts: dict[int, Array] = {}
    for code in np.unique(codes).tolist():
        has_code = codes == code
        counts[code] = np.zeros(len(cards), number_type)
        np.add.at(counts[code], position_of_row[has_code], finished.ways[has_code])
    return counts
