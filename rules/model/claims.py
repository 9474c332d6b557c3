"""What a game file claims: a figure for a bet, or a pay or a count for one line."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

from rules.basics.money import Cents
from rules.model.pays import WIN, pay_text
from rules.rankings.matchers import Listed


class Measure(StrEnum):
    HOUSE_EDGE = "house-edge"
    ELEMENT_OF_RISK = "element-of-risk"
    RETURN = "return"
    HIT_FREQUENCY = "hit-frequency"
    STANDARD_DEVIATION = "standard-deviation"


class LineMeasure(StrEnum):
    PAYS = "pays"
    COMBINATIONS = "combinations"


@dataclass(frozen=True, kw_only=True)
class Claim:
    bet: str
    stake: Cents | None = None
    # Inherited by a side bet whose own rules stand, though best play may have moved under it.
    lapses_if_play_matters: bool = False


@dataclass(frozen=True, kw_only=True)
class FigureClaim(Claim):
    """`figure` keeps the digits as written, since they set how closely it is checked."""

    measure: Measure
    figure: Decimal

    @property
    def places(self) -> int:
        return -int(self.figure.as_tuple().exponent)

    @property
    def subject(self) -> str:
        return self.measure.replace("-", " ")

    @property
    def text(self) -> str:
        return f"{self.figure:f}{'' if self.measure is Measure.STANDARD_DEVIATION else '%'}"


@dataclass(frozen=True, kw_only=True)
class LineClaim(Claim):
    measure: LineMeasure
    # None for the win of a bet that has its own `pays`.
    line: Listed | None
    figure: Fraction

    @property
    def line_name(self) -> str:
        return self.line.name if self.line else WIN

    @property
    def subject(self) -> str:
        return f"{self.line_name} {self.measure}"

    @property
    def text(self) -> str:
        return (
            pay_text(self.figure) if self.measure is LineMeasure.PAYS else f"{int(self.figure):,}"
        )


AnyClaim = FigureClaim | LineClaim
