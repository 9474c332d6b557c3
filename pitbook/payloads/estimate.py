"""Edges that were estimated by simulation, as JSON."""

from certification.playing.estimate import Estimate
from pitbook.payloads.values import Payload
from rules.basics.numbers import rounded

_PLACES = 6


def estimate_json(estimate: Estimate) -> Payload:
    """The figures are decimals, so that nobody takes them for exact."""
    bets: dict[str, Payload | None] = {}
    for bet, figures in estimate.bets.items():
        if figures is None:
            bets[bet] = None
            continue
        bets[bet] = {
            "house_edge": f"{rounded(figures.house_edge, _PLACES):f}",
            "margin": f"{rounded(figures.margin, _PLACES):f}",
            "hit_frequency": f"{rounded(figures.hit_frequency, _PLACES):f}",
        }
    payload = {
        "game": estimate.game.name,
        "estimate": True,
        "rounds": estimate.rounds,
        "seed": estimate.seed,
        "play": estimate.play,
        "bets": bets,
    }
    if estimate.game.turn:
        payload["best_play"] = estimate.is_best_play
    return payload
