"""A class for the instructor's tests to watch."""

from pathlib import Path
from uuid import uuid4

from tests.trainer.quizzes import WRONG
from trainer.quiz.quiz import Quiz

POKER = "three-card-poker"
EXAM = "Short test"
HOSTILE = '=<img src=x onerror="alert(1)">&amp;'


def short_exam():
    path = Path("short.yaml")
    terms = "skills: {payout: 4}\nminutes: 10\npass-mark: 75%\nfails-outright: []\n"
    path.write_text(f"format: 1\nname: {EXAM}\n{terms}")
    return path


def right_answer(lesson, screen):
    with lesson.room.records() as db:
        return Quiz.resume(db, screen["quiz"], lesson.clock()).question.expected


def answer(lesson, phone, screen, *rights):
    """Answers rightly for each True and wrongly for each False, and gives the screen after."""
    for is_right in rights:
        text = right_answer(lesson, screen) if is_right else WRONG
        screen = phone.call("answer", quiz=screen["quiz"], number=screen["number"], text=text)
        if screen["screen"] == "feedback":
            screen = phone.call("next", quiz=screen["quiz"], number=screen["number"])
    return screen


def drill(lesson, phone, *rights, game=POKER):
    screen = phone.call("start", game=game, mode="drill", kind="payout", request=uuid4().hex)
    return answer(lesson, phone, screen, *rights)


def sit(lesson, phone, *rights):
    """Begins the exam that has been set, and answers some of it."""
    screen = phone.call("begin-exam", quiz=phone.call("state")["quiz"])
    return answer(lesson, phone, screen, *rights)


class Instructor:
    """The instructor's routes, through the test client."""

    def __init__(self, lesson):
        self.browser = lesson.instructor()

    def get(self, path, **query):
        return self.browser.get(f"/instructor/{path}", query_string=query)

    def post(self, action, **details):
        return self.browser.post(f"/instructor/api/{action}", json=details)

    def view(self):
        return self.get("api/class").json

    def row(self, name):
        (row,) = [phone for phone in self.view()["phones"] if phone["name"] == name]
        return row

    def set_exam(self, *names, game=POKER):
        ids = [self.row(name)["id"] for name in names]
        return self.post("exam", ids=ids, game=game, blueprint=EXAM).json
