"""The figures that a certification has of the shared caps."""

from certification.analysis.caps.seat_edges import SeatEdges, maximum_stakes
from certification.certify import Certification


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
