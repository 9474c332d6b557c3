"""A figure that a game file claims for one of its bets."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from rules.money import Cents


class Measure(StrEnum):
    HOUSE_EDGE = "house-edge"
    ELEMENT_OF_RISK = "element-of-risk"
    RETURN = "return"
    HIT_FREQUENCY = "hit-frequency"
    STANDARD_DEVIATION = "standard-deviation"


@dataclass(frozen=True)
class Claim:
    """`figure` keeps the digits as written, since they set how closely it is checked."""

    bet: str
    measure: Measure
    figure: Decimal
    stake: Cents | None = None
    # Inherited by a side bet whose own rules stand, though best play may have moved under it.
    lapses_if_play_matters: bool = False

    @property
    def text(self) -> str:
        return f"{self.figure:f}{'' if self.measure is Measure.STANDARD_DEVIATION else '%'}"
