"""A terminal of 80 by 24 for tests, and a trainee who gets everything wrong on it."""

import re
from functools import cache
from itertools import combinations, islice
from random import Random

from pitbook.cli.training import pager
from pitbook.cli.training.terminal import Terminal
from pitbook.cli.views.harmless import for_terminal
from pitbook.cli.views.look import Look
from rules.basics.errors import InputError
from rules.equipment.cards import cards_text
from trainer.planner import Planner, every_topic
from trainer.quiz.replies import Status
from trainer.records.sitting import Answer

ROWS = 24
STATUS = Status(2, 20, 0, None, 0, peeked=False, partial_answer=None)
ASCII = Look(colour=False, unicode=False)


class Screen:
    """Keeps all that a terminal prints, and what could be seen each time that it needed a key."""

    def __init__(self, game, monkeypatch, look=ASCII):
        self.lines = []
        # The same lines, without those that were typed.
        self.printed = []
        self.seen = []
        self.waits = 0
        monkeypatch.setattr(pager, "say", self._print)
        monkeypatch.setattr(pager, "read_line", self._press_enter)
        monkeypatch.setenv("LINES", str(ROWS))
        watched = pager.Pager()
        watched.is_watched = True
        self.terminal = Terminal(game, look, watched)

    def type(self, text):
        """Types a line at the prompt, and gives what was on the screen."""
        visible = self._look_and_type(text)
        self.terminal.typed(text)
        return visible

    def _print(self, text):
        lines = for_terminal(text).split("\n")
        self.lines += lines
        self.printed += lines

    def _press_enter(self, prompt, millis):
        self.waits += 1
        self._look_and_type("")
        return ""

    def _look_and_type(self, text):
        self.seen.append("\n".join(self.lines[1 - ROWS :]))
        typed = f"> {text}"
        self.lines += [typed[start : start + 80] for start in range(0, len(typed), 80)]
        return self.seen[-1]


def questions_of(game, skill, count):
    """Some questions of one kind at the hardest level, always the same ones."""
    topics = [topic for topic in _every_topic(game) if topic.skill == skill]
    return list(islice(Planner(game, topics, 3, Random(1)).questions(), count))


def questions_of_each_kind(game, count):
    for skill in dict.fromkeys(topic.skill for topic in _every_topic(game)):
        yield from questions_of(game, skill, count)


@cache
def _every_topic(game):
    return every_topic(game)


def wrong_answers(question, most=1):
    """A few answers that can be read and are wrong, of which the first is wrong in every part."""
    right = question.expected
    # A number that is neither a seat's nor a part of a bet's name.
    amount = r"(?<![^\s])-?[0-9]+(?:\.[0-9]+)?(?=[;,]|$)"
    tries = [
        re.sub(rf"{amount}|(?<=: )(push|lose|take)\b[^;,]*", "15", right),
        re.sub(rf"{amount}|(?<=: )(lose|take)\b[^;,]*", "push", right),
        "; ".join(reversed(right.split("; "))),
        re.sub("[0-9]+", lambda number: str(int(number[0]) + 1), right),
        *["yes", "no", "tie", "player", "neither", "none", "a", "b", "pair", "flush", "7", "1 red"],
        *["3", "12.50", "high card", "ace high"],
        *question.scene.paid,
        *question.scene.cards,
    ]
    if question.skill == "envy":
        tries += [f"{seat}: 15" for seat in question.seats]
    if to_set := question.scene.to_set:
        tries += map(cards_text, combinations(question.scene.cards[to_set.place], to_set.pick))
    return list(islice(_marked_wrong(question, tries), most))


def _marked_wrong(question, tries):
    for given in dict.fromkeys(tries):
        try:
            marking = question.mark(given)
        except InputError:
            continue
        if not marking.correct:
            yield Answer(1, question, given, marking, 1000)
