"""What a game file claims: a figure for a bet or a whole seat, or a pay or count for one line."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import TypeAlias

from rules.basics.money import Cents
from rules.model.pays import WIN, pay_text, pay_words
from rules.rankings.matchers import Listed

# The names of some lettered paytables, in order, each with one of its letters.
LetterPairs: TypeAlias = tuple[tuple[str, str], ...]

# What a claim's `play` says, for a figure that is not at best play.
HOUSE_WAY_PLAY = "house way"
# What a claim's `bet` says, for a figure of all a seat's bets together.
ALL_BETS = "all"


class Measure(StrEnum):
    """A figure that can be claimed for a whole bet."""

    HOUSE_EDGE = "house-edge"
    ELEMENT_OF_RISK = "element-of-risk"
    RETURN = "return"
    HIT_FREQUENCY = "hit-frequency"
    STANDARD_DEVIATION = "standard-deviation"
    # The rest are only of a bet that is paid from a meter.
    FIXED_RETURN = "fixed-return"
    # For each 10,000 of meter.
    METER_RETURN = "meter-return"
    BREAK_EVEN_METER = "break-even-meter"
    LONG_RUN_RETURN = "long-run-return"


METER_MEASURES = (
    Measure.FIXED_RETURN,
    Measure.METER_RETURN,
    Measure.BREAK_EVEN_METER,
    Measure.LONG_RUN_RETURN,
)
_SUBJECTS = {
    Measure.METER_RETURN: "return for each 10,000 of meter",
    Measure.BREAK_EVEN_METER: "break-even meter",
    Measure.LONG_RUN_RETURN: "long-run return",
}


class Per(StrEnum):
    """What a figure of a bet that lasts is spread over."""

    MADE = "bet made"
    # A push, or a bet that is handed back, is left out.
    RESOLVED = "bet resolved"
    # A roll or a spin on which the bet is off is left out.
    ROLL = "roll"


class LineMeasure(StrEnum):
    """A figure that can be claimed for one line of a bet."""

    PAYS = "pays"
    COMBINATIONS = "combinations"


class SeatMeasure(StrEnum):
    """A ceiling on a seat's house edge under the shared caps, with every bet at its maximum."""

    ALONE = "seat-edge-at-most"
    AT_A_FULL_TABLE = "table-edge-at-most"


@dataclass(frozen=True, kw_only=True)
class Claim(ABC):
    """Something that a game file says of a bet, for certification to check."""

    bet: str
    # The stake at which it holds, where caps and rounding are to count.
    stake: Cents | None = None
    # Inherited by a side bet whose own rules stand, though best play may have moved under it.
    lapses_if_play_matters: bool = False
    # The lettered paytables that it is about.
    letters: LetterPairs = ()
    # The one spot that it is about, where each has figures of its own. With none, it is about all.
    spot: str = ""
    # The meter at which it holds. With none, it is the seed.
    meter: Cents | None = None
    # How many players make the bet, where it pays envy.
    players: int = 1

    @property
    def name(self) -> str:
        """The name of its bet, with any spot: "place 6"."""
        if self.spot:
            return f"{self.bet} {self.spot}"
        return self.bet

    @property
    @abstractmethod
    def text(self) -> str:
        """The figure as certificates and JSON hold it. FROZEN."""

    @property
    def words(self) -> str:
        """The figure as a person reads it."""
        return self.text


@dataclass(frozen=True, kw_only=True)
class FigureClaim(Claim):
    """A claim about a whole bet, such as its house edge."""

    measure: Measure
    # It keeps its digits as written, since they set how closely it is checked.
    figure: Decimal
    per: Per = Per.MADE
    # Whether it is about a player who has the hand set the house way, and not about best play.
    by_house_way: bool = False

    @property
    def places(self) -> int:
        """The number of decimal places that the figure is written to."""
        return -int(self.figure.as_tuple().exponent)

    @property
    def subject(self) -> str:
        measure = _SUBJECTS.get(self.measure) or self.measure.replace("-", " ")
        if self.by_house_way:
            return f"{measure} by the house way"
        if self.per is Per.MADE:
            return measure
        return f"{measure} per {self.per}"

    @property
    def text(self) -> str:
        if self.measure in (Measure.STANDARD_DEVIATION, Measure.BREAK_EVEN_METER):
            return f"{self.figure:f}"
        return f"{self.figure:f}%"


@dataclass(frozen=True, kw_only=True)
class LineClaim(Claim):
    """A claim about one line of a bet: what it pays, or how many combinations make it."""

    measure: LineMeasure
    # None for the win of a bet that has its own `pays`.
    line: Listed | None
    figure: Fraction

    @property
    def line_name(self) -> str:
        if self.line is None:
            return WIN
        return self.line.name

    @property
    def subject(self) -> str:
        return f"{self.line_name} {self.measure}"

    @property
    def text(self) -> str:
        if self.measure is LineMeasure.PAYS:
            return pay_text(self.figure)
        return f"{int(self.figure):,}"

    @property
    def words(self) -> str:
        if self.measure is LineMeasure.PAYS:
            return pay_words(self.figure)
        return self.text


@dataclass(frozen=True, kw_only=True)
class SeatClaim(Claim):
    """A claim about all of a seat's bets together. Its `bet` names none of the game's.

    It is a ceiling, since such an edge is often known only between bounds.
    """

    bet: str = ALL_BETS
    measure: SeatMeasure
    figure: Decimal

    @property
    def places(self) -> int:
        """The number of decimal places that the figure is written to."""
        return -int(self.figure.as_tuple().exponent)

    @property
    def subject(self) -> str:
        if self.measure is SeatMeasure.ALONE:
            return "most edge alone"
        return "most edge at a full table"

    @property
    def text(self) -> str:
        return f"{self.figure:f}%"


AnyClaim = FigureClaim | LineClaim | SeatClaim
