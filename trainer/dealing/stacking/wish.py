"""What a case asks of a round that has a turn, beyond the cards that it aims at."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from trainer.dealing.stacking.chart import Verdict
    from trainer.dealing.stacking.dealer_positions import DealerPosition
    from trainer.dealing.stacking.positions import Position


class Wish(NamedTuple):
    """What the stacker steers a round towards. Whatever it leaves out is left to chance."""

    # A test of how one of the player's hands ends, and of what it is then paid.
    ends: Callable[["Position", "Verdict"], bool] | None = None
    # A test that one of the player's hands passes at some point, or beside `ends` at its end.
    passes: Callable[["Position"], bool] | None = None
    # A test that the dealer's hand passes at some point.
    dealer_passes: Callable[["DealerPosition"], bool] | None = None
    # The name of an offered bet that the player takes.
    takes: str | None = None
    # Whether the player adds less than the most, wherever that is allowed.
    for_less: bool | None = None
    # Whether the dealer draws even where no bet of this seat turns on it, as for another seat.
    dealer_finishes: bool = False


ANYTHING = Wish()
