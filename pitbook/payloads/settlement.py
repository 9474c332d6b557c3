"""A settled round, and the scenarios that are checked against the referee, as JSON."""

from pitbook.payloads.values import Payload, cards_json, money_json
from rules.referee.settlement import Settlement
from rules.scenarios import Scenario, ScenarioRun


def settlement_json(settlement: Settlement) -> Payload:
    bets = {}
    for name, result in settlement.bets.items():
        bets[name] = {
            "result": result.result,
            "stake": str(result.stake),
            "net": str(result.net),
            "why": settlement.why(name),
        }
    return {
        "net": str(settlement.net),
        "bets": bets,
        "cards": cards_json(settlement.round.cards),
        "warnings": settlement.warnings,
    }


def scenario_run_json(run: ScenarioRun) -> Payload:
    return {
        "passed": run.passed,
        "total": len(run.scenarios),
        "failed": len(run.failures),
        "scenarios": list(map(_scenario_json, run.scenarios)),
    }


def _scenario_json(scenario: Scenario) -> Payload:
    return {
        "name": scenario.name,
        "file": scenario.location.file,
        "line": scenario.location.line,
        "passed": not scenario.differences,
        "expected": money_json(scenario.net),
        "net": money_json(scenario.settlement.net_cents),
        "differences": scenario.differences,
    }
