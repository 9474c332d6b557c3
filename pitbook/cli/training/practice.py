"""Runs a drill."""

import secrets
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from random import Random

from pitbook.cli.training.console import Console
from pitbook.cli.training.conversation import HOW_TO_ANSWER, Conversation, Ending, now
from pitbook.home import records_file
from rules.basics.words import counted, listing
from rules.model.game import Game
from trainer.planner import Planner, syllabus
from trainer.records.database import open_records
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.records.sitting import Answer, Sitting

DEFAULT_COUNT = 20


@dataclass(frozen=True)
class Drill:
    game: Game
    trainee: Trainee
    kinds: list[str]
    count: int | None
    seed: int | None
    level: int | None
    sprint: int | None
    misses: bool
    changed_from: Game | None

    @property
    def mode(self) -> str:
        modes = {"sprint": self.sprint, "misses": self.misses, "changes": self.changed_from}
        return next((mode for mode, chosen in modes.items() if chosen), "practice")


def run_drill(drill: Drill, console: Console) -> None:
    game, topics = drill.game, syllabus(drill.game, drill.kinds, drill.changed_from)
    seed = secrets.randbelow(10**6) if drill.seed is None else drill.seed
    with open_records(records_file()) as db:
        history = History.at(db, drill.trainee, game)
        count = drill.count or (None if drill.sprint else DEFAULT_COUNT)
        if drill.misses:
            missed = history.misses()
            topics = [topic for topic in topics if topic.id in missed]
            count = drill.count or (count and min(count, len(topics)))
        if drill.sprint and not drill.kinds:
            topics = [topic for topic in topics if topic.skill != "table"]
        if not topics:
            cause = "there are no misses to go over" if drill.misses else "the two games pay alike"
            console.summary(f"Nothing to drill: {cause}.", {"asked": 0, "correct": 0})
            return
        level = drill.level or history.level()
        planner = Planner(game, topics, level, Random(seed))
        planner.review([] if drill.misses else history.due(now()))
        console.announce(f"{game.name}: {drill.mode} for {drill.trainee.name}, level {level}.")
        console.announce(f"{HOW_TO_ANSWER} ? shows the paytable, and q stops.")
        sitting = Sitting(db, drill.trainee, game, drill.mode, seed, now)
        conversation = Conversation(console, sitting, count, drill.sprint, exam=False)
        for answer in conversation.answers(islice(planner.questions(), count)):
            console.feedback(answer, len(sitting.answers))
            # A seeded drill is a fixed paper, so there a miss waits for the next drill.
            if not answer.marking.correct and drill.seed is None and not drill.misses:
                planner.review([answer.question.topic_id])
    right = sum(answer.marking.correct for answer in sitting.answers)
    facts = {
        "asked": len(sitting.answers),
        "correct": right,
        "ended": conversation.ending,
        "seed": seed,
    }
    console.summary(_summary(sitting.answers, conversation.ending), facts)


def _summary(answers: list[Answer], ending: Ending) -> str:
    start = "Time is up. " * (ending is Ending.TIME_UP)
    if not answers:
        return f"{start}No questions were answered."
    right = sum(answer.marking.correct for answer in answers)
    seconds = sum(answer.millis for answer in answers) / 1000 / len(answers)
    lines = [f"{start}{right} of {counted(len(answers), 'answer')} right, at {seconds:.1f} s each."]
    slips = Counter(each.kind for answer in answers for each in answer.marking.mistakes[:1])
    if slips:
        named = (f"{slip.replace('-', ' ')} ({times})" for slip, times in slips.most_common(3))
        lines.append(f"Watch for: {listing(named)}.")
    if right < len(answers):
        lines.append("Add --misses to go over what you missed.")
    return "\n".join(lines)
