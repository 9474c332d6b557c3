"""The result of a search for paytables, as JSON."""

from collections.abc import Sequence

from certification.checks.warnings.together import warnings_about
from certification.tuning.search import Suggestion, Tuning
from pitbook.payloads.together import pairs_json
from pitbook.payloads.values import Payload, ratio_json
from rules.model.pays import pay_text


def tunings_json(tunings: Sequence[Tuning]) -> Payload:
    """Several tunings are those of one table's spots."""
    if len(tunings) == 1:
        return tuning_json(tunings[0])
    spots = {tuning.present.bet: tuning_json(tuning) for tuning in tunings}
    return {"paytable": tunings[0].table, "spots": spots}


def tuning_json(tuning: Tuning) -> Payload:
    return {
        "bet": tuning.present.bet,
        "paytable": tuning.table,
        "house_edge": str(tuning.present.house_edge),
        "worth": {line: str(worth) for line, worth in tuning.worth.items()},
        "worth_at_present_play": tuning.at_present_play,
        "searched": tuning.searched,
        "tables": [_suggestion_json(tuning, suggestion) for suggestion in tuning.suggestions],
        "with_opening_bet": pairs_json(tuning.together),
        "warnings": warnings_about(tuning.together),
    }


def _suggestion_json(tuning: Tuning, suggestion: Suggestion) -> Payload:
    return {
        "pays": {line: pay_text(pay) for line, pay in suggestion.pays.items()},
        "changed": list(tuning.changes(suggestion)),
        "house_edge": str(suggestion.figures.house_edge),
        "hit_frequency": ratio_json(suggestion.figures.hit_frequency),
        "best_play": suggestion.best_play,
        "play_moves": suggestion.play_moves,
        "on_target": suggestion.on_target,
        "with_opening_bet": pairs_json(suggestion.together),
        "warnings": warnings_about(suggestion.together),
    }
