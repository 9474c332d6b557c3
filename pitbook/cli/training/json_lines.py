"""The front end for another program: one JSON object a line."""

import json
from collections.abc import Mapping
from typing import Any

from pitbook.cli.training.console import Status
from pitbook.cli.views.output import money, say
from pitbook.cli.views.settlement import cards_json
from rules.basics.words import sentence
from rules.model.game import Game
from rules.wording.bets import own_pay_rows, paytable_rows
from trainer.questions.base import LayoutPicture, Question, Scene
from trainer.records.sitting import Answer


class JsonLines:
    takes_pieces = False
    prompt = ""

    def __init__(self, game: Game) -> None:
        self._game = game

    def announce(self, text: str) -> None:
        """Greetings are for people."""

    def question(self, question: Question, status: Status) -> None:
        asked = {"kind": question.kind, "number": status.number, "prompt": question.prompt}
        left = {} if status.seconds_left is None else {"seconds_left": status.seconds_left}
        _send("question", asked | _scene(question.scene) | left)

    def retry(self, message: str) -> None:
        _send("retry", {"message": message})

    def paytables(self, question: Question) -> None:
        tables = {name: dict(paytable_rows(self._game, name)) for name in self._game.paytables}
        pays = dict(own_pay_rows(self._game))
        _send("retry", {"message": "Here are the paytables.", "paytables": tables, "pays": pays})

    def feedback(self, answer: Answer, number: int, *, later: bool = False) -> None:
        question, marking = answer.question, answer.marking
        fields = {
            "number": number,
            "correct": marking.correct,
            "expected": question.expected,
            "mistake": marking.diagnosis,
            "mistake_kind": marking.mistakes[0].kind if marking.mistakes else None,
            "overpaid": money(marking.overpaid),
            "why": " ".join(
                filter(None, [f"{sentence(question.solution)}.", marking.remark, question.why])
            ),
            "topic": question.topic.title,
        }
        _send("feedback", fields)

    def summary(self, text: str, facts: Mapping[str, Any]) -> None:
        _send("summary", facts)


def _send(kind: str, fields: Mapping[str, Any]) -> None:
    say(json.dumps({"type": kind, **fields}))


def _scene(scene: Scene) -> dict[str, Any]:
    sometimes = {
        "choices": [choice.name for choice in scene.choices],
        "seats": [{"seat": seat, **_scene(own)} for seat, own in scene.seats.items()],
        "paid": {bet: money(net) for bet, net in scene.paid.items()},
        "options": dict(scene.options),
        "picture": scene.picture and _picture(scene.picture),
    }
    always = {
        "cards": cards_json(scene.cards),
        "bets": {bet: money(n) for bet, n in scene.stakes.items()},
    }
    return always | {key: value for key, value in sometimes.items() if value}


def _picture(picture: LayoutPicture) -> dict[str, Any]:
    stacks = [
        {"row": row, "column": column, "chips": n} for (row, column), n in picture.stacks.items()
    ]
    return {"rows": [list(map(str, row)) for row in picture.rows], "stacks": stacks}
