"""Runs an exam."""

import sqlite3
from pathlib import Path

from pitbook.cli.training.console import Console
from pitbook.cli.training.conversation import HOW_TO_ANSWER, Conversation, Ending, now
from pitbook.cli.views.saving import save_document
from pitbook.home import data_folder, records_file
from rules.basics.words import counted, listing
from rules.model.game import Game
from trainer.exams.blueprint import Blueprint
from trainer.exams.paper import set_paper
from trainer.exams.verdict import judge
from trainer.printing.exam_result import exam_result
from trainer.records.attempts import Attempt, answers_of, attempts
from trainer.records.database import open_records
from trainer.records.identity import Trainee
from trainer.records.sitting import Sitting
from trainer.wording import day, minutes


def run_exam(
    game: Game,
    trainee: Trainee,
    blueprint: Blueprint,
    seed: int,
    pdf: Path | None,
    console: Console,
) -> bool:
    """Whether it was passed."""
    paper = set_paper(game, blueprint, seed)
    with open_records(records_file()) as db:
        sitting = Sitting(db, trainee, game, "exam", seed, now)
        sitting.begin_exam(blueprint.name, len(paper), blueprint.seconds, str(blueprint.pass_mark))
        console.announce(f"{game.name}: {blueprint.name} for {trainee.name}.")
        console.announce(_terms(blueprint))
        conversation = Conversation(console, sitting, len(paper), blueprint.seconds, exam=True)
        answers = list(conversation.answers(paper))
        if conversation.ending is not Ending.LEFT:
            sitting.end_exam(*judge(blueprint, [answer.marking for answer in answers]))
            if not all(answer.marking.correct for answer in answers):
                console.announce("")
                console.announce("The exam is over. These were missed:")
            for number, answer in enumerate(answers, start=1):
                console.feedback(answer, number, later=True)
        attempt = next(each for each in attempts(db) if each.id == sitting.id)
        pdf = print_result(db, attempt, pdf)
    facts = {
        "asked": attempt.answered,
        "correct": attempt.correct,
        "questions": attempt.questions,
        "passed": bool(attempt.passed),
        "result": attempt.result,
        "reason": attempt.reason,
        "attempt": attempt.id,
        "seed": seed,
        "fingerprint": attempt.game.fingerprint,
        "pdf": str(pdf),
    }
    console.summary(
        f"{attempt.result.upper()}. {attempt.reason}\nThe result to sign is in {pdf}", facts
    )
    return attempt.passed


def print_result(db: sqlite3.Connection, attempt: Attempt, pdf: Path | None) -> Path:
    path = pdf or data_folder("exams") / f"{day(attempt.started)}-{attempt.id}.pdf"
    save_document(exam_result(attempt, answers_of(db, attempt)), path)
    return path


def _terms(blueprint: Blueprint) -> str:
    fatal = sorted(each.replace("-", " ") for each in blueprint.fails_outright)
    return (
        f"{counted(blueprint.questions, 'question')} in {minutes(blueprint.seconds)}, pass mark "
        f"{blueprint.pass_mark}%. {f'Failed outright for: {listing(fatal)}. ' if fatal else ''}"
        f"{HOW_TO_ANSWER} Marks come at the end, and leaving early is recorded."
    )
