"""Scenarios: rounds written in YAML with their right settlement, to check the referee against."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from rules.basics.currency import Currency
from rules.basics.errors import Faults, InputError, Location
from rules.basics.money import Cents
from rules.basics.typed_money import read_money
from rules.basics.words import tidy
from rules.equipment.cards import Cards
from rules.equipment.devices import VERBS
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.referee.settle import settle
from rules.referee.settlement import Round, Settlement
from rules.referee.typed.rounds import read_cards, read_stakes
from rules.syntax.document import kind_of, read_document
from rules.syntax.nodes import MappingNode

BUNDLED = Path(__file__).parent.parent / "scenarios"


@dataclass(frozen=True)
class Scenario:
    """One round of a scenario file: what the file says it pays, and what the referee says."""

    name: str
    location: Location
    # What the file gives as the net result, and as the result of each bet that it names.
    net: Cents
    pays: Mapping[str, Cents]
    # What the referee gives.
    settlement: Settlement
    # What the file gives as the result of each hand of a turn, if it gives them.
    hands: tuple[Cents, ...] = ()

    @property
    def differences(self) -> list[str]:
        """A line for each figure in the file that the referee does not give."""
        differences = self._differences_by_hand()
        settled_nets = self.settlement.nets
        for bet, stated in self.pays.items():
            settled = settled_nets.get(bet, 0)
            if stated != settled:
                differences.append(_difference(bet, stated, settled, self.settlement.game.currency))
        if self.net != self.settlement.net_cents:
            differences.append(
                _difference(
                    "net", self.net, self.settlement.net_cents, self.settlement.game.currency
                )
            )
        return differences

    def _differences_by_hand(self) -> list[str]:
        if not self.hands:
            return []
        settled = [hand.result.net_cents for hand in self.settlement.by_hand]
        if len(settled) != len(self.hands):
            return [f"hands: the file gives {len(self.hands)}, the round has {len(settled)}"]
        differences = []
        for number, (stated, net) in enumerate(zip(self.hands, settled, strict=True), start=1):
            if stated != net:
                differences.append(
                    _difference(f"hand {number}", stated, net, self.settlement.game.currency)
                )
        return differences


def _difference(name: str, stated: Cents, settled: Cents, currency: Currency) -> str:
    return (
        f"{name}: the file says {currency.signed(stated)}, "
        f"the rules give {currency.signed(settled)}"
    )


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


def run_scenarios(path: Path) -> list[Scenario]:
    """Reads a scenario file, and has the referee settle each of its rounds."""
    faults = Faults()
    root = read_document(path, "scenario", faults)
    scenarios = []
    with faults.gathering():
        game = root.scalar("game").read(lambda name: load_game(name, path.parent))
        if not root.items("rounds"):
            raise root.key("rounds").error("There are no rounds to check.")
        for number, node in enumerate(root.mappings("rounds"), start=1):
            with faults.gathering():
                scenarios.append(_scenario(game, node, number))
    faults.raise_any()
    return scenarios


def _scenario(game: Game, node: MappingNode, number: int) -> Scenario:
    cards = _cards(game, node)
    with node.key("bets").blamed():
        stakes = read_stakes(game, _names_and_texts(node.mapping("bets")))
    with node.blamed():
        choices = list(node.texts("choose"))
        settlement = settle(game, Round(cards, stakes, choices))
    pays = node.mapping("pays")
    return Scenario(
        name=node.read("name", str, f"round {number}"),
        location=node.location,
        net=node.scalar("net").read(partial(_parse_net, game)),
        pays=_stated_pays(game, pays),
        settlement=settlement,
        hands=_stated_hands(game, node),
    )


def _cards(game: Game, node: MappingNode) -> Cards:
    """The cards of a round, or its spin or its roll."""
    given = node.given(["cards", *VERBS.values()])
    if not given:
        needed = VERBS[game.device.name] if game.device else "cards"
        raise node.error(f'"{needed}" is missing from this round.')
    with node.key(given[-1]).blamed():
        results = [(verb, node.joined_text(verb)) for verb in node.given(VERBS.values())]
        return read_cards(game, [*_names_and_texts(node.mapping("cards")), *results])


def _stated_pays(game: Game, pays: MappingNode) -> dict[str, Cents]:
    stated = {}
    for name in pays.entries:
        bet = pays.key(name).read(game.bet)
        stated[bet.name] = pays.scalar(name).read(partial(_parse_net, game))
    return stated


def _stated_hands(game: Game, node: MappingNode) -> tuple[Cents, ...]:
    if "hands" in node and not game.turn:
        raise node.key("hands").error(
            f'{game.name} is not settled hand by hand. Give each bet\'s result under "pays".'
        )
    return tuple(item.read(partial(_parse_net, game)) for item in node.scalars("hands"))


def _names_and_texts(node: MappingNode) -> Iterator[tuple[str, str]]:
    for name, entry in node.entries.items():
        yield entry.key.text, node.joined_text(name)


def _parse_net(game: Game, text: str) -> Cents:
    if tidy(text) == "push":
        return 0
    return read_money(text, game.currency)


@dataclass(frozen=True)
class ScenarioRun:
    """The scenarios of several files, each settled by the referee."""

    files: Mapping[Path, list[Scenario]]

    @property
    def scenarios(self) -> list[Scenario]:
        return list(chain.from_iterable(self.files.values()))

    @property
    def failures(self) -> list[Scenario]:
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
