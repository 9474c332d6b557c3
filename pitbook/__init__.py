"""Casino table games declared in YAML: settled, certified exactly, and drilled.

>>> import pitbook
>>> game = pitbook.load("three-card-poker")
>>> pitbook.analyse(game, "pair-plus").house_edge
Fraction(128, 5525)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pitbook.version import __version__

if TYPE_CHECKING:
    from certification.analysis.analyser import BetAnalysis
    from certification.analysis.figures import Figures, Outcome
    from certification.certify import Certification
    from certification.checks.claims.reproducing import ClaimCheck
    from pitbook.api import analyse, at_meter, certify, load, settle, settle_events, settle_table
    from rules.basics.errors import InputError
    from rules.model.game import Game
    from rules.referee.runs.run import Run
    from rules.referee.settlement import BetResult, Settlement
    from rules.referee.table.settle import SeatResult, TableSettlement

__all__ = [
    "BetAnalysis",
    "BetResult",
    "Certification",
    "ClaimCheck",
    "Figures",
    "Game",
    "InputError",
    "Outcome",
    "Run",
    "SeatResult",
    "Settlement",
    "TableSettlement",
    "__version__",
    "analyse",
    "at_meter",
    "certify",
    "load",
    "settle",
    "settle_events",
    "settle_table",
]

# The public names in each module. A module is imported when one of its names is first used, so
# that settling a round does not wait for NumPy.
_NAMES_BY_MODULE = {
    "certification.analysis.analyser": ["BetAnalysis"],
    "certification.certify": ["Certification"],
    "certification.checks.claims.reproducing": ["ClaimCheck"],
    "certification.analysis.figures": ["Figures", "Outcome"],
    "pitbook.api": [
        "analyse",
        "at_meter",
        "certify",
        "load",
        "settle",
        "settle_events",
        "settle_table",
    ],
    "rules.basics.errors": ["InputError"],
    "rules.model.game": ["Game"],
    "rules.referee.runs.run": ["Run"],
    "rules.referee.settlement": ["BetResult", "Settlement"],
    "rules.referee.table.settle": ["SeatResult", "TableSettlement"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'pitbook' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
