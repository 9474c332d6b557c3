"""A trainee's phone in Chromium. What is being asked is read from the records, not the page."""

from dataclasses import replace
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from trainer.quiz.plans import DrillOptions, plan_drill
from trainer.quiz.quiz import Quiz
from trainer.records import desks, quizzes
from trainer.records.database import transaction
from trainer.records.history import History

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")
# What Chromium logs when the Wi-Fi or the server is gone.
LOST_CONNECTION = "Failed to load resource: net::"
SEEDS = range(300)


class Phone:
    def __init__(self, context, classroom):
        self.context = context
        self.classroom = classroom
        self.errors = []
        self.page = context.new_page()
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._note)
        self.page.goto(classroom.join_url)
        self.page.fill("#name", "Trainee")
        self.page.keyboard.press("Enter")
        self.page.wait_for_selector("[data-screen=home]")
        (self.trainee,) = [phone.trainee for phone in classroom.room.phones()]
        ((self.game_id, self.game),) = classroom.room.games.items()

    def _note(self, message):
        """A breach of the content security policy is logged as an error too."""
        if message.type == "error" and not message.text.startswith(LOST_CONNECTION):
            self.errors.append(message.text)

    def drill(self, skill, wanted=lambda question: True, **options):
        """Puts a drill on the phone, with the first seed whose first question is wanted."""
        room = self.classroom.room
        options = DrillOptions(**{"skills": [skill], "level": 3, "count": 3, "seed": 0, **options})
        with room.records() as db:
            room.act(self.trainee, "home", {})
            history = History.at(db, self.trainee, self.game)
            plan = plan_drill(self.game, self.trainee, options).fitted_to(history, room.now())
            plans = (replace(plan, seed=seed) for seed in SEEDS)
            plan = next(plan for plan in plans if wanted(next(plan.questions([]))))
            self.quiz_id = Quiz.start(plan, db, room.now()).id
            with transaction(db):
                desks.add_quiz(db, self.quiz_id, None)
        self.page.reload()
        self.wait_for("question", 1)
        return self.question

    def begin_exam(self, blueprint):
        room = self.classroom.room
        assert room.set_exam([self.trainee], self.game_id, blueprint) == {}
        with room.records() as db:
            self.quiz_id = desks.quiz_in_hand(db, self.trainee.key).id
        self.page.tap("#do-begin-exam")
        self.wait_for("question", 1)

    @property
    def quiz(self):
        room = self.classroom.room
        with room.records() as db:
            return Quiz.resume(db, self.quiz_id, room.now(), room.games.values())

    @property
    def question(self):
        return self.quiz.question

    @property
    def answers(self):
        """The text of each answer on record, and whether it was right."""
        with self.classroom.room.records() as db:
            turns = quizzes.turns_from(db, self.quiz_id, 1)
        return [(turn.given, turn.correct) for turn in turns if turn.answered is not None]

    def wait_for(self, screen, number):
        """Waits until a screen takes taps."""
        root = f'#root[data-screen={screen}][data-number="{number}"]:not(.arriving)'
        self.page.wait_for_selector(f"{root} .quiz[aria-busy=false]")

    def key(self, label):
        return self.page.locator(f'[data-key="{label}"]:visible')

    def centre_of(self, tap):
        box = self.page.locator(f"{tap.selector}:visible").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *taps):
        """Touches the middle of each thing, so that whatever lies over it would get the tap."""
        for tap in taps:
            self.page.touchscreen.tap(*self.centre_of(tap))

    def check_layout(self):
        assert self.page.evaluate(FAULTS) == []

    def check_access(self):
        results = Axe().run(self.page)
        assert results.violations_count == 0, results.generate_report()
