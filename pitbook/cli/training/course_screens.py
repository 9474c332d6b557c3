"""A course for a person: a screen at a time, with a pause to read each."""

from pitbook.cli.training.pager import ROWS_TO_WAIT, Pager
from pitbook.cli.training.question_view import QuestionView
from pitbook.cli.views.felt.fitting import folded, height_of
from pitbook.cli.views.felt.scene import scene_lines
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import paragraph, say
from pitbook.cli.views.school.course import (
    draw_heading,
    draw_named_cards,
    draw_outline,
    draw_page,
    draw_working,
)
from trainer.learning.course import Course
from trainer.learning.lesson import Lesson
from trainer.learning.standing import Standing
from trainer.reference import Reference

_KEYS = '? looks the rules up and "show" gives the answer, but neither counts. q stops.'
_SAME_RULE = "The rule is the one that you have just used. Here are more of its cases."
# An empty line, and the heading.
_ROWS_OF_A_HEADING = 2
# An example's table is drawn short enough to leave these for its working, if it can be.
_ROWS_FOR_WORKING = 10


class CourseScreens:
    """A teacher that draws each rule and example, and waits while it is read."""

    def __init__(self, course: Course, look: Look, pager: Pager) -> None:
        self._course = course
        self._look = look
        # The terminal that asks the questions shares it.
        self._pager = pager
        self._last_pages: list[list[Reference]] = []

    def outline(self) -> None:
        say(draw_outline(self._course))

    def greeting(self) -> None:
        course = self._course
        if course.next_number():
            self._pager.write(folded(f"{course.game.name}: a course for {course.trainee.name}."))
            self._pager.note_read()

    def rule(self, lesson: Lesson, *, again: bool) -> bool:
        title = lesson.step.title
        if again:
            title += ", again"
        elif self._course.standings()[lesson.number - 1] is Standing.CHANGED:
            title += ", with a changed rule"
        if not again and lesson.pages == self._last_pages:
            return self._read([self._heading(lesson, title) + folded(_SAME_RULE)])
        self._last_pages = lesson.pages
        for number, page in enumerate(lesson.pages, 1):
            pages = f", page {number} of {len(lesson.pages)}" if len(lesson.pages) > 1 else ""
            lines = draw_page(page, self._look).splitlines()
            blocks = [self._heading(lesson, title + pages) + lines]
            if number == len(lesson.pages) and lesson.step.named_cards:
                blocks.append(draw_named_cards(lesson.step.named_cards, self._look))
            if not self._read(blocks):
                return False
        return True

    def example(self, lesson: Lesson) -> bool:
        example = lesson.example
        if example is None:
            return True
        game = lesson.game
        rows = self._pager.rows - ROWS_TO_WAIT - _ROWS_OF_A_HEADING
        if example.is_a_picture:
            table = scene_lines(game, example.question.scene, self._look)
        else:
            # A seat that was left out could not be asked for here.
            view = QuestionView(game, example.question, self._look, shows_all=True)
            table = view.lines(rows - _ROWS_FOR_WORKING)
        working = draw_working(game, example, self._look, rows)
        return self._read([self._heading(lesson, "An example") + table, *working])

    def goal(self, lesson: Lesson) -> None:
        self._pager.write(["", *folded(f"Your turn. {lesson.step.goal_in_words}"), _KEYS])

    def mastered(self, lesson: Lesson) -> None:
        if lesson.step.topics:
            done = f"Step {lesson.number} is mastered."
            self._pager.write([self._look.paint(done, "green", bold=True)])

    def farewell(self) -> None:
        course = self._course
        say()
        if number := course.next_number():
            title = course.steps[number - 1].title
            paragraph(
                f"Finished steps are kept. Next is step {number} of {len(course.steps)}: {title}."
            )
        else:
            paragraph(
                f"{course.trainee.name} has finished the course in {course.game.name}. Use "
                "`pitbook drill` to get quicker, and `pitbook exam` to be tested. Here, --list "
                "shows the steps, and --step goes over one."
            )

    def _heading(self, lesson: Lesson, title: str) -> list[str]:
        words = f"Step {lesson.number} of {len(self._course.steps)}: {title}"
        return ["", draw_heading(words, self._look)]

    def _read(self, blocks: list[list[str]]) -> bool:
        """Shows some blocks of lines, and waits while they are read. False if the reader stops."""
        pager = self._pager
        for block in blocks:
            pager.make_room(height_of(block) + ROWS_TO_WAIT)
            if pager.was_stopped:
                return False
            pager.write(block)
        pager.make_room(pager.rows)
        return not pager.was_stopped
