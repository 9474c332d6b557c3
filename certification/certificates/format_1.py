"""What a certificate of format 1 holds about a game's figures. FROZEN: never change these.

`verify` builds all of this again and compares it with the certificate, to the letter. So every
text here is a key, or a spelling of the rules language, and none may come from `rules.wording`.
A change needs a new format, with this one still checked as it was written.

Two things that are worked out elsewhere are part of the format too: `Strategy.is_simple`, which
says how best play is told, and what `analysis/combinations.py` counts as one combination.

Exact ratios are strings in lowest terms, as shares of 1.
"""

from typing import Any, TypeAlias

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Figures, Outcome
from certification.analysis.strategy import Strategy
from certification.certify import Certification, Scope
from certification.checks.claims import ClaimCheck
from rules.basics.errors import InputError
from rules.basics.money import as_decimal
from rules.basics.numbers import rounded_root
from rules.model.claims import LineClaim
from rules.model.game import Game
from rules.referee.typed_rounds import read_exposure, read_opening_stakes

Record: TypeAlias = dict[str, Any]

_DEVIATION_PLACES = 6


def findings_json(certification: Certification) -> Record:
    """The part of a certificate that can be worked out again from its rules."""
    return {
        "game": certification.game.name,
        "fingerprint": certification.fingerprint,
        "claims_reproduced": certification.claims_reproduced,
        "bets": bets_json(certification),
        "claims": [claim_json(check) for check in certification.claims],
    }


def bets_json(certification: Certification) -> Record:
    bets = certification.bets
    return {name: _bet_json(certification, analysis) for name, analysis in bets.items()}


def _bet_json(certification: Certification, analysis: BetAnalysis) -> Record:
    record = _figures_json(analysis)
    if analysis.strategy:
        record["best_play"] = analysis.best_play
        if not analysis.strategy.is_simple:
            record["choices"] = frequencies_json(analysis.strategy)
        record["simple_play"] = [
            {"play": key, "house_edge": str(figures.house_edge)}
            for key, figures in certification.simple_play.items()
        ]
    if analysis.stake_cents:
        record["stake"] = str(as_decimal(analysis.stake_cents))
    if certification.scope.expose:
        unexposed = certification.plain.analyse(analysis.bet, certification.scope.stakes)
        record["unexposed_house_edge"] = str(unexposed.house_edge)
    if analysis.without_play:
        record["turns_on_play"] = True
        can_be_bet_alone = not certification.game.bets[analysis.bet].needs
        if can_be_bet_alone:
            record["alone"] = _figures_json(analysis.without_play)
    return record


def frequencies_json(strategy: Strategy) -> list[dict[str, str]]:
    """For each decision, the share of all deals in which each choice is made."""
    decisions = []
    for shares in strategy.frequencies:
        decisions.append({choice: str(share) for choice, share in shares.items()})
    return decisions


def _figures_json(figures: Figures) -> Record:
    return {
        "house_edge": str(figures.house_edge),
        "element_of_risk": str(figures.element_of_risk),
        "return": str(figures.return_to_player),
        "hit_frequency": str(figures.hit_frequency),
        "mean_wager": str(figures.mean_wager),
        "variance": str(figures.variance),
        "standard_deviation": f"{rounded_root(figures.variance, _DEVIATION_PLACES):f}",
        "combinations": figures.combinations,
        "outcomes": [_outcome_json(outcome) for outcome in figures.outcomes],
    }


def _outcome_json(outcome: Outcome) -> Record:
    return {"name": outcome.name, "combinations": outcome.combinations, "net": str(outcome.net)}


def claim_json(check: ClaimCheck) -> Record:
    claim = check.claim
    record: Record = {"bet": claim.bet}
    if isinstance(claim, LineClaim):
        record["line"] = claim.line_name
    if claim.stake:
        record["stake"] = str(as_decimal(claim.stake))
    record["measure"] = claim.measure.value
    record["claimed"] = claim.text
    record["reproduced"] = check.reproduced
    record["found"] = check.found
    return record


def scope_json(certification: Certification) -> Record:
    scope = certification.scope
    return {
        "bets": list(certification.bets),
        "stakes": {bet: str(as_decimal(stake)) for bet, stake in scope.stakes.items()},
        "expose": dict(scope.expose),
        "threshold": scope.threshold,
    }


def scope_from_json(game: Game, record: Any) -> Scope:
    """Reads a scope back. A certificate may have been tampered with, so nothing is trusted."""
    try:
        stakes = _as_text_pairs(record["stakes"])
        expose = _as_text_pairs(record["expose"])
        bets = [str(bet) for bet in record["bets"]]
        threshold = record["threshold"]
    except (KeyError, TypeError, AttributeError):
        raise InputError("its scope is missing a part.") from None
    return Scope(
        bets=bets,
        stakes=read_opening_stakes(game, stakes),
        expose=read_exposure(game, expose),
        threshold=str(threshold) if threshold else None,
    )


def _as_text_pairs(record: Record) -> list[tuple[str, str]]:
    return [(name, str(value)) for name, value in record.items()]
