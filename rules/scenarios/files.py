"""Finds scenario files, reads them, and runs them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from rules.basics.errors import Fault, Faults, FileError, InputError
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.scenarios.rounds import (
    read_round,
)
from rules.scenarios.scenario import WrittenRound
from rules.syntax.document import kind_of, read_document
from rules.syntax.nodes import MappingNode

if TYPE_CHECKING:
    from rules.scenarios.runs import RunScenario
    from rules.scenarios.scenario import Scenario


T = TypeVar("T")
AnyScenario: TypeAlias = "Scenario | RunScenario"

BUNDLED = Path(__file__).parents[2] / "scenarios"


def scenario_files(paths: Iterable[Path]) -> Iterator[Path]:
    """Each file that is named, and the scenario files in each folder that is named."""
    for path in paths:
        if path.is_dir():
            yield from _scenario_files_in(path)
        else:
            yield path


def _scenario_files_in(folder: Path) -> list[Path]:
    """Other kinds of YAML file are passed over, since variants may lie beside their scenarios."""
    files = []
    for file in sorted(folder.rglob("*")):
        if file.suffix.lower() in (".yaml", ".yml") and kind_of(file) == "scenario":
            files.append(file)
    if not files:
        raise InputError(f"There are no scenario files in {folder}.")
    return files


def run_scenarios(path: Path) -> list[AnyScenario]:
    """Reads a scenario file, and has the referee settle each seat of each of its rounds."""
    scenarios = read_scenarios(path)
    message = '"net" is missing here. Only a file for drilling can do without it.'
    unstated = [Fault(message, scenario.location) for scenario in scenarios if scenario.net is None]
    if unstated:
        raise FileError(*unstated)
    return scenarios


def read_scenarios(path: Path, game: Game | None = None) -> list[AnyScenario]:
    """Each seat's round and each run, settled by some game or by the one that the file names."""
    return list(chain.from_iterable(_read(path, game, _scenarios)))


def read_rounds(path: Path, game: Game | None = None) -> list[WrittenRound]:
    """As `read_scenarios`, for a file of single rounds, with the seats of each kept together."""
    return _read(path, game, read_round)


def _read(path: Path, game: Game | None, build: Callable[[Game, MappingNode, int], T]) -> list[T]:
    faults = Faults()
    root = read_document(path, "scenario", faults)
    rounds = []
    with faults.gathering():
        if game is None:
            game = root.scalar("game").read(lambda name: load_game(name, path.parent))
        if not root.items("rounds"):
            raise root.key("rounds").error("There are no rounds to check.")
        for number, node in enumerate(root.mappings("rounds"), start=1):
            with faults.gathering():
                rounds.append(build(game, node, number))
    faults.raise_any()
    return rounds


def _scenarios(game: Game, node: MappingNode, number: int) -> Sequence[AnyScenario]:
    is_one_roll_of_a_run = game.has_runs and "seats" not in node
    if "events" not in node.entries and not is_one_roll_of_a_run:
        return read_round(game, node, number).seats
    from rules.scenarios.runs import read_run

    return [read_run(game, node, number)]


@dataclass(frozen=True)
class ScenarioRun:
    """The scenarios of several files, each settled by the referee."""

    files: Mapping[Path, list[AnyScenario]]

    @property
    def scenarios(self) -> list[AnyScenario]:
        return list(chain.from_iterable(self.files.values()))

    @property
    def failures(self) -> list[AnyScenario]:
        return [scenario for scenario in self.scenarios if scenario.differences]

    @property
    def passed(self) -> bool:
        return not self.failures


def run_scenario_files(paths: Iterable[Path]) -> ScenarioRun:
    """Runs these files, and those in these folders. The faults of all are raised together."""
    faults = Faults()
    files = {}
    for path in scenario_files(paths):
        with faults.gathering():
            files[path] = run_scenarios(path)
    faults.raise_any()
    return ScenarioRun(files)
