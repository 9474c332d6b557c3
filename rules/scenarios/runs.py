"""A run of rolls or spins in a scenario file, with what the file says that it comes to."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from rules.basics.errors import Location
from rules.basics.money import Cents
from rules.basics.typed_money import read_stake
from rules.model.game import Game
from rules.referee.bet_result import BetResult
from rules.referee.runs.run import Run, settle_as_run, settle_run
from rules.referee.runs.typed import read_events
from rules.scenarios.rounds import (
    at_its_meter,
    cards_of,
    parse_net,
    round_as_given,
    stated_hands,
    stated_pays,
)
from rules.syntax.nodes import MappingNode

_KEYS_OF_ONE_ROUND = ("cards", "spin", "roll", "bets", "choose", "hands", "seats")


class RunScenario(NamedTuple):
    """A run in a scenario file: what the file says it pays and leaves, and what it does."""

    name: str
    location: Location
    net: Cents | None
    pays: Mapping[str, Cents]
    # All that the file says is still up. None where it does not say.
    standing: Mapping[str, Cents] | None
    run: Run

    @property
    def game(self) -> Game:
        return self.run.table.game

    @property
    def settled_net(self) -> Cents:
        return self.run.net_cents

    @property
    def results(self) -> list[BetResult]:
        """Each time that a roll settled a bet."""
        results = []
        for rolled in self.run.rolls:
            results += [effect.result for effect in rolled.effects.values() if effect.result]
        return results

    @property
    def differences(self) -> list[str]:
        """A line for each figure in the file that the referee does not give."""
        nets = self.run.nets
        figures = [(bet, stated, nets.get(bet, 0)) for bet, stated in self.pays.items()]
        if self.net is not None:
            figures.append(("net", self.net, self.settled_net))
        signed = self.game.currency.signed
        lines = []
        for name, stated, settled in figures:
            if stated != settled:
                lines.append(
                    f"{name}: the file says {signed(stated)}, the rules give {signed(settled)}"
                )
        return lines + self._differences_in_what_is_up()

    def _differences_in_what_is_up(self) -> list[str]:
        if self.standing is None:
            return []
        left = {name: bet.stake for name, bet in self.run.table.standing.items()}
        money = self.game.currency.amount
        lines = []
        for name in {**self.standing, **left}:
            stated, stake = self.standing.get(name, 0), left.get(name, 0)
            if stated != stake:
                lines.append(
                    f"{name}: the file leaves {money(stated)} up, the rules leave {money(stake)}"
                )
        return lines


def read_run(game: Game, node: MappingNode, number: int) -> RunScenario:
    """A run of `events`, or a single roll or spin that is written as a round is."""
    game = at_its_meter(game, node)
    if "events" in node.entries:
        run = _run_of_events(game, node)
    else:
        round = round_as_given(game, node, cards_of(game, node))
        stated_hands(game, node)  # This refuses any, since a run has no hands.
        with node.blamed():
            run = settle_as_run(game, round)
    return RunScenario(
        name=node.read("name", str, f"round {number}"),
        location=node.location,
        net=node.read("net", partial(parse_net, game), None),
        pays=stated_pays(game, node.mapping("pays")),
        standing=_stated_standing(game, node),
        run=run,
    )


def _run_of_events(game: Game, node: MappingNode) -> Run:
    """The run under a round's `events`, which is one text or a list of them."""
    if misplaced := node.given(_KEYS_OF_ONE_ROUND):
        key = misplaced[0]
        raise node.key(key).error(f'This round has "events", so it cannot have "{key}" too.')
    with node.key("events").blamed():
        return settle_run(game, read_events(game, ";".join(node.texts("events"))))


def _stated_standing(game: Game, node: MappingNode) -> dict[str, Cents] | None:
    if "standing" not in node.entries:
        return None
    listed = node.mapping("standing")
    stakes = {}
    for name in listed.entries:
        bet = listed.key(name).read(game.bet)
        stakes[bet.name] = listed.scalar(name).read(partial(read_stake, currency=game.currency))
    return stakes
