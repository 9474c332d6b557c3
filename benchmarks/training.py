"""Drills, and reports on a large set of records."""

import gc
import json
import subprocess
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

import pitbook
from benchmarks.measure import PITBOOK, Row, imports, process, use_home
from pitbook.cli.views.felt.scene import draw_scene
from pitbook.cli.views.look import Look
from pitbook.home import records_file
from trainer.dealing.dealer import Dealer
from trainer.planner import Planner, syllabus
from trainer.records.database import open_records, transaction
from trainer.records.identity import Trainee
from trainer.records.sitting import Answer, Mode, Sitting, new_sitting_id

GAME = "three-card-poker-six-card-bonus"
SITTING, ANSWERS = 100, 100_000
STACKED_GAMES = (
    "pai-gow-poker",
    "blackjack",
    "european-blackjack",
    "spanish-21",
    "free-bet-blackjack",
    "blackjack-side-bets",
)
DEALS_OF_A_TOPIC = 5
NOON = 1_700_000_000_000


def rows(scratch: Path) -> Iterator[Row]:
    use_home(scratch / "new")
    yield from _drill_rows("new records")
    use_home(scratch / "large")
    _fill()
    for command in (["progress", "--trainee", "Sam"], ["roster"]):
        run = process([*PITBOOK, *command], runs=5)
        what = f"{command[0]}, {ANSWERS:,} answers"
        yield Row(what, f"{run.seconds:.2f} s", run.against_imports, "2 s", run.seconds <= 2)
    yield from _drill_rows(f"{ANSWERS:,} answers")
    use_home(scratch / "stacked")
    for name in STACKED_GAMES:
        yield from _stacking_rows(name)


def _stacking_rows(name: str) -> Iterator[Row]:
    """The wait for the charts, and then the slowest question of each skill, over all its topics."""
    game = pitbook.load(name)
    began = time.perf_counter()
    dealer = Dealer(game, 3, Random(1))
    seconds = time.perf_counter() - began
    yield Row(f"{name}: the charts, once", f"{1000 * seconds:.0f} ms", "", "500 ms", seconds <= 0.5)
    # The collector's pauses belong to whatever else this process holds.
    gc.collect()
    gc.freeze()
    slowest: dict[str, tuple[float, str]] = {}
    for topic in syllabus(game) * DEALS_OF_A_TOPIC:
        began = time.process_time()
        if question := topic.ask(dealer):
            draw_scene(game, question.scene, Look.detect(True))
        took = time.process_time() - began, topic.name.title
        slowest[topic.skill] = max(took, slowest.get(topic.skill, took))
    gc.unfreeze()
    for skill, (seconds, title) in slowest.items():
        what = f"{name}: slowest {skill} question"
        yield Row(what, f"{1000 * seconds:.0f} ms", title, "50 ms", seconds <= 0.05)


def _drill_rows(records: str) -> Iterator[Row]:
    pairs = [(_waits(1, seed)[0], imports()) for seed in range(9)]
    first, yardstick = map(median, zip(*pairs, strict=True))
    ratio = f"{first / yardstick:.2f} x the imports"
    yield Row(
        f"first question, {records}", f"{first:.2f} s", ratio, "2.5 x", first <= 2.5 * yardstick
    )
    later = sorted(_waits(200, 1)[1:])
    measured = f"median {1000 * later[len(later) // 2]:.0f} ms, worst {1000 * later[-1]:.0f} ms"
    yield Row(
        f"later questions, {records}",
        measured,
        f"{later[-1] / yardstick:.2f} x the imports",
        "50 ms",
        later[-1] <= 0.05,
    )


def _waits(count: int, seed: int) -> list[float]:
    """From the start to the first question, and from each answer to the next question."""
    command = [*PITBOOK, "drill", GAME, "--trainee", "Sam", "--format", "json"]
    command += ["--count", str(count), "--seed", str(seed)]
    replies = {"hand": "pair", "qualify": "yes", "winner": "tie", "error": "none", "chips": "1 red"}
    waits, since, pipe = [], time.perf_counter(), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as drill:
        for message in map(json.loads, drill.stdout):
            if message["type"] == "question":
                waits.append(time.perf_counter() - since)
                seats = "; ".join(f"{seat['seat']}: 5" for seat in message.get("seats", []))
                reply = "a" if "options" in message else replies.get(message["kind"], seats or "5")
                since = time.perf_counter()
                drill.stdin.write(f"{reply}\n")
    return waits


def _fill() -> None:
    """Ten real sittings of one trainee, copied until there are enough answers."""
    game, rng = pitbook.load(GAME), Random(1)
    questions = Planner(game, syllabus(game), 2, rng).questions()
    sam = Trainee.named("Sam")
    with open_records(records_file()) as db:
        for seed in range(10):
            sitting = Sitting(db, new_sitting_id(), sam, game, Mode.PRACTICE, seed, NOON)
            with transaction(db):
                for number, question in enumerate(islice(questions, SITTING), start=1):
                    misses = question.skill == "payout" and rng.random() < 0.2
                    given = "5" if misses else question.expected
                    answer = Answer(number, question, given, question.mark(given), 5000)
                    sitting.record(answer, NOON)
        with transaction(db):
            for table in ("sittings", "answers", "payments"):
                real = db.execute(f"SELECT * FROM {table}").fetchall()
                for copy in range(1, ANSWERS // SITTING // 10):
                    copied = [[f"{row[0]}-{copy}", *row[1:]] for row in real]
                    db.executemany(
                        f"INSERT INTO {table} VALUES ({','.join('?' * len(real[0]))})", copied
                    )
            db.execute("UPDATE sittings SET started = started + abs(random() % 10000000000)")
