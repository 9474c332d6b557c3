"""The fields of the model that the digest leaves out, because they cannot change a settlement.

Every other field is in the digest, a new one included, without being named anywhere.
"""

from rules.equipment.devices import Device
from rules.model.bets import Bet, Line, Paytable, Rule
from rules.model.choices import Choice
from rules.model.conditions import AnyOf, Compares, Has, Not
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.moves import Move
from rules.model.steps import Deal, DealUntil, Draw, Offer, Turn
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, OfClass, Shows, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import Shape

# What things are called and how a file put them, and what is no part of a round.
_WORDING: dict[type, set[str]] = {
    # A currency with no minor unit changes a settlement only as `whole_units.py` says.
    Game: {"name", "about", "currency", "procedure", "claims", "lapsed_claims", "origin"},
    Device: {"layout"},
    Bet: {"cap_location", "pays_at"},
    Paytable: {"name", "meant", "location"},
    Line: {"location", "left_over", "written"},
    Rule: {"written"},
    Has: {"verb", "article"},
    Compares: {"relation"},
    Not: {"own_verb"},
    AnyOf: {"called"},
    Hand: {"name", "label"},
    PatternRanking: {"name", "nicknames"},
    PointsRanking: {"name", "nicknames"},
    Shape: {"name"},
    OfClass: {"name"},
    AtLeast: {"name", "weakest"},
    Shows: {"name"},
    Special: {"name"},
}

# What follows from other fields, or is taken at each place where a rule uses it.
_HELD_ELSEWHERE: dict[type, set[str]] = {
    Game: {"hands", "showdown", "options", "lettering"},
    Device: {"groups", "order"},
    Paytable: {"otherwise", "by_best_line"},
    Hand: {"size", "draws"},
    PatternRanking: {"specials"},
    PointsRanking: {"specials"},
    FacesRanking: {"device"},
    Deal: {"start"},
    DealUntil: {"most_cards"},
    Choice: {"turn"},
    Offer: {"turn"},
    Turn: {"most_cards"},
    Draw: {"most_cards"},
}

# One more name for a thing changes no round. `other_names.py` finds one that changes its meaning.
_OTHER_NAMES: dict[type, set[str]] = {
    Bet: {"label", "also_called"},
    Move: {"also_called"},
    Offer: {"also_called", "gives_even_money"},
    Deal: {"logged_as"},
}

# What changes from day to day under the same rules. The classes are named and not imported, since
# most games have no use for them.
_STATE_OF_THE_TABLE = {"Meter": {"reading"}}


def harmless_fields(kind: type) -> set[str]:
    """The fields of one of the model's classes that the digest leaves out."""
    harmless = set(_STATE_OF_THE_TABLE.get(kind.__name__, ()))
    for listed in (_WORDING, _HELD_ELSEWHERE, _OTHER_NAMES):
        for base in kind.__mro__:
            harmless |= listed.get(base, set())
    return harmless
