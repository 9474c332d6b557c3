"""Keeps the times at which each round was played, to find the rounds that a new row is near."""

from array import array
from collections.abc import Hashable, Iterator

from certification.audit.rounds.fingerprints import Fingerprints
from certification.audit.times.date_order import SAME_ROUND_WITHIN, is_near_midnight
from certification.audit.times.moments import Moment
from certification.audit.times.spellings import DAY

_NONE = -1


class Timetable:
    """Spans of time, each of which holds the rows of one round on one day.

    The spans of one name and day form a chain. They start over ten minutes apart, so it is short.
    """

    def __init__(self) -> None:
        self._first_spans = Fingerprints()
        # These four are by span. Its times are _NONE until one of its rows has a time of day.
        self._earliest = array("i")
        self._latest = array("i")
        self._rounds = array("i")
        self._next_spans = array("i")

    def add(self, name: Hashable, moment: Moment, new_round: int) -> list[int]:
        """Adds a row, and gives the rounds that it is near. If there is none it starts `new_round`.

        A row with no time of day is near the last round to have its name on its day.
        """
        day, clock = moment
        new_span = len(self._rounds)
        first = self._first_spans.setdefault((name, day), new_span)
        chain = [] if first == new_span else list(self._chain(first))
        if not chain and (clock is None or not is_near_midnight(clock)):
            self._start_span(chain, clock, new_round)
            return []
        if clock is None:
            near = chain[-1:]
            overnight = []
        else:
            near = [span for span in chain if self._has_no_time(span) or self._is_near(span, clock)]
            overnight = self._across_midnight(name, day, clock, new_span)
        rounds = [self._rounds[span] for span in near + overnight]
        if not near:
            self._start_span(chain, clock, rounds[0] if rounds else new_round)
        elif clock is not None:
            self._stretch(near[0], clock)
        return rounds

    def _across_midnight(
        self, name: Hashable, day: int | None, clock: int, new_span: int
    ) -> list[int]:
        """The spans on the other side of midnight that a time is near."""
        if not is_near_midnight(clock):
            return []
        step = -1 if clock < SAME_ROUND_WITHIN else 1
        first = self._first_spans.get((name, None if day is None else day + step))
        if first is None or first == new_span:
            return []
        timed = [span for span in self._chain(first) if not self._has_no_time(span)]
        return [span for span in timed if self._is_near(span, clock - step * DAY)]

    def _chain(self, span: int) -> Iterator[int]:
        while span != _NONE:
            yield span
            span = self._next_spans[span]

    def _has_no_time(self, span: int) -> bool:
        return self._earliest[span] == _NONE

    def _is_near(self, span: int, clock: int) -> bool:
        start = self._earliest[span] - SAME_ROUND_WITHIN
        return start <= clock <= self._latest[span] + SAME_ROUND_WITHIN

    def _start_span(self, chain: list[int], clock: int | None, round_number: int) -> None:
        if chain:
            self._next_spans[chain[-1]] = len(self._rounds)
        self._earliest.append(_NONE if clock is None else clock)
        self._latest.append(self._earliest[-1])
        self._rounds.append(round_number)
        self._next_spans.append(_NONE)

    def _stretch(self, span: int, clock: int) -> None:
        if self._has_no_time(span) or clock < self._earliest[span]:
            self._earliest[span] = clock
        self._latest[span] = max(self._latest[span], clock)
