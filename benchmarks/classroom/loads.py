"""The ways in which a class loads a server."""

import asyncio
import json
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from benchmarks.classroom.phones import Browser, Phone
from benchmarks.classroom.serving import GAME, Server
from trainer.exams.blueprint import default_exam

YARDSTICK = "/static/phone/api.js"

_POLL = "/instructor/api/class"
_POLL_SECONDS = 2
# The least and the most that a quick trainee thinks.
_THINKING_SECONDS = (1, 5)

Step = Callable[[Phone], Awaitable[None]]


class Load(NamedTuple):
    """What a class does."""

    phones: int
    # How many questions each answers.
    rounds: int
    is_exam: bool
    is_at_once: bool


class Outcome(NamedTuple):
    """What came of a load. Times are in seconds."""

    # The 95th percentiles of the wait for an answer's reply, and for the yardstick's.
    wait: float
    yardstick: float
    # The server's, from one question to the next.
    cpu_an_answer: float
    acknowledged: set[tuple[str, int, str]]


async def run_load(server: Server, load: Load) -> Outcome:
    """The class fetches the yardstick first, at the same pace as it then answers."""
    phones = [Phone(server.join_link, f"Trainee {number}") for number in range(load.phones)]
    instructor = Browser(server.instructor_link)
    await instructor.open_link()
    await _all(phones, Phone.join)
    if load.is_exam:
        await _set_exam(instructor)
        await _all(phones, Phone.begin_exam)
    else:
        await _all(phones, lambda phone: phone.start_drill(GAME))
    pace = _at_once if load.is_at_once else _at_a_human_pace
    async with _polling(instructor):
        await pace(phones, load.rounds, lambda phone: phone.time_file(YARDSTICK))
        yardstick = _take_95th_percentile(phones)
        cpu_before = server.cpu_seconds()
        await pace(phones, load.rounds, Phone.answer)
        cpu = server.cpu_seconds() - cpu_before
    for browser in (instructor, *phones):
        browser.close()
    acknowledged = {answer for phone in phones for answer in phone.acknowledged}
    return Outcome(_take_95th_percentile(phones), yardstick, cpu / len(acknowledged), acknowledged)


async def _all(phones: Sequence[Phone], step: Step) -> None:
    await asyncio.gather(*map(step, phones))


async def _at_once(phones: Sequence[Phone], rounds: int, step: Step) -> None:
    for _ in range(rounds):
        await _all(phones, step)


async def _at_a_human_pace(phones: Sequence[Phone], rounds: int, step: Step) -> None:
    async def work_alone(phone: Phone) -> None:
        for _ in range(rounds):
            await asyncio.sleep(phone.rng.uniform(*_THINKING_SECONDS))
            await step(phone)

    await _all(phones, work_alone)


async def _set_exam(instructor: Browser) -> None:
    signed_in = json.loads(await instructor.get(_POLL))["phones"]
    exam = {"game": GAME, "blueprint": default_exam().name}
    await instructor.post("/instructor/api/exam", {"ids": [row["id"] for row in signed_in], **exam})


@asynccontextmanager
async def _polling(instructor: Browser) -> AsyncIterator[None]:
    """Keeps the instructor's page open."""

    async def poll() -> None:
        while True:
            await instructor.get(_POLL)
            await asyncio.sleep(_POLL_SECONDS)

    async with asyncio.TaskGroup() as tasks:
        polls = tasks.create_task(poll())
        yield
        polls.cancel()


def _take_95th_percentile(phones: Sequence[Phone]) -> float:
    waits = sorted(wait for phone in phones for wait in phone.waits)
    for phone in phones:
        phone.waits.clear()
    return waits[math.ceil(0.95 * len(waits)) - 1]
