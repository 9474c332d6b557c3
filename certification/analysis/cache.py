"""Keeps the results of slow counts, each in a file named for all that it rests on.

A file is its checksum and then its contents. One that is damaged is treated as missing.
"""

import hashlib
import json
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from certification.analysis.starting_chart import Chart
from certification.analysis.strategy import Solution
from certification.counting.questions import Questions
from certification.methods.staged.stages import Node
from rules.basics.errors import InputError
from rules.basics.saving import write_whole
from rules.comparing.fingerprint import fingerprint
from rules.model.choices import Play
from rules.model.game import Game

_DIGEST = hashlib.sha256().digest_size


@dataclass(frozen=True)
class CacheEntry:
    """`questions` are all that the stored facts can be answers to."""

    path: Path
    game: Game
    questions: Questions

    @classmethod
    def of(cls, folder: Path, game: Game, questions: Questions, *terms: object) -> "CacheEntry":
        # The fingerprint leaves out the names and the order of things, which codes and charts use.
        hands = {name: list(hand.ranking.named) for name, hand in game.hands.items()}
        named = [hands, questions.tests, questions.compared]
        key = repr([fingerprint(game), *named, *terms]).encode()
        return cls(folder / hashlib.sha256(key).hexdigest()[:40], game, questions)

    def read(self) -> Solution | None:
        try:
            data = self.path.read_bytes()
        except OSError:
            return None
        if data[:_DIGEST] != self._digest(data[_DIGEST:]):
            return None
        kept = json.loads(zlib.decompress(data[_DIGEST:]))
        totals = {
            (self._play(play), self.questions.decode(code)): n for play, code, n in kept["totals"]
        }
        picks = {
            Node(stage, self._play(play)): np.frombuffer(zlib.decompress(b64decode(each)), np.int8)
            for stage, play, each in kept["picks"]
        }
        chart = kept["chart"] and Chart(*kept["chart"])
        return Solution(Counter(totals), picks, dict(kept["first"]), kept["divisor"], chart)

    def write(self, solution: Solution) -> None:
        """A cache that cannot be written is only a cache fewer."""
        kept = {
            "totals": [
                [_names(play), self.questions.code_of(facts), count]
                for (play, facts), count in solution.totals.items()
            ],
            "picks": [
                [stage, _names(play), b64encode(zlib.compress(picks.tobytes(), 1)).decode()]
                for (stage, play), picks in solution.picks.items()
            ],
            "first": list(solution.first.items()),
            "divisor": solution.first_divisor,
            "chart": solution.chart,
        }
        data = zlib.compress(json.dumps(kept).encode(), 1)
        with suppress(OSError, InputError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, self._digest(data) + data)

    def _digest(self, data: bytes) -> bytes:
        return hashlib.sha256(self.path.name.encode() + data).digest()

    def _play(self, names: Iterable[tuple[int, str]]) -> Play:
        return tuple(self.game.decisions[turn].choices[name] for turn, name in names)


def _names(play: Play) -> list[tuple[int, str]]:
    return [(choice.turn, choice.name) for choice in play]
