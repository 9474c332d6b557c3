"""Writes a plan as JSON for the records. `restored_plans.py` makes the same plan from it."""

import json
from typing import TYPE_CHECKING, Any, assert_never

from rules.basics.errors import InputError
from rules.comparing.digest import rules_digest
from rules.comparing.other_names import names_in
from rules.model.game import Game
from trainer.quiz.mastery import MasteryPlan
from trainer.quiz.plans import (
    DrillOptions,
    DrillPlan,
    ExamPlan,
    Plan,
    StartingPoint,
)

if TYPE_CHECKING:
    from trainer.exams.blueprint import Blueprint

# Raise this when a key changes its meaning, or when one is added that cannot be ignored.
FORMAT = 1

Fields = dict[str, Any]


class CannotResumeError(InputError):
    """A drill or an exam is stored, but could not go on as it began."""

    def __init__(self, cause: str, detail: str = "") -> None:
        # All that a trainee needs. The detail is for whoever keeps the game's file.
        self.in_brief = f"This drill or exam cannot be resumed: {cause}"
        super().__init__(f"{self.in_brief}\n{detail}" if detail else self.in_brief)


def write_plan(plan: Plan) -> str:
    fields: Fields = {
        "format": FORMAT,
        "game": _write_game(plan.game),
        "trainee": plan.trainee.name,
        "trainee-key": plan.trainee.key,
        "seed": plan.seed,
    }
    match plan:
        case MasteryPlan():
            fields["mastery"] = _write_mastery(plan)
        case DrillPlan():
            fields["drill"] = _write_options(plan.options)
            fields["starting-point"] = _write_starting_point(plan.starting_point)
        case ExamPlan():
            fields["exam"] = _write_blueprint(plan.blueprint)
        case _:
            assert_never(plan)
    if plan.rounds:
        from trainer.quiz.stored_rounds import write_rounds

        fields["rounds"] = write_rounds(plan.rounds)
    return json.dumps(fields)


def _write_game(game: Game) -> Fields:
    fields: Fields = {
        "source": game.origin.source,
        "digest": rules_digest(game),
        "names": names_in(game),
    }
    if game.meter:
        fields["meter"] = game.meter.reading
    return fields


def _write_options(options: DrillOptions) -> Fields:
    fields: Fields = {
        "skills": list(options.skills),
        "count": options.count,
        "level": options.level,
        "sprint": options.sprint,
        "misses": options.misses,
        "seed": options.seed,
        "bet-by-bet": options.bet_by_bet,
    }
    if options.changed_from:
        fields["changed-from"] = _write_game(options.changed_from)
    return fields


def _write_mastery(plan: MasteryPlan) -> Fields:
    return {
        "step": plan.goal.step,
        "covers-all": plan.goal.covers_all,
        "covers-skills": plan.goal.covers_skills,
        "in-a-row": plan.goal.in_a_row,
        "level": plan.level,
        "topics": [topic.id for topic in plan.syllabus],
    }


def _write_starting_point(point: StartingPoint) -> Fields:
    return {"level": point.level, "due": list(point.due), "missed": sorted(point.missed)}


def _write_blueprint(blueprint: "Blueprint") -> Fields:
    """The blueprint is kept whole, so that editing its file cannot change an exam under way."""
    return {
        "name": blueprint.name,
        "questions": blueprint.questions,
        "skills": dict(blueprint.skills),
        "seconds": blueprint.seconds,
        "pass-mark": str(blueprint.pass_mark),
        "fails-outright": sorted(blueprint.fails_outright),
        "level": blueprint.level,
        "bet-by-bet": blueprint.bet_by_bet,
        "seconds-a-question": blueprint.seconds_a_question,
    }
