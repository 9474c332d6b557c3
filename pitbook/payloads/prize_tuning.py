"""The changes that bring a bet with prizes to a target, as JSON."""

from certification.checks.warnings.together import warnings_about
from certification.tuning.prizes.search import PrizeTuning, Standing
from pitbook.payloads.values import Payload


def prize_tuning_json(tuning: PrizeTuning) -> Payload:
    changes = []
    for change in tuning.changes:
        changes.append(
            {
                "term": change.present.name,
                "before": change.present.text(tuning.game),
                "after": change.proposed.text(tuning.game),
                **_standing_json(change.standing),
                "warnings": warnings_about(change.together),
            }
        )
    return {
        "bet": tuning.bet.name,
        "paytable": tuning.table,
        "players": tuning.present.returns.players,
        **_standing_json(tuning.present),
        "changes": changes,
    }


def _standing_json(standing: Standing) -> Payload:
    return {
        "house_edge": str(standing.house_edge),
        "least_kept": str(standing.least_kept),
        "most_kept": str(standing.most_kept),
    }
