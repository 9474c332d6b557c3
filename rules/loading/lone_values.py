"""The values of a game file that can be checked with no look at the rest of it.

Building a game stops at a fault that later sections depend on, and reads each part only as far as
its first fault. A file that has failed is read again here, so that one run reports these too.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from rules.basics.errors import Faults
from rules.basics.money import parse_positive
from rules.basics.numbers import parse_percentage
from rules.basics.typed_money import mark_in
from rules.equipment.cards import parse_cards, parse_rank
from rules.loading.currency import AMOUNTS, parse_currency, split_amount
from rules.loading.equipment.deck import parse_decks
from rules.loading.options import IF_OPTION
from rules.loading.payouts import parse_amount_or_none, parse_commission_rounding, parse_direction
from rules.loading.pays import check_pay
from rules.loading.procedure import parse_seats, parse_start
from rules.loading.rankings import parse_ace, parse_card_count
from rules.loading.round.deals import parse_face
from rules.loading.round.raise_sizes import parse_sizes
from rules.rankings.score_names import parse_score, parse_totals
from rules.syntax.nodes import MappingNode, Node, ScalarNode, SequenceNode, is_blank, parse_yes_no

# The keys that lead down to a value, with the reader that the loader gives it to. A star is any
# key, and a list on the way stands for each of its items.
_READERS: dict[str, Callable[[str], object]] = {
    "currency": parse_currency,
    "deck.decks": parse_decks,
    "deck.cards": parse_cards,
    "limits.*": parse_amount_or_none,
    "payouts.smallest-chip": parse_positive,
    "payouts.round": parse_direction,
    "payouts.cap": parse_amount_or_none,
    "payouts.cap-per-hand": parse_amount_or_none,
    "payouts.cap-per-table": parse_amount_or_none,
    "rankings.*.best-of": parse_card_count,
    "rankings.*.ace": parse_ace,
    "rankings.*.hands.sets": parse_card_count,
    "rankings.*.hands.run": parse_card_count,
    "rankings.*.hands.suited": parse_yes_no,
    "rankings.*.melds.sets": parse_card_count,
    "rankings.*.melds.run": parse_card_count,
    "rankings.*.melds.suited": parse_yes_no,
    "rankings.*.specials.*.ranks": parse_rank,
    "rankings.*.specials.*.score": parse_score,
    "rankings.*.specials.*.suited": parse_yes_no,
    "rankings.*.specials.*.alike": parse_yes_no,
    "rankings.*.specials.*.split": parse_yes_no,
    "round.deal": parse_card_count,
    "round.face": parse_face,
    "round.shared": parse_yes_no,
    "round.repeats": parse_yes_no,
    "round.even-money": parse_yes_no,
    "round.decide.*.times": parse_sizes,
    "moves.*.gives-up": parse_yes_no,
    "moves.*.totals": parse_totals,
    "bets.*.pays": check_pay,
    "bets.*.settle.pays": check_pay,
    "bets.*.unless.pays": check_pay,
    "bets.*.cap": parse_amount_or_none,
    "bets.*.limits.*": parse_amount_or_none,
    "bets.*.commission-rounding": parse_commission_rounding,
    "paytables.*.*": check_pay,
    "procedure.seats": parse_seats,
    "procedure.start": parse_start,
    "procedure.losers-first": parse_yes_no,
    "procedure.chips.value": parse_positive,
    "claims.house-edge": parse_percentage,
    "claims.element-of-risk": parse_percentage,
    "claims.return": parse_percentage,
    "claims.hit-frequency": parse_percentage,
    "claims.stake": parse_positive,
    "claims.pays": check_pay,
}
# Under a star, these hold no value of its kind.
_OTHER_KEYS = ("meant", "paid-by")
_OPTION = re.compile(r"\$[^0-9.\s]")


def check_lone_values(file: MappingNode, faults: Faults) -> None:
    """Adds a fault for each such value that cannot be read. The file may be of any shape."""
    for route, parse in _READERS.items():
        for value in _values_at(file, route.split(".")):
            is_left_to_the_loader = value.says("removed") or _OPTION.search(value.text)
            if route in AMOUNTS and mark_in(split_amount(value.text)[1]) not in ("", "$", "€", "£"):
                continue  # What its sign means depends on a currency that may be inherited.
            if not is_blank(value) and not is_left_to_the_loader:
                with faults.gathering():
                    value.read(parse)


def _values_at(node: Node, route: Sequence[str]) -> Iterator[ScalarNode]:
    if isinstance(node, SequenceNode):
        for item in node.items:
            yield from _values_at(item, route)
    elif isinstance(node, ScalarNode):
        if not route:
            yield node
    elif route and IF_OPTION not in node:
        for name, entry in node.entries.items():
            if name == route[0] or (route[0] == "*" and name not in _OTHER_KEYS):
                yield from _values_at(entry.value, route[1:])
