"""Reads an instructor's rounds from a scenario file, and has the game in hand settle them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rules.basics.errors import Fault, Faults, FileError, InputError
from rules.basics.words import quoted
from rules.keys.key import Key
from rules.keys.topics import OWN_ROUND
from rules.loading.lineage import locate, source_of
from rules.model.game import Game
from rules.referee.settle import settle
from rules.referee.settlement import Settlement
from rules.scenarios.files import AnyScenario, read_rounds
from rules.syntax.document import read_document, read_nodes
from rules.syntax.nodes import ScalarNode
from trainer.titles.topic_name import TopicName

if TYPE_CHECKING:
    from rules.referee.runs.rolling import Rolled

MOST_ROUNDS = 500


class OwnRound(NamedTuple):
    """A round that an instructor wrote, as the referee settles it."""

    name: str
    # By number. A round that does not list its seats has only seat 1.
    seats: Mapping[int, Settlement]
    # In a game whose bets last there are no seats, but the rolls of a run.
    rolls: Sequence["Rolled"] = ()

    @property
    def topic(self) -> TopicName:
        return TopicName(Key.of(OWN_ROUND), self.name)


def count_rounds(path: Path) -> int:
    """The number of rounds in a scenario file, which needs no game to tell."""
    listed = read_nodes(path, Faults()).get("rounds")
    if listed is None or isinstance(listed, ScalarNode):
        raise InputError(f'{path} is not a scenario file, since it has no list of "rounds".')
    faults = Faults()
    count = len(read_document(path, "scenario", faults).items("rounds"))
    faults.raise_any()
    if not 1 <= count <= MOST_ROUNDS:
        raise InputError(f"{path} has {count} rounds, and needs from 1 to {MOST_ROUNDS}.")
    return count


def load_own_rounds(path: Path, game: Game) -> list[OwnRound]:
    """A file's rounds under a game's rules, whichever game the file names.

    Raises FileError for a round that the game could not deal, or does not pay as the file says.
    """
    count_rounds(path)
    try:
        if game.has_runs:
            from trainer.own_rounds.runs import read_runs

            return read_runs(path, game)
        written = read_rounds(path, game)
        if wrong := wrong_results([seat for _, seats in written for seat in seats]):
            raise FileError(*wrong)
    except FileError as error:
        raise FileError(*_note_on_another_game(path, game), *error.faults) from None
    rounds = []
    for name, scenarios in written:
        seats = {scenario.seat or 1: scenario.settlement for scenario in scenarios}
        if game.has_prizes or game.caps:
            # A seat may be asked by itself. A full table's question puts them together again.
            seats = {number: settle(dealt.game, dealt.round) for number, dealt in seats.items()}
        rounds.append(OwnRound(name, seats))
    return rounds


def wrong_results(scenarios: Sequence[AnyScenario]) -> list[Fault]:
    """A fault for each seat whose stated results are not the referee's."""
    faults = []
    for scenario in scenarios:
        if scenario.differences:
            message = (
                f"A stated result is wrong for {scenario.game.name} "
                f"({'; '.join(scenario.differences)}). Correct it, or leave it out."
            )
            faults.append(Fault(message, scenario.location))
    return faults


def _note_on_another_game(path: Path, game: Game) -> list[Fault]:
    """Says that a file names some other game, since that is the likeliest cause of its faults."""
    named = read_nodes(path, Faults()).get("game")
    if not isinstance(named, ScalarNode) or _names(named.text, path.parent, game):
        return []
    message = f"These rounds were written for {quoted(named.text)}, and do not fit {game.name}."
    return [Fault(message, named.location)]


def _names(name: str, folder: Path, game: Game) -> bool:
    try:
        return source_of(locate(name, folder)) == game.origin.source
    except InputError:
        return False
