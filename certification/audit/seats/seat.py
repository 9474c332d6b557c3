"""A seat's round, on its way through the checks of an audit."""

from dataclasses import dataclass, field

from certification.audit.findings import Place
from certification.audit.seats.entries import LogEntry
from rules.equipment.cards import Cards
from rules.referee.settlement import Round, Settlement


@dataclass(slots=True)
class Seat:
    """One seat in one round of a log, with what the checks have found out so far."""

    entry: LogEntry
    place: Place
    round_number: int
    # Whether its row is the same as an earlier one.
    is_repeat: bool
    # Set when its cards are checked: its round with all the cards that are known, and those of
    # them that other seats gave.
    round: Round = field(init=False)
    from_other_seats: Cards = field(init=False)
    # Set when it is settled.
    right: Settlement = field(init=False)
    # Set when its play is checked.
    departs_from_best_play: bool = False
