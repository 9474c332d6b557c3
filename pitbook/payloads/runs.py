"""A run of rolls or spins, as JSON."""

from pitbook.payloads.values import Payload, cards_json, money_json
from rules.referee.runs.memory import bets_that_are_off
from rules.referee.runs.reasons import in_house_order, why
from rules.referee.runs.rolling import Rolled
from rules.referee.runs.run import Charge, Run
from rules.referee.runs.table import Table


def run_json(run: Run) -> Payload:
    return {
        "net": money_json(run.net_cents),
        "currency": run.table.game.currency.code,
        "standing": _standing_json(run.table),
        "off": bets_that_are_off(run.table),
        "table": run.table.marked,
        "rolls": list(map(_roll_json, run.rolls)),
        "commissions": list(map(_charge_json, run.charges)),
        "warnings": list(run.warnings),
    }


def one_roll_json(run: Run) -> Payload:
    """A run of one roll, with the keys that any settled round has too."""
    (rolled,) = run.rolls
    device = run.table.game.device
    assert device
    cards = cards_json({device.name: rolled.faces})
    return {**run_json(run), "bets": _bets_json(rolled), "cards": cards}


def _standing_json(table: Table) -> dict[str, str]:
    return {name: money_json(bet.stake) for name, bet in table.standing.items()}


def _roll_json(rolled: Rolled) -> Payload:
    return {
        "faces": list(map(str, rolled.faces)),
        "total": rolled.total,
        "net": money_json(rolled.net_cents),
        "bets": _bets_json(rolled),
        "standing": _standing_json(rolled.after),
        "table": rolled.after.marked,
    }


def _bets_json(rolled: Rolled) -> dict[str, Payload]:
    bets: dict[str, Payload] = {}
    for effect in in_house_order(rolled):
        name = effect.before.name
        bets[name] = {
            "result": effect.fate.value,
            "stake": money_json(effect.before.stake),
            "net": money_json(effect.net_cents),
            "why": why(rolled, name),
        }
    return bets


def _charge_json(charge: Charge) -> Payload:
    return {"after_rolls": charge.rolls_before, "bet": charge.bet, "net": money_json(-charge.cents)}
