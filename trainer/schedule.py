"""Works out when a topic should come back, by the FSRS model of memory."""

from datetime import UTC, datetime, timedelta
from enum import IntEnum
from typing import NamedTuple

# An answer is slow if it takes more than this many times the par time.
_SLOW = 2


class Grade(IntEnum):
    """How well an answer was known. The numbers are FSRS's ratings."""

    WRONG = 1
    SLOW_OR_LOOKED_UP = 2
    SOUND = 3
    FLUENT = 4


class Memory(NamedTuple):
    """How well a trainee remembers one topic."""

    # When it was last answered and when it is next due, in milliseconds since 1970.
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
    """The memory of a topic after one more answer. `before` is None for its first."""
    from fsrs import Card, Rating, Scheduler, State

    if before is None:
        card = Card(card_id=0, due=moment(now))
    else:
        # Another PC's clock may have run ahead of this one.
        now = max(now, before.reviewed)
        card = Card(
            card_id=0,
            state=State(before.state),
            step=before.step,
            stability=before.stability,
            difficulty=before.difficulty,
            due=moment(before.due),
            last_review=moment(before.reviewed),
        )
    # A missed topic is due at once. With no fuzz, the same answers give the same schedule.
    at_once = [timedelta(0)]
    scheduler = Scheduler(learning_steps=at_once, relearning_steps=at_once, enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating(rating), moment(now))
    assert card.stability is not None
    assert card.difficulty is not None
    return Memory(
        reviewed=now,
        due=(card.due - moment(0)) // timedelta(milliseconds=1),
        missed=rating == Grade.WRONG,
        state=card.state.value,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
    )
