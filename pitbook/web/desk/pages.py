"""The screens that lie outside any quiz, and which of them a trainee has open."""

import sqlite3
from collections.abc import Mapping

from pitbook.web.desk.activity import Activity
from pitbook.web.desk.courses import course_for
from pitbook.web.desk.drills import secret_seed
from pitbook.web.desk.requests import Request
from pitbook.web.desk.screens import Screen
from pitbook.web.desk.screens.course import course_screen, lesson_screen
from pitbook.web.desk.screens.home import home_screen
from pitbook.web.desk.screens.progress import progress_screen
from rules.basics.errors import InputError
from rules.basics.words import unknown
from rules.model.game import Game
from trainer.learning.course import Course
from trainer.records import desks
from trainer.records.database import transaction
from trainer.records.desks import Page
from trainer.records.identity import Trainee

# Every idle phone asks for its home screen each few seconds, so that is kept for a while.
_MILLIS_HOME_IS_KEPT = 60_000


class Pages:
    """One trainee's home screen, courses, lessons and progress."""

    def __init__(
        self, games: Mapping[str, Game], records: sqlite3.Connection, trainee: Trainee
    ) -> None:
        # A sentence for the next home screen.
        self.notice: str | None = None
        self._games = games
        self._records = records
        self._trainee = trainee
        self._home: Screen | None = None
        self._home_made = 0.0

    def game(self, game_id: str) -> Game:
        if game_id not in self._games:
            raise InputError(unknown(game_id, "a game that is served", self._games))
        return self._games[game_id]

    def asked_for(self, action: str, request: Request) -> Page | None:
        """The page that an action asks for, or None for home. Refuses one that is not there."""
        if action == "home":
            self.forget_figures()
            return None
        self.game(request.game)
        if action != "lesson":
            return Page(action, request.game)
        lesson = self._course(request.game).lesson(request.step, secret_seed())
        page = Page(action, request.game, lesson.number, lesson.seed)
        open_page = self._open_page()
        # A lesson that is asked for twice keeps its example.
        if open_page and open_page._replace(seed=page.seed) == page:
            return open_page
        return page

    def turn_to(self, page: Page | None, now: float) -> None:
        if page != desks.open_page(self._records, self._trainee.key):
            with transaction(self._records):
                desks.turn_to_page(self._records, self._trainee.key, page, now)

    def screen(self, now: float) -> Screen:
        """The page that is open, or else home."""
        page = self._open_page()
        if page is None:
            return self._home_screen(now)
        if page.screen == "progress":
            return progress_screen(self._records, self._trainee, self._games[page.game], now)
        course = self._course(page.game)
        # After a restart the game's rules may have changed, and its course with them.
        if page.step is None or page.step > len(course.steps):
            return course_screen(page.game, course)
        return lesson_screen(page.game, course, course.lesson(page.step, page.seed), again=False)

    def activity(self) -> Activity:
        page = self._open_page()
        if page is None:
            return Activity()
        return Activity("Reading", self._games[page.game].name)

    def forget_figures(self) -> None:
        """Has the next home screen made afresh."""
        self._home = None

    def _open_page(self) -> Page | None:
        page = desks.open_page(self._records, self._trainee.key)
        if page and page.game in self._games:
            return page
        return None

    def _course(self, game_id: str) -> Course:
        return course_for(self._games[game_id], self._trainee, self._records)

    def _home_screen(self, now: float) -> Screen:
        if self._home is None or abs(now - self._home_made) > _MILLIS_HOME_IS_KEPT:
            self._home = home_screen(self._records, self._trainee, self._games, now)
            self._home_made = now
        notice, self.notice = self.notice, None
        return {**self._home, "notice": notice}
