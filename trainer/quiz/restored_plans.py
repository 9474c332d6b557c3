"""Makes a plan again from the JSON that `stored_plans.py` wrote."""

import json
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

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
from trainer.quiz.rounds_plan import plan_rounds
from trainer.quiz.stored_plans import FORMAT, CannotResumeError, Fields
from trainer.quiz.stored_rounds import read_rounds
from trainer.records.identity import Trainee
from trainer.titles.topic_name import TopicId


def read_plan(text: str, loaded: Iterable[Game] = ()) -> Plan:
    """Makes a stored plan again. Its game is one of those `loaded`, or is read from its file."""
    fields = json.loads(text)
    if fields["format"] != FORMAT:
        raise CannotResumeError(
            f"its plan is in format {fields['format']}, and this Pitbook reads format {FORMAT}."
        )
    game = _read_game(fields["game"], loaded)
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


def _read_game(fields: Fields, loaded: Iterable[Game] = ()) -> Game:
    by_source = {game.origin.source: game for game in loaded}
    try:
        game = by_source.get(fields["source"]) or load_game(fields["source"])
    except InputError as error:
        raise CannotResumeError("its game no longer loads.", str(error)) from None
    if rules_digest(game) != fields["digest"] or names_that_clash(fields["names"], names_in(game)):
        raise CannotResumeError(f"the rules of {game.name} have changed since it began.")
    if game.meter and fields.get("meter", game.meter.reading) != game.meter.reading:
        from rules.model.prizes.meters import at_meter

        return at_meter(game, fields["meter"])
    return game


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


def _read_mastery(game: Game, trainee: Trainee, seed: int, fields: Fields) -> MasteryPlan:
    topic_ids = list(map(TopicId._make, fields["topics"]))
    skills = sorted({topic_id.skill for topic_id in topic_ids})
    known = {topic.id: topic for topic in syllabus(game, skills)}
    if not known.keys() >= set(topic_ids):
        raise CannotResumeError("some of its topics are no longer taught.")
    topics = [known[topic_id] for topic_id in topic_ids]
    covers_skills = fields.get("covers-skills", False)
    goal = Goal(fields["step"], fields["covers-all"], fields["in-a-row"], covers_skills)
    return plan_mastery(game, trainee, topics, goal, fields["level"], seed)


def _read_starting_point(fields: Fields) -> StartingPoint:
    due = list(map(TopicId._make, fields["due"]))
    missed = frozenset(map(TopicId._make, fields["missed"]))
    return StartingPoint(fields["level"], due, missed)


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
