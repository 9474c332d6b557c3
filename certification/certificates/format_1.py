"""What a certificate of format 1 holds about a game's figures. FROZEN: never change these.

`verify` builds all of this again and compares it with the certificate, to the letter. So every
text here is a key, or a spelling of the rules language, and none may come from `rules.wording`.
A change needs a new format, with this one still checked as it was written.

Two things that are worked out elsewhere are part of the format too: `Strategy.is_simple`, which
says how best play is told, and what `analysis/combinations.py` counts as one combination.

Exact ratios are strings in lowest terms, as shares of 1. A figure that is not known is null.
"""

from fractions import Fraction
from typing import Any, TypeAlias

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.long_counts import is_long
from certification.analysis.strategy import Strategy
from certification.analysis.turns.keys import (
    assumption_keys,
    final_hands,
    heading_key,
    over_all_cards,
)
from certification.analysis.turns.strategy import TurnStrategy
from certification.certify import Certification, Scope
from certification.checks.claims.reproducing import ClaimCheck
from rules.basics.errors import InputError
from rules.basics.money import as_decimal
from rules.basics.numbers import rounded_root
from rules.model.claims import HOUSE_WAY_PLAY, FigureClaim, LetterPairs, LineClaim, Per
from rules.model.game import Game
from rules.referee.typed.meters import read_meter
from rules.referee.typed.pairs import read_exposure, read_opening_stakes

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
    record = _figures_json(certification.game, analysis)
    if certification.game.has_runs:
        record |= _bases_json(certification, analysis)
    if analysis.strategy:
        record["best_play"] = analysis.best_play
        if not analysis.strategy.is_simple:
            record["choices"] = frequencies_json(analysis.strategy)
        record["simple_play"] = [
            {"play": key, "house_edge": str(figures.house_edge)}
            for key, figures in certification.simple_play.items()
        ]
    if isinstance(analysis.strategy, TurnStrategy):
        record["best_play_assumes"] = assumption_keys(certification.game)
        record["dealer_totals"] = _dealer_totals_json(analysis.strategy)
    if certification.game.offer_of(certification.game.figured_bets[analysis.bet]):
        record["per_bet_made"] = True
    if analysis.stake_cents:
        record["stake"] = str(as_decimal(analysis.stake_cents))
    if certification.scope.expose:
        unexposed = certification.plain.analyse(analysis.bet, certification.scope.stakes)
        record["unexposed_house_edge"] = str(unexposed.house_edge)
    if analysis.without_play:
        record["turns_on_play"] = True
        can_be_bet_alone = not certification.game.figured_bets[analysis.bet].needs
        if can_be_bet_alone:
            record["alone"] = _figures_json(certification.game, analysis.without_play)
    return record


def _bases_json(certification: Certification, analysis: BetAnalysis) -> Record:
    """What each bet gains in a game where some last. Its other figures are per bet made."""
    record: Record = {
        "edge_per_resolved": _ratio_json(analysis.edge_per(Per.RESOLVED)),
        "edge_per_roll": _ratio_json(analysis.edge_per(Per.ROLL)),
        "variance_per_resolved": _ratio_json(analysis.variance_per(Per.RESOLVED)),
        "variance_per_roll": _ratio_json(analysis.variance_per(Per.ROLL)),
        "mean_rolls": str(analysis.mean_rolls),
    }
    for both in certification.analyser.with_most_behind(analysis):
        record.setdefault("with_most_behind", {})[both.behind] = {
            "edge_of_all_staked": str(both.edge),
            "mean_staked": str(both.mean_staked),
            "variance": str(both.variance),
        }
    return record


def frequencies_json(strategy: Strategy) -> list[dict[str, str]]:
    """For each decision, the share of all deals in which each choice is made."""
    decisions = []
    for shares in strategy.frequencies:
        decisions.append({choice: str(share) for choice, share in shares.items()})
    return decisions


def _dealer_totals_json(strategy: TurnStrategy) -> Record:
    names = final_hands(strategy.game, strategy.dealer_totals)

    def by_name(chances: dict[int, Fraction]) -> dict[str, str]:
        return {name: str(chances.get(strength, 0)) for strength, name in names.items()}

    by_shown = {}
    for totals in strategy.dealer_totals:
        by_shown[heading_key(strategy.game, totals.shown)] = by_name(totals.chances)
    return {"shown": by_shown, "overall": by_name(over_all_cards(strategy.dealer_totals))}


def _figures_json(game: Game, figures: Figures) -> Record:
    deviation = None
    if figures.variance is not None:
        deviation = f"{rounded_root(figures.variance, _DEVIATION_PLACES):f}"
    record = {
        "house_edge": str(figures.house_edge),
        "element_of_risk": str(figures.element_of_risk),
        "return": str(figures.return_to_player),
        "hit_frequency": _ratio_json(figures.hit_frequency),
        "mean_wager": str(figures.mean_wager),
        "variance": _ratio_json(figures.variance),
        "standard_deviation": deviation,
        "combinations": count_json(game, figures.combinations),
        "outcomes": _outcomes_json(game, figures),
    }
    if figures.split_hands:
        hands = sum(outcome.combinations for outcome in figures.outcomes)
        record["hands_per_round"] = str(Fraction(hands, figures.combinations))
    if figures.prizes:
        from certification.certificates.prizes import prizes_json

        record |= prizes_json(game, figures.prizes)
    return record


def _outcomes_json(game: Game, figures: Figures) -> list[Record]:
    records = []
    for outcome in figures.outcomes:
        combinations = count_json(game, outcome.combinations)
        record = {"name": outcome.name, "combinations": combinations, "net": str(outcome.net)}
        if figures.split_hands:
            record["hands_per_round"] = str(figures.probability(outcome))
        records.append(record)
    return records


def count_json(game: Game, count: int) -> int | str:
    return str(count) if is_long(game, count) else count


def _ratio_json(ratio: Fraction | None) -> str | None:
    return None if ratio is None else str(ratio)


def claim_json(check: ClaimCheck) -> Record:
    claim = check.claim
    record: Record = {"bet": claim.name}
    if isinstance(claim, LineClaim):
        record["line"] = claim.line_name
    elif isinstance(claim, FigureClaim) and claim.per is not Per.MADE:
        record["per"] = claim.per.value
    if claim.stake:
        record["stake"] = str(as_decimal(claim.stake))
    if claim.meter is not None:
        record["meter"] = str(as_decimal(claim.meter))
    if isinstance(claim, FigureClaim) and claim.by_house_way:
        record["play"] = HOUSE_WAY_PLAY
    if claim.players > 1:
        record["players"] = claim.players
    record |= letters_json(claim.letters)
    record["measure"] = claim.measure.value
    record["claimed"] = claim.text
    record["reproduced"] = check.reproduced
    record["found"] = check.found
    return record


def letters_json(letters: LetterPairs) -> Record:
    """A game with no lettered paytables has no such key."""
    if not letters:
        return {}
    return {"paytables": dict(letters)}


def scope_json(certification: Certification) -> Record:
    scope = certification.scope
    record: Record = {
        "bets": list(certification.bets),
        "stakes": {bet: str(as_decimal(stake)) for bet, stake in scope.stakes.items()},
        "expose": dict(scope.expose),
        "threshold": scope.threshold,
    }
    # Only the bet of a turn has a variance that must be asked for.
    if certification.game.turn:
        record["variance"] = scope.variance
    if scope.meter is not None:
        record["meter"] = str(as_decimal(scope.meter))
    if scope.players > 1:
        record["players"] = scope.players
    return record


def scope_from_json(game: Game, record: Any) -> Scope:
    """Reads a scope back. A certificate may have been tampered with, so nothing is trusted."""
    try:
        stakes = _as_text_pairs(record["stakes"])
        expose = _as_text_pairs(record["expose"])
        bets = [str(bet) for bet in record["bets"]]
        threshold = record["threshold"]
        variance = record.get("variance") is True
        meter = record.get("meter")
        players = record.get("players", 1)
    except (KeyError, TypeError, AttributeError):
        raise InputError("its scope is missing a part.") from None
    return Scope(
        bets=bets,
        stakes=read_opening_stakes(game, stakes),
        expose=read_exposure(game, expose),
        threshold=str(threshold) if threshold else None,
        variance=variance,
        meter=read_meter(game, None if meter is None else str(meter)),
        players=players,
    )


def _as_text_pairs(record: Record) -> list[tuple[str, str]]:
    return [(name, str(value)) for name, value in record.items()]
