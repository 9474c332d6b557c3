"""Plans for drills and exams: who is asked what, how many times, and for how long.

A plan and the answers given so far fix every question, which is what lets a quiz be resumed.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from rules.basics.errors import InputError
from rules.model.game import Game
from trainer.dealing.stakes import LEVELS
from trainer.planner import Planner, seed_or_random, syllabus
from trainer.questions.base import Question
from trainer.questions.skills import BET_BY_BET_FOR, FULL_TABLE_SKILLS
from trainer.questions.topics import Topic
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.records.sitting import Answer, Mode
from trainer.titles.topic_name import TopicId

if TYPE_CHECKING:
    from trainer.exams.blueprint import Blueprint
    from trainer.own_rounds.reading import OwnRound

DEFAULT_COUNT = 20


class NothingToDrillError(InputError):
    """A drill has no topics, though nothing is wrong with what was asked for."""


@dataclass(frozen=True)
class DrillOptions:
    """What a trainee asks of a drill. Whatever is left out is chosen for them."""

    # The skills to ask about.
    skills: Sequence[str] = ()
    count: int | None = None
    level: int | None = None
    # The seconds allowed, for a drill against the clock.
    sprint: int | None = None
    # Whether to ask only what the trainee last got wrong.
    misses: bool = False
    # An earlier game, to ask only about what is now paid differently.
    changed_from: Game | None = None
    seed: int | None = None
    # Whether a mixed drill has seats settled bet by bet, and not by their nets.
    bet_by_bet: bool = False


class StartingPoint(NamedTuple):
    """What a drill takes from the trainee's history. It is read once, since answers change it."""

    level: int = LEVELS[0]
    # The topics that are due, the weakest first.
    due: Sequence[TopicId] = ()
    # The topics whose last answer was wrong. Only a drill of misses reads them.
    missed: frozenset[TopicId] = frozenset()


@dataclass(frozen=True)
class DrillPlan:
    """The plan of a drill. Get one from `plan_drill`."""

    game: Game
    trainee: Trainee
    options: DrillOptions
    seed: int
    # Every topic of the skills that were asked for.
    syllabus: Sequence[Topic]
    starting_point: StartingPoint
    # The instructor's own rounds, if the drill is of those.
    rounds: Sequence["OwnRound"] = field(default=(), kw_only=True)

    def fitted_to(self, history: History, now: int) -> "DrillPlan":
        """The plan at the trainee's level, with their misses or the topics that are due."""
        level = self.options.level
        if level is None:
            level = history.level()
        if self.options.misses:
            starting_point = StartingPoint(
                level, missed=frozenset(self._as_asked(history.misses()))
            )
        else:
            starting_point = StartingPoint(level, due=self._as_asked(history.due(now)))
        plan = replace(self, starting_point=starting_point)
        if plan.topics:
            return plan
        if self.options.misses:
            raise NothingToDrillError("Nothing to drill: there are no misses to go over.")
        raise NothingToDrillError("Nothing to drill: the two games pay alike.")

    def _as_asked(self, topic_ids: Iterable[TopicId]) -> list[TopicId]:
        """Some topics, with each net that this drill does not ask put as its case bet by bet."""
        skills = {topic.skill for topic in self.syllabus}
        asked = []
        for skill, key in topic_ids:
            if skill not in skills and BET_BY_BET_FOR.get(skill) in skills:
                asked.append(TopicId(BET_BY_BET_FOR[skill], key))
            else:
                asked.append(TopicId(skill, key))
        return asked

    @property
    def mode(self) -> Mode:
        if self.options.sprint:
            return Mode.SPRINT
        if self.options.misses:
            return Mode.MISSES
        if self.options.changed_from:
            return Mode.CHANGES
        return Mode.PRACTICE

    @property
    def level(self) -> int:
        return self.starting_point.level

    @property
    def topics(self) -> Sequence[Topic]:
        """The topics that may be asked."""
        topics = self.syllabus
        if self.options.misses:
            topics = [topic for topic in topics if topic.id in self.starting_point.missed]
        if self.options.sprint and not self.options.skills:
            # A full table takes too long for a sprint, unless the trainee asks for it.
            topics = [topic for topic in topics if topic.skill not in FULL_TABLE_SKILLS]
        return topics

    @property
    def skills(self) -> set[str]:
        """The skills that may be asked."""
        return {topic.skill for topic in self.topics}

    @property
    def total(self) -> int | None:
        """The number of questions. None where only the clock ends the drill."""
        if self.options.count:
            return self.options.count
        if self.options.sprint:
            return None
        if self.options.misses:
            return min(DEFAULT_COUNT, len(self.topics))
        return DEFAULT_COUNT

    @property
    def seconds(self) -> int | None:
        """The time limit, if there is one."""
        return self.options.sprint

    def questions(self, answers: Sequence[Answer]) -> Iterator[Question]:
        """Deals the questions. Add each one's answer to `answers` before taking the next."""
        planner = Planner(self.game, self.topics, self.level, Random(self.seed))
        planner.review(self.starting_point.due)
        # A drill with a given seed is a fixed paper, so there a miss waits for the next drill.
        brings_misses_back = self.options.seed is None and not self.options.misses
        for question in islice(planner.questions(), self.total):
            yield question
            if brings_misses_back and not answers[-1].marking.correct:
                planner.review([question.topic_id])


@dataclass(frozen=True)
class ExamPlan:
    """The plan of an exam. Get one from `plan_exam`."""

    game: Game
    trainee: Trainee
    blueprint: "Blueprint"
    seed: int
    paper: Sequence[Question]
    # The instructor's own rounds that are in the paper.
    rounds: Sequence["OwnRound"] = ()

    @property
    def mode(self) -> Mode:
        return Mode.EXAM

    @property
    def level(self) -> int:
        return self.blueprint.level

    @property
    def total(self) -> int:
        return len(self.paper)

    @property
    def seconds(self) -> int:
        return self.blueprint.seconds

    def questions(self, answers: Sequence[Answer]) -> Iterator[Question]:
        """Gives the paper's questions, which do not depend on the answers."""
        return iter(self.paper)


Plan: TypeAlias = DrillPlan | ExamPlan


def plan_drill(game: Game, trainee: Trainee, options: DrillOptions) -> DrillPlan:
    """Plans a drill, or refuses a skill that the game does not have. It reads no records."""
    topics = syllabus(game, options.skills, options.changed_from, bet_by_bet=options.bet_by_bet)
    return DrillPlan(game, trainee, options, seed_or_random(options.seed), topics, StartingPoint())


def plan_exam(
    game: Game, trainee: Trainee, blueprint: "Blueprint", seed: int | None = None
) -> ExamPlan:
    """Sets an exam's paper, or refuses a blueprint that the game cannot meet."""
    from trainer.exams.paper import set_paper
    from trainer.own_rounds.reading import load_own_rounds

    seed = seed_or_random(seed)
    rounds = []
    if blueprint.rounds_file:
        rounds = load_own_rounds(blueprint.rounds_file, game)
    paper = set_paper(game, blueprint, seed, rounds)
    return ExamPlan(game, trainee, blueprint, seed, paper, rounds)
