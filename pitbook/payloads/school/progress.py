"""A trainee's progress as JSON."""

from collections.abc import Sequence

from pitbook.payloads.values import Payload, money_json
from trainer.progress.cost import BetCost
from trainer.progress.report import GameReport, ProgressReport
from trainer.progress.skills import Period
from trainer.schedule import moment


def progress_json(report: ProgressReport) -> Payload:
    return {
        "trainee": report.name,
        "answers": report.answers,
        "correct": sum(game.progress.total.correct for game in report.games),
        "stake": money_json(report.stake),
        "games": [_game_json(game) for game in report.games],
    }


def _game_json(report: GameReport) -> Payload:
    progress = report.progress
    return {
        "game": progress.game.name,
        **_period_json(progress.total),
        "level": progress.level,
        "skills": {skill: _skill_json(periods) for skill, periods in progress.skills.items()},
        "mistakes": dict(progress.mistakes.most_common()),
        "due": [{"skill": skill, "topic": title} for skill, title in progress.due],
        "currency": report.game.currency.code if report.game else None,
        "cost_per_1000_hands": {bet: _cost_json(cost) for bet, cost in report.costs.items()},
    }


def _skill_json(periods: Sequence[Period]) -> Payload:
    over_time = []
    for period in periods:
        over_time.append({"from": moment(period.start).isoformat(), **_period_json(period)})
    return {**_period_json(Period.over(periods)), "over_time": over_time}


def _period_json(period: Period) -> Payload:
    return {
        "answers": period.answers,
        "correct": period.correct,
        "accuracy": str(period.accuracy),
        "seconds": period.seconds_text,
    }


def _cost_json(cost: BetCost) -> Payload:
    """The amounts are null where there are too few answers to tell."""
    payload: Payload = {
        "answers": cost.answers,
        "covered": str(cost.covered),
        "enough": cost.enough,
        "overpaid": None,
        "underpaid": None,
    }
    if cost.enough:
        payload["overpaid"] = money_json(round(cost.overpaid))
        payload["underpaid"] = money_json(round(cost.underpaid))
    return payload
