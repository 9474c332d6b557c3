"""A settled round, and the scenarios that are checked against the referee, as JSON."""

from pitbook.payloads.values import Payload, cards_json, money_json
from rules.model.pays import MoneyPay, pay_text
from rules.model.steps import PLAYER
from rules.referee.settlement import BetResult, HandResult, Settlement
from rules.scenarios.files import AnyScenario, ScenarioRun


def settlement_json(settlement: Settlement) -> Payload:
    bets: dict[str, Payload] = {}
    for name, result in settlement.bets.items():
        bets[name] = {
            "result": result.result,
            "stake": str(result.stake),
            "net": str(result.net),
            "why": settlement.why(name),
        }
        if isinstance(result.pay, MoneyPay):
            bets[name]["prize"] = money_json(result.stake_cents + result.net_cents)
        if result.bet.meter:
            bets[name]["meter"] = money_json(result.bet.meter.reading)
        if result.shares:
            bets[name]["shares"] = _shares_json(result)
        if settlement.game.is_settled_by_hand(result.bet):
            bets[name]["hands"] = [_hand_json(settlement, hand) for hand in settlement.by_hand]
    payload: Payload = {
        "net": str(settlement.net),
        "currency": settlement.game.currency.code,
        "bets": bets,
        "cards": cards_json(settlement.round.cards),
        "warnings": settlement.warnings,
    }
    if settlement.game.setting:
        payload["set"] = _set_hands_json(settlement)
    if settlement.game.envy_bets:
        payload["envy_to_others"] = _envy_earned_json(settlement)
    return payload


def _set_hands_json(settlement: Settlement) -> Payload:
    from rules.referee.setting.table import splits_of
    from rules.wording.setting.reasons import part_in_words, why_set

    setting = settlement.game.setting
    assert setting
    sides = {}
    for side, split in splits_of(settlement).items():
        sides[side] = {
            "high": list(map(str, split.high_cards)),
            "low": list(map(str, split.low_cards)),
            "high_hand": part_in_words(setting.high, split.high),
            "low_hand": part_in_words(setting.low, split.low),
            "foul": split.is_foul,
            "line": split.line.name if split.line else None,
            "why": why_set(setting, split) or None,
        }
    return sides


def _envy_earned_json(settlement: Settlement) -> Payload:
    from rules.model.prizes.terms import envy_amount
    from rules.referee.table.envy import envy_earned_by

    return {bet.name: money_json(envy_amount(line)) for bet, line in envy_earned_by(settlement)}


def _shares_json(result: BetResult) -> list[Payload]:
    """Each share has no net of its own, since the whole bet is rounded once."""
    shares: list[Payload] = []
    for bet, parts, pay in result.shares:
        ending = result._replace(bet=bet, pay=pay).result
        shares.append({"bet": bet.name, "parts": parts, "result": ending, "pays": pay_text(pay)})
    return shares


def _hand_json(settlement: Settlement, hand: HandResult) -> Payload:
    return {
        "cards": list(map(str, hand.box.cards)),
        "total": hand.hands[PLAYER].points,
        "moves": [move.as_typed for move in hand.box.moves],
        "result": hand.result.result,
        "stake": str(hand.result.stake),
        "free_stake": money_json(hand.box.stake.free),
        "net": str(hand.result.net),
        "why": settlement.why_hand(hand),
    }


def scenario_run_json(run: ScenarioRun) -> Payload:
    return {
        "passed": run.passed,
        "total": len(run.scenarios),
        "failed": len(run.failures),
        "scenarios": list(map(_scenario_json, run.scenarios)),
    }


def _scenario_json(scenario: AnyScenario) -> Payload:
    assert scenario.net is not None
    return {
        "name": scenario.name,
        "file": scenario.location.file,
        "line": scenario.location.line,
        "passed": not scenario.differences,
        "expected": money_json(scenario.net),
        "net": money_json(scenario.settled_net),
        "differences": scenario.differences,
    }
