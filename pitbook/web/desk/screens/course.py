"""The screens of a course: its list of steps, and one step's rule and example."""

from typing import Any

from pitbook.web.desk.screens import Screen
from pitbook.web.desk.screens.references import references_json
from pitbook.web.views.feedback import worked_json
from pitbook.web.views.table import table_json
from rules.model.game import Game
from trainer.forms.prompts import task_of
from trainer.learning.course import Course
from trainer.learning.examples import Example
from trainer.learning.lesson import Lesson


def course_screen(game_id: str, course: Course) -> Screen:
    steps = []
    standings = course.standings()
    for number, (step, standing) in enumerate(zip(course.steps, standings, strict=True), 1):
        steps.append({"number": number, "title": step.title, "standing": standing.value})
    return {
        "screen": "course",
        "game": game_id,
        "title": course.game.name,
        "steps": steps,
        "next": course.next_number(),
    }


def lesson_screen(game_id: str, course: Course, lesson: Lesson, *, again: bool) -> Screen:
    """A step's rule and example. When it is shown `again`, after misses, it has only the rule."""
    title = lesson.step.title
    example = None
    if again:
        title += ", again"
    elif lesson.example:
        example = _example_json(course.game, lesson.example)
    return {
        "screen": "lesson",
        "game": game_id,
        "step": lesson.number,
        "steps": len(course.steps),
        "title": title,
        "references": references_json(lesson.step.rule),
        "example": example,
        "goal": lesson.step.goal_in_words,
        "again": again,
    }


def _example_json(game: Game, example: Example) -> dict[str, Any]:
    question = example.question
    if example.is_a_picture:
        table = table_json(game, question.scene)
        caption = " ".join(example.notes)
        return {"prompt": caption, "table": table, "answer": "", "why": "", "pages": []}
    return {
        "prompt": task_of(question),
        "answer": question.solution,
        "why": " ".join([question.why, *example.notes]).strip(),
        **worked_json(game, question),
    }
