"""The front end for another program: one JSON object a line."""

import json
from pathlib import Path

from pitbook.cli.views.output import say
from pitbook.payloads.school import quiz as payloads
from pitbook.payloads.values import Payload
from rules.model.game import Game
from trainer.questions.base import Question
from trainer.quiz.plans import Plan
from trainer.quiz.replies import DrillSummary, ExamSummary, OutOfTime, Retry, Status
from trainer.records.sitting import Answer


class JsonLines:
    """A console that writes each payload as a line of JSON."""

    takes_pieces = False
    prompt = ""

    def __init__(self, game: Game) -> None:
        self._game = game

    def greeting(self, plan: Plan) -> None:
        """Writes nothing, since greetings are for people."""

    def question(self, question: Question, status: Status) -> None:
        _send(payloads.question_json(question, status) | {"currency": self._game.currency.code})

    def typed(self, line: str) -> None:
        """Writes nothing, since a program knows what it sent."""

    def retry(self, retry: Retry) -> None:
        _send(payloads.retry_json(retry))

    def paytables(self, question: Question) -> None:
        _send(payloads.paytables_json(self._game, question))

    def out_of_time(self, late: OutOfTime, *, waits: bool) -> None:
        _send(payloads.out_of_time_json(late))

    def feedback(self, answer: Answer) -> None:
        _send(payloads.feedback_json(answer))

    def nothing_to_drill(self, message: str) -> None:
        _send(payloads.nothing_to_drill_json())

    def drill_summary(self, summary: DrillSummary) -> None:
        _send(payloads.drill_summary_json(summary))

    def exam_marks(self, summary: ExamSummary) -> None:
        for answer in summary.marked:
            self.feedback(answer)

    def exam_summary(self, summary: ExamSummary, pdf: Path) -> None:
        _send(payloads.exam_summary_json(summary, pdf))


def _send(payload: Payload) -> None:
    say(json.dumps(payload))
