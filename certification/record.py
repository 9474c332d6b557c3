"""A certification as JSON. Exact ratios are strings in lowest terms, as shares of 1."""

from typing import Any

from certification.analyser import BetAnalysis
from certification.certify import Certification
from certification.claims import ClaimCheck
from certification.figures import Figures
from rules.game import Game
from rules.money import as_decimal
from rules.numbers import rounded_root


def certification_json(certification: Certification) -> dict[str, Any]:
    game = certification.game
    return {
        "game": game.name,
        "fingerprint": certification.fingerprint,
        "passed": certification.passed,
        "bets": {name: bet_json(game, each) for name, each in certification.bets.items()},
        "claims": list(map(_claim_json, certification.claims)),
    }


def bet_json(game: Game, analysis: BetAnalysis) -> dict[str, Any]:
    record = _figures_json(analysis)
    if analysis.best_play:
        record["best_play"] = analysis.best_play
    if analysis.stake_cents:
        record["stake"] = str(as_decimal(analysis.stake_cents))
    if analysis.without_play:
        record["turns_on_play"] = True
        if not game.bets[analysis.bet].needs:
            record["alone"] = _figures_json(analysis.without_play)
    return record


def _figures_json(figures: Figures) -> dict[str, Any]:
    return {
        "house_edge": str(figures.house_edge),
        "element_of_risk": str(figures.element_of_risk),
        "return": str(figures.return_to_player),
        "hit_frequency": str(figures.hit_frequency),
        "mean_wager": str(figures.mean_wager),
        "variance": str(figures.variance),
        "standard_deviation": f"{rounded_root(figures.variance, 6):f}",
        "combinations": figures.combinations,
        "outcomes": [
            {"name": outcome.name, "combinations": outcome.combinations, "net": str(outcome.net)}
            for outcome in figures.outcomes
        ],
    }


def _claim_json(check: ClaimCheck) -> dict[str, Any]:
    claim = check.claim
    record = {
        "bet": claim.bet,
        "measure": claim.measure.value,
        "claimed": claim.text,
        "reproduced": check.reproduced,
        "found": check.found,
    }
    stake = {"stake": str(as_decimal(claim.stake))} if claim.stake else {}
    nearest = {"nearest": [each._asdict() for each in check.nearest]} if check.nearest else {}
    return record | stake | nearest
