"""The screen at the end of a drill, a lesson or an exam, with what may be done next."""

from collections.abc import Iterable
from typing import Any

from pitbook.web.desk.activity import mode_title
from pitbook.web.desk.drills import MODE_NAMES
from pitbook.web.desk.screens import Screen
from trainer.forms.prompts import task_of
from trainer.learning.course import Course
from trainer.learning.lesson import Lesson
from trainer.quiz.closing import how_a_drill_went
from trainer.quiz.plans import DrillPlan, ExamPlan
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import DrillSummary, ExamSummary
from trainer.records.sitting import Answer, Mode
from trainer.wording import scene_in_words

_SHOWN = "(asked to be shown)"
_RIGHT_BUT_OUT_OF_ORDER = "Every bet was right, but not in the right order."


def drill_summary(game_id: str | None, quiz: Quiz, summary: DrillSummary) -> Screen:
    """`game_id` is None for a game that is no longer served, and so cannot be played again."""
    plan = quiz.plan
    again = []
    if game_id and summary.has_misses_to_review:
        again.append(_start_button("Go over the misses", game_id, quiz, Mode.MISSES))
    if game_id and plan.mode is not Mode.MISSES:
        label = f"{mode_title(plan.mode)} again"
        again.append(_start_button(label, game_id, quiz, plan.mode))
    title = f"{plan.game.name}: {mode_title(plan.mode).lower()}"
    return _summary(quiz, title, how_a_drill_went(summary), summary.answers, again)


def lesson_summary(
    game_id: str | None, course: Course, lesson: Lesson, *, is_mastered: bool
) -> Screen:
    quiz = lesson.quiz
    assert quiz
    assert isinstance(quiz.summary, DrillSummary)
    sentences = ["Finished steps are kept."]
    if is_mastered:
        sentences = [f"Step {lesson.number} is mastered."]
    if lesson.step.topics:
        sentences += how_a_drill_went(quiz.summary)
    number = course.next_number()
    if number is None:
        sentences.append(f"You have finished the course in {course.game.name}.")
    again = []
    if game_id and number:
        label = f"Step {number}: {course.steps[number - 1].title}"
        again.append(_button(label, "lesson", game=game_id, step=number))
    if game_id:
        again.append(_button("All the steps", "course", game=game_id))
    return _summary(quiz, lesson.step.title, sentences, quiz.summary.answers, again)


def exam_summary(quiz: Quiz, summary: ExamSummary) -> Screen:
    plan = quiz.plan
    assert isinstance(plan, ExamPlan)
    title = f"{plan.game.name}: {plan.blueprint.name}"
    screen = _summary(quiz, title, [summary.attempt.reason], summary.marked, again=[])
    return {**screen, "passed": bool(summary.attempt.passed)}


def _summary(
    quiz: Quiz,
    title: str,
    sentences: list[str],
    answers: Iterable[Answer],
    again: list[dict[str, Any]],
) -> Screen:
    return {
        "screen": "summary",
        "quiz": quiz.id,
        "title": title,
        "sentences": sentences,
        "passed": None,
        "misses": [_miss_json(quiz, answer) for answer in answers if not answer.marking.correct],
        "again": again,
    }


def _miss_json(quiz: Quiz, answer: Answer) -> dict[str, Any]:
    question = answer.question
    return {
        "number": answer.number,
        "scene": scene_in_words(quiz.plan.game, question.scene),
        "prompt": task_of(question),
        "given": _given_in_words(answer),
        "right": question.solution,
        "why": answer.marking.diagnosis or question.why,
    }


def _given_in_words(answer: Answer) -> str:
    """Taps are stored under the bets' internal names, so each wrong bet is told by its remark."""
    if answer.was_shown:
        return _SHOWN
    remarks = []
    for bet in answer.marking.bets:
        if not bet.correct:
            remarks.append(bet.remark if bet.seat is None else f"Seat {bet.seat}: {bet.remark}")
    if answer.timed_out or not answer.marking.bets:
        return answer.given
    return " ".join(remarks) or _RIGHT_BUT_OUT_OF_ORDER


def _start_button(label: str, game_id: str, quiz: Quiz, mode: Mode) -> dict[str, Any]:
    """A button that starts another drill, of the same kind and level as this one."""
    assert isinstance(quiz.plan, DrillPlan)
    options = quiz.plan.options
    name = MODE_NAMES[mode]
    arguments: dict[str, Any] = {"game": game_id, "mode": name, "request": f"{name}-{quiz.id}"}
    if options.skills:
        (arguments["kind"],) = options.skills
    if options.level:
        arguments["level"] = options.level
    return _button(label, "start", **arguments)


def _button(label: str, action: str, **arguments: Any) -> dict[str, Any]:
    return {"label": label, "action": action, "arguments": arguments}
