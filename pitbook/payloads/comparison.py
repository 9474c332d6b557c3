"""Two games compared, as JSON."""

from collections.abc import Sequence

from certification.comparison import GameComparison, HouseResult
from pitbook.payloads.differences import differences_json
from pitbook.payloads.together import together_json
from pitbook.payloads.values import Payload, money_json, ratio_json
from rules.comparing.difference import Difference
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.model.claims import Per
from rules.model.for_pays import without_for_pays
from rules.model.game import Game


def comparison_json(comparison: GameComparison) -> Payload:
    traffic = comparison.traffic
    bets = {}
    action = {}
    for name, bet in comparison.bets.items():
        bets[name] = {
            "before": _result_json(comparison.old, bet.before, with_bases=comparison.has_runs),
            "after": _result_json(comparison.new, bet.after, with_bases=comparison.has_runs),
        }
        action[name] = None if bet.is_only_bounded else ratio_json(bet.action_to_keep_win)
    payload: Payload = {
        "before": _identity_json(comparison.old),
        "after": _identity_json(comparison.new),
        "same": not comparison.changes,
        "procedure_differs": comparison.procedure_differs,
        "changes": differences_json(_plain_changes(comparison)),
        "traffic": {
            "pace": traffic.rounds_an_hour,
            "seats": traffic.seats,
            "stake": money_json(traffic.stake),
        },
        "bets": bets,
        "action_to_keep_win": action,
        "warnings": comparison.warnings,
    }
    for when, edges in (
        ("before", comparison.old_under_caps),
        ("after", comparison.new_under_caps),
    ):
        if edges:
            from certification.certificates.caps import edges_json

            payload[when]["under_caps"] = edges_json(edges)
    return payload


def _plain_changes(comparison: GameComparison) -> Sequence[Difference]:
    """The changes with every pay "to 1", however it was written."""
    old, new = without_for_pays(comparison.old), without_for_pays(comparison.new)
    if old is comparison.old and new is comparison.new:
        return comparison.changes
    return differences(old, new)


def _identity_json(game: Game) -> Payload:
    return {
        "game": game.name,
        "fingerprint": fingerprint(game),
        "rules_digest": rules_digest(game),
        "currency": game.currency.code,
    }


def _result_json(game: Game, result: HouseResult | None, *, with_bases: bool) -> Payload | None:
    if result is None:
        return None
    figures = result.figures
    top_award = None
    if award := result.top_award:
        top_award = {"name": award.name, "net": str(award.net), "chance": str(award.chance)}
    payload: Payload = {
        "house_edge": str(figures.house_edge),
        "hit_frequency": ratio_json(figures.hit_frequency),
        "variance": ratio_json(figures.variance),
        "best_play": figures.best_play,
        "top_award": top_award,
        "house_edge_at_stake": str(result.edge_at_stake),
        "win_per_hour": money_json(result.hourly_cents),
    }
    if with_bases:
        payload["edge_per_resolved"] = ratio_json(figures.edge_per(Per.RESOLVED))
        payload["edge_per_roll"] = ratio_json(figures.edge_per(Per.ROLL))
    if result.prizes:
        from certification.certificates.prizes import prizes_json

        payload |= prizes_json(game, result.prizes)
    if result.backed:
        payload["edge_with_most_behind"] = {both.behind: str(both.edge) for both in result.backed}
    if result.together:
        payload["with_opening_bet"] = together_json(result.together)
    if offered := result.offered:
        payload["offered"] = {"chance": str(offered.chance), "stake": money_json(offered.stake)}
    return payload
