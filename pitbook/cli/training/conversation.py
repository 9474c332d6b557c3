"""The loop that carries lines between standard input, a quiz and a console."""

import sqlite3
from typing import assert_never

from pitbook.cli.training.clock import SteadyClock, wall_time
from pitbook.cli.training.console import Console
from pitbook.cli.training.keyboard import read_line
from trainer.questions.base import Question
from trainer.quiz.plans import Plan
from trainer.quiz.quiz import Quiz, is_leaving
from trainer.quiz.replies import (
    DrillSummary,
    ExamSummary,
    Feedback,
    Noted,
    OutOfTime,
    Peek,
    Retry,
    Summary,
)


def converse(plan: Plan, records: sqlite3.Connection, console: Console) -> Summary:
    """Runs a quiz until its questions or its time run out, or the trainee leaves."""
    clock = SteadyClock()
    quiz = Quiz.start(plan, records, clock.now())
    console.greeting(quiz.plan)
    try:
        while quiz.question:
            ask(quiz, quiz.question, console, clock)
    except KeyboardInterrupt:
        quiz.leave(clock.now())
    assert quiz.summary
    return quiz.summary


def ask(quiz: Quiz, question: Question, console: Console, clock: SteadyClock) -> None:
    """Shows a question, and reads lines until it is answered or the quiz is over."""
    console.question(question, quiz.status(clock.now()))
    quiz.mark_shown(clock.now(), commit=False)
    while (line := _next_line(quiz, console, clock)) is not None:
        console.typed(line)
        reply = quiz.submit(
            line, clock.now(), in_pieces=console.takes_pieces, wall_time=wall_time()
        )
        match reply:
            case Retry():
                console.retry(reply)
            case Peek():
                console.paytables(question)
            case Feedback():
                console.feedback(reply.answer)
                return
            case OutOfTime():
                console.out_of_time(reply, waits=False)
                return
            case Noted() | DrillSummary() | ExamSummary():
                return
            case _:
                assert_never(reply)


def _next_line(quiz: Quiz, console: Console, clock: SteadyClock) -> str | None:
    """The next line typed. None where the input, the quiz's time or the question's ran out."""
    number = quiz.status(clock.now()).number
    while not quiz.summary:
        if quiz.status(clock.now()).number > number:
            _pass_over_late_line(quiz, OutOfTime(number), console, clock)
            return None
        try:
            line = read_line(console.prompt, quiz.status(clock.now()).millis_to_answer)
        except TimeoutError:
            quiz.check_time(clock.now())
            continue
        if line is not None:
            return line
        quiz.leave(clock.now())
    return None


def _pass_over_late_line(quiz: Quiz, late: OutOfTime, console: Console, clock: SteadyClock) -> None:
    """Waits for the line that was on its way when a question's time ran out, and marks nothing.

    If the next question came first, that line would be taken for its answer.
    """
    console.out_of_time(late, waits=True)
    try:
        line = read_line(console.prompt, quiz.status(clock.now()).millis_left)
    except TimeoutError:
        line = ""
    if line is None or is_leaving(line):
        quiz.leave(clock.now())
    else:
        quiz.check_time(clock.now())
