"""The key of an outcome of a bet that is shared among others."""

from collections.abc import Iterable

from rules.keys.key import Key
from rules.model.pays import pay_text
from rules.model.sharing import Paid, not_lost


def shares_key(shares: Iterable[Paid]) -> Key:
    """It names no spot, so it is the same wherever the shared bet is put."""
    pieces = [f"{parts} on {kind}: {pay_text(pay)}" for kind, pay, parts in not_lost(shares)]
    return Key.of("; ".join(pieces) or "any other result")
