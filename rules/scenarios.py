"""Scenarios: rounds written in YAML with their right settlement, to check the referee against."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from rules.basics.errors import Fault, Faults, FileError, InputError, Location
from rules.basics.money import Cents
from rules.basics.numbers import parse_whole
from rules.basics.typed_money import read_money
from rules.basics.words import one_of, tidy
from rules.equipment.cards import Cards
from rules.equipment.devices import VERBS
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.settle import settle
from rules.referee.settlement import BetResult, Round, Settlement
from rules.referee.typed.rounds import read_cards, read_stakes
from rules.syntax.document import kind_of, read_document
from rules.syntax.nodes import MappingNode

if TYPE_CHECKING:
    from rules.scenario_runs import RunScenario

T = TypeVar("T")
AnyScenario: TypeAlias = "Scenario | RunScenario"

BUNDLED = Path(__file__).parent.parent / "scenarios"

_KEYS_OF_A_SEAT = ("bets", "choose", "net", "pays", "hands", "envy", "low")


@dataclass(frozen=True)
class Scenario:
    """One seat's round in a scenario file: what the file says it pays, and what it does pay."""

    name: str
    location: Location
    # What the file gives as the net result, and as the result of each bet that it names.
    # A file that is only for drilling need give neither.
    net: Cents | None
    pays: Mapping[str, Cents]
    # What the referee gives.
    settlement: Settlement
    # What the file gives as the result of each hand of a turn, if it gives them.
    hands: tuple[Cents, ...] = ()
    # None in a round that does not list its seats.
    seat: int | None = None
    # The envy that the file gives, if it does, and that which the other seats' hands earn.
    envy: Cents | None = None
    settled_envy: Cents = 0
    # Where hands are set, the low hand that the file gives for each side that it names.
    low: Cards = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return self.settlement.game

    @property
    def settled_net(self) -> Cents:
        return self.settlement.net_cents + self.settled_envy

    @property
    def results(self) -> list[BetResult]:
        """The result of each bet, and of each hand of a turn."""
        return [*self.settlement.bets.values(), *(hand.result for hand in self.settlement.by_hand)]

    @property
    def differences(self) -> list[str]:
        """A line for each figure in the file that the referee does not give."""
        differences = self._differences_by_hand()
        if self.low:
            from rules.referee.setting.stated import wrong_low_hands

            differences += wrong_low_hands(self.settlement, self.low)
        settled_nets = self.settlement.nets
        for bet, stated in self.pays.items():
            settled = settled_nets.get(bet, 0)
            if stated != settled:
                differences.append(self._difference(bet, stated, settled))
        if self.envy is not None and self.envy != self.settled_envy:
            differences.append(self._difference("envy", self.envy, self.settled_envy))
        if self.net is not None and self.net != self.settled_net:
            differences.append(self._difference("net", self.net, self.settled_net))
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
                differences.append(self._difference(f"hand {number}", stated, net))
        return differences

    def _difference(self, name: str, stated: Cents, settled: Cents) -> str:
        signed = self.settlement.game.currency.signed
        return f"{name}: the file says {signed(stated)}, the rules give {signed(settled)}"


class WrittenRound(NamedTuple):
    """One round of a scenario file, with a scenario for each of its seats."""

    name: str
    seats: Sequence[Scenario]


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
    return _read(path, game, _round)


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
        return _round(game, node, number).seats
    from rules.referee.runs.run import settle_as_run
    from rules.scenario_runs import RunScenario, run_of_events, stated_standing

    game = _at_its_meter(game, node)
    if "events" in node.entries:
        run = run_of_events(game, node)
    else:
        round = _as_given(game, node, _cards(game, node))
        _stated_hands(game, node)
        with node.blamed():
            run = settle_as_run(game, round)
    scenario = RunScenario(
        name=node.read("name", str, f"round {number}"),
        location=node.location,
        net=node.read("net", partial(_parse_net, game), None),
        pays=_stated_pays(game, node.mapping("pays")),
        standing=stated_standing(game, node),
        run=run,
    )
    return [scenario]


def _round(game: Game, node: MappingNode, number: int) -> WrittenRound:
    if "events" in node.entries:
        raise node.key("events").error(
            "A run of events can be checked, but not drilled, in a game with no bets that stay up."
        )
    if "standing" in node.entries:
        raise node.key("standing").error('"standing" goes with a run of "events".')
    name = node.read("name", str, f"round {number}")
    game = _at_its_meter(game, node)
    cards = _cards(game, node)
    if "seats" in node:
        return WrittenRound(name, _seats(game, node, name, cards))
    return WrittenRound(name, [_scenario(game, node, name, cards)])


def _at_its_meter(game: Game, node: MappingNode) -> Game:
    if "meter" not in node:
        return game
    from rules.model.prizes.meters import game_at_meter

    return node.scalar("meter").read(partial(game_at_meter, game))


def _seats(game: Game, node: MappingNode, name: str, shared: Cards) -> list[Scenario]:
    """The seats of one round, which have the shared cards in common and no others."""
    for key in node.given(_KEYS_OF_A_SEAT):
        raise node.key(key).error(f'This round has "seats", so each seat gives its own "{key}".')
    if game.seats_hold_cards and PLAYER in shared:
        raise node.key("cards").error(
            f'This round has "seats", so each seat gives the {PLAYER}\'s cards.'
        )
    listed = node.mapping("seats")
    if not listed.entries:
        raise node.key("seats").error("There are no seats in this round.")
    on_the_table = list(chain(*shared.values()))
    seats: dict[int, Scenario] = {}
    for key in listed.entries:
        number = listed.key(key).read(partial(_parse_seat, game))
        if number in seats:
            raise listed.key(key).error(f"Seat {number} is given twice.")
        seat = listed.mapping(key)
        own = _own_cards(game, seat)
        on_the_table += chain(*own.values())
        with listed.key(key).blamed():
            game.shoe.check(on_the_table)
        scenario = _scenario(game, seat, f"{name}, seat {number}", {**own, **shared})
        seats[number] = replace(scenario, seat=number)
    if game.has_prizes or game.caps:
        seats |= _settled_together(game, seats)
    return list(seats.values())


def _settled_together(game: Game, seats: Mapping[int, Scenario]) -> dict[int, Scenario]:
    """The seats with what turns on the others: the meter, a cap on the table, and envy."""
    from rules.referee.table.settle import settle_table

    numbers = sorted(seats, reverse=game.procedure.from_dealers_right)
    table = settle_table([seats[number].settlement for number in numbers])
    together = {}
    for number, result in zip(numbers, table.seats, strict=True):
        together[number] = replace(
            seats[number], settlement=result.settlement, settled_envy=result.envy_cents
        )
    return together


def _parse_seat(game: Game, text: str) -> int:
    return parse_whole(tidy(text).removeprefix("seat").strip(), 1, game.procedure.seats)


def _own_cards(game: Game, seat: MappingNode) -> Cards:
    """The cards that one seat holds. They may be given with or without their place."""
    if "cards" not in seat:
        return {}
    with seat.key("cards").blamed():
        if not game.seats_hold_cards:
            raise InputError(f"A seat has no cards of its own in {game.name}.")
        if not isinstance(seat.get("cards"), MappingNode):
            return read_cards(game, [(PLAYER, seat.joined_text("cards"))])
        own = read_cards(game, _names_and_texts(seat.mapping("cards")))
        if own.keys() - {PLAYER}:
            raise InputError('Shared cards go under the round\'s own "cards", and not at a seat.')
        return own


def _as_given(game: Game, node: MappingNode, cards: Cards) -> Round:
    if "bets" not in node.entries:
        raise node.error('"bets" is missing here.')
    with node.key("bets").blamed():
        stakes = read_stakes(game, _names_and_texts(node.mapping("bets")))
    with node.blamed():
        return Round(cards, stakes, list(node.texts("choose")))


def _scenario(game: Game, node: MappingNode, name: str, cards: Cards) -> Scenario:
    round = _as_given(game, node, cards)
    with node.blamed():
        settlement = settle(game, round)
    return Scenario(
        name=name,
        location=node.location,
        net=node.read("net", partial(_parse_net, game), None),
        pays=_stated_pays(game, node.mapping("pays")),
        settlement=settlement,
        hands=_stated_hands(game, node),
        low=_stated_low_hands(game, node, cards),
        envy=node.read("envy", partial(_parse_net, game), None),
    )


def _cards(game: Game, node: MappingNode) -> Cards:
    """The cards of a round, or its spin or its roll."""
    given = node.given(["cards", *VERBS.values()])
    if not given and "seats" in node and game.seats_hold_cards:
        return {}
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


def _stated_low_hands(game: Game, node: MappingNode, cards: Cards) -> Cards:
    if "low" not in node:
        return {}
    if game.setting is None:
        raise node.key("low").error(f"No hand is set in parts in {game.name}.")
    from rules.referee.setting.typed import read_low_part

    stated = {}
    for name, text in _names_and_texts(node.mapping("low")):
        with node.key("low").blamed():
            side = one_of(name, cards, "a hand whose cards are given")
            stated[side] = read_low_part(game.setting, f"low {text}", side, cards[side])
    return stated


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
