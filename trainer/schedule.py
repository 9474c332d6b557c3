"""When a topic should come back, by the FSRS model of memory."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

_SLOW = 2


class Memory(NamedTuple):
    """A topic's FSRS state. Times are in milliseconds."""

    reviewed: int
    due: int
    missed: bool
    state: int
    step: int | None
    stability: float
    difficulty: float


def moment(millis: int) -> datetime:
    return datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=millis)


def grade(*, correct: bool, peeked: bool, millis: int, par_seconds: int) -> int:
    """FSRS's rating: 1 wrong, 2 slow or looked up, 3 sound, 4 fluent."""
    if not correct:
        return 1
    if peeked or millis > _SLOW * 1000 * par_seconds:
        return 2
    return 4 if millis <= 1000 * par_seconds else 3


def reviewed(before: Memory | None, rating: int, now: int) -> Memory:
    from fsrs import Card, Rating, Scheduler, State

    card = Card(card_id=0, due=moment(now))
    if before:
        # Another PC's clock may have run ahead of this one.
        now = max(now, before.reviewed)
        fields = before.step, before.stability, before.difficulty
        card = Card(0, State(before.state), *fields, moment(before.due), moment(before.reviewed))
    # A missed topic is due at once. With no fuzz, the same answers give the same schedule.
    at_once = [timedelta(0)]
    scheduler = Scheduler(learning_steps=at_once, relearning_steps=at_once, enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating(rating), moment(now))
    assert card.stability is not None
    assert card.difficulty is not None
    due = (card.due - moment(0)) // timedelta(milliseconds=1)
    return Memory(
        now, due, rating == 1, card.state.value, card.step, card.stability, card.difficulty
    )
