"""The screens of a quiz under way. A question's holds nothing that depends on its answer."""

from pitbook.web.desk.drills import MODE_NAMES
from pitbook.web.desk.screens import Screen
from pitbook.web.desk.screens.references import references_json
from pitbook.web.views.feedback import correction_json
from pitbook.web.views.forms import form_json
from pitbook.web.views.table import table_json
from trainer.exams.terms import exam_terms
from trainer.forms.choosing import form_of
from trainer.forms.prompts import prompt_for_taps
from trainer.quiz.plans import ExamPlan
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import Status
from trainer.records.sitting import Answer, Mode
from trainer.reference import reference_for
from trainer.titles.kinds import skill_title


def exam_screen(quiz: Quiz) -> Screen:
    """The terms of an exam that has yet to be begun."""
    plan = quiz.plan
    assert isinstance(plan, ExamPlan)
    return {
        "screen": "exam",
        "quiz": quiz.id,
        "title": f"{plan.game.name}: {plan.blueprint.name}",
        "terms": exam_terms(plan.blueprint),
    }


def question_screen(quiz: Quiz, now: float, message: str | None) -> Screen:
    question = quiz.question
    assert question
    status = quiz.status(now)
    return {
        "screen": "question",
        "quiz": quiz.id,
        "number": status.number,
        "total": status.total,
        "mode": MODE_NAMES[quiz.plan.mode],
        "kind": question.skill,
        "title": skill_title(question.skill),
        "prompt": prompt_for_taps(question),
        "table": table_json(quiz.plan.game, question.scene),
        "form": form_json(form_of(question)),
        "streak": status.streak,
        "goal": _goal(status),
        "millis_left": status.millis_left,
        "question_millis_left": status.question_millis_left,
        "may_ask_help": quiz.plan.mode is not Mode.EXAM,
        "message": message,
    }


def feedback_screen(quiz: Quiz, answer: Answer, now: float) -> Screen:
    """The marking of a drill's answer."""
    game = quiz.plan.game
    status = quiz.status(now)
    return {
        "screen": "feedback",
        "quiz": quiz.id,
        "number": answer.number,
        "total": status.total,
        "title": skill_title(answer.question.skill),
        "correct": answer.marking.correct,
        **correction_json(game, answer.question, answer),
        "streak": status.streak,
        "millis_left": status.millis_left,
    }


def help_screen(quiz: Quiz, number: int) -> Screen:
    assert quiz.question
    references = references_json(reference_for(quiz.plan.game, quiz.question))
    return {"screen": "help", "quiz": quiz.id, "number": number, "references": references}


def _goal(status: Status) -> str | None:
    if status.topics_right is None:
        return None
    right, needed = status.topics_right
    return f"{right} of {needed} kinds"
