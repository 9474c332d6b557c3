"""A course, its steps and their examples, as JSON."""

from pitbook.payloads.school.quiz import reference_json, scene_json
from pitbook.payloads.values import Payload
from trainer.learning.course import Course
from trainer.learning.examples import Example
from trainer.learning.lesson import Lesson

FORMAT = 1


def course_json(course: Course) -> Payload:
    steps = []
    standings = zip(course.steps, course.standings(), strict=True)
    for number, (step, standing) in enumerate(standings, start=1):
        steps.append(
            {"step": number, "key": step.key, "title": step.title, "standing": standing.value}
        )
    return {
        "type": "course",
        "format": FORMAT,
        "game": course.game.name,
        "trainee": course.trainee.name,
        "next": course.next_number(),
        "steps": steps,
    }


def step_json(lesson: Lesson, *, again: bool) -> Payload:
    return {
        "type": "step",
        "step": lesson.number,
        "key": lesson.step.key,
        "title": lesson.step.title,
        "again": again,
        "rule": list(map(reference_json, lesson.step.rule)),
        "goal": lesson.step.goal_in_words,
    }


def example_json(example: Example) -> Payload:
    question = example.question
    payload: Payload = {"type": "example", **scene_json(question.scene)}
    payload["notes"] = list(example.notes)
    if not example.is_a_picture:
        payload["kind"] = question.skill
        payload["prompt"] = question.prompt
        payload["expected"] = question.expected
        payload["why"] = question.why
    return payload


def mastered_json(lesson: Lesson) -> Payload:
    return {"type": "mastered", "step": lesson.number, "key": lesson.step.key}
