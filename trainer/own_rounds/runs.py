"""An instructor's runs of rolls or spins: reading them, asking about them, and storing them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rules.basics.errors import Fault, FileError
from rules.equipment.cards import cards_text
from rules.model.game import Game
from rules.referee.runs.rolling import Rolled, roll
from rules.referee.runs.table import Standing, Table
from rules.scenarios.files import read_scenarios
from rules.scenarios.runs import RunScenario
from rules.wording.lasting.marks import roll_or_spin
from trainer.dealing.dealer import Dealer
from trainer.own_rounds.reading import OwnRound, wrong_results
from trainer.questions.base import Question
from trainer.questions.runs.rolls import OneBetQuestion
from trainer.questions.runs.topics import ask_every_bet


def read_runs(path: Path, game: Game) -> list[OwnRound]:
    """Each run, with those of its rolls that have a bet on the table."""
    scenarios = read_scenarios(path, game)
    faults = wrong_results(scenarios)
    runs = []
    for scenario in scenarios:
        if not isinstance(scenario, RunScenario):
            message = f'{game.name} is drilled without "seats". Give the bets as one run.'
            faults.append(Fault(message, scenario.location))
        elif rolls := [rolled for rolled in scenario.run.rolls if rolled.effects]:
            runs.append(OwnRound(scenario.name, {}, rolls))
        else:
            message = (
                f"This run has no {roll_or_spin(game)} with a bet up, so nothing can be asked."
            )
            faults.append(Fault(message, scenario.location))
    if faults:
        raise FileError(*faults)
    return runs


def questions_on_a_run(kind: str, own: OwnRound, dealer: Dealer) -> Iterator[Question]:
    for rolled in own.rolls:
        whole = ask_every_bet(own.topic, rolled, dealer)
        if kind == whole.skill:
            yield whole
        else:
            yield from (OneBetQuestion(own.topic, rolled, name) for name in whole.asked_about)


def write_roll(rolled: Rolled) -> dict[str, Any]:
    standing = rolled.before.standing.values()
    return {
        "marks": list(rolled.before.marks),
        "standing": [bet._asdict() | {"collected": sorted(bet.collected)} for bet in standing],
        "faces": cards_text(rolled.faces),
    }


def read_roll(game: Game, fields: dict[str, Any]) -> Rolled:
    assert game.device
    standing = {}
    for bet in fields["standing"]:
        standing[bet["name"]] = Standing(**bet)._replace(collected=frozenset(bet["collected"]))
    return roll(Table(game, tuple(fields["marks"]), standing), game.device.read(fields["faces"]))
