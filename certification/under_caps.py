"""The figures that a certification has of the shared caps, and of a full table's worst round."""

from certification.analysis.caps.seat_edges import SeatEdges, maximum_stakes
from certification.analysis.caps.worst_round import WorstRound, worst_round
from certification.certify import Certification
from rules.model.game import Game
from rules.model.versions import choices_to_check, version_of


def edges_under_caps(certification: Certification) -> list[SeatEdges]:
    """A seat's edges at the stakes that were asked for, and with every bet at its maximum."""
    game = certification.game
    if game.caps is None:
        return []
    asked = certification.scope.stakes
    stakings = [
        {name: asked[name] for name in game.opening_bets if name in asked},
        maximum_stakes(game, certification.bets),
    ]
    if stakings[0] == stakings[1]:
        stakings.pop()
    return [certification.analyser.seat_edges(stakes) for stakes in stakings if stakes]


def worst_of_any_letter(game: Game) -> WorstRound | None:
    if game.lettering is None:
        return worst_round(game)
    rounds = [worst_round(version_of(game, letters)) for letters in choices_to_check(game)]
    return max(filter(None, rounds), key=lambda worst: worst.seat_before_caps or 0, default=None)
