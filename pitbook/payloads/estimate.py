"""Edges that were estimated by simulation, as JSON."""

from certification.playing.estimate import Estimate
from pitbook.payloads.values import Payload
from rules.basics.numbers import rounded

_PLACES = 6


def estimate_json(estimate: Estimate) -> Payload:
    """The figures are decimals, so that nobody takes them for exact."""
    bets = {}
    for bet, figures in estimate.bets.items():
        bets[bet] = {
            "house_edge": f"{rounded(figures.house_edge, _PLACES):f}",
            "margin": f"{rounded(figures.margin, _PLACES):f}",
            "hit_frequency": f"{rounded(figures.hit_frequency, _PLACES):f}",
        }
    return {
        "game": estimate.game.name,
        "estimate": True,
        "rounds": estimate.rounds,
        "seed": estimate.seed,
        "play": estimate.play,
        "bets": bets,
    }
