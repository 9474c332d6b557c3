"""Keeps the results of slow counts, each in a file named for all that it rests on.

A file is its checksum and then its contents. One that is damaged is treated as missing.
"""

import hashlib
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from certification.analysis.charts.starting_chart import Chart
from certification.analysis.pricing import bets_opened_by
from certification.counting.facts import Totals
from certification.counting.questions import Questions
from certification.methods.method import Method, play_from_json, play_json
from certification.resources import Resources
from rules.basics.errors import InputError
from rules.basics.saving import write_whole
from rules.comparing.digest import rules_digest
from rules.model.bets import Bet
from rules.model.conditions import Condition
from rules.model.game import Game

# Part of every file's name. Raise it when what a file holds changes, a method's details included,
# and older files are then never opened.
_FORMAT = 2
_NAME_LENGTH = 40
_CHECKSUM_LENGTH = hashlib.sha256().digest_size

# The folders that the user has been warned of.
_unwritable_folders: set[Path] = set()


class CachedCount(NamedTuple):
    """What one file holds."""

    totals: Totals
    # For a count under best play: the method's own record of its solution, and the chart.
    details: Any = None
    chart: Chart | None = None


@dataclass(frozen=True)
class CacheEntry:
    """The file for one count, which may not be there yet."""

    path: Path
    game: Game
    # All that the stored facts can be answers to.
    questions: Questions
    # Tells the user something that is no error.
    tell: Callable[[str], None]

    def read(self) -> CachedCount | None:
        """None where the file is missing or damaged."""
        try:
            data = self.path.read_bytes()
        except OSError:
            return None
        checksum = data[:_CHECKSUM_LENGTH]
        contents = data[_CHECKSUM_LENGTH:]
        if checksum != self._checksum(contents):
            return None
        stored = json.loads(zlib.decompress(contents))
        totals = Totals()
        for play, code, deals in stored["totals"]:
            totals[play_from_json(self.game, play), self.questions.decode(code)] = deals
        chart = Chart(*stored["chart"]) if stored["chart"] else None
        return CachedCount(totals, stored["details"], chart)

    def write(self, count: CachedCount) -> None:
        """A file that cannot be written is no error: the count is made again next time."""
        totals = []
        for (play, facts), deals in count.totals.items():
            totals.append([play_json(play), self.questions.code_of(facts), deals])
        stored = {"totals": totals, "details": count.details, "chart": count.chart}
        contents = zlib.compress(json.dumps(stored).encode(), level=1)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, self._checksum(contents) + contents)
        except (OSError, InputError):
            self._warn_once()

    def _warn_once(self) -> None:
        folder = self.path.parent
        if folder not in _unwritable_folders:
            _unwritable_folders.add(folder)
            self.tell(f"Warning: results cannot be kept in {folder}, which is full or read-only.")

    def _checksum(self, contents: bytes) -> bytes:
        """Covers the file's name too, so that a file under another's name is refused."""
        return hashlib.sha256(self.path.name.encode() + contents).digest()


def cache_entry(
    resources: Resources, method: Method, game: Game, opening: Bet, *terms: object
) -> CacheEntry | None:
    """The entry for a count of an opening bet, or None where it is not to be cached.

    `terms` are whatever else the result rests on, such as a stake or the reading of a meter.
    """
    if not method.slow:
        return None
    return entry_in_cache(resources, game, opening, *terms)


def entry_in_cache(
    resources: Resources, game: Game, opening: Bet, *terms: object
) -> CacheEntry | None:
    """As `cache_entry`, for a count that is slow whatever its method."""
    if not resources.results:
        return None
    of_decisions: list[Condition] = []
    for decision in game.decisions:
        of_decisions += decision.conditions
    questions = Questions.asked_by(game, bets_opened_by(game, opening), *of_decisions)
    # The digest leaves out the names and the order of things, which codes and charts use.
    hand_names = {name: list(hand.ranking.named) for name, hand in game.hands.items()}
    names = [hand_names, questions.tests, questions.compared, game.showdown]
    key = repr([_FORMAT, rules_digest(game), *names, opening.name, *terms])
    name = hashlib.sha256(key.encode()).hexdigest()[:_NAME_LENGTH]
    return CacheEntry(resources.results / name, game, questions, resources.tell)
