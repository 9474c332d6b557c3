"""Casino table games declared in YAML: settled, certified exactly, and drilled.

>>> import pitbook
>>> game = pitbook.load("three-card-poker")
>>> pitbook.analyse(game, "pair-plus").house_edge
Fraction(128, 5525)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pitbook.api import analyse, certify, load, settle
from pitbook.version import __version__
from rules.errors import InputError
from rules.game import Game
from rules.settlement import BetResult, Settlement

if TYPE_CHECKING:
    from certification.analyser import BetAnalysis
    from certification.certify import Certification
    from certification.claims import ClaimCheck
    from certification.figures import Figures, Outcome

__all__ = [
    "BetAnalysis",
    "BetResult",
    "Certification",
    "ClaimCheck",
    "Figures",
    "Game",
    "InputError",
    "Outcome",
    "Settlement",
    "__version__",
    "analyse",
    "certify",
    "load",
    "settle",
]

# These bring NumPy with them, which settling a round does not need.
_ON_DEMAND = {
    "BetAnalysis": "analyser",
    "Certification": "certify",
    "ClaimCheck": "claims",
    "Figures": "figures",
    "Outcome": "figures",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _ON_DEMAND:
            raise AttributeError(f"module 'pitbook' has no attribute {name!r}")
        return getattr(import_module(f"certification.{_ON_DEMAND[name]}"), name)
