"""A course for another program: one JSON object a line. Only a question waits for input."""

import json

from pitbook.cli.views.output import say
from pitbook.payloads.school import course as payloads
from trainer.learning.course import Course
from trainer.learning.lesson import Lesson


class CourseLines:
    """A teacher that writes each payload as a line of JSON."""

    def __init__(self, course: Course) -> None:
        self._course = course

    def outline(self) -> None:
        say(json.dumps(payloads.course_json(self._course)))

    def greeting(self) -> None:
        """Writes nothing, since greetings are for people."""

    def rule(self, lesson: Lesson, *, again: bool) -> bool:
        say(json.dumps(payloads.step_json(lesson, again=again)))
        return True

    def example(self, lesson: Lesson) -> bool:
        if lesson.example:
            say(json.dumps(payloads.example_json(lesson.example)))
        return True

    def goal(self, lesson: Lesson) -> None:
        """Writes nothing, since the step's own line has its goal."""

    def mastered(self, lesson: Lesson) -> None:
        say(json.dumps(payloads.mastered_json(lesson)))

    def farewell(self) -> None:
        self.outline()
