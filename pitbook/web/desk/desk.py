"""One trainee's place in a classroom, which takes an action and gives the screen to show.

The records are the truth. Each action begins by asking them which quiz is in hand, and what is
kept here only saves replaying it. Times are in milliseconds since 1970, and the caller gives them.
"""

import sqlite3
from collections.abc import Mapping
from functools import partial
from typing import Any

from documents.letterhead import PLAIN, Letterhead
from pitbook.web.desk.activity import Activity, activity_in
from pitbook.web.desk.courses import course_for
from pitbook.web.desk.drills import LEARN, check_start, plan_for, secret_seed
from pitbook.web.desk.held_quiz import HeldQuiz
from pitbook.web.desk.pages import Pages
from pitbook.web.desk.requests import Request, read_request
from pitbook.web.desk.results import Runner, at_once, save_result
from pitbook.web.desk.screens import Screen
from rules.basics.errors import InputError
from rules.basics.words import quoted
from rules.model.game import Game
from rules.wording.notation import Notation, writing_cards_in
from trainer.exams.blueprint import Blueprint
from trainer.quiz.plans import NothingToDrillError, plan_exam
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import QuizEnding
from trainer.quiz.stored_plans import CannotResumeError
from trainer.records import desks, quizzes
from trainer.records.database import transaction
from trainer.records.desks import Page, Stage
from trainer.records.identity import Trainee
from trainer.records.people.directory import filed_under
from trainer.records.sitting import Mode


class Desk:
    """A trainee's drills, lessons and exams at the games that are served. Not thread-safe."""

    def __init__(
        self,
        games: Mapping[str, Game],
        records: sqlite3.Connection,
        trainee: Trainee,
        *,
        run_apart: Runner = at_once,
        letterhead: Letterhead = PLAIN,
    ) -> None:
        """`run_apart` is given the drawing of each exam's PDF."""
        self.trainee = trainee
        self._games = games
        self._records = records
        self._save_result = partial(save_result, records, run=run_apart, letterhead=letterhead)
        self._pages = Pages(games, records, trainee)
        self._held: HeldQuiz | None = None

    def act(self, action: str, arguments: Mapping[str, Any], now_ms: float) -> Screen:
        """Does one of `ACTIONS`. Raises InputError for a bad request, which changes nothing."""
        request = read_request(action, arguments)
        with writing_cards_in(Notation.FACES):
            self._catch_up(now_ms)
            if request.quiz:
                return self._in_quiz(action, request, now_ms)
            if action == "state" or (self._held and self._held.bars_all_else):
                return self._state(now_ms)
            if action == "start":
                return self._start(request, now_ms)
            return self._turn_to(self._pages.asked_for(action, request), now_ms)

    def set_exam(self, game: Game, blueprint: Blueprint, now: float) -> bool:
        """Puts an exam in place of all else. False if one is already waiting or under way."""
        with writing_cards_in(Notation.FACES):
            self._catch_up(now)
            if self._is_in_exam(now):
                return False
            plan = plan_exam(game, self.trainee, blueprint, secret_seed())
            self._put_away(now)
            self._take_up(Quiz.start(plan, self._records, now), None, now)
        return True

    def activity(self, now: float) -> Activity:
        """What is under way. It ends an exam whose time has run out with the phone away."""
        with writing_cards_in(Notation.FACES):
            self._catch_up(now)
            if self._held is None:
                return self._pages.activity()
            self._held.check_time(now)
            return activity_in(self._held.quiz, now)

    # Actions.

    def _state(self, now: float) -> Screen:
        if self._held:
            return self._held.screen(now)
        return self._pages.screen(now)

    def _in_quiz(self, action: str, request: Request, now: float) -> Screen:
        held = self._held
        if held is None or held.quiz.id != request.quiz:
            if not desks.has_had_quiz(self._records, self.trainee.key, request.quiz):
                raise InputError(f"You have no drill or exam {quoted(request.quiz)}.")
            return self._state(now)
        if action == "answer":
            return held.answer(request.number, request.text, now)
        if action == "next":
            return held.next(request.number, now)
        if action == "help":
            return held.help(request.number, now)
        if action == "leave":
            return held.leave(now)
        if held.quiz.plan.mode is not Mode.EXAM:
            raise InputError(f"{quoted(request.quiz)} is not an exam.")
        return held.go_on(now)

    def _start(self, request: Request, now: float) -> Screen:
        check_start(request)
        game = self._pages.game(request.game)
        if desks.has_made_request(self._records, self.trainee.key, request.request):
            return self._state(now)
        if request.mode == LEARN:
            return self._start_lesson(request, now)
        plan = plan_for(game, self.trainee, request)
        self._put_away(now)
        try:
            quiz = Quiz.start(plan, self._records, now)
        except NothingToDrillError as error:
            self._pages.notice = str(error)
            return self._turn_to(None, now)
        return self._take_up(quiz, request.request, now).screen(now)

    def _start_lesson(self, request: Request, now: float) -> Screen:
        """Begins a step's questions, or goes on with them where its rule was shown again."""
        held = self._held
        if held and held.lesson and not held.quiz.summary:
            is_same_step = (held.game_id, held.lesson.number) == (request.game, request.step)
            if is_same_step:
                return held.go_on(now)
        course = course_for(self._pages.game(request.game), self.trainee, self._records)
        lesson = course.lesson(request.step, secret_seed())
        self._put_away(now)
        held = self._take_up(lesson.begin(now), request.request, now)
        if lesson.step.topics or lesson.number == len(course.steps):
            return held.screen(now)
        # A step that is only read has nothing to sum up.
        return self._turn_to(Page("lesson", request.game, lesson.number + 1, secret_seed()), now)

    def _turn_to(self, page: Page | None, now: float) -> Screen:
        self._put_away(now)
        self._pages.turn_to(page, now)
        return self._pages.screen(now)

    # The quiz in hand.

    def _is_in_exam(self, now: float) -> bool:
        """Whether an exam is waiting, or is under way and still has time."""
        if self._held is None or not self._held.is_an_open_exam:
            return False
        self._held.check_time(now)
        return self._held.is_an_open_exam

    def _catch_up(self, now: float) -> None:
        """Holds whichever quiz the records say is in hand. One that cannot go on is put away."""
        # The trainee may have been renamed or merged.
        key = filed_under(self._records, self.trainee.key)
        if key != self.trainee.key:
            self.trainee = self.trainee._replace(key=key)
            self._pages = Pages(self._games, self._records, self.trainee)
        while stored := desks.quiz_in_hand(self._records, key):
            if self._held and self._held.quiz.id == stored.id:
                self._held.stage = stored.stage
                return
            try:
                quiz = Quiz.resume(self._records, stored.id, now, self._games.values())
                self._held = self._hold(quiz, stored.stage)
                return
            except CannotResumeError as error:
                self._pages.notice = error.in_brief
                self._give_up(stored.id, now)
        self._held = None

    def _give_up(self, quiz_id: str, now: float) -> None:
        """Puts away a quiz that cannot be resumed. Left open, an exam could never be printed."""
        with transaction(self._records):
            if not quizzes.find_quiz(self._records, quiz_id).ending:
                quizzes.end_quiz(self._records, quiz_id, QuizEnding.LEFT, now)
            desks.set_stage(self._records, quiz_id, Stage.PUT_AWAY)

    def _take_up(self, quiz: Quiz, request: str | None, now: float) -> HeldQuiz:
        """Puts a new quiz on the phone, in place of any page."""
        with transaction(self._records):
            desks.add_quiz(self._records, quiz.id, request)
            desks.turn_to_page(self._records, self.trainee.key, None, now)
        self._held = self._hold(quiz, Stage.OPEN)
        return self._held

    def _hold(self, quiz: Quiz, stage: Stage) -> HeldQuiz:
        game = quiz.plan.game
        ids = {served.origin.source: game_id for game_id, served in self._games.items()}
        course = None
        if quiz.plan.mode is Mode.LESSON:
            course = course_for(game, self.trainee, self._records)
        game_id = ids.get(game.origin.source)
        return HeldQuiz(quiz, self._records, game_id, course, self._save_result, stage)

    def _put_away(self, now: float) -> None:
        if self._held:
            self._held.put_away(now)
            self._held = None
            self._pages.forget_figures()
