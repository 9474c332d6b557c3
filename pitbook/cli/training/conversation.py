"""The loop that carries lines between standard input, a quiz and a console."""

import sqlite3
from typing import assert_never

from pitbook.cli.training.clock import SteadyClock, wall_time
from pitbook.cli.training.console import Console
from pitbook.cli.training.keyboard import read_line
from trainer.questions.base import Question
from trainer.quiz.plans import Plan
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import DrillSummary, ExamSummary, Feedback, Noted, Peek, Retry, Summary


def converse(plan: Plan, records: sqlite3.Connection, console: Console) -> Summary:
    """Runs a quiz until its questions or its time run out, or the trainee leaves."""
    clock = SteadyClock()
    quiz = Quiz.start(plan, records, clock.now())
    console.greeting(quiz.plan)
    try:
        while quiz.question:
            _ask(quiz, quiz.question, console, clock)
    except KeyboardInterrupt:
        quiz.leave(clock.now())
    assert quiz.summary
    return quiz.summary


def _ask(quiz: Quiz, question: Question, console: Console, clock: SteadyClock) -> None:
    """Shows a question, and reads lines until it is answered or the quiz is over."""
    console.question(question, quiz.status(clock.now()))
    quiz.mark_shown(clock.now(), commit=False)
    while (line := _next_line(quiz, console, clock)) is not None:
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
            case Noted() | DrillSummary() | ExamSummary():
                return
            case _:
                assert_never(reply)


def _next_line(quiz: Quiz, console: Console, clock: SteadyClock) -> str | None:
    """The next line typed. None where the time or the input ran out, which ends the quiz."""
    while not quiz.summary:
        try:
            line = read_line(console.prompt, quiz.status(clock.now()).millis_left)
        except TimeoutError:
            quiz.check_time(clock.now())
            continue
        if line is not None:
            return line
        quiz.leave(clock.now())
    return None
