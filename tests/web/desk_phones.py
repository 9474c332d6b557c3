"""A trainee at a desk, with a clock, for the tests of desks."""

import json
from itertools import count

from pitbook.web.desk import Desk
from tests.support import POKER
from tests.trainer.quizzes import NOON, SAM, SECOND
from trainer.quiz.quiz import Quiz

GAME = "poker"
_REQUESTS = count()


class Phone:
    """Sends actions to a desk, a second apart. Each screen passes through JSON."""

    def __init__(self, records, game=POKER, trainee=SAM):
        self.records = records
        self.trainee = trainee
        self.now = NOON
        self.printing = []
        self._quizzes = {}
        self.restart({GAME: game})

    def restart(self, games=None):
        """Opens a new desk, as a server does when it is started again."""
        if games is not None:
            self.games = games
        self.desk = Desk(self.games, self.records, self.trainee, run_apart=self.printing.append)

    def send(self, action, **arguments):
        self.now += SECOND
        return json.loads(json.dumps(self.desk.act(action, arguments, self.now)))

    def start(self, mode="drill", **arguments):
        request = f"request {next(_REQUESTS)}"
        return self.send("start", game=GAME, mode=mode, request=request, **arguments)

    def sit(self, blueprint):
        """Has an exam set, and gives its first question."""
        assert self.desk.set_exam(self.games[GAME], blueprint, self.now)
        return self.send("begin-exam", quiz=self.send("state")["quiz"])

    def quiz(self, screen):
        """A screen's quiz, as the records alone give it."""
        quiz_id = screen["quiz"]
        if quiz_id not in self._quizzes:
            self._quizzes[quiz_id] = Quiz.resume(self.records, quiz_id, NOON, self.games.values())
        self._quizzes[quiz_id].check_time(NOON)
        return self._quizzes[quiz_id]

    def answer(self, screen, text=None):
        """Answers a question, and rightly unless some text is given."""
        if text is None:
            text = self.quiz(screen).question.expected
        return self.send("answer", quiz=screen["quiz"], number=screen["number"], text=text)

    def next(self, screen):
        return self.send("next", quiz=screen["quiz"])

    def finish(self, screen):
        """Answers rightly until the questions end, and gives the screen that follows."""
        while screen["screen"] == "question":
            screen = self.answer(screen)
            if screen["screen"] == "feedback":
                assert screen["correct"]
                screen = self.next(screen)
        return screen

    def rows(self, table):
        return self.records.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
