"""Scenarios: rounds written in YAML with their right settlement, to check the referee against."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rules.basics.errors import Faults, InputError, Location
from rules.basics.money import Cents, parse_money, signed_dollars
from rules.basics.words import tidy
from rules.equipment.devices import VERBS
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.referee.settle import settle
from rules.referee.settlement import Round, Settlement
from rules.referee.typed_rounds import read_cards, read_stakes
from rules.syntax.document import kind_of, read_document
from rules.syntax.nodes import MappingNode

BUNDLED = Path(__file__).parent.parent / "scenarios"


@dataclass(frozen=True)
class Scenario:
    """What a file says that a round pays, beside what the referee says."""

    name: str
    location: Location
    net: Cents
    pays: Mapping[str, Cents]
    settlement: Settlement

    @property
    def differences(self) -> list[str]:
        settled = self.settlement.nets
        pairs = [(name, net, settled.get(name, 0)) for name, net in self.pays.items()]
        return [
            f"{name}: the file says {signed_dollars(said)}, the rules give {signed_dollars(got)}"
            for name, said, got in [*pairs, ("net", self.net, self.settlement.net_cents)]
            if said != got
        ]


def scenario_files(paths: Iterable[Path]) -> Iterator[Path]:
    """Each file named, and the scenario files in each folder, where variants may lie too."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        files = sorted(file for file in path.rglob("*") if file.suffix.lower() in (".yaml", ".yml"))
        found = [file for file in files if kind_of(file) == "scenario"]
        if not found:
            raise InputError(f"There are no scenario files in {path}.")
        yield from found


def run_scenarios(path: Path) -> list[Scenario]:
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
    given = [key for key in ("cards", *VERBS.values()) if key in node]
    if not given:
        needed = VERBS[game.device.name] if game.device else "cards"
        raise node.error(f'"{needed}" is missing from this round.')
    with node.key(given[-1]).blamed():
        results = [(key, _text(node, key)) for key in given if key != "cards"]
        cards = read_cards(game, [*_pairs(node.mapping("cards")), *results])
    with node.key("bets").blamed():
        stakes = read_stakes(game, _pairs(node.mapping("bets")))
    with node.blamed():
        choices = [choice.text for choice in node.scalars("choose")]
        settlement = settle(game, Round(cards, stakes, choices))
    pays = node.mapping("pays")
    return Scenario(
        name=node.read("name", str, f"round {number}"),
        location=node.location,
        net=node.scalar("net").read(_net),
        pays={
            pays.key(bet).read(game.bet).name: pays.scalar(bet).read(_net) for bet in pays.entries
        },
        settlement=settlement,
    )


def _pairs(node: MappingNode) -> Iterator[tuple[str, str]]:
    return ((node.key(name).text, _text(node, name)) for name in node.entries)


def _text(node: MappingNode, key: str) -> str:
    return " ".join(item.text for item in node.scalars(key))


def _net(text: str) -> Cents:
    return 0 if tidy(text) == "push" else parse_money(text)
