"""The front end for a person."""

from collections.abc import Mapping
from typing import Any

from pitbook.cli.training.console import Status
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH, paragraph, say, table, wrapped
from pitbook.cli.views.scene import draw_scene
from pitbook.cli.views.settlement import working
from rules.basics.money import dollars
from rules.model.game import Game
from rules.wording.bets import own_pay_rows, paytable_rows
from rules.wording.hands import showdown_in_words
from rules.wording.round import draw_in_words
from trainer.questions.base import Question
from trainer.records.sitting import Answer
from trainer.wording import minutes


class Terminal:
    takes_pieces = True
    prompt = "> "

    def __init__(self, game: Game, look: Look) -> None:
        self._game = game
        self._look = look

    def announce(self, text: str) -> None:
        paragraph(text)

    def question(self, question: Question, status: Status) -> None:
        left = f" {status.number}{f' of {status.total}' if status.total else ''}: {question.kind} "
        time = minutes(status.seconds_used)
        if status.seconds_left is not None:
            time = f"{minutes(status.seconds_left)} left"
        right = f" {time} " + ("" if status.streak is None else f" streak {status.streak} ")
        rule = self._look.either("─", "-")
        between = rule * (WIDTH - 5 - len(left) - len(right))
        say("\n" + self._look.paint(f"{rule * 2}{left}{between}{right}{rule * 2}", "green"))
        self._draw(question)

    def _draw(self, question: Question) -> None:
        scene = draw_scene(self._game, question.scene, self._look)
        prompt = self._look.paint(wrapped(question.prompt), bold=True)
        say("\n".join(filter(None, [prompt, scene] if question.scene.options else [scene, prompt])))

    def retry(self, message: str) -> None:
        paragraph(message)

    def paytables(self, question: Question) -> None:
        game = self._game
        for name in game.paytables:
            say(name.replace("-", " ").title())
            say(table(paytable_rows(game, name), align="lr"))
        if own := own_pay_rows(game):
            say(f"Bets\n{table(own, align='ll')}")
        for text in (text for draw in game.draws for text in draw_in_words(game, draw)):
            paragraph(text)
        if game.showdown:
            paragraph(" ".join(showdown_in_words(game, game.showdown)))
        rack = (f"{chip.colour}\xa0{dollars(chip.cents)}" for chip in game.procedure.chips)
        paragraph(f"Chips: {', '.join(rack)}.")
        say()
        self._draw(question)

    def feedback(self, answer: Answer, number: int, *, later: bool = False) -> None:
        question, marking = answer.question, answer.marking
        if marking.correct:
            if not later:
                say(
                    f"{self._look.paint('Right.', 'green', bold=True)} {answer.millis / 1000:.1f} s"
                )
            return
        if later:
            self.question(question, Status(number, None, answer.millis // 1000, None, None))
            paragraph(f"> {answer.given}")
        verdict = wrapped(f"No: {question.solution}. {marking.remark}")
        say(self._look.paint("No:", "red", bold=True) + verdict.removeprefix("No:"))
        if marking.diagnosis:
            paragraph(marking.diagnosis)
        wrong = [
            each.settlement for each in marking.payments if each.paid != each.settlement.net_cents
        ]
        for title, dealt in question.working.items():
            if not title or any(dealt is each for each in wrong):
                say("\n".join(filter(None, [title, working(dealt)])))
        if question.why and not question.working:
            paragraph(question.why)

    def summary(self, text: str, facts: Mapping[str, Any]) -> None:
        say()
        for line in text.split("\n"):
            paragraph(line)
