"""Writes a plan as JSON for the records, and makes the same plan from it again."""

import json
from dataclasses import replace
from decimal import Decimal
from typing import Any, assert_never

from rules.basics.errors import InputError
from rules.comparing.digest import rules_digest
from rules.comparing.other_names import names_in, names_that_clash
from rules.loading.loader import load_game
from rules.model.game import Game
from trainer.exams.blueprint import Blueprint
from trainer.exams.paper import set_paper
from trainer.planner import syllabus
from trainer.quiz.mastery import Goal, MasteryPlan, plan_mastery
from trainer.quiz.plans import (
    DrillOptions,
    DrillPlan,
    ExamPlan,
    Plan,
    StartingPoint,
    plan_drill,
)
from trainer.quiz.rounds_plan import RoundsPlan, plan_rounds
from trainer.quiz.stored_rounds import read_rounds, write_rounds
from trainer.records.identity import Trainee
from trainer.topic_name import TopicId

# Raise this when a key changes its meaning, or when one is added that cannot be ignored.
FORMAT = 1

Fields = dict[str, Any]


class CannotResumeError(InputError):
    """A drill or an exam is stored, but could not go on as it began."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"This drill or exam cannot be resumed: {cause}")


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
    if isinstance(plan, RoundsPlan | ExamPlan) and plan.rounds:
        fields["rounds"] = write_rounds(plan.rounds)
    return json.dumps(fields)


def read_plan(text: str) -> Plan:
    """Makes a stored plan again, with its game loaded from where it was."""
    fields = json.loads(text)
    if fields["format"] != FORMAT:
        raise CannotResumeError(
            f"its plan is in format {fields['format']}, and this Pitbook reads format {FORMAT}."
        )
    game = _read_game(fields["game"])
    trainee = Trainee.named(fields["trainee"])
    trainee = trainee._replace(key=fields.get("trainee-key", trainee.key))
    if "mastery" in fields:
        return _read_mastery(game, trainee, fields["seed"], fields["mastery"])
    rounds = read_rounds(game, fields.get("rounds", ()))
    if "exam" in fields:
        blueprint = replace(_read_blueprint(fields["exam"]), own_rounds=len(rounds))
        paper = set_paper(game, blueprint, fields["seed"], rounds)
        return ExamPlan(game, trainee, blueprint, fields["seed"], paper, rounds)
    options = _read_options(fields["drill"])
    plan: DrillPlan
    if rounds:
        plan = plan_rounds(game, trainee, rounds, options)
    else:
        plan = plan_drill(game, trainee, options)
    starting_point = _read_starting_point(fields["starting-point"])
    return replace(plan, seed=fields["seed"], starting_point=starting_point)


def _write_game(game: Game) -> Fields:
    return {"source": game.origin.source, "digest": rules_digest(game), "names": names_in(game)}


def _read_game(fields: Fields) -> Game:
    try:
        game = load_game(fields["source"])
    except InputError as error:
        raise CannotResumeError(f"its game no longer loads.\n{error}") from None
    if rules_digest(game) != fields["digest"] or names_that_clash(fields["names"], names_in(game)):
        raise CannotResumeError(f"the rules of {game.name} have changed since it began.")
    return game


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


def _read_options(fields: Fields) -> DrillOptions:
    changed_from = None
    if "changed-from" in fields:
        changed_from = _read_game(fields["changed-from"])
    return DrillOptions(
        skills=fields["skills"],
        count=fields["count"],
        level=fields["level"],
        sprint=fields["sprint"],
        misses=fields["misses"],
        changed_from=changed_from,
        bet_by_bet=fields.get("bet-by-bet", False),
        seed=fields["seed"],
    )


def _write_mastery(plan: MasteryPlan) -> Fields:
    return {
        "step": plan.goal.step,
        "covers-all": plan.goal.covers_all,
        "in-a-row": plan.goal.in_a_row,
        "level": plan.level,
        "topics": [topic.id for topic in plan.syllabus],
    }


def _read_mastery(game: Game, trainee: Trainee, seed: int, fields: Fields) -> MasteryPlan:
    topic_ids = list(map(TopicId._make, fields["topics"]))
    skills = sorted({topic_id.skill for topic_id in topic_ids})
    known = {topic.id: topic for topic in syllabus(game, skills)}
    if not known.keys() >= set(topic_ids):
        raise CannotResumeError("some of its topics are no longer taught.")
    topics = [known[topic_id] for topic_id in topic_ids]
    goal = Goal(fields["step"], fields["covers-all"], fields["in-a-row"])
    return plan_mastery(game, trainee, topics, goal, fields["level"], seed)


def _write_starting_point(point: StartingPoint) -> Fields:
    return {"level": point.level, "due": list(point.due), "missed": sorted(point.missed)}


def _read_starting_point(fields: Fields) -> StartingPoint:
    due = list(map(TopicId._make, fields["due"]))
    missed = frozenset(map(TopicId._make, fields["missed"]))
    return StartingPoint(fields["level"], due, missed)


def _write_blueprint(blueprint: Blueprint) -> Fields:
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


def _read_blueprint(fields: Fields) -> Blueprint:
    return Blueprint(
        name=fields["name"],
        questions=fields["questions"],
        skills=fields["skills"],
        seconds=fields["seconds"],
        pass_mark=Decimal(fields["pass-mark"]),
        bet_by_bet=fields.get("bet-by-bet", False),
        fails_outright=frozenset(fields["fails-outright"]),
        level=fields["level"],
        seconds_a_question=fields.get("seconds-a-question"),
    )
