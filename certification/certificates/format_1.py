"""A certification as JSON. Exact ratios are strings in lowest terms, as shares of 1.

Certificates hold `bets_json` and `claim_json`, and are verified against them. A change to either
needs a new certificate format, with the old one still checked as it was written.
"""

from typing import TYPE_CHECKING, Any

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.strategy import Strategy
from certification.certify import Certification, Scope
from certification.checks.claims import ClaimCheck
from rules.basics.errors import InputError
from rules.basics.money import as_decimal
from rules.basics.numbers import rounded_root
from rules.model.claims import LineClaim
from rules.model.game import Game
from rules.referee.typed_rounds import read_exposure, read_opening_stakes

if TYPE_CHECKING:
    from certification.checks.compliance import Compliance
    from certification.checks.cross_check import CrossCheck


def certification_json(certification: Certification) -> dict[str, Any]:
    record = {
        "game": certification.game.name,
        "fingerprint": certification.fingerprint,
        "passed": certification.passed,
        "bets": bets_json(certification),
        "claims": [claim_json(check) | _reasons_json(check) for check in certification.claims],
    }
    if certification.scope.expose:
        record["exposed"] = dict(certification.scope.expose)
    if certification.compliance:
        record["profile"] = _compliance_json(certification.compliance)
    if certification.cross_check:
        record["cross_check"] = _cross_check_json(certification.cross_check)
    return record


def scope_json(certification: Certification) -> dict[str, Any]:
    scope = certification.scope
    stakes = {bet: str(as_decimal(stake)) for bet, stake in scope.stakes.items()}
    bets = list(certification.bets)
    return {
        "bets": bets,
        "stakes": stakes,
        "expose": dict(scope.expose),
        "threshold": scope.threshold,
    }


def scope_from_json(game: Game, record: Any) -> Scope:
    try:
        stakes, expose = (
            [(k, str(v)) for k, v in record[key].items()] for key in ("stakes", "expose")
        )
        bets, threshold = (
            list(map(str, record["bets"])),
            record["threshold"] and str(record["threshold"]),
        )
    except (KeyError, TypeError, AttributeError):
        raise InputError("its scope is missing a part.") from None
    return Scope(bets, read_opening_stakes(game, stakes), read_exposure(game, expose), threshold)


def bets_json(certification: Certification) -> dict[str, Any]:
    return {name: _bet_json(certification, each) for name, each in certification.bets.items()}


def _bet_json(certification: Certification, analysis: BetAnalysis) -> dict[str, Any]:
    record = _figures_json(analysis)
    if analysis.strategy:
        record["best_play"] = analysis.best_play
        if not analysis.strategy.is_simple:
            record["choices"] = frequencies_json(analysis.strategy)
        record["simple_play"] = [
            {"play": name, "house_edge": str(figures.house_edge)}
            for name, figures in certification.simple_play.items()
        ]
    if analysis.stake_cents:
        record["stake"] = str(as_decimal(analysis.stake_cents))
    if certification.scope.expose:
        unexposed = certification.plain.analyse(analysis.bet, certification.scope.stakes)
        record["unexposed_house_edge"] = str(unexposed.house_edge)
    if analysis.without_play:
        record["turns_on_play"] = True
        if not certification.game.bets[analysis.bet].needs:
            record["alone"] = _figures_json(analysis.without_play)
    return record


def frequencies_json(strategy: Strategy) -> list[dict[str, str]]:
    return [{name: str(share) for name, share in each.items()} for each in strategy.frequencies]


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


def claim_json(check: ClaimCheck) -> dict[str, Any]:
    claim = check.claim
    line = {"line": claim.line_name} if isinstance(claim, LineClaim) else {}
    stake = {"stake": str(as_decimal(claim.stake))} if claim.stake else {}
    verdict = {"claimed": claim.text, "reproduced": check.reproduced, "found": check.found}
    return {"bet": claim.bet, **line, **stake, "measure": claim.measure.value, **verdict}


def _reasons_json(check: ClaimCheck) -> dict[str, Any]:
    nearest = [each._asdict() for each in check.nearest]
    return (
        {} if check.reproduced else {"explanations": list(check.explanations), "nearest": nearest}
    )


def _compliance_json(compliance: "Compliance") -> dict[str, Any]:
    profile = compliance.profile
    return {
        "jurisdiction": profile.jurisdiction,
        "dated": profile.dated.isoformat(),
        "source": profile.source,
        "passed": compliance.passed,
        "requirements": [finding._asdict() for finding in compliance.findings],
        "not_in_game": list(compliance.not_in_game),
    }


def _cross_check_json(check: "CrossCheck") -> dict[str, Any]:
    from certification.checks.cross_check import SIGNIFICANCE

    comparisons = [
        {
            "bet": each.bet,
            "what": each.what,
            "exact": str(each.exact),
            "simulated": str(each.simulated),
            "agrees": each not in check.failures,
        }
        for each in check.comparisons
    ]
    terms = {"rounds": check.rounds, "seed": check.seed, "significance": str(SIGNIFICANCE)}
    return {"passed": check.passed, **terms, "comparisons": comparisons}
