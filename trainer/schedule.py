"""Works out when a topic should come back, by the FSRS model of memory."""

from datetime import UTC, date, datetime, timedelta
from enum import IntEnum
from typing import NamedTuple

# An answer is slow if it takes more than this many times the par time.
_SLOW = 2
_MILLIS_IN_A_DAY = 86_400_000


class Grade(IntEnum):
    """How well an answer was known. The numbers are FSRS's ratings."""

    WRONG = 1
    SLOW_OR_LOOKED_UP = 2
    SOUND = 3
    FLUENT = 4


class Memory(NamedTuple):
    """How well a trainee remembers one topic."""

    # When it last changed and when it is next due, in milliseconds since 1970.
    reviewed: int
    due: int
    # Whether the last answer was wrong.
    missed: bool
    # The rest is FSRS's own state.
    state: int
    step: int | None
    stability: float
    difficulty: float


def moment(millis: int) -> datetime:
    """The time in UTC that is so many milliseconds after the start of 1970."""
    return datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=millis)


def grade(*, correct: bool, peeked: bool, millis: int, par_seconds: int) -> Grade:
    """Grades an answer. `par_seconds` is the time that a fluent dealer needs."""
    par_millis = 1000 * par_seconds
    if not correct:
        return Grade.WRONG
    if peeked or millis > _SLOW * par_millis:
        return Grade.SLOW_OR_LOOKED_UP
    if millis > par_millis:
        return Grade.SOUND
    return Grade.FLUENT


def reviewed(before: Memory | None, rating: int, now: int) -> Memory:
    """The memory of a topic after one more answer. `before` is None for its first.

    Only the first answer of a local day counts, and any miss: a repeat shows what was seen a
    minute ago, and not what is remembered. A miss is due at once, and all else on a later day.
    """
    if before is None:
        return _counted(None, rating, now)
    # Another PC's clock may have run ahead of this one.
    now = max(now, before.reviewed)
    is_first_of_the_day = _local_day(now) != _local_day(before.reviewed)
    if is_first_of_the_day or rating == Grade.WRONG:
        return _counted(before, rating, now)
    if before.missed or before.due <= now:
        # The topic is put right for today, but is no better remembered for it.
        return before._replace(reviewed=now, due=now + _MILLIS_IN_A_DAY, missed=False)
    return before


def _local_day(millis: int) -> date:
    return moment(millis).astimezone().date()


def _counted(before: Memory | None, rating: int, now: int) -> Memory:
    """The memory after an answer that FSRS is told of."""
    from fsrs import Card, Rating, Scheduler, State

    if before is None:
        card = Card(card_id=0, due=moment(now))
    else:
        card = Card(
            card_id=0,
            state=State(before.state),
            step=before.step,
            stability=before.stability,
            difficulty=before.difficulty,
            due=moment(before.due),
            last_review=moment(before.reviewed),
        )
    # With no steps, every interval is in days. With no fuzz, the same answers give the same one.
    scheduler = Scheduler(learning_steps=[], relearning_steps=[], enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating(rating), moment(now))
    assert card.stability is not None
    assert card.difficulty is not None
    missed = rating == Grade.WRONG
    due = (card.due - moment(0)) // timedelta(milliseconds=1)
    return Memory(
        reviewed=now,
        due=now if missed else due,
        missed=missed,
        state=card.state.value,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
    )
